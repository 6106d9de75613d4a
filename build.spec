# PyInstaller's recipe for all three systems: `python3 run.py build`. See docs/developers/building.md.
# One folder, not one file, since a single file unpacks itself at every start.
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

ROOT, WORK, DIST = Path(SPECPATH), Path(workpath), Path(DISTPATH)
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game import __version__
from tools.release.launcher import BUNDLE_ID, DESKTOP_ID, TITLE
from tools.release import archive, icons, licences

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
COPYRIGHT = "© 2026 the Euchre Table authors. MIT licence."
FONT_PACKAGES = ["font_source_sans_pro", "font_source_serif_pro"]
FONT_FILES = ["**/*-Regular.ttf", "**/*-Semibold.ttf", "**/*-Bold.ttf"]
# Libraries import these only if they can, or for work that the game never asks of them.
UNUSED_MODULES = """
    readline curses _curses dbm tkinter ssl _ssl _hashlib _uuid bz2 _bz2 lzma _lzma _zstd
    setuptools pkg_resources packaging PIL rich pytest unittest doctest pdb pydoc
    numpy.f2py numpy.testing numpy.distutils
""".split()
UNUSED_FILES = re.compile(
    r"freesansbold\.ttf"  # pygame's default font, which is under the GPL
    # Every Linux desktop has these, and our copies could be too old for its graphics driver.
    r"|lib(stdc\+\+|gcc_s|z)\.so"
    r"|ucrtbase\.dll|api-ms-win-",  # part of Windows since version 10
    re.IGNORECASE,
)


def game_modules():
    """All of them, since some are imported only by name."""
    for path in sorted((ROOT / "game").rglob("*.py")):
        yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def used(files):
    return [entry for entry in files if not UNUSED_FILES.match(Path(entry[0]).name)]


def program(name, **options):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def folder(*programs):
    return COLLECT(*programs, binaries, datas, name="euchre", upx=False)


def windows_details(name):
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    words = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([english]), info.VarFileInfo([language])],
    )


def build_for_windows():
    """A Windows program has a console or has none, so there is one of each."""
    icon = str(icons.write(WORK / "icon.ico"))
    folder(
        program(TITLE, console=False, icon=icon, version=windows_details(TITLE)),
        program("euchre", hide_console="hide-early", icon=icon, version=windows_details("euchre")),
    )
    for notice in notices:
        shutil.copy(notice, DIST / "euchre")
    return DIST / "euchre"


def build_for_macos():
    datas.extend((notice.name, str(notice), "DATA") for notice in notices)
    BUNDLE(
        folder(program("euchre", console=False)),
        name=f"{TITLE}.app",
        icon=str(icons.write(WORK / "icon.icns")),
        bundle_identifier=BUNDLE_ID,
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Euchre game",
                    "CFBundleTypeExtensions": ["euchre", "egn"],
                    "CFBundleTypeRole": "Viewer",
                }
            ],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.0",  # that of the numpy which a current Mac installs
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
    return DIST / f"{TITLE}.app"


def build_for_linux():
    folder(program("euchre"))
    built = DIST / "euchre"
    # Some Pythons come with more debugging data than code. `strip` can break a wheel's libraries.
    python = [*built.glob("_internal/libpython*"), *built.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *python], check=True)
    (built / TITLE).symlink_to("euchre")
    for notice in notices:
        shutil.copy(notice, built)
    shutil.copytree(ROOT / "packaging" / "linux", built, dirs_exist_ok=True)
    icons.write(built / "desktop" / f"{DESKTOP_ID}.png")
    return built


analysis = Analysis(
    [str(ROOT / "tools" / "release" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/assets"),  # as in the wheel, so the game looks in one place
        *(font for name in FONT_PACKAGES for font in collect_data_files(name, includes=FONT_FILES)),
    ],
    # The speech library finds its native parts at run time, so PyInstaller does not see them.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.dylib", "*.dll", "*.pyd"]),
    hiddenimports=[*game_modules(), *FONT_PACKAGES, "_cffi_backend"],
    excludes=UNUSED_MODULES,
)
code, binaries, datas = PYZ(analysis.pure), used(analysis.binaries), used(analysis.datas)

notices = [WORK / "LICENSE.txt", WORK / "THIRD-PARTY-LICENCES.txt"]
shutil.copy(ROOT / "LICENSE", notices[0])
modules = ["PyInstaller", "_cffi_backend", *(name for name, _, _ in analysis.pure)]
libraries = [name for name, _, kind in binaries if kind == "BINARY"]
notices[1].write_text(licences.text(modules, libraries), encoding="utf-8")

build = build_for_windows if WINDOWS else build_for_macos if MACOS else build_for_linux
download = archive.pack(build())
print(f"{download}: {download.stat().st_size / 1e6:.0f} MB")

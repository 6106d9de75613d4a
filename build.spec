# PyInstaller's recipe for the standalone game in dist/euchre: `python3 run.py build`.
# One folder, not one file, since a single file unpacks itself at every start.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
FONT_PACKAGES = ["font_source_sans_pro", "font_source_serif_pro"]
FONT_FILES = ["**/*-Regular.ttf", "**/*-Semibold.ttf", "**/*-Bold.ttf", "**/LICENSE.txt"]

# The assets go where the wheel has them, so the game looks in one place.
datas = [(str(ROOT / "assets"), "game/assets")]
for package in FONT_PACKAGES:
    datas += collect_data_files(package, includes=FONT_FILES)

analysis = Analysis(
    [str(ROOT / "tools" / "launcher.py")],
    pathex=[str(ROOT)],
    datas=datas,
    hiddenimports=FONT_PACKAGES,  # The game finds them by name, and never imports them.
    excludes=["tkinter", "setuptools", "pkg_resources"],
)
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="euchre",
    upx=False,
    # The commands need a console. Windows hides the one that a double click opens.
    console=True,
    hide_console="hide-early" if sys.platform == "win32" else None,
)
COLLECT(executable, analysis.binaries, analysis.datas, name="euchre", upx=False)

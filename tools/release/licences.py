"""One text with the licence of everything in an executable."""

import re
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[2]
LIBRARIES = tomllib.loads((ROOT / "packaging" / "libraries.toml").read_text(encoding="utf-8"))
NOTICE = re.compile(r"licen[cs]e|copying|notice|lgpl\.txt", re.IGNORECASE)
INTRODUCTION = """\
Euchre Table includes the work of others, each under the licence given below.
The parts under the GNU LGPL are unchanged, and you may replace them with your own builds."""


class Unlicensed(Exception):
    """Something would be shipped without its licence."""


def text(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """For an executable with these Python modules, and these native libraries' files."""
    sections = [_python(), *_packages(modules), *_libraries(libraries)]
    rule = "=" * 78
    bodies = (f"{rule}\n{title}\n{rule}\n\n{body.strip()}" for title, body in sections)
    return "\n\n\n".join([INTRODUCTION, *bodies]) + "\n"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python() -> tuple[str, str]:
    library = Path(sysconfig.get_path("stdlib"))
    for path in [*library.glob("LICENSE*.txt"), *library.parent.glob("LICENSE*.txt")]:
        return "Python", _read(path)
    raise Unlicensed(f"Python's LICENSE.txt is not in {library}, nor in the folder above")


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game"}
    for name in sorted({name for top in tops for name in owners.get(top, [])}, key=str.lower):
        package = metadata.distribution(name)
        notices = [file for file in package.files or [] if NOTICE.match(file.name)]
        if not notices:
            raise Unlicensed(f"the package {name} has no licence file")
        texts = (_read(Path(file.locate())) for file in notices)
        yield f"{name} {package.version}", "\n\n".join(texts)


def _libraries(paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    files = {PurePath(path).name for path in paths}
    unknown = set(files)
    for title, library in LIBRARIES.items():
        pattern = f"(lib)?({library['files']})"
        if own := {name for name in files if re.match(pattern, name, re.IGNORECASE)}:
            unknown -= own
            names = library.get("texts", [])
            texts = (_read(ROOT / "packaging" / "licences" / f"{name}.txt") for name in names)
            yield title, "\n\n".join([library.get("note", ""), *texts])
    if unknown:
        raise Unlicensed(
            f"no licence is known for {', '.join(sorted(unknown))}: "
            "leave it out in build.spec, or add it to packaging/libraries.toml"
        )

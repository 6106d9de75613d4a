"""The files that a phone may fetch. A request's path is only ever a key into this list."""

import gzip
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from game.paths import asset

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_FOLDERS = {"phone": "/", "cards": "/cards/", "portraits": "/portraits/"}
_FONTS = {
    "/fonts/sans.ttf": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "/fonts/sans-bold.ttf": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "/fonts/serif-bold.ttf": ("font_source_serif_pro", "SourceSerifPro-Bold.ttf"),
}


class File(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes

    @property
    def is_art(self) -> bool:
        return not self.content_type.startswith("text/")


def listed_files() -> dict[str, Path]:
    files = {
        prefix + path.relative_to(asset(folder)).as_posix(): path
        for folder, prefix in _FOLDERS.items()
        for path in asset(folder).rglob("*")
        if path.suffix in _TYPES
    }
    if page := files.pop("/index.html", None):
        files["/"] = page
    for address, (package, name) in _FONTS.items():
        files[address] = Path(str(resources.files(package)), "files", name)
    return {**files, "/icon.svg": asset("icon.svg")}


class Files:
    """Each is read and compressed when it is first asked for."""

    def __init__(self) -> None:
        self._paths = listed_files()
        self._read: dict[str, File] = {}

    def get(self, address: str) -> File | None:
        if address not in self._read and (path := self._paths.get(address)):
            plain = path.read_bytes()
            self._read[address] = File(_TYPES[path.suffix], plain, gzip.compress(plain, 6))
        return self._read.get(address)

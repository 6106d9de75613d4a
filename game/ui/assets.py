"""Where the art, sounds and fonts are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import game


@cache
def asset(*parts: str) -> Path:
    """Inside the package when installed or frozen, beside it in a checkout."""
    package = Path(game.__file__).parent
    folder = package / "assets"
    return (folder if folder.is_dir() else package.parent / "assets").joinpath(*parts)


def font_file(name: str) -> Path:
    package = "font_source_serif_pro" if "Serif" in name else "font_source_sans_pro"
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(next(iter(spec.submodule_search_locations)), "files", f"{name}.ttf")

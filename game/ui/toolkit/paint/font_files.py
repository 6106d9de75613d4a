"""Where the fonts are."""

from importlib.util import find_spec
from pathlib import Path


def font_file(name: str) -> Path:
    package = "font_source_serif_pro" if "Serif" in name else "font_source_sans_pro"
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(next(iter(spec.submodule_search_locations)), "files", f"{name}.ttf")

"""Where the art, sounds and weights are."""

from functools import cache
from pathlib import Path


@cache
def asset(*parts: str) -> Path:
    """Inside the package when installed or frozen, beside it in a checkout."""
    package = Path(__file__).parent
    folder = package / "assets"
    return (folder if folder.is_dir() else package.parent / "assets").joinpath(*parts)

"""assets/icon.svg in the forms that each system wants."""

from pathlib import Path

import pygame
from PIL import Image

from game.paths import asset

# Each size is drawn afresh, which is sharper than shrinking the largest.
SIZES = {
    ".png": [256],
    ".ico": [256, 128, 64, 48, 32, 24, 16],
    ".icns": [1024, 512, 256, 128, 64, 32],
}


def write(path: Path) -> Path:
    """In the format that the name ends in."""
    largest, *others = pictures = [_picture(size) for size in SIZES[path.suffix]]
    largest.save(path, append_images=others, sizes=[picture.size for picture in pictures])
    return path


def _picture(size: int) -> Image.Image:
    drawn = pygame.image.load_sized_svg(asset("icon.svg"), (size, size))
    return Image.frombytes("RGBA", drawn.get_size(), pygame.image.tobytes(drawn, "RGBA"))

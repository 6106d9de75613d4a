"""A contact sheet, drawn by the loader that the game uses."""

import argparse
import io
import math
from pathlib import Path

import pygame

from tools.art.deck.svg import HEIGHT, WIDTH

FELT = "#1c6b40"
COLUMNS = 8


def render(drawing: str, height: int) -> pygame.Surface:
    """A drawing as the game shows it, fitted to a card of this height."""
    size = (round(height * WIDTH / HEIGHT), height)
    return pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), size)


def save_sheet(drawings: list[str], file: Path, height: int) -> None:
    """Lay the drawings out on felt, a suit to a row."""
    gap = height // 20
    across, down = round(height * WIDTH / HEIGHT) + gap, height + gap
    rows = math.ceil(len(drawings) / COLUMNS)
    sheet = pygame.Surface((COLUMNS * across + gap, rows * down + gap))
    sheet.fill(FELT)
    for place, drawing in enumerate(drawings):
        row, column = divmod(place, COLUMNS)
        sheet.blit(render(drawing, height), (gap + column * across, gap + row * down))
    pygame.image.save(sheet, file)


def sheet_wanted(parser: argparse.ArgumentParser, arguments: list[str] | None) -> Path | None:
    """Read a drawing command's one option: where to save a sheet, if anywhere."""
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE.png", help="render a contact sheet there instead"
    )
    sheet: Path | None = parser.parse_args(arguments).sheet
    if sheet and sheet.suffix.lower() != ".png":
        parser.error(f"the sheet must be a .png file, not {sheet}")
    if sheet and not sheet.parent.is_dir():
        parser.error(f"there is no folder {sheet.parent}")
    return sheet

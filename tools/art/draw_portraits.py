"""Draw the players' portraits into assets/portraits: python -m tools.art.draw_portraits"""

import argparse
import math
from pathlib import Path

import pygame

from game.ui.toolkit.paint.portraits import EXPRESSIONS, render
from tools.art.deck.sheet import FELT, sheet_wanted
from tools.art.portraits.bots import BOTS
from tools.art.portraits.medallion import portrait
from tools.art.portraits.people import PEOPLE

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "portraits"
LARGE, SMALL, GAP = 200, 56, 8


def drawings() -> dict[str, str]:
    return {name: portrait(sitter) for name, sitter in (BOTS | PEOPLE).items()}


def write_assets(folder: Path) -> None:
    """Write every portrait in the folder, with the same bytes on every platform."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (folder / f"{name}.svg").write_bytes(drawing.encode())


def save_sheet(file: Path) -> None:
    """Two portraits to a row, each in every expression, large and then small."""
    made, large, small = drawings(), LARGE + GAP, SMALL + GAP
    across = len(EXPRESSIONS) * large + 2 * small
    sheet = pygame.Surface((2 * across + GAP, math.ceil(len(made) / 2) * large + GAP))
    sheet.fill(FELT)
    for place, drawing in enumerate(made.values()):
        x, y = GAP + place % 2 * across, GAP + place // 2 * large
        for i, expression in enumerate(EXPRESSIONS):
            sheet.blit(render(drawing, expression, LARGE), (x + i * large, y))
            corner = (x + across - (2 - i % 2) * small, y + LARGE / 2 - (1 - i // 2) * small)
            sheet.blit(render(drawing, expression, SMALL), corner)
    pygame.image.save(sheet, file)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.draw_portraits", description=__doc__)
    if (sheet := sheet_wanted(parser, arguments)) is None:
        write_assets(FOLDER)
    else:
        save_sheet(sheet)


if __name__ == "__main__":
    main()

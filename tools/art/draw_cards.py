"""Draw the decks, the backs and the icon into assets/: python -m tools.art.draw_cards"""

import argparse
from pathlib import Path

from tools.art.deck.cards import files
from tools.art.deck.sheet import save_sheet, sheet_wanted

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def write_assets(folder: Path) -> None:
    """Write every drawing under the folder, with the same bytes on every platform."""
    for name, drawing in files().items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(drawing.encode())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.draw_cards", description=__doc__)
    if (sheet := sheet_wanted(parser, arguments)) is None:
        write_assets(ASSETS)
    else:
        save_sheet(list(files().values()), sheet, height=350)


if __name__ == "__main__":
    main()

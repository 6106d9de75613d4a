"""Takes screenshots of the phones' page: `python -m tools.art.phone_screenshots FOLDER`."""

import argparse
import json
from pathlib import Path

from game.storage.settings import CHOICES
from tests.support.browser import (
    SIZES,
    accessibility_faults,
    chromium,
    layout_faults,
    phone,
    resize,
)
from tests.support.tours.phone_page import TOURS
from tools.art.screenshots import size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    tours = {tour.__name__: tour for tour in TOURS}
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", type=size, help="by default five, to a tablet")
    parser.add_argument("--tour", action="append", choices=tours, help="by default all")
    parser.add_argument("--text", choices=CHOICES["text_size"], default="normal")
    args = parser.parse_args()
    stored = json.dumps({"textSize": args.text})
    with chromium() as browser, phone(browser) as page:
        page.add_init_script(f"localStorage.setItem('euchre-table-1', '{stored}')")
        for tour in args.tour or tours:
            for name in tours[tour](page):
                for fault in accessibility_faults(page):
                    print(f"{name}: {fault}")
                for width, height in args.size or SIZES:
                    resize(page, (width, height))
                    path = args.folder / f"{width}x{height}-{args.text}" / f"{name}.png"
                    for fault in layout_faults(page):
                        print(f"{path.parent.name}/{name}: {fault}")
                    page.screenshot(path=path)


if __name__ == "__main__":
    main()

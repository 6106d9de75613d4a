"""Retakes the manual's still pictures: `python -m tools.art.manual_pictures [NAME ...]`."""

import argparse
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tests.support.driver import Driver
from tools.art.screenshots import TOURS

FOLDER = Path(__file__).parents[2] / "docs" / "images"
SIZE = (1152, 720)
# For each tour, the stops that the manual shows and the names of their files.
PICTURES = {
    "menus": {"menu": "menu"},
    "tricks": {"table": "table"},
    "choosing_players": {"choose-partner": "players"},
    "coach": {"coach-tutor": "tutor"},
    "advice": {"why-not-card": "choices", "example-card-result": "example"},
    "ask": {"ask-bid": "ask"},
    "learn": {"lesson-bowers": "lesson"},
    "review": {"review-mistake": "review", "report": "report"},
    "statistics": {"statistics-rating": "statistics"},
    "daily": {"daily-result": "daily"},
    "night": {"night-standings": "night"},
    "phones": {"phones-one-joined": "phones"},
}
NAMES = [name for stops in PICTURES.values() for name in stops.values()]


def save(surface: pygame.Surface, path: Path) -> None:
    picture = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    picture.save(path, quality=85, subsampling=0, optimize=True)


def take(tour: str, wanted: dict[str, str]) -> None:
    """Follows the tour only as far as the last stop that is wanted."""
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), SIZE, "normal")
        stops = next(each for each in TOURS if each.__name__ == tour)(driver)
        for stop, name in wanted.items():
            if stop not in stops:
                raise LookupError(f"the tour {tour} has no stop called {stop}")
            save(driver.picture(), FOLDER / f"{name}.jpg")
        driver.database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"there is no picture called {min(unknown)}")
    for tour, stops in PICTURES.items():
        if wanted := {stop: name for stop, name in stops.items() if name in names}:
            take(tour, wanted)


if __name__ == "__main__":
    main()

"""Films the start of a real game for the README: `python -m tools.art.animation FILE.gif`."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.engine.rules import PRESETS
from game.records.seating import YOU
from game.ui.scenes.table.scene import TableScene
from game.ui.table.status import Wait
from game.ui.toolkit import theme
from game.ui.toolkit.easing import ease
from game.ui.toolkit.paint.canvas import Point
from tests.support.driver import Driver

SEED = 1037  # the hint is to call, and your left bower then trumps an ace
SIZE = (896, 560)
FRAME_MS = 40
LONGEST = 60  # seconds, in case the game never moves on
ARROW = [(0, 0), (0, 22), (5, 17), (9, 26), (13, 24), (9, 16), (16, 16)]


class Film:
    """Plays by mouse at a person's pace, and keeps every frame."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.frames: list[Image.Image] = []
        self.pointer: Point = (800, 470)

    def shoot(self) -> None:
        self.driver.manager.update(FRAME_MS / 1000)
        surface, canvas = self.driver.picture(), self.driver.manager.canvas
        frame = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        x, y = self.pointer
        arrow = [(canvas.pixels(x + right), canvas.pixels(y + down)) for right, down in ARROW]
        ImageDraw.Draw(frame).polygon(arrow, theme.IVORY, theme.INK)
        self.frames.append(frame)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.shoot()

    def until(self, done: Callable[[], object]) -> None:
        while not done():
            if len(self.frames) * FRAME_MS > LONGEST * 1000:
                raise TimeoutError("the game does not move on")
            self.shoot()

    def click(self, key: str, steps: int = 9) -> None:
        start, end = pygame.Vector2(self.pointer), self.driver.spot(key)
        for step in range(1, steps + 1):
            x, y = start.lerp(end, ease(step / steps))
            self.pointer = (x, y)
            self.driver.mouse(pygame.MOUSEMOTION, self.pointer)
            self.shoot()
        self.driver.click_at(end)


def play(driver: Driver) -> list[Image.Image]:
    """The deal, a hint, the call and the first trick."""
    driver.start(PRESETS["standard"], SEED, [YOU, "steady", "expert", "steady"])
    film, table, scene = Film(driver), driver.table, driver.table_scene
    assert isinstance(scene, TableScene)

    def is_my_turn() -> bool:
        return table.controller.wait is Wait.MOVE

    film.until(is_my_turn)
    film.click("hint")
    film.wait(2.6)
    film.click(scene.focus)
    film.until(is_my_turn)
    advice = scene.coach.advice(table.view)
    assert advice, "the driver's coach answers at once"
    film.wait(0.3)
    film.click(str(advice.move))
    film.until(lambda: table.view.tricks and not table.controller.timeline.is_busy)
    film.wait(0.3)
    return film.frames


def save(frames: list[Image.Image], path: Path) -> None:
    """One palette and no dithering, so that what lies still stays the same and costs nothing."""
    samples = frames[:: max(1, len(frames) // 12)]
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, frame in enumerate(samples):
        sheet.paste(frame, (0, height * number))
    # The last place in the palette is left free, to stand for "as before".
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, metavar="FILE.gif")
    path = parser.parse_args(arguments).file
    if path.suffix.lower() != ".gif":
        parser.error(f"the animation must be a .gif file, not {path}")
    if not path.parent.is_dir():
        parser.error(f"there is no folder {path.parent}")
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), SIZE, "normal")
        frames = play(driver)
        driver.database.close()
    save(frames, path)
    print(f"{path}: {len(frames) * FRAME_MS / 1000:.1f} s, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

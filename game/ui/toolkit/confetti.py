"""Confetti and stars. Where each piece is follows from the time alone.

The pieces are small pictures that are made once, so a frame repaints only small patches.
"""

import math
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.toolkit import theme
from game.ui.toolkit.paint import svg
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.theme import Colour

COLOURS = (theme.GOLD, theme.IVORY, (232, 84, 84), theme.SIDES[0])
PAPER = "M-9-4.5H9v9H-9z"
STAR = "M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10z"
PIECES, TURNS = 36, 6
DRAG, FALL = 4.2, 150  # how quickly the air stops a piece, and how fast it then sinks
SHRINKING = (0.16, 0.08)  # a piece gets smaller at these shares of the time from its end


class Piece(NamedTuple):
    throw: Vector2  # where it would come to rest, in a circle of radius 1
    life: float
    spin: float


@cache
def _pieces() -> list[Piece]:
    chance = Random(5)
    return [
        Piece(
            Vector2(chance.uniform(0.3, 1), 0).rotate(137.5 * number),
            chance.uniform(0.75, 1),
            chance.uniform(7, 15),
        )
        for number in range(PIECES)
    ]


@lru_cache(128)
def _picture(shape: str, colour: Colour, pixels: int, turn: int) -> Surface:
    squash = 1 if shape == STAR else (1, 0.6)[turn % 2]
    return svg.picture(
        (pixels, pixels),
        f'<path transform="translate({pixels / 2} {pixels / 2}) scale({pixels / 21}) '
        f'rotate({turn * 180 / TURNS}) scale(1 {squash})" d="{shape}" fill="rgb{colour}"/>',
    )


def _size(size: float, share_left: float) -> float:
    return size * (1 - 0.3 * sum(share_left < step for step in SHRINKING))


def draw_confetti(canvas: Canvas, centre: Point, reach: Point, age: float, seconds: float) -> None:
    """A burst that flutters down, and is gone after `seconds`."""
    for number, piece in enumerate(_pieces()):
        if (left := piece.life - age / seconds) <= 0:
            continue
        out = 1 - math.exp(-DRAG * age)
        x = centre[0] + piece.throw.x * reach[0] * out + 9 * math.sin(age * piece.spin / 2)
        y = centre[1] + (piece.throw.y - 0.45) * reach[1] * out + FALL * (age - out / DRAG)
        turn, colour = int(age * piece.spin + number) % TURNS, COLOURS[number % len(COLOURS)]
        canvas.stamp(_picture(PAPER, colour, canvas.pixels(_size(19, left)), turn), (x, y))


def draw_stars(canvas: Canvas, centre: Point, reach: Point, share: float) -> None:
    """They spring out into an arch, `share` of the way, and stay there."""
    for number in range(-5, 6):
        way = Vector2(0, -share * (1 if number % 2 else 0.9)).rotate(number * 11.5)
        at = (centre[0] + way.x * reach[0], centre[1] + way.y * reach[1])
        size, colour = (26, theme.GOLD) if number % 2 else (16, theme.IVORY)
        canvas.stamp(_picture(STAR, colour, canvas.pixels(size), 0), at)

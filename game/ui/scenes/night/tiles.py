"""A grid of players to choose among, each with a face, a name and a level."""

import math
from collections.abc import Collection, Sequence

from pygame import FRect

from game.records.record import Player
from game.ui.scenes.night.drawing import PERSON_FILL, draw_face, role
from game.ui.toolkit import theme
from game.ui.toolkit.layout import grid
from game.ui.toolkit.paint.canvas import Canvas

GAP = 8
WORDS_HEIGHT = 56
LARGEST_FACE = 116


def places(area: FRect, count: int, across: int) -> list[FRect]:
    return grid(area, math.ceil(count / across), across, GAP)[:count]


def draw_tiles(
    canvas: Canvas,
    players: Sequence[Player],
    places: Sequence[FRect],
    on_phones: Collection[int] = (),
) -> None:
    for number, (player, place) in enumerate(zip(players, places, strict=True)):
        canvas.box(place, PERSON_FILL if player.is_person else theme.WELL, 11, theme.LINE)
        largest = LARGEST_FACE // 2 if canvas.reflows else LARGEST_FACE  # so that four fit across
        size = min(largest, int(place.h) - WORDS_HEIGHT - 10, int(place.w) - 20)
        x, top = place.centerx, place.centery - (size + WORDS_HEIGHT) / 2 + 3
        draw_face(canvas, player, (x, top + size / 2), size)
        ink, y = theme.GOLD if player.is_person else theme.IVORY, top + size + 15
        canvas.text(player.name, (x, y), theme.LABEL, ink, "center", place.w - 12)
        note = "On a phone" if number in on_phones else role(player)
        canvas.text(note, (x, y + 22), theme.SMALL, theme.MUTED, "center")

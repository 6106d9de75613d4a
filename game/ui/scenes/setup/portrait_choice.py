"""The portraits that a person may pick."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.records.portraits import PEOPLE_PORTRAITS
from game.ui.scenes.setup.faces import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import grid
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import RADIUS

FACE = 106


class PortraitChoice(NamedTuple):
    area: FRect
    chosen: str
    owners: Mapping[str, str]  # who at the table has which portrait
    choose: Callable[[str], object]

    def controls(self) -> list[Control]:
        controls = []
        for face, place in zip(PEOPLE_PORTRAITS, grid(self.area, 2, 4), strict=True):
            owner = self.owners.get(face, "")
            is_taken = bool(owner) and face != self.chosen
            controls.append(
                Control(
                    f"portrait:{face}",
                    place,
                    owner,
                    partial(self.choose, face),
                    Look.ROW,
                    on=face == self.chosen,
                    enabled=not is_taken,
                    refusal=f"{owner} has that portrait." * is_taken,
                )
            )
        return controls

    def draw(self, canvas: Canvas, highlighted: Sequence[str], footer: FRect) -> None:
        for tile in self.controls():
            rect, is_highlighted = tile.rect, tile.enabled and tile.key in highlighted
            fill = theme.IVORY if tile.on else theme.BUTTON if tile.enabled else theme.WELL
            canvas.box(rect, fill, RADIUS, theme.LINE)
            centre = rect.centerx, rect.centery - 12 * bool(tile.label)
            draw_face(
                canvas, tile.key.removeprefix("portrait:"), centre, FACE, fill, is_highlighted
            )
            if tile.label:
                name = text.shorten(tile.label, theme.LABEL, rect.w - 20)
                ink = theme.INK if tile.on else theme.MUTED
                canvas.text(name, (rect.centerx, rect.bottom - 17), theme.LABEL, ink, "center")
        words = "The game remembers the portrait that goes with each name."
        canvas.text(words, footer.midleft, theme.SMALL, theme.MUTED, room=footer.w)

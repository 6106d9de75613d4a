"""The bots to choose from: a column for each level, with its characters and its plain bot."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.cast import CAST
from game.ai.levels import LEVELS
from game.storage.character_records import CharacterRecord
from game.text import character_words
from game.ui.scenes.setup.faces import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.controls import CHOICE_GAP, Control, Look
from game.ui.toolkit.layout import FILL, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import RADIUS, draw_heading, draw_note

KEY = "The figures are games won and lost, with that player and against."


class BotChoice(NamedTuple):
    area: FRect
    chosen: str
    records: Mapping[str, CharacterRecord]
    choose: Callable[[str], object]

    def _columns(self) -> Iterator[tuple[str, list[FRect]]]:
        for level, column in zip(LEVELS, columns(self.area, len(LEVELS)), strict=True):
            yield level, rows(column, [Space(28), FILL, FILL, FILL, 44], CHOICE_GAP)

    def controls(self) -> list[Control]:
        places: dict[str, FRect] = {}
        for level, (*tiles, plain) in self._columns():
            cast = [who for who in CAST if CAST[who].level == level]
            places |= dict(zip(cast, tiles, strict=False)) | {level: plain}
        return [
            Control(
                f"bot:{who}",
                place,
                CAST[who].name if who in CAST else f"Plain {who.capitalize()}",
                partial(self.choose, who),
                Look.ROW if who in CAST else Look.CHOICE,
                on=who == self.chosen,
            )
            for who, place in places.items()
        ]

    def draw(self, canvas: Canvas, highlighted: Sequence[str], footer: FRect) -> None:
        for level, places in self._columns():
            column = places[0].unionall(places)
            draw_heading(canvas, level, column.move(4, 0))
            if level == LEVELS[0] and self.records:  # this column has an empty tile
                draw_note(canvas, KEY, inset(places[2], 10), theme.MUTED)
        for control in self.controls():
            if control.look is Look.ROW:
                self._draw_tile(canvas, control, control.key in highlighted)
        pointed_at = (key.removeprefix("bot:") for key in highlighted if key.startswith("bot:"))
        lines = self._described(next(pointed_at, self.chosen))
        inks = ((theme.LABEL, theme.IVORY), (theme.SMALL, theme.MUTED))
        for line, (style, ink), down in zip(lines, inks, (-12, 14), strict=True):
            canvas.text(line, (footer.x, footer.centery + down), style, ink, room=footer.w)

    def _draw_tile(self, canvas: Canvas, tile: Control, is_highlighted: bool) -> None:
        who, rect, face = tile.key.removeprefix("bot:"), tile.rect, theme.grown(86, 76)
        fill, ink, soft = (
            theme.BUTTON_HOVER if is_highlighted else theme.BUTTON,
            theme.IVORY,
            theme.MUTED,
        )
        if tile.on:
            fill, ink, soft = theme.IVORY, theme.INK, theme.INK_SOFT
        canvas.box(rect, fill, RADIUS, theme.LINE)
        draw_face(canvas, who, (rect.x + 12 + face / 2, rect.centery), face, fill, is_highlighted)
        lines = [
            (tile.label, theme.SUBHEADING, ink),
            (character_words.STYLES[CAST[who].style], theme.SMALL, ink),
        ]
        if record := self.records.get(who):
            for word, games in (("With", record.as_partner), ("Against", record.as_opponent)):
                if games:
                    tally = f"{word} {character_words.won_and_lost(games)}"
                    lines.append((tally, theme.CAPTION, soft))
        x, step = rect.x + face + theme.grown(26, 22), theme.grown(21, 23)
        for number, (line, style, colour) in enumerate(lines):
            y = rect.centery + (number - (len(lines) - 1) / 2) * step
            canvas.text(line, (x, y), style, colour, room=rect.right - x - 4)

    def _described(self, who: str) -> tuple[str, str]:
        if who not in CAST:
            words = f"{who.capitalize()}: {character_words.LEVELS[who]}"
            return words, "A plain bot has no style of its own, and you may give it any name."
        character, record = CAST[who], self.records.get(who, CharacterRecord())
        together, against = map(character_words.in_full, (record.as_partner, record.as_opponent))
        return (
            f"{character.name}: {character.description}",
            f"With {character.name}: {together}. Against: {against}.",
        )

"""The bidding prompt: its place, its controls and its drawing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.cards import Card, Cards
from game.engine.moves import Move
from game.engine.view import View
from game.text.player_names import PlayerNames
from game.text.prompts import PromptButton, PromptWords, prompt_words
from game.ui.cards.layout import Layout
from game.ui.cards.sorting import chosen_order
from game.ui.table.notes import Parts, height_of, write
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

PADDING, GAP, TITLE = 13, 8, 33
LOOKS = {"button": Look.BUTTON, "choice": Look.CHOICE, "switch": Look.SWITCH}


class Prompt(PromptWords):
    def rect(self, layout: Layout) -> FRect:
        return layout.prompt(self._head(layout) + len(self.rows) * (_row() + GAP) + PADDING - GAP)

    @property
    def _detail(self) -> Parts:
        return [(self.detail, theme.BODY, theme.IVORY)]

    def _head(self, layout: Layout) -> float:
        room = layout.prompt(0).w - 2 * PADDING
        return PADDING + TITLE + height_of(self._detail, room) + 8

    def controls(
        self,
        layout: Layout,
        play: Callable[[Move], None],
        flip: Callable[[], None],
        pick: Callable[[Card], None],
    ) -> list[Control]:
        rect, controls = self.rect(layout), []
        line = FRect(rect.x + PADDING, rect.y + self._head(layout), rect.w - 2 * PADDING, _row())
        for row in self.rows:
            for option, place in zip(row, _places(line, row), strict=True):
                move, label, look = option.move, option.label, LOOKS[option.kind]
                key, action = (str(move), partial(play, move)) if move else ("flip", flip)
                if option.card:
                    key, action = f"pick {option.card}", partial(pick, option.card)
                controls.append(Control(key, place, label, action, look, option.note, option.on))
            line = line.move(0, _row() + GAP)
        return controls

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        rect = self.rect(layout)
        canvas.panel(rect, radius=18)
        x, y, room = rect.x + PADDING, rect.y + PADDING, rect.w - 2 * PADDING
        canvas.text(self.title, (x, y + 13), theme.HEADING, theme.GOLD, room=room)
        write(canvas, self._detail, FRect(x, y + TITLE - 3, room, height_of(self._detail, room)))


def _row() -> float:
    return theme.grown(48, 56)


def _places(line: FRect, row: list[PromptButton]) -> list[FRect]:
    """Equal buttons, unless one of them needs more than its share."""
    places = columns(line, len(row), GAP)
    needs = [
        max(text.width(option.label, theme.LABEL), text.width(option.note, theme.SMALL))
        + (theme.grown(106, 114) if option.kind == "switch" else 14)
        for option in row
    ]
    if max(needs) <= places[0].w:
        return places
    spare = places[0].w - sum(needs) / len(row)
    return columns(line, [need + spare for need in needs], GAP)


def prompt_for(view: View, names: PlayerNames, flipped: bool, picked: Cards = ()) -> Prompt | None:
    """None when the move is made with a card."""
    words = prompt_words(view, names, flipped, picked, chosen_order())
    return Prompt(words.title, words.detail, words.rows) if words else None

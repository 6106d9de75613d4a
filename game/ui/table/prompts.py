"""The bidding prompt: the legal moves, as buttons in the table's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.cards import SUIT_NAMES
from game.engine.moves import PASS, Move
from game.engine.table import Phase
from game.engine.view import View
from game.ui import theme, words
from game.ui.controls import Control, Look, columns
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.table.layout import Layout
from game.ui.table.shot import BIDDING
from game.ui.words import Cast

PADDING, ROW, TITLE = 16, 48, 34
ALONE_KEY = "alone"


@dataclass(frozen=True)
class Option:
    label: str
    move: Move | None  # None is the Go alone switch
    note: str = ""


@dataclass(frozen=True)
class Prompt:
    title: str
    detail: str
    rows: list[list[Option]]

    def rect(self, layout: Layout) -> FRect:
        return layout.prompt(self._head(layout) + len(self.rows) * (ROW + 8) + PADDING - 8)

    def _head(self, layout: Layout) -> float:
        room = layout.prompt(0).w - 2 * PADDING
        return PADDING + TITLE + text.paragraph_height(self.detail, theme.BODY, room) + 8

    def controls(
        self, layout: Layout, play: Callable[[Move], None], alone: bool, toggle: Callable[[], None]
    ) -> list[Control]:
        rect, controls = self.rect(layout), []
        line = FRect(rect.x + PADDING, rect.y + self._head(layout), rect.w - 2 * PADDING, ROW)
        for row in self.rows:
            for option, place in zip(row, columns(line, len(row), gap=8), strict=True):
                if move := option.move:
                    action = partial(play, move)
                    controls.append(
                        Control(str(move), place, option.label, action, note=option.note)
                    )
                else:
                    controls.append(
                        Control(ALONE_KEY, place, option.label, toggle, Look.SWITCH, on=alone)
                    )
            line = line.move(0, ROW + 8)
        return controls

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        rect = self.rect(layout)
        canvas.box(rect, theme.PANEL, 18, theme.LINE)
        x, y, room = rect.x + PADDING, rect.y + PADDING, rect.w - 2 * PADDING
        canvas.text(self.title, (x, y + 13), theme.HEADING, theme.GOLD, room=room)
        canvas.paragraph(self.detail, (x, y + TITLE - 3), room)


def prompt_for(view: View, cast: Cast, alone: bool) -> Prompt | None:
    """None when the move is made with a card. `alone` is the state of round two's switch."""
    if view.phase not in BIDDING:
        return None
    return _round_one(view, cast) if view.phase is Phase.ROUND_ONE else _round_two(view, alone)


def _round_one(view: View, cast: Cast) -> Prompt:
    assert view.seat is not None
    calls, card = [], view.upcard.label
    for move in view.legal_moves():
        if move.verb == "call":
            taker = view.taker_after(view.seat, move.alone)
            note = f"nobody takes the {card}" if taker is None else ""
            label = "Go alone" if move.alone else words.order_words(view, view.seat)
            calls.append(Option(label, move, note))
    taker = view.taker_after(view.seat, alone=False)
    if taker is None or taker == view.seat:
        who = "You"
    else:
        relation = "partner" if taker == view.rules.partner(view.seat) else "opponent"
        who = f"Your {relation} {cast.name(taker)}"
    note = "and turn it down" if view.seat == view.dealer else ""
    title = f"{SUIT_NAMES[view.upcard.suit].capitalize()} for trump?"
    return Prompt(title, f"{who} would pick up the {card}.", [calls, [Option("Pass", PASS, note)]])


def _round_two(view: View, alone: bool) -> Prompt:
    legal = view.legal_moves()
    suits = [
        Option(words.suit_label(move.suit), move, "alone" * alone)
        for move in legal
        if move.verb == "call" and move.alone == alone
    ]
    last = [Option("Go alone", None)] if any(move.alone for move in legal) else []
    if PASS in legal:
        last.append(Option("Pass", PASS, "and throw it in" * (view.seat == view.dealer)))
    split = len(suits) if len(suits) <= 3 else (len(suits) + 1) // 2
    detail = f"The {view.upcard.label} was turned down."
    if view.is_stuck:
        detail += " Everyone else has passed, so as dealer you are stuck: you must name trump."
    return Prompt(
        "Name trump", detail, [row for row in (suits[:split], suits[split:], last) if row]
    )

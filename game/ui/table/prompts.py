"""The bidding prompt: the legal moves, as buttons in the table's words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.cards import HAND_SIZE, SUIT_NAMES, Card, Cards
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.public_state import Phase
from game.engine.scoring import hand_points, tricks_to_make
from game.engine.view import View
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout
from game.ui.cards.sorting import sorted_hand
from game.ui.table.notes import Parts, height_of, write
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas

PADDING, GAP, TITLE = 13, 8, 33
MOST_SWAP_BUTTONS = 4  # with more swaps than this, the cards are picked one by one


@dataclass(frozen=True)
class PromptButton:
    label: str
    move: Move | None  # None flips the prompt: to going alone, or to choosing a swap
    note: str = ""
    look: Look = Look.BUTTON
    on: bool = False
    card: Card | None = None  # picks this card for a swap, and does not flip


@dataclass(frozen=True)
class Prompt:
    title: str
    detail: str
    rows: list[list[PromptButton]]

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
                move, label, look = option.move, option.label, option.look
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
        + (theme.grown(106, 114) if option.look is Look.SWITCH else 14)
        for option in row
    ]
    if max(needs) <= places[0].w:
        return places
    spare = places[0].w - sum(needs) / len(row)
    return columns(line, [need + spare for need in needs], GAP)


def prompt_for(view: View, names: PlayerNames, flipped: bool, picked: Cards = ()) -> Prompt | None:
    """None when the move is made with a card."""
    match view.phase:
        case Phase.NAME:
            return _name(view)
        case Phase.ROUND_ONE:
            is_swapping = flipped and _swaps(view)
            return _choose_swap(view, picked) if is_swapping else _round_one(view, names)
        case Phase.ROUND_TWO:
            return _round_two(view, alone=flipped)
        case Phase.DEFEND:
            return _defend(view, names)
        case _:
            return None


def needs_flip(view: View, move: Move) -> bool:
    """Whether a move's button is on the prompt's other side."""
    if move.verb == Verb.FARM:
        return len(_swaps(view)) > 1
    return move.alone and view.phase is Phase.ROUND_TWO


def _grid(options: list[PromptButton]) -> list[list[PromptButton]]:
    split = len(options) if len(options) <= 3 else (len(options) + 1) // 2
    return [row for row in (options[:split], options[split:]) if row]


def _swaps(view: View) -> list[Move]:
    return [move for move in view.legal_moves() if move.verb == Verb.FARM]


def _name(view: View) -> Prompt:
    suits = [PromptButton(table_words.suit_label(move.suit), move) for move in view.legal_moves()]
    detail = "As dealer you name trump before you see your cards, and then take the Joker."
    return Prompt("The Joker is turned up", detail, _grid(suits))


def _round_one(view: View, names: PlayerNames) -> Prompt:
    assert view.seat is not None
    legal, card, calls = view.legal_moves(), view.upcard.label, []
    for move in legal:
        if move.verb == Verb.CALL:
            note = "" if view.taker_after(view.seat, move.alone) is not None else "nobody picks up"
            note = (_lone_note(view) if move.alone else "") or note
            label = "Go alone" if move.alone else table_words.order_label(view, view.seat)
            calls.append(PromptButton(label, move, note))
    suit, taker = SUIT_NAMES[view.turned_suit], view.taker_after(view.seat, alone=False)
    if view.named:
        detail = "You pick up the Joker and discard."
        return Prompt(f"You named {suit}", detail, [calls])
    if refusal := view.refusal(Move(Verb.CALL, suit=view.turned_suit)):
        detail = f"{refusal}."
    elif taker is None or taker == view.seat:
        detail = f"You would pick up the {card}."
    else:
        relation = "partner" if taker == view.rules.partner(view.seat) else "opponent"
        detail = f"Your {relation} {names.name(taker)} would pick up the {card}."
    poor = [PromptButton("Redeal", REDEAL, "show your hand")] if REDEAL in legal else []
    if swaps := _swaps(view):
        poor.insert(0, _swap_option(view, swaps))
    passing = PromptButton("Pass", PASS, "and turn it down" * (view.seat == view.dealer))
    rows = [row for row in (calls, poor, [passing]) if row]
    return Prompt(f"{suit.capitalize()} for trump?", detail, rows)


def _lone_note(view: View) -> str:
    return "needs all five" if tricks_to_make(view.rules, alone=True) == HAND_SIZE else ""


def _swap_option(view: View, swaps: list[Move]) -> PromptButton:
    only = swaps[0] if len(swaps) == 1 else None
    if view.rules.farmers_hand == "go_under":
        return PromptButton(
            "Go under", only, table_words.card_list(only.cards) if only else "swap three"
        )
    label = "Swap three " + {"9": "nines", "T": "tens"}[swaps[0].card.rank]
    return PromptButton(label, only, "farmer’s hand")


def _choose_swap(view: View, picked: Cards) -> Prompt:
    title = "Go under with which?" if view.rules.farmers_hand == "go_under" else "Swap which three?"
    swaps, last_row = _swaps(view), [PromptButton("Back", None)]
    detail = "You show them, and get the three cards under the turned one."
    if len(swaps) <= MOST_SWAP_BUTTONS:
        rows = _grid([PromptButton(table_words.card_list(move.cards), move) for move in swaps])
    else:
        cards = sorted_hand(view)
        rows = [[PromptButton(c.label, None, "", Look.CHOICE, c in picked, c) for c in cards]]
        last_row += [
            PromptButton("Swap them", move) for move in swaps if {*move.cards} == {*picked}
        ]
        detail = f"Pick three cards. {detail}"
    return Prompt(title, detail, [*rows, last_row])


def _round_two(view: View, alone: bool) -> Prompt:
    legal = view.legal_moves()
    suits = [
        PromptButton(table_words.suit_label(move.suit), move, "alone" * alone)
        for move in legal
        if move.verb == Verb.CALL and move.alone == alone
    ]
    last = (
        [PromptButton("Go alone", None, "", Look.SWITCH, alone)]
        if any(m.alone for m in legal)
        else []
    )
    if PASS in legal:
        last.append(PromptButton("Pass", PASS, "and throw it in" * (view.seat == view.dealer)))
    detail = f"The {view.upcard.label} was turned down."
    if view.is_stuck:
        detail += " As dealer you are stuck: you must name trump."
    elif view.rules.natural_trump:
        detail += " Name only a suit printed on a card of yours."
    if alone and _lone_note(view):
        detail += " Alone, you need all five."
    return Prompt("Name trump", detail, _grid(suits) + [last] * bool(last))


def _defend(view: View, names: PlayerNames) -> Prompt:
    assert view.maker is not None
    points = max(hand_points(view.rules, 0, 1, alone=True, lone_defender=True))
    needed = table_words.counted_in_words(HAND_SIZE + 1 - view.tricks_to_make, "trick")
    detail = (
        f"{names.name(view.maker)} is going alone in {SUIT_NAMES[view.trump]}. Take {needed} "
        f"without your partner, and your side scores {points}."
    )
    rows = [
        [
            PromptButton("Defend alone", DEFEND_ALONE),
            PromptButton("Pass", PASS, "keep your partner"),
        ]
    ]
    return Prompt("Defend alone?", detail, rows)

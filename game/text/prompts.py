"""The bidding prompt's words: the legal moves, as buttons."""

from dataclasses import dataclass, replace
from typing import Literal

from game.engine.cards import HAND_SIZE, SUIT_NAMES, Card, Cards
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.public_state import Phase
from game.engine.scoring import hand_points, tricks_to_make
from game.engine.view import View
from game.text import table_words
from game.text.hand_order import USUAL_ORDER, Order, in_order
from game.text.phrases import counted_in_words
from game.text.player_names import PlayerNames

MOST_SWAP_BUTTONS = 4  # with more swaps than this, the cards are picked one by one


@dataclass(frozen=True)
class PromptButton:
    label: str
    move: Move | None  # None flips the prompt: to going alone, or to choosing a swap
    note: str = ""
    kind: Literal["button", "choice", "switch"] = "button"
    on: bool = False
    card: Card | None = None  # picks this card for a swap, and does not flip


@dataclass(frozen=True)
class PromptWords:
    title: str
    detail: str
    rows: list[list[PromptButton]]


def prompt_words(
    view: View, names: PlayerNames, flipped: bool, picked: Cards = (), order: Order = USUAL_ORDER
) -> PromptWords | None:
    """None when the move is made with a card."""
    match view.phase:
        case Phase.NAME:
            return _name(view)
        case Phase.ROUND_ONE:
            is_swapping = flipped and _swaps(view)
            return _choose_swap(view, picked, order) if is_swapping else _round_one(view, names)
        case Phase.ROUND_TWO:
            return _round_two(view, alone=flipped)
        case Phase.DEFEND:
            return _defend(view, names)
        case _:
            return None


def whole_prompt(view: View, names: PlayerNames) -> PromptWords | None:
    """The prompt with a button for every legal move, so that it need not be flipped."""
    front = prompt_words(view, names, flipped=False)
    if front is None:
        return None
    behind = [move for move in view.legal_moves() if needs_flip(view, move)]
    if not behind:
        return front
    *rows, last = ([button for button in row if button.move] for row in front.rows)
    if view.phase is Phase.ROUND_TWO:
        back = _round_two(view, alone=True)
        lone = [[button for button in row if button.move in behind] for row in back.rows]
        return replace(back, rows=[row for row in (*rows, *lone, last) if row])
    note = _swap_option(view, behind).label.lower()
    swaps = [PromptButton(table_words.card_list(move.cards), move, note) for move in behind]
    pairs = [swaps[first : first + 2] for first in range(0, len(swaps), 2)]
    return replace(front, rows=[row for row in (*rows, *pairs, last) if row])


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


def _name(view: View) -> PromptWords:
    suits = [PromptButton(table_words.suit_label(move.suit), move) for move in view.legal_moves()]
    detail = "As dealer you name trump before you see your cards, and then take the Joker."
    return PromptWords("The Joker is turned up", detail, _grid(suits))


def _round_one(view: View, names: PlayerNames) -> PromptWords:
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
        return PromptWords(f"You named {suit}", detail, [calls])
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
    return PromptWords(f"{suit.capitalize()} for trump?", detail, rows)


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


def _choose_swap(view: View, picked: Cards, order: Order) -> PromptWords:
    title = "Go under with which?" if view.rules.farmers_hand == "go_under" else "Swap which three?"
    swaps, last_row = _swaps(view), [PromptButton("Back", None)]
    detail = "You show them, and get the three cards under the turned one."
    if len(swaps) <= MOST_SWAP_BUTTONS:
        rows = _grid([PromptButton(table_words.card_list(move.cards), move) for move in swaps])
    else:
        cards = in_order(view, order)
        rows = [[PromptButton(c.label, None, "", "choice", c in picked, c) for c in cards]]
        last_row += [
            PromptButton("Swap them", move) for move in swaps if {*move.cards} == {*picked}
        ]
        detail = f"Pick three cards. {detail}"
    return PromptWords(title, detail, [*rows, last_row])


def _round_two(view: View, alone: bool) -> PromptWords:
    legal = view.legal_moves()
    suits = [
        PromptButton(table_words.suit_label(move.suit), move, "alone" * alone)
        for move in legal
        if move.verb == Verb.CALL and move.alone == alone
    ]
    last = (
        [PromptButton("Go alone", None, "", "switch", alone)] if any(m.alone for m in legal) else []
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
    return PromptWords("Name trump", detail, _grid(suits) + [last] * bool(last))


def _defend(view: View, names: PlayerNames) -> PromptWords:
    assert view.maker is not None
    points = max(hand_points(view.rules, 0, 1, alone=True, lone_defender=True))
    needed = counted_in_words(HAND_SIZE + 1 - view.tricks_to_make, "trick")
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
    return PromptWords("Defend alone?", detail, rows)

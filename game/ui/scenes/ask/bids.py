"""The bids that may be entered next, for whichever seat is to bid."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import SUITS
from game.engine.errors import EuchreError
from game.engine.legality import CALLS
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.text import table_words
from game.ui.scenes.ask.entry import Entry

NAMINGS = tuple(Move(Verb.NAME, suit=suit) for suit in SUITS)


class Bid(NamedTuple):
    key: str
    label: str
    entry: Entry  # once it is made


@lru_cache(4)  # asked for in every frame
def offered(entry: Entry, alone: bool) -> list[Bid]:
    """`alone` chooses between the two kinds of call in round two."""
    view = entry.view
    if view is None or entry.wants_a_card:
        return []
    found = [
        Bid(f"bid:{move}", _label(view, move), entry.after(move))
        for move in _allowed(view)
        if move.verb != Verb.CALL or not view.turned_down or move.alone == alone
    ]
    if view.phase is Phase.ROUND_ONE and not view.named:
        if _may_swap(view):
            found.append(Bid("swap", "Swap", replace(entry, swap=())))
        found.append(Bid("all-pass", "All pass", entry.passed_to(entry.seat, round_two=True)))
    return found


def _allowed(view: View) -> Iterator[Move]:
    for move in (PASS, *CALLS, *NAMINGS, DEFEND_ALONE, REDEAL):
        try:
            view.after(move)
        except EuchreError:
            continue
        yield move


def _may_swap(view: View) -> bool:
    if view.is_my_turn:
        return any(move.verb == Verb.FARM for move in view.legal_moves())
    return view.rules.farmer_may_swap and not view.made(Verb.FARM)


def _label(view: View, move: Move) -> str:
    assert view.turn is not None
    if not move.suit:
        return table_words.PLAIN_BIDS[move.verb]
    if view.phase is Phase.ROUND_ONE:
        return "Go alone" if move.alone else table_words.order_label(view, view.turn)
    return table_words.suit_label(move.suit)

"""Words about a hand that is known from one seat, where the players have no names."""

from typing import NamedTuple

from game.engine.cards import SUIT_NAMES
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.text import table_words
from game.text.phrases import counted, counted_in_words

MOMENTS = {
    Phase.NAME: "The joker",
    Phase.ROUND_ONE: "Round one",
    Phase.ROUND_TWO: "Round two",
    Phase.DEFEND: "Defence",
    Phase.DISCARD: "Discard",
    Phase.GIVE: "Gift",
}


class SeatName(NamedTuple):
    label: str
    in_a_sentence: str


DEALER = SeatName("Dealer", "the dealer")


def name_from(rules: Rules, own: int | None, seat: int) -> SeatName:
    """What the player in seat `own` calls a seat. The last seat deals."""
    if seat == own:
        return SeatName("You", "you")
    if rules.partner(seat) == own:
        return SeatName("Partner", "your partner")
    if seat == rules.players - 1:
        return DEALER
    return SeatName(f"Seat {seat + 1}", f"seat {seat + 1}")


def seat_name(view: View, seat: int) -> str:
    return name_from(view.rules, view.seat, seat).label


def moment(view: View) -> str:
    return MOMENTS.get(view.phase) or f"Trick {len(view.tricks) + 1}"


def call(view: View) -> str:
    """Empty until trump is made."""
    if view.maker is None:
        return ""
    return f"{seat_name(view, view.maker)} called {SUIT_NAMES[view.trump]}{' alone' * view.alone}."


def result(view: View) -> str:
    """Of a finished hand."""
    assert view.seat is not None
    if view.maker is None:
        return f"{table_words.outcome(view)}, with no score."
    rules, points = view.rules, counted(max(view.points), "point")
    tricks = counted_in_words(view.tricks_won[rules.side(view.maker)], "trick")
    who = "you" if view.points[rules.side(view.seat)] else "them"
    took = "The makers took" if rules.has_partners and not view.alone else "The maker took"
    return f"{call(view)} {took} {tricks}: {points} to {who}."

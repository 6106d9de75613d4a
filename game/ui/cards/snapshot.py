"""A still picture of the table: which slot each card is in. It is made from a view alone.

Only a game with open hands adds to that, through its `HandStyle`.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from game.engine.cards import Card, Cards, without
from game.engine.moves import Move
from game.engine.public_state import Phase, Turn
from game.engine.scoring import Score
from game.engine.view import View
from game.text.hand_order import Order
from game.ui.cards.sorting import chosen_order, sorted_hand

BIDDING = (Phase.NAME, Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.DEFEND)


class Zone(Enum):
    DECK = auto()
    CUT = auto()  # the deck in two halves
    KITTY = auto()
    PILE = auto()
    HAND = auto()
    SHOWN = auto()  # laid face up, for a swap or a redeal
    TRICK = auto()


class Moment(Enum):
    DEAL = auto()
    TURN = auto()  # someone is to act
    SHOW = auto()  # a poor hand is being shown
    TRICK = auto()  # a full trick lies on the table
    RESULT = auto()


class Slot(NamedTuple):
    zone: Zone
    seat: int
    number: int
    of: int
    card: Card | None = None  # None when face down: the screen does not know it


class HandStyle(NamedTuple):
    """How a game's hands are shown. Lessons, puzzles and the review keep to the usual way."""

    is_real: bool = False  # as with real cards: nothing is sorted, dimmed or marked
    open_hands: tuple[Cards, ...] = ()  # each seat's cards, in a game that is played face up
    arranged: Cards = ()  # with real cards, the order in which people have put theirs

    def as_held(self, cards: Cards) -> Cards:
        """As they were arranged, and then any others as they came."""
        placed = tuple(card for card in self.arranged if card in cards)
        return placed + without(cards, placed)


USUAL = HandStyle()


@dataclass(frozen=True)
class TableSnapshot:
    view: View
    bottom: int  # the seat nearest the player
    moment: Moment
    slots: tuple[Slot, ...]  # in drawing order
    bids: tuple[Turn, ...] = ()  # shown as bubbles
    barred: Cards = ()  # the viewer is to play, and may not play these
    order: Order = field(default_factory=chosen_order)  # in which the hands are sorted
    style: HandStyle = USUAL

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.view.legal_moves()

    @property
    def score(self) -> Score:
        """A hand's points count once its last trick has been swept up."""
        return self.view.score_after if self.moment is Moment.RESULT else self.view.score


def stack(zone: Zone, seat: int, cards: Sequence[Card | None]) -> list[Slot]:
    return [Slot(zone, seat, number, len(cards), card) for number, card in enumerate(cards)]


def backs(zone: Zone, seat: int, count: int) -> list[Slot]:
    return stack(zone, seat, [None] * count)


def is_folded(view: View, seat: int) -> bool:
    """Whether a seat has put its cards down for good."""
    return view.sits_out(seat) and not view.owes_card(seat)


def _hands(view: View, style: HandStyle) -> Iterable[Slot]:
    for seat in view.rules.seats:
        own = view.cards if seat == view.seat else ()
        cards = style.open_hands[seat] if style.open_hands else own
        if not cards or is_folded(view, seat):
            yield from backs(Zone.HAND, seat, view.count(seat))
        elif style.is_real:
            yield from stack(Zone.HAND, seat, style.as_held(cards))
        else:
            yield from stack(Zone.HAND, seat, sorted_hand(replace(view, seat=seat, cards=cards)))


def _standing_bids(view: View) -> tuple[Turn, ...]:
    """This round's bids, until the first card is led."""
    if view.plays:
        return ()
    past = Phase.ROUND_ONE if view.turned_down else None
    return tuple(turn for turn in view.log if turn.phase in BIDDING and turn.phase is not past)


def snapshot_of(
    view: View, bottom: int, hold_trick: bool = False, style: HandStyle = USUAL
) -> TableSnapshot:
    """The table at rest. With `hold_trick`, the trick just finished is not yet swept up."""
    trick = view.tricks[-1] if hold_trick else view.trick
    winners = view.trick_winners[:-1] if hold_trick else view.trick_winners
    slots: list[Slot] = []
    for seat in view.rules.seats:
        slots += backs(Zone.PILE, seat, winners.count(seat) * len(view.active_seats))
    slots += [Slot(Zone.TRICK, seat, n, 0, card) for n, (seat, card) in enumerate(trick)]
    slots += _hands(view, style)
    kitty: list[Card | None] = [None] * (len(view.rules.deck) - len(slots))
    if view.phase in BIDDING and not view.turned_down:
        kitty[-1] = view.upcard
    moment = Moment.TRICK if hold_trick else Moment.RESULT if view.is_over else Moment.TURN
    slots[:0] = stack(Zone.KITTY, 0, kitty)
    bids, barred = _standing_bids(view), () if style.is_real else _barred(view)
    return TableSnapshot(view, bottom, moment, tuple(slots), bids, barred, style=style)


def _barred(view: View) -> Cards:
    if not view.is_my_turn or view.phase is not Phase.PLAY:
        return ()
    return without(view.cards, [move.card for move in view.legal_moves()])


def sorted_again(snapshot: TableSnapshot) -> TableSnapshot:
    """With the face-up hands in the order that the settings now ask for."""
    slots = list(snapshot.slots)
    for seat in () if snapshot.style.is_real else snapshot.view.rules.seats:
        held = {n: s.card for n, s in enumerate(slots) if s[:2] == (Zone.HAND, seat) and s.card}
        view = replace(snapshot.view, seat=seat, cards=tuple(held.values()))
        cards = sorted_hand(view, sees_upcard=snapshot.moment is not Moment.DEAL)
        for number, card in zip(held, cards, strict=True):
            slots[number] = slots[number]._replace(card=card)
    return replace(snapshot, slots=tuple(slots), order=chosen_order())


def match_slots(before: Sequence[Slot], after: Sequence[Slot]) -> list[tuple[Slot, Slot]]:
    """Where the card in each slot of `after` comes from. All motion follows from this.

    A known card follows itself, any other stays put if it can, and the rest pair off in order.
    So a card from a hidden hand always leaves from its last slot, whatever it is.
    """
    free, origin = dict.fromkeys(before), {}
    likenesses: list[Callable[[Slot], object]] = [lambda slot: slot.card, lambda slot: slot[:3]]
    for likeness in likenesses:
        found = {likeness(old): old for old in free}
        for new in after:
            if new not in origin and likeness(new) and (old := found.get(likeness(new))):
                origin[new] = old
                del free[old]
    origin.update(zip([new for new in after if new not in origin], free, strict=False))
    return [(origin.get(new, new), new) for new in after]

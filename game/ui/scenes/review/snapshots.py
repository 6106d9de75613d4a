"""A step of the review as a table snapshot, with every known card face up."""

from dataclasses import replace

from game.coach.review import Review, Step
from game.engine.cards import Card, Cards, without
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.ui.cards.snapshot import BIDDING, Moment, Slot, TableSnapshot, Zone, snapshot_of, stack
from game.ui.cards.sorting import sorted_hand


def open_snapshot(review: Review, step: Step, bottom: int) -> TableSnapshot:
    """A played card shows in the trick. For any other move, the cards are as before it."""
    hand = review.position(step)
    hidden = review.hidden(step)
    if hand.is_over:
        return _at_first_lead(hand, bottom, hidden)
    if review.move(step) is None:
        return _face_up(hand, snapshot_of(hand.view(None), bottom), hidden)
    after = review.position(Step(step.hand, step.move + 1))
    if hand.phase is Phase.PLAY:
        snapshot = snapshot_of(after.view(None), bottom, hold_trick=not after.trick)
        return _face_up(after, snapshot, hidden)
    snapshot = snapshot_of(hand.view(None), bottom)
    bids = (*snapshot.bids, after.log[-1]) if hand.phase in BIDDING else snapshot.bids
    return _face_up(hand, replace(snapshot, bids=bids), hidden)


def _at_first_lead(hand: Hand, bottom: int, hidden: frozenset[Card]) -> TableSnapshot:
    """The result, with each seat's cards back as they were at the first lead."""
    start = hand.rewound(len(hand.log) - len(hand.plays))
    return _face_up(start, snapshot_of(hand.view(None), bottom), hidden)


def _face_up(hand: Hand, snapshot: TableSnapshot, hidden: frozenset[Card]) -> TableSnapshot:
    def faces(cards: Cards) -> list[Card | None]:
        """Unknown cards come last. Sorted in, their places would show what was guessed."""
        return [*without(cards, hidden), *(None for card in cards if card in hidden)]

    slots = [slot for slot in snapshot.slots if slot.zone in (Zone.PILE, Zone.TRICK)]
    for seat in hand.rules.seats:
        known = sorted_hand(replace(hand.view(seat), cards=without(hand.held[seat], hidden)))
        slots += stack(Zone.HAND, seat, faces((*known, *without(hand.held[seat], known))))
    thrown = [
        c for move in hand.moves if move.verb in (Verb.DISCARD, Verb.FARM) for c in move.cards
    ]
    placed = [*thrown, *(c for cards in hand.held for c in cards), *(p.card for p in hand.plays)]
    if hand.phase in BIDDING and not hand.turned_down:
        slots.append(Slot(Zone.DECK, 0, 0, 1, faces((hand.upcard,))[0]))
        placed.append(hand.upcard)
    kitty = stack(Zone.KITTY, 0, faces(without((hand.upcard, *hand.kitty), placed)))
    shown = stack(Zone.SHOWN, 0, faces(tuple(thrown)))
    # Nobody is to act in a review, so no plate may say so.
    moment = Moment.SHOW if snapshot.moment is Moment.TURN else snapshot.moment
    return replace(snapshot, moment=moment, slots=(*kitty, *shown, *slots))

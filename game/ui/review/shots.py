"""A step of the review as a shot, with every known card face up."""

from dataclasses import replace

from game.engine.cards import Card, Cards, without
from game.engine.hand import Hand
from game.engine.table import Phase
from game.session.review import Review, Step
from game.ui.table.shot import BIDDING, Moment, Shot, Slot, Zone, shot_of, stack
from game.ui.table.sorting import sorted_hand


def open_shot(review: Review, step: Step, bottom: int) -> Shot:
    """A card is shown as it falls, and any other move with the cards that it was chosen from."""
    hand = review.position(step)
    hidden = review.hidden(step)
    if hand.is_over:
        return _laid_out_again(hand, bottom, hidden)
    if review.move(step) is None:
        return _opened(hand, shot_of(hand.view(None), bottom), hidden)
    after = review.position(Step(step.hand, step.move + 1))
    if hand.phase is Phase.PLAY:
        shot = shot_of(after.view(None), bottom, hold_trick=not after.trick)
        return _opened(after, shot, hidden)
    shot = shot_of(hand.view(None), bottom)
    bids = (*shot.bids, after.log[-1]) if hand.phase in BIDDING else shot.bids
    return _opened(hand, replace(shot, bids=bids), hidden)


def _laid_out_again(hand: Hand, bottom: int, hidden: frozenset[Card]) -> Shot:
    """The result, with each seat's cards back as they were at the first lead."""
    start = hand.rewound(len(hand.log) - len(hand.plays))
    return _opened(start, shot_of(hand.view(None), bottom), hidden)


def _opened(hand: Hand, shot: Shot, hidden: frozenset[Card]) -> Shot:
    def faces(cards: Cards) -> list[Card | None]:
        """Backs come last, since a place among the others would hint at a guess."""
        return [*without(cards, hidden), *(None for card in cards if card in hidden)]

    slots = [slot for slot in shot.slots if slot.zone in (Zone.PILE, Zone.TRICK)]
    for seat in hand.rules.seats:
        known = sorted_hand(replace(hand.view(seat), cards=without(hand.held[seat], hidden)))
        slots += stack(Zone.HAND, seat, faces((*known, *without(hand.held[seat], known))))
    thrown = [c for move in hand.moves if move.verb in ("discard", "farm") for c in move.cards]
    placed = [*thrown, *(c for cards in hand.held for c in cards), *(p.card for p in hand.plays)]
    if hand.phase in BIDDING and not hand.turned_down:
        slots.append(Slot(Zone.DECK, 0, 0, 1, faces((hand.upcard,))[0]))
        placed.append(hand.upcard)
    kitty = stack(Zone.KITTY, 0, faces(without((hand.upcard, *hand.kitty), placed)))
    shown = stack(Zone.SHOWN, 0, faces(tuple(thrown)))
    # Nobody is to act in a review, so no plate may say so.
    moment = Moment.SHOW if shot.moment is Moment.TURN else shot.moment
    return replace(shot, moment=moment, slots=(*kitty, *shown, *slots))

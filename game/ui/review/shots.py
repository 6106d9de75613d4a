"""A step of the review as a shot, with every card face up."""

from dataclasses import replace

from game.engine.cards import without
from game.engine.hand import Hand
from game.engine.table import Phase
from game.session.review import Review, Step
from game.ui.table.shot import BIDDING, Moment, Shot, Slot, Zone, shot_of, stack
from game.ui.table.sorting import sorted_hand


def open_shot(review: Review, step: Step, bottom: int) -> Shot:
    """A card is shown as it falls, and any other move with the cards that it was chosen from."""
    hand = review.position(step)
    if hand.is_over:
        return _laid_out_again(hand, bottom)
    after = review.position(Step(step.hand, step.move + 1))
    if hand.phase is Phase.PLAY:
        return _opened(after, shot_of(after.view(None), bottom, hold_trick=not after.trick))
    shot = shot_of(hand.view(None), bottom)
    bids = (*shot.bids, after.log[-1]) if hand.phase in BIDDING else shot.bids
    return _opened(hand, replace(shot, bids=bids))


def _laid_out_again(hand: Hand, bottom: int) -> Shot:
    """The result, with each seat's cards back as they were at the first lead."""
    start = hand.rewound(len(hand.log) - len(hand.plays))
    return _opened(start, shot_of(hand.view(None), bottom))


def _opened(hand: Hand, shot: Shot) -> Shot:
    slots = [slot for slot in shot.slots if slot.zone in (Zone.PILE, Zone.TRICK)]
    for seat in hand.rules.seats:
        cards = sorted_hand(replace(hand.view(seat), cards=hand.held[seat]))
        slots += stack(Zone.HAND, seat, cards)
    thrown = [c for move in hand.moves if move.verb in ("discard", "farm") for c in move.cards]
    placed = [*thrown, *(c for cards in hand.held for c in cards), *(p.card for p in hand.plays)]
    if hand.phase in BIDDING and not hand.turned_down:
        slots.append(Slot(Zone.DECK, 0, 0, 1, hand.upcard))
        placed.append(hand.upcard)
    kitty = stack(Zone.KITTY, 0, without((hand.upcard, *hand.kitty), placed))
    # Nobody is to act in a review, so no plate may say so.
    moment = Moment.SHOW if shot.moment is Moment.TURN else shot.moment
    return replace(shot, moment=moment, slots=(*kitty, *stack(Zone.SHOWN, 0, thrown), *slots))

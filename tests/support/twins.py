"""A hand's twin: the same to one seat, with the cards that it has not seen put elsewhere."""

from dataclasses import replace

from game.engine import Hand, IllegalMove
from game.engine.moves import Verb


def _relabelled(hand, moves, swap):
    """The deal and the moves with cards exchanged by `swap`; None if a move becomes illegal."""
    hands = [[swap.get(card, card) for card in cards] for cards in hand.dealt]
    kitty = [swap.get(card, card) for card in hand.kitty]
    twin = Hand.from_cards(hand.rules, hand.dealer, hands, hand.upcard, kitty, hand.score)
    try:
        for move in moves:
            twin = twin.after(replace(move, cards=tuple(swap.get(c, c) for c in move.cards)))
    except IllegalMove:
        return None
    return twin


def reshuffled(hand, seat, rng):
    """Another hand that gives this seat (or a spectator) the same view."""
    view, moves = hand.view(seat), list(hand.moves)
    discard = hand.made(Verb.DISCARD)
    for attempt in range(200):
        unseen = list(view.unseen)
        # Late in a hand few full shuffles fit the suits not followed, so try smaller ones.
        some = rng.sample(unseen, min(len(unseen), max(2, len(unseen) - attempt)))
        if discard and discard.seat == hand.taker != seat:
            # The taker may as well have put down any other card, the up-card included.
            other = rng.choice([hand.upcard, *hand.dealt[discard.seat]])
            moves[hand.log.index(discard)] = replace(discard.move, cards=(other,))
        twin = _relabelled(hand, moves, dict(zip(some, rng.sample(some, len(some)), strict=True)))
        if twin and twin.view(seat) == view:
            return twin
    return hand

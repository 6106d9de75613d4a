"""Gathering the evidence for a card from the layouts that the search has already played out."""

import numpy as np

from game.ai.expert.bits import Array
from game.ai.expert.player import Decision
from game.coach.evidence import Evidence, Has, Holding
from game.engine.cards import SUITS, Card, Suit
from game.engine.moves import Move, Verb
from game.engine.renaming import renamed_card
from game.engine.view import View

TOP_CARDS = 3  # of each suit: where the lower ones lie is seldom the cause of anything


def compare_cards(view: View, decision: Decision, best: Move) -> dict[Move, Evidence]:
    """For each other move of the decision. The holdings are in the seats and suits of `view`."""
    search = decision.search
    if best.verb not in (Verb.PLAY, Verb.DISCARD) or len(decision.moves) == 1:
        return {}
    samples = [sample for sample in search.samples if best in sample.outcomes]
    holdings = _holdings(view, decision, np.concatenate([s.layouts.hands for s in samples]))
    is_true = np.array(list(holdings.values()), np.float32)
    stakes, found = search.position.stakes, {}
    weights = np.concatenate([sample.weights for sample in samples])
    ours = np.concatenate([sample.outcomes[best] for sample in samples])
    for move in (move for move in decision.moves if move != best):
        tried = np.concatenate([np.full(len(s.weights), move in s.outcomes) for s in samples])
        theirs = np.concatenate([s.outcomes.get(move, s.outcomes[best]) for s in samples])
        shares = (weights * tried / (weights @ tried)).astype(np.float32)
        gains = shares * (stakes.worth[0, search.seat, ours] - stakes.worth[0, search.seat, theirs])
        gain, in_marches = gains.sum(), gains @ (stakes.is_made[ours] & stakes.is_made[theirs])
        parts = zip((is_true @ shares).tolist(), (is_true @ gains).tolist(), strict=True)
        found[move] = Evidence(
            float(gain),
            bool(in_marches > gain / 2),
            dict(zip(holdings, parts, strict=True)),
            float(shares @ (gains != 0)),
        )
    return found


def _holdings(view: View, decision: Decision, hands: Array) -> dict[Holding, Array]:
    """In which layouts each is true: of each other seat, and of either opponent."""
    assert view.seat is not None and view.maker is not None
    position, trump = decision.search.position, view.trump
    there = {asked: standard for standard, asked in decision.back.items()}
    others = [seat for seat in view.active_seats if seat != view.seat]
    held = hands.T[[(seat - view.dealer - 1) % view.rules.players for seat in others]]
    out = {card for seat in others for card in view.could_hold(seat)}
    words = {card: position.trumped([renamed_card(card, there)]) for card in out}
    has_trump = held & np.uint64(sum(words[card] for card in out if card.is_trump(trump))) != 0
    by_seat: list[tuple[Has, Card | Suit, Array]] = []
    for suit in SUITS:
        cards = [card for card in out if card.effective_suit(trump) == suit]
        count = np.bitwise_count(held & np.uint64(sum(words[card] for card in cards)))
        by_seat += [(Has.SUIT, suit, count > 0), (Has.NONE_OF, suit, count == 0)]
        if suit == trump:
            by_seat.append((Has.TWO_OF, suit, count > 1))
        else:
            by_seat.append((Has.TRUMP_FOR, suit, (count == 0) & has_trump))
        top = sorted(cards, key=lambda card: -card.height(trump))[:TOP_CARDS]
        by_seat += [(Has.CARD, card, held & words[card] != 0) for card in top]
        for mine in (card for card in view.cards if card.effective_suit(trump) == suit):
            higher = np.uint64(sum(words[card] for card in cards if card.beats(mine, trump)))
            by_seat.append((Has.HIGHER_THAN, mine, held & higher != 0))

    side = view.rules.side
    makers = {seat for seat in view.active_seats if side(seat) == side(view.maker)}
    opponents = tuple(seat for seat in others if (seat in makers) != (view.seat in makers))
    found: dict[Holding, Array] = {}
    for has, what, rows in by_seat:
        found |= {Holding((seat,), has, what): row for seat, row in zip(others, rows, strict=True)}
        if len(opponents) == 2:
            first, second = (rows[others.index(seat)] for seat in opponents)
            found[Holding(opponents, has, what)] = first | second
    return found

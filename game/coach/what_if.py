"""Testing the causes of a bid: change one fact, and ask the policy network again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.ai.expert.features import BidChoice, Inputs
from game.ai.expert.policy import FORBIDDEN, TEMPERATURE, trained
from game.ai.expert.positions import Position
from game.coach.bid_evidence import BidEvidence, Change
from game.coach.option import Option
from game.engine.cards import NO_TRUMP, RANKS, SAME_COLOUR, SUITS, Card, Suit, without
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View


def bid_evidence(view: View, options: Sequence[Option]) -> BidEvidence | None:
    """About the suit of the best call. None if there is no call to make."""
    calls = [option.move for option in options if option.move.verb == Verb.CALL]
    if not calls or view.named:
        return None
    views = dict(_changed(view, calls[0].suit))
    positions = [Position(each) for each in views.values()]
    choices = list(map(_choice, positions, views.values()))
    inputs = Inputs(*map(np.concatenate, zip(*(c.inputs for c in choices), strict=True)))
    scores = np.where(inputs.allowed, trained().bids(inputs), FORBIDDEN)
    now = [option.move for option in options if option.move.verb in (Verb.CALL, Verb.PASS)]
    values = {}
    for change, position, choice, row in zip(views, positions, choices, scores, strict=True):
        bids = _round_two_bids(view) if change is Change.ROUND_TWO else now
        codes = np.array([position.code(views[change].phase, bid) for bid in bids])
        found = zip(bids, row[choice.outputs(codes)].tolist(), strict=True)
        values[change] = {bid: TEMPERATURE * score for bid, score in found if score > FORBIDDEN}
    return BidEvidence(values)


def _round_two_bids(view: View) -> list[Move]:
    suits = [suit for suit in SUITS if suit != view.upcard.suit]
    return [PASS, *(Move(Verb.CALL, suit=s, alone=alone) for s in suits for alone in (False, True))]


def _choice(position: Position, view: View) -> BidChoice:
    """The policy sees only this seat's cards, so the other hands are left empty."""
    assert view.seat is not None
    seat, hands = position.seat(view.seat), np.zeros((1, 4), np.uint64)
    hands[0, seat] = position.word(view.cards)
    batch = position.start(hands)
    batch.turn[:], batch.round_two[:], batch.named[:] = seat, view.turned_down, False
    return BidChoice(batch, position.stakes)


def _changed(view: View, suit: Suit) -> Iterator[tuple[Change | Card, View]]:
    rules, first = view.rules, view.rules.left_of(view.dealer)
    unseen = sorted(
        (card for card in view.unseen if card.suit in SUITS and card.rank != "J"),
        key=lambda card: RANKS.index(card.rank),
    )
    yield Change.NOTHING, view
    if any(view.score) and not rules.hands:
        yield Change.NO_SCORE, replace(view, score=(0,) * rules.sides)
    for card in view.cards:
        if card.is_left_bower(suit) or (card.rank == "A" and not card.is_trump(suit)):
            low = min((c for c in unseen if c.suit != suit), key=lambda c: c.suit != card.suit)
            yield card, replace(view, cards=(*without(view.cards, [card]), low))
    if view.seat not in (first, view.dealer):
        yield Change.FIRST_SEAT, replace(view, seat=first)
    if view.turned_down:
        if rules.stick_the_dealer and view.seat != view.dealer:
            yield (
                Change.DEALER_MAY_PASS,
                replace(view, rules=replace(rules, stick_the_dealer=False)),
            )
        if suit not in (NO_TRUMP, view.upcard.suit):
            is_next = suit == SAME_COLOUR[view.upcard.suit]
            others = set(SUITS) - {suit, SAME_COLOUR[suit]} if is_next else {SAME_COLOUR[suit]}
            for card in [card for card in unseen if card.suit in others][:1]:
                yield Change.OTHER_COLOUR_TURNED_DOWN, replace(view, upcard=card)
        return
    for card in [card for card in unseen if card.suit == suit][:1]:
        if view.upcard.beats(card, suit):
            yield Change.LOW_UPCARD, replace(view, upcard=card)
    yield Change.ROUND_TWO, replace(view, phase=Phase.ROUND_TWO, turned_down=True)
    yield Change.NO_SECOND_SUIT, replace(view, cards=_scattered(view.cards, suit, unseen))


def _scattered(cards: Sequence[Card], trump: Suit, lowest_first: list[Card]) -> tuple[Card, ...]:
    """The same trumps and aces, with low cards of several suits for the rest."""
    kept = [card for card in cards if card.is_trump(trump) or card.rank == "A"]
    while len(kept) < len(cards):
        spare = (card for card in lowest_first if card.suit != trump and card not in kept)
        kept.append(min(spare, key=lambda card: sum(c.is_trump(card.suit) for c in kept)))
    return tuple(kept)

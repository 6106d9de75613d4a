"""A claim is checked against every way that the unseen cards can lie and be played."""

import random
from itertools import combinations, permutations

import pytest

from game.engine import Move
from game.engine.cards import playable, without
from game.engine.claims import certain_leads
from game.engine.public_state import Phase
from tests.support.games import (
    HANDS,
    STANDARD,
    after,
    dealt,
    having,
    known_to,
    positions,
    random_rules,
)


def endings(seeds, sizes):
    """Hands from random games, with a player on lead who holds so many cards."""
    for seed in seeds:
        for game in positions(seed, random_rules(random.Random(seed))):
            hand = game.hand
            if hand.phase is Phase.PLAY and not hand.trick and 5 - len(hand.tricks) in sizes:
                yield hand


def holdings(hand, seat):
    """Every hand that a seat could have, as far as the player on lead has seen."""
    cards = set(hand.rules.deck) - known_to(hand, hand.turn)
    if seat == hand.taker and hand.upcard not in (play.card for play in hand.plays):
        cards.add(hand.upcard)
    for trick in hand.tricks:
        led = trick[0].card.effective_suit(hand.trump)
        if dict(trick)[seat].effective_suit(hand.trump) != led:
            cards = {card for card in cards if card.effective_suit(hand.trump) != led}
    return list(combinations(sorted(cards), len(hand.held[seat])))


def can_stop(cards, leads, trump):
    """Whether any way of playing these cards takes a trick."""
    return bool(leads) and any(
        card.beats(leads[0], trump) or can_stop(without(cards, [card]), leads[1:], trump)
        for card in playable(cards, leads[0], trump)
    )


def fits(others, used):
    """Whether each of the other seats can be given one of its holdings at the same time."""
    return not others or any(
        used.isdisjoint(cards) and fits(others[1:], used | set(cards)) for cards in others[0]
    )


def is_certain(hand, leads):
    """The partner counts too: the claimer must take each trick in person."""
    seats = [holdings(hand, seat) for seat in hand.active_seats if seat != hand.turn]
    return not any(
        can_stop(cards, leads, hand.trump) and fits(seats[:n] + seats[n + 1 :], set(cards))
        for n, possible in enumerate(seats)
        for cards in possible
    )


def test_a_claim_is_offered_when_it_is_certain_and_only_then():
    claimed = missed = 0
    for hand in endings(range(50), sizes=(1, 2, 3)):
        if leads := certain_leads(hand.view(hand.turn)):
            assert sorted(leads) == sorted(hand.held[hand.turn])
            assert is_certain(hand, leads)
            claimed += 1
        else:
            missed += any(is_certain(hand, order) for order in permutations(hand.held[hand.turn]))
    assert claimed > 100
    assert missed == 0


def test_a_claim_is_played_as_ordinary_moves_and_takes_every_trick():
    rng, sizes = random.Random(0), set()
    for hand in endings(range(100), sizes=(2, 3, 4, 5)):
        claimer = hand.turn
        for card in (leads := certain_leads(hand.view(claimer))):
            sizes.add(len(leads))
            hand = hand.after(Move("play", (card,)))
            while hand.trick:
                hand = hand.after(rng.choice(hand.legal_moves()))
            assert hand.trick_winners[-1] == claimer
    assert sizes >= {2, 3, 4}


@pytest.mark.parametrize(
    ("rules", "leads"), [(STANDARD, "JH JD AH KH QH"), (having(joker=True), "")]
)
def test_the_top_five_trumps_are_certain_unless_there_is_a_joker(rules, leads):
    hands = ("QH AH JD KH JH", HANDS[1], "9C TC KD QD TS", HANDS[3])
    hand = after(dealt(rules, hands), "call H, discard 9D")
    assert " ".join(map(str, certain_leads(hand.view(0)))) == leads


def test_only_the_player_on_lead_may_claim():
    hands = ("AC KC QC AD 9S", "QH AH JD KH JH", "9C TC KD QD TS", HANDS[3])
    for moves in ("pass", "call H", "call H, discard 9D", "call H, discard 9D, play AC"):
        hand = after(dealt(hands=hands), moves)
        assert [certain_leads(hand.view(seat)) for seat in (0, 1, 2, 3, None)] == [()] * 5


def test_there_is_no_claim_if_only_the_partner_could_overtake():
    moves = "call H, discard 9H, play JH, play 9S, play TH, play 9D"
    for mine, partners, is_sure in (("JD", "AH", True), ("AH", "JD", False)):
        hands = (
            f"JH {mine} KH QH AC",
            "9C KC QC AD 9S",
            f"TH {partners} KD QD TS",
            "TC JC AS KS 9D",
        )
        hand = after(dealt(hands=hands), moves)
        assert hand.voids(1) == hand.voids(3) == {"H"}
        assert bool(certain_leads(hand.view(0))) == is_sure

"""Show me, and Who has what?"""

import random

import pytest

from game.ai import book
from game.coach.examples import find_examples
from game.coach.holdings import Clue, Sign, clues, who_has_what
from game.engine.cards import Card, Suit
from game.engine.game import Game
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.scoring import net_points
from tests.support.games import STANDARD, THIRTY_TWO, after, dealt, having, positions
from tests.support.twins import reshuffled

RULES = {
    "standard": STANDARD,
    "two": having(players=2),
    "three": having(players=3),
    "32 cards": THIRTY_TWO,
    "house": having(partners_best=True, defend_alone=True, farmers_hand="swap", joker=True),
    "thrown in": having(stick_the_dealer=False, no_trump=True, hands=8),
}


def choices(rules):
    """The first open choice of each kind, and two of its moves."""
    seen = set()
    for game in (game for seed in range(6) for game in positions(seed, rules)):
        hand = game.hand
        moves = [m for m in hand.legal_moves() if m.verb not in (Verb.NAME, Verb.REDEAL)]
        is_swap = any(move.verb == Verb.FARM for move in moves)
        if len(moves) > 1 and (kind := (hand.phase, hand.alone, is_swap)) not in seen:
            seen.add(kind)
            yield hand, moves[-1], moves[0]


@pytest.mark.parametrize("name", RULES)
def test_an_example_is_legal_fits_the_view_and_ends_worse(name):
    shown = 0
    for hand, move, other in choices(RULES[name]):
        seat, view = hand.turn, hand.view(hand.turn)
        found = find_examples(view, move, other, 40)
        for deal in found.deals:
            shown += 1
            assert 0 < deal.chance <= found.deals[0].chance <= found.worse + 1e-9
            held = deal.line[0].held
            assert held == deal.better_line[0].held and set(held[seat]) == set(view.cards)
            assert len(set(sum(held, ()))) == len(sum(held, ()))
            for each in set(view.active_seats) - {seat}:
                assert len(held[each]) == view.count(each)
                assert set(held[each]) <= set(view.could_hold(each))
            points = []
            for line, first in ((deal.line, move), (deal.better_line, other)):
                replayed, moves = line[0], line[-1].moves[len(view.log) :]
                for made in moves:
                    replayed = replayed.after(made)
                assert moves[0] == first and replayed.is_over
                points.append(replayed.points)
            if hand.rules.sides == 2:
                side = hand.rules.side(seat)
                assert net_points(points[0], side) < net_points(points[1], side)
            assert points[0] != points[1]
    assert shown > 5


def test_reshuffling_the_unseen_cards_changes_nothing():
    hand = after(dealt(), "call H, discard 9D")
    twin, moves = reshuffled(hand, 0, random.Random(1)), hand.legal_moves()
    assert twin.held != hand.held
    first, second = (find_examples(h.view(0), moves[-1], moves[0], 200) for h in (hand, twin))
    assert first.deals and first == second
    assert who_has_what(hand.view(0), 50) == who_has_what(twin.view(0), 50)


def test_clues_and_what_is_known():
    hand = after(dealt(), "call H, discard 9D, play JH, play 9S, play QH, play TH")
    view = hand.view(2)
    assert clues(view, 1) == (Clue(Sign.DID_NOT_FOLLOW, Suit.HEARTS),)
    assert clues(view, 0) == (Clue(Sign.CALLED, Suit.HEARTS),)
    assert clues(view, 3) == (Clue(Sign.PICKED_UP, card=Card.parse("9H")),)
    cards, holders = who_has_what(view, 300)
    assert " ".join(map(str, cards)) == "JD AH KH 9H AC AD AS"
    chances = {holder.seat: holder.chances for holder in holders}
    assert chances[1][:4] == (None,) * 4 and chances[0][3] is None
    assert chances[3][3] > 0.9 and chances[0][0] > chances[3][0]


def test_the_chances_add_up_and_match_real_deals():
    rng, bins = random.Random(0), [[] for _ in range(4)]
    for seed in range(150):
        hand = Game.start(STANDARD, seed).hand
        for _ in range(rng.randrange(16)):
            hand = hand.after(book.choose(hand.view(hand.turn)))
        cards, holders = who_has_what(hand.view(hand.turn), 150)
        assert hand.phase is not Phase.OVER
        for number, card in enumerate(cards):
            assert sum(h.chances[number] or 0 for h in holders) == pytest.approx(1)
            place = next((s for s, held in enumerate(hand.held) if card in held), None)
            for seat, chances, _ in holders:
                if (chance := chances[number]) is None:
                    assert seat != place
                else:
                    bins[min(3, int(4 * chance))].append((chance, seat == place))
    for pairs in bins:
        said, real = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        assert abs(said - real) < 3 * (said * (1 - said) / len(pairs)) ** 0.5 + 0.01

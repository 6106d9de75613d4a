import random
import re

import pytest

from game.coach.appraisal import appraise
from game.coach.puzzles import DRILLS, as_drill, disguised, find_drill, from_mistake
from game.engine.dealing import deal
from game.engine.position import Position
from game.engine.rules import PRESETS, Rules
from tests.ai.book_positions import position
from tests.coach.test_reasons import numbers
from tests.support.tours.learn import MISPLAYED, WASTE

RULE_SETS = [
    *PRESETS.values(),
    Rules(players=2),
    Rules(players=3, no_trump=True),
    Rules(joker=True, partners_best=True, defend_alone=True, farmers_hand="swap"),
]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_disguise_is_the_same_problem(rules):
    chooser = random.Random(0)
    for seed in range(25):
        hand = deal(rules, seed, 0, seed % rules.players, range(rules.sides))
        while not hand.is_over:
            view, move = hand.view(hand.turn), chooser.choice(hand.legal_moves())
            assert Position.of(view).view(view.rules) == view
            other, same = disguised(view, move, seed)
            assert other.seat == 0 and same in other.legal_moves()
            assert other.upcard.suit != view.upcard.suit or view.upcard.label == "Joker"
            assert len(other.legal_moves()) == len(view.legal_moves())
            ours, theirs = rules.side(view.seat), rules.side(other.seat)
            assert other.score[theirs] == view.score[ours]
            assert other.tricks_won[theirs] == view.tricks_won[ours]
            heights = [sorted(c.height(v.trump) for c in v.cards) for v in (view, other)]
            assert heights[0] == heights[1]
            hand = hand.after(move)


def test_a_mistake_is_still_wrong_in_disguise_and_a_good_move_is_no_puzzle():
    puzzles = [from_mistake(MISPLAYED, WASTE, number) for number in range(3)]
    assert len({puzzle.view for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert not any(move.card.rank == "J" for move in puzzle.accepted)
        assert puzzle.accepted[0] == puzzle.appraisal.best.move
    assert from_mistake(MISPLAYED, appraise(MISPLAYED).best.move, 0) is None


@pytest.mark.parametrize("kind", DRILLS)
def test_a_drill_has_a_clear_answer(kind):
    found = filter(None, (find_drill(kind, Rules(), seed) for seed in range(200)))
    for puzzle in (next(found), next(found)):
        assert DRILLS[kind](puzzle.view)
        assert len(puzzle.accepted) < len(puzzle.view.legal_moves())
        for option in puzzle.appraisal.options:
            assert option.is_close if option.move in puzzle.accepted else option.is_mistake
        for move in puzzle.accepted:
            assert not re.search("close|about as good|little diff", puzzle.reason(move).text)


@pytest.mark.parametrize("calls", [False, True])
def test_a_bid_drill_has_one_answer_of_the_sort_asked_for(calls):
    found = filter(None, (find_drill("bids", Rules(), seed, calls) for seed in range(40)))
    assert [move.verb for move in next(found).accepted] == ["call" if calls else "pass"]


STRONG = ("JH AH 9H AC 9S", "TH")
CALLED = ("JH JD AC KS 9S", "9H", "H ??")
PARTNER_CALLED = ("KS AH QH TH 9H", "9S", "- - S ??")


@pytest.mark.parametrize(
    ("where", "best", "close", "is_clear"),
    [
        (STRONG, "call H", [], True),
        (STRONG, "call H", ["pass"], False),
        (CALLED, "play JH", ["play JD"], True),
        (CALLED, "play JH", ["play JD", "play AC"], False),
        (PARTNER_CALLED, "play KS", [], True),
        (PARTNER_CALLED, "play AH", [], False),
    ],
)
def test_a_drill_needs_one_idea_that_the_book_shares(where, best, close, is_clear):
    view = position(*where)
    assert bool(as_drill(view, numbers(view, best, close))) == is_clear

import random

import pytest

from game.coach.appraisal import appraise
from game.coach.disguise import Position, disguised
from game.coach.puzzles import DRILLS, find_drill, from_mistake
from game.engine.dealing import deal
from game.engine.rules import PRESETS, Rules
from tools.tour_school import MISPLAYED, WASTE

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
            assert Position.of(view).view() == view
            other, same = disguised(view, move, seed)
            assert other.seat != view.seat and same in other.legal_moves()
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

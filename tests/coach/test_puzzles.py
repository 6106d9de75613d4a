import random
import re
from dataclasses import replace

import pytest

from game.ai import book
from game.coach import puzzle_bank
from game.coach.appraisal import appraise
from game.coach.difficulty import Difficulty
from game.coach.puzzle_results import Results
from game.coach.puzzle_search import difficulty_of, find_puzzle, theme_of
from game.coach.puzzles import as_drill, disguised, from_mistake, solve
from game.coach.reasons.reason import Idea
from game.coach.skills import Skill
from game.coach.temptations import tempting_moves
from game.engine.dealing import deal
from game.engine.moves import Move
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
    for seed in range(10):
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


@pytest.mark.parametrize("theme", Skill)
def test_a_shipped_puzzle_has_a_clear_answer_and_a_tempting_mistake(theme):
    """A sample: `tools.training.find_puzzles --check` tries them all."""
    problem = random.Random(0).choice([p for p in puzzle_bank.shipped() if p.theme is theme])
    view = problem.position.restored()
    view, _ = disguised(view, view.legal_moves()[0], 1)  # as when it comes back
    puzzle = as_drill(view, solve(view).appraisal)
    assert puzzle and theme_of(view, puzzle.accepted[0], puzzle.tempting) is theme
    assert puzzle.appraisal.of(puzzle.tempting).is_mistake
    assert puzzle_bank.Problem.of(theme, puzzle).difficulty is problem.difficulty
    for move in puzzle.accepted:
        assert not re.search("close|about as good|little diff", puzzle.reason(move).text)


def test_every_theme_is_shipped_at_every_difficulty_and_none_is_obvious():
    problems = puzzle_bank.shipped()
    kinds = {(problem.theme, problem.difficulty) for problem in problems}
    assert len(kinds) == len(Skill) * len(Difficulty)
    assert len({problem.key for problem in problems}) == len(problems)
    for problem in problems:
        view = problem.position.restored()
        assert problem.is_valid() and tempting_moves(view, book.choose(view))


@pytest.mark.parametrize("key", [3528366601, 3846825997], ids=["round one", "round two"])
def test_a_pass_on_a_strong_hand_is_not_an_easy_puzzle(key):
    (problem,) = (problem for problem in puzzle_bank.shipped() if problem.key == key)
    puzzle = solve(problem.position.restored())
    assert puzzle.reason(puzzle.accepted[0]).idea is Idea.SET_TRAP
    assert difficulty_of(puzzle) is problem.difficulty is Difficulty.MEDIUM


def test_a_missed_puzzle_is_known_again_under_another_difficulty():
    problem, results = puzzle_bank.shipped()[0], Results(1, "Ann")
    results.answer(replace(problem, difficulty=Difficulty.HARD), is_right=False, now=0)
    results.answer(problem, is_right=True, now=1)
    assert [missed.streak for missed in results.missed] == [1]
    assert results.tally(problem.theme).asked == 1


@pytest.mark.parametrize("is_bold", [False, True])
def test_a_bid_is_found_of_the_sort_asked_for_under_house_rules(is_bold):
    rules = Rules(players=3)
    found = filter(None, (find_puzzle(Skill.ORDERING_UP, rules, s, is_bold) for s in range(40)))
    puzzle = next(found)
    assert [move.verb for move in puzzle.accepted] == ["call" if is_bold else "pass"]
    assert puzzle.view.rules == rules and puzzle.view.seat == 0


def test_the_top_trumps_are_no_puzzle_though_any_other_bid_is_a_mistake():
    view = position("JH JD AH KH AS", "TH")
    assert tempting_moves(view, Move.parse("call H alone")) == []
    assert as_drill(view, numbers(view, "call H alone", [])) is None


def test_nobody_is_tempted_to_discard_an_ace_when_a_low_card_would_empty_a_suit():
    view = position("JS JC QS AC QD", "AS", "- - - S")
    assert tempting_moves(view, Move.parse("discard QD")) == []


SMALL_TRUMPS = ("KH TH 9D QC TS", "9H", "- - -")
CALLED = ("JH JD AC KS 9S", "9H", "H ??")
PARTNER_CALLED = ("KS AH QH TH 9H", "9S", "- - S ??")


@pytest.mark.parametrize(
    ("where", "best", "close", "is_clear"),
    [
        (SMALL_TRUMPS, "call H", [], True),
        (SMALL_TRUMPS, "call H", ["pass"], False),
        (CALLED, "play JH", ["play JD"], True),
        (CALLED, "play JH", ["play JD", "play AC"], False),
        (PARTNER_CALLED, "play KS", [], True),
        (PARTNER_CALLED, "play AH", [], False),
    ],
)
def test_a_drill_needs_one_idea_that_the_book_shares(where, best, close, is_clear):
    view = position(*where)
    assert bool(as_drill(view, numbers(view, best, close))) == is_clear

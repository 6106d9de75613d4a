"""Grades, and the split into luck and play."""

import random
from dataclasses import replace

import pytest

from game.ai import levels
from game.ai.expert import player
from game.coach import luck
from game.coach.appraisal import Appraisal
from game.coach.grading import Grade, Verdict, decisions, judge
from game.coach.option import Option
from game.engine import Hand, Move
from game.engine.dealing import deal
from tests.support.games import STANDARD, after, dealt, having, played_out
from tools.bench.check_grading import Mean

CALL, PASS = Move.parse("call H"), Move.parse("pass")
OTHER_LAYOUTS = player.Effort(layouts=24, seed=7)  # than those that its move is graded on


def verdict(loss, error=0.01, seat=0, rules=STANDARD):
    """On a pass that gives up a tenth of the game for each point."""
    best = Option(CALL, 0.6, 1, None, None, 0, 0)
    made = replace(best, move=PASS, value=0.6 - loss / 10, loss=loss, error=error)
    return Verdict(deal(rules, 0, 0, 0).view(seat), PASS, Appraisal((best, made)))


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (-0.02, 0.01, Grade.GOOD),
        (0.09, 0.2, Grade.GOOD),
        (0.3, 0.2, Grade.UNSURE),
        (0.06, 0.01, Grade.SLIP),
        (0.5, 0.2, Grade.SLIP),
        (0.2, 0.01, Grade.MISTAKE),
        (0.5, 0.01, Grade.BLUNDER),
    ],
)
def test_a_grade_is_no_harsher_than_the_noise_allows(loss, error, grade):
    made = verdict(loss, error)
    assert (made.grade, made.better) == (
        grade,
        None if grade in (Grade.GOOD, Grade.UNSURE) else CALL,
    )
    assert replace(made, move=CALL).grade is Grade.BEST


def test_reshuffling_the_unseen_cards_leaves_a_grade_unchanged():
    def first_grade(hands):
        hand = played_out(after(Hand.from_cards(STANDARD, 3, hands, "9H"), "pass, call H"))
        _, view, move = next(decisions(hand))
        return judge(view, move, 60), hand.tricks

    own, unseen = dealt().dealt[0], list(dealt().view(0).unseen)
    grades, plays = [], set()
    for seed in range(3):
        random.Random(seed).shuffle(unseen)
        grade, tricks = first_grade([own, unseen[:5], unseen[5:10], unseen[10:15]])
        grades.append(grade)
        plays.add(tricks)
    assert len(plays) == 3 and grades[0] == grades[1] == grades[2]
    assert grades[0].is_mistake and grades[0].better.verb == "call"


def test_forced_moves_and_settled_hands_are_no_decisions():
    hand = played_out(after(dealt(), "call H"))
    graded = {number for number, _, _ in decisions(hand)}
    before = [hand.rewound(number) for number in range(len(hand.log))]
    assert graded == {
        n for n, h in enumerate(before) if len(h.legal_moves()) > 1 and not h.is_decided
    }
    assert 0 < len(graded) < len(before)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_costs_are_summed_with_their_signs_and_the_sides_balance(players):
    rules = having(players=players)
    hand = played_out(deal(rules, 1, 0, 0))
    verdicts = [verdict(*made, rules=rules) for made in ((0.5, 0, 0), (-0.1, 0, 0), (0.2, 0, 1))]
    splits = [luck.split([hand], verdicts, side) for side in range(rules.sides)]
    assert splits[0].own_play == pytest.approx(-0.04)
    assert splits[0].others_play == pytest.approx(0.02 / (rules.sides - 1))
    assert sum(split.luck for split in splits) == pytest.approx(0)
    assert sum(split.end for split in splits) == pytest.approx(1)


def test_the_grading_ranks_the_levels():
    """On the same positions: those where the three lower levels do not all agree."""
    costs = dict.fromkeys(levels.LEVELS, 0.0)
    for number in range(10):
        hand = deal(STANDARD, 7, number, number % 4)
        while hand.turn is not None:
            view = hand.view(hand.turn)
            moves = {level: levels.choose(level, view) for level in levels.LEVELS[:3]}
            if len(set(moves.values())) > 1 and not view.is_decided:
                moves["expert"] = player.choose(view, OTHER_LAYOUTS)
                made = judge(view, moves["expert"], 30)
                for level, move in moves.items():
                    costs[level] += replace(made, move=move).cost
            hand = hand.after(moves["steady"])
    assert costs["beginner"] > costs["casual"] > costs["steady"] > costs["expert"], costs


def test_a_bad_bid_lowers_the_result_but_not_the_luck():
    """The worst and the best opening bid, each played out over the same layouts of unseen cards.

    A few whole deals cannot show this. In most, a bad move changes no score, and luck is then
    minus its cost; a rare large swing makes up for them.
    """

    def outcome(hand, made):
        hand = hand.after(made.move)
        while hand.turn is not None:
            hand = hand.after(levels.choose("steady", hand.view(hand.turn)))
        return luck.split([hand], [made], 0)

    results, lucks = [], []
    for seed in range(6):
        view, shuffler = deal(STANDARD, seed, 0, 3).view(0), random.Random(seed)
        graded, unseen = judge(view, PASS, 60), sorted(view.unseen)
        best, *_, worst = (replace(graded, move=o.move) for o in graded.appraisal.options)
        for _ in range(60):
            shuffler.shuffle(unseen)
            hands = [view.dealt, unseen[:5], unseen[5:10], unseen[10:15]]
            hand = Hand.from_cards(STANDARD, 3, hands, view.upcard)
            bad, good = outcome(hand, worst), outcome(hand, best)
            results.append(bad.end - good.end)
            lucks.append(bad.luck - good.luck)
    result, chance = Mean.of(results), Mean.of(lucks)
    # The second bound shows that the sample would catch costs that are a third out.
    assert abs(chance.value) < 1.5 * chance.margin < -result.value / 3, (result, chance)

"""The coach under the switches that clubs play by."""

import itertools
import re
from functools import cache

import pytest

from game.ai.levels import choose
from game.coach import luck
from game.coach.appraisal import appraise
from game.coach.glossary import Term
from game.coach.glossary import explain as explain_term
from game.coach.grading import decisions as graded_decisions
from game.coach.grading import judge
from game.coach.reasons import explain, why_worse
from game.coach.reasons.odds import value_lost
from game.coach.reasons.reason import Idea
from game.engine import PRESETS, Move, Rules
from game.engine.dealing import deal
from game.ui.scenes.advice.figures import rows_of
from tests.ai.book_positions import position
from tests.support.games import after, dealt
from tools.bench.check_hints import check, decisions

STANDARD, EIGHT_HANDS, MUST_MARCH = Rules(), Rules(hands=8), Rules(loners="must_march")
LAYDOWN = ("JC JS AC KC QC", "9C", "")
BLOCK = ("QC 9D KH QH QS", "JC", "")
CALL, ALONE, PASS = map(Move.parse, ("call C", "call C alone", "pass"))


def reason(cards, move, rules, score=None):
    return explain(position(*cards, score, rules), move)


@cache
def sample(rules):
    """Some decisions from ordinary games, and those of a lone hand, which they seldom have."""
    found = list(itertools.islice(decisions(2, 10, rules), 16))
    hand = after(dealt(rules), "call H alone")
    while not hand.is_over:
        view = hand.view(hand.turn)
        if len(view.legal_moves()) > 1:
            found.append((hand, appraise(view, 10)))
        hand = hand.after(choose("steady", view))
    return found


def appraised(cards, move, rules, score):
    view = position(*cards, score, rules)
    return explain(view, move, appraise(view, 60))


@pytest.mark.parametrize("rules", [EIGHT_HANDS, Rules(target=21), PRESETS["british"]])
def test_ten_points_do_not_end_the_game(rules):
    assert appraised(LAYDOWN, CALL, STANDARD, (8, 4)).idea is Idea.NO_LONER_NEEDED
    assert appraised(LAYDOWN, CALL, rules, (8, 4)).text.endswith("Going alone is better.")


def test_a_set_number_of_hands_is_explained_without_the_score():
    for hand, appraisal in sample(EIGHT_HANDS):
        view = hand.view(hand.turn)
        for move in view.legal_moves():
            text = f"{explain(view, move, appraisal).text} {why_worse(view, move, appraisal)}"
            assert not re.search(r"\bgame\b|this score|just one point", text)


def test_a_set_number_of_hands_is_counted_in_points():
    view = position(*LAYDOWN, (9, 4), EIGHT_HANDS)
    appraisal = appraise(view, 30)
    assert value_lost(view, CALL, appraisal) == "That gives up 2.00 points on average."
    (row,) = (row for row in rows_of(view, appraisal) if row.move == CALL)
    assert row.value == (pytest.approx(0.75), "+2.00")


def test_luck_and_play_add_up_to_the_points_of_a_set_number_of_hands():
    hand = deal(EIGHT_HANDS, 1, 0, 0, (7, 2))
    while not hand.is_over:
        hand = hand.after(choose("beginner", hand.view(hand.turn)))
    verdicts = [judge(view, move, 10) for _, view, move in graded_decisions(hand)]
    split = luck.split([hand], verdicts, 0)
    assert (split.start, split.end) == (5, 5 + hand.points[0] - hand.points[1])


def test_going_under_is_explained_with_its_own_cards():
    swap = Move.parse("farm 9C TC TS")
    text = reason(("9C TC KD TS AH", "AD", ""), swap, Rules(farmers_hand="go_under")).text
    assert text.startswith("Your 9♣, 10♣ and 10♠ seldom win")


def test_with_no_loners_there_is_none_to_block():
    assert reason(BLOCK, CALL, STANDARD, (9, 7)).idea is Idea.BLOCK_LONER
    assert reason(BLOCK, CALL, Rules(loners="off"), (9, 7)).idea is Idea.SUIT_WORTH_CALLING


def test_a_loner_who_must_march_is_told_so():
    assert reason(LAYDOWN, ALONE, MUST_MARCH).text.endswith("but fewer is a euchre.")
    assert "a loner fewer than five" in explain_term(Term.EUCHRED, MUST_MARCH)
    defence = ("JH 9H KS QS TD", "TH", "- - - H! ?? KS 9S AS AH"), Move.parse("play JH")
    assert reason(*defence, MUST_MARCH).text.endswith("this trick euchres them.")
    assert reason(*defence, STANDARD).text.endswith("stops the loner's march.")


@pytest.mark.parametrize("points", [3, 5])
def test_the_points_for_a_lone_march_are_quoted(points):
    text = reason(LAYDOWN, ALONE, Rules(lone_march_points=points)).text
    assert f"alone score {points} points" in text


def test_the_odds_count_on_the_makers_lead():
    def march(rules):
        return appraise(position("JC JS AC AD KD", "9C", "- -", rules=rules), 200).of(ALONE).march

    assert march(Rules(first_lead="maker")) > march(STANDARD) + 0.05


@pytest.mark.parametrize(
    "rules",
    [EIGHT_HANDS, MUST_MARCH, Rules(loners="must_march", defend_alone=True)],
)
def test_no_false_claims(rules):
    assert check(sample(rules)).false == []

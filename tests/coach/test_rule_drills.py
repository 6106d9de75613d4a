import random
from collections import Counter

import pytest

from game.coach.puzzle_results import load_results
from game.coach.rule_drills.following import Following
from game.coach.rule_drills.question import Case, RuleDrill
from game.coach.rule_drills.quiz import KINDS, Quiz
from game.coach.rule_drills.scoring import Award, Scoring
from game.coach.rule_drills.winning import Winning
from game.engine.cards import Card, Suit, parse_cards
from game.engine.rules import PRESETS, Rules
from game.storage.database import Database

LEFT = "The J♦ is the left bower: a heart now, not a diamond."


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


@pytest.mark.parametrize(
    ("trump", "led", "hand", "allowed", "why"),
    [
        ("H", "AD", "JD 9D AS", "9D", f"{LEFT} Diamonds were led, so you must play the 9♦."),
        ("H", "AD", "JD 9C AS", "JD 9C AS", f"{LEFT} You have no diamonds"),
        ("H", "9H", "JD 9D AS", "JD", f"{LEFT} Hearts were led, so you must play the J♦."),
        ("H", "JD", "9H QH AD", "9H QH", "you must play the 9♥ or Q♥."),
        ("H", "AS", "JH 9S", "9S", "only when you cannot follow suit"),
        ("H", "AS", "JH 9C", "JH 9C", "You never have to trump."),
        ("H", "9H", "XX 9C", "XX", "counts as a heart"),
        ("N", "9H", "JD 9C", "JD 9C", "no bowers"),
    ],
)
def test_following_suit(trump, led, hand, allowed, why):
    question = Following(Suit(trump), Card.parse(led), parse_cards(hand.split()))
    assert question.answer == set(parse_cards(allowed.split())) and why in question.why


@pytest.mark.parametrize(
    ("trump", "trick", "winner", "chosen", "why"),
    [
        ("H", "AD JD AH 9S", "JD", "AH", LEFT),
        ("H", "JD JH AH 9S", "JH", "JD", "just below the right"),
        ("H", "QS JS JC 9S", "QS", "JS", "The J♠ is no bower"),
        ("H", "AS 9H KS AC", "9H", "AS", "Any trump beats the A♠."),
        ("H", "9S AC TS AD", "TS", "AC", "Spades were led, so the A♣ cannot win."),
        ("H", "JH XX", "XX", "JH", "above both bowers"),
        ("N", "QH JH JD", "QH", "JH", "no bowers"),
    ],
)
def test_winning_a_trick(trump, trick, winner, chosen, why):
    question = Winning(Suit(trump), parse_cards(trick.split()))
    assert str(question.winner) == winner and why in question.why(Card.parse(chosen))


@pytest.mark.parametrize(
    ("question", "award", "why"),
    [
        (Scoring(Rules(), 4), (True, 1), "1 point to the makers"),
        (Scoring(Rules(), 4, alone=True), (True, 1), "all five for 4 points"),
        (Scoring(Rules(), 0), (False, 2), "nothing extra"),
        (
            Scoring(PRESETS["thirty-two"], 0, alone=True),
            (False, 8),
            "euchring a loner. Your rules double",
        ),
        (Scoring(Rules(loners="must_march"), 4, alone=True), (False, 2), "Fewer than five"),
        (Scoring(Rules(players=3), 5), (True, 3), "3 points to the maker."),
        (Scoring(Rules(players=3), 2), (False, 2), "2 points to each defender"),
        (Scoring(PRESETS["british"], 2, True, True), (False, 4), "lone defender"),
    ],
)
def test_scoring_follows_the_house_rules(question, award, why):
    assert question.answer == award and why in question.why
    assert Award(*award) in question.choices(award[0])


def test_questions_keep_to_the_house_rules():
    chooser, rules = random.Random(0), Rules(players=2, deck_size=32, joker=True)
    following, winning, scoring = (
        [kind.dealt(rules, chooser) for _ in range(200)] for kind in KINDS.values()
    )
    assert {card for each in following for card in each.cards} == set(rules.deck)
    assert {len(each.cards) for each in winning} == {2}
    assert not any(each.alone for each in scoring)


@pytest.mark.parametrize("drill", [RuleDrill.FOLLOWING, RuleDrill.WINNING])
def test_the_left_bower_comes_up_far_more_than_by_chance(database, drill):
    quiz, chooser = Quiz(database, "Ann", drill, Rules(), 0), random.Random(0)
    asked = Counter(quiz.take().case.name.startswith("LEFT") for _ in range(60))
    dealt = (KINDS[drill].dealt(Rules(), chooser).case for _ in range(600))
    by_chance = sum(case.name.startswith("LEFT") for case in dealt) / 600
    assert asked[True] / 60 > max(0.3, 1.5 * by_chance)


def test_a_missed_case_comes_back_after_one_other_and_results_are_kept(database):
    quiz = Quiz(database, "Ann", RuleDrill.SCORING, Rules(), 0)
    cases: list[Case] = []
    for is_right in (False, True, True):
        cases.append(quiz.take().case)
        quiz.answer(is_right)
    assert cases[0] is cases[2] is not cases[1]
    tally = load_results(database, "Ann").tally(RuleDrill.SCORING)
    assert (tally.right, tally.asked) == (2, 3)

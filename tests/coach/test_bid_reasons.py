"""A bid's reason names its cause: change that fact, and the advice or the reason changes."""

import pytest

from game.coach.appraisal import appraise
from game.coach.reasons import explain, why_worse
from game.engine import Move, Rules
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims

LAYOUTS = 100


def hint(*where, layouts=LAYOUTS):
    """The move and its reason, whose claims are checked."""
    view = position(*where)
    appraisal = appraise(view, layouts)
    move = appraisal.best.move
    reason = explain(view, move, appraisal)
    assert false_claims(dealt_to_fit(view, 0), move, appraisal, reason.text) == []
    return f"{move} | {reason.title} | {reason.text}"


@pytest.mark.parametrize(
    ("where", "words", "changed", "then"),
    [
        (
            ("JC KC TC 9D QS", "KH"),
            "no trump at all, and the dealer would gain the K♥",
            ("JC KC TC 9D QS", "9C", "- - -"),
            "call C",
        ),
        (
            ("KC AD JD 9D QS", "JH", "- - -", (9, 2)),
            "You are seven behind",
            ("KC AD JD 9D QS", "JH", "- - -"),
            "call H |",
        ),
        (
            ("JH JD AH KH AC", "9H", "- - -", (4, 8)),
            "you need only two points",
            ("JH JD AH KH AC", "9H", "- - -"),
            "call H alone",
        ),
        (
            ("9C TC QD 9S TS", "JH", "", (9, 6)),
            "Block the loner",
            ("9C TC QD 9S TS", "JH", "", (9, 8)),
            "pass",
        ),
        (
            ("JC 9D AH 9S QS", "KD", "- - - -"),
            "Without the J♣ you would pass",
            ("TC 9D AH 9S QS", "KD", "- - - -"),
            "pass",
        ),
        (
            ("KC QS AC KD QD", "9H", "- - - -"),
            "call D | Call next",
            ("KC QS AC KD QD", "9S", "- - - -"),
            "call C",
        ),
        (
            ("QC QD 9D AH 9S", "KS", "- - - - -"),
            "likelier to hold red cards",
            ("QC QD 9D AC 9S", "KH", "- - - - -"),
            "pass",
        ),
        (
            ("JH JD JS JC AH", "AS", "-", (1, 5)),
            "a bower in any suit",
            ("9H 9D JS JC KS", "AS", "-", (1, 5)),
            "call S",
        ),
        (
            ("JS AH KH JH 9H", "TS", "-"),
            "four trumps in hearts",
            ("JS AH 9C TD AD", "TS", "-"),
            "call S",
        ),
    ],
)
def test_the_fact_that_is_named_is_the_cause(where, words, changed, then):
    before, after = hint(*where), hint(*changed)
    assert words in before and not before.startswith(then), before
    assert words not in after and after.startswith(then), after


@pytest.mark.parametrize(
    ("where", "words", "not_words"),
    [
        (("KC QD KH QS KS", "9C"), "a call fails", "the dealer would gain"),
        (("9C TC JD KH JS", "AH", "", (6, 8)), "a euchre now loses the game", "trap"),
        (("AC KD QH KH JS", "9H", "", None, Rules(players=3)), "a call fails", "partner"),
        (("JC KC QC AH JH", "QH", "", (2, 7)), "in round two, and may go alone", "trap"),
        (("TD KH QH QS AS", "JC", "-", (7, 3)), "bets on your partner's hand", "no hurry"),
        (("AC AD JD JS 9S", "9C", "-", (1, 9)), "you euchre the other side", "no hurry"),
        (("9C JC QH 9H JS", "KS", "-", (7, 3)), "both bowers", "risks a euchre"),
        (("QC AD KH TS JS", "KS", "- -", (1, 0)), "you still score", "gains only"),
        (("AC QH TH TS AS", "AH", "- - -", (9, 8)), "you need only two points", "usually"),
        (("9C JD QD JH 9H", "AD", "- - -", (3, 7)), "you need only three", "play safe"),
        (("JC TC KD JD AS", "KS", "-", (8, 8)), "a euchre now loses the game", "no hurry"),
        (("9C 9D KS JS TS", "KC", "- -", (1, 9)), "fails", "your call earns"),
        (("TC JC KD AD QS", "KC", "", (4, 6)), "A call fails", "your call earns"),
        (("KD AH KH KS JS", "9D", "- - - - -", (3, 8)), "two trumps", "alone"),
        (("TC KC JD QH 9S", "AH", "- - - -", (6, 4)), "the right bower", "Too weak"),
        (("QC KD QD AH JS", "AS", "- - - -", (4, 9)), "turned down spades", "Count on"),
        (("JC AD JD QH AH", "JH", "- - -", (6, 7)), "wins you the game", "for 4 points"),
    ],
)
def test_the_main_cause_is_given_and_not_a_lesser_one(where, words, not_words):
    said = hint(*where, layouts=300)
    assert words in said and not_words not in said, said


def test_a_loner_is_praised_for_three_tricks_only_if_they_are_its_main_gain():
    rules = Rules(lone_make_points=2)
    assert "Even three tricks" in hint("AC JD KH 9S AS", "QH", "- - -", None, rules)
    assert "every trick" in hint("JH JD AH KH AC", "9H", "- - -", None, rules)


def test_the_left_bower_is_pointed_out():
    assert "left bower (J♦)" in hint("JD AH 9H AC 9S", "TH", "- - -")


def test_a_stuck_dealer_is_told_why_this_suit():
    assert "no other suit gives you more than one" in hint("9C QC KD JH KS", "AC", "- " * 7)


def test_a_pass_that_throws_the_hand_in_says_so():
    rules = Rules(stick_the_dealer=False)
    assert "costs no points" in hint("9C TC 9D TH 9S", "AC", "- " * 7, None, rules)


@pytest.mark.parametrize(
    ("where", "move", "words"),
    [
        (("JH JD AH KH AC", "9H", "- - -"), "call H", "That gives up your loner, worth 4 points"),
        (("JH AH 9H KC 9S", "TH", "- - -"), "pass", "If you pass, you would score"),
        (("9C TC QD 9S TS", "9H"), "call H", "If you call hearts, you would be euchred"),
        (("9C TC QD 9S TS", "9H", "- - - -"), "call C alone", "If you go alone in clubs, you"),
        (("KC QH TH TS AS", "9H", "- - -", (5, 9)), "call H alone", "At this score going alone"),
    ],
)
def test_a_worse_bid_is_told_what_it_costs(where, move, words):
    view, move = position(*where), Move.parse(move)
    appraisal = appraise(view, LAYOUTS)
    said = why_worse(view, move, appraisal)
    assert said.startswith(words)
    assert false_claims(dealt_to_fit(view, 0), move, appraisal, said) == []


@pytest.mark.parametrize(
    "text",
    [
        "In hearts you have three trumps with both bowers.",
        "At 0-0 you would pass.",
        "Without the A♣ you would pass.",
        "Calling scores one time in three.",
    ],
)
def test_a_false_claim_about_a_bid_is_caught(text):
    view = position("JH AH KH AC 9S", "TH", "- - -", (1, 1))
    found = false_claims(dealt_to_fit(view, 0), Move.parse("call H"), appraise(view, 30), text)
    assert [claim.split(":")[0] for claim in found] == ["false"]


@pytest.mark.parametrize(
    ("score", "words"),
    [((5, 3), "2 points: too much to pay for blocking a loner"), ((5, 8), "which ends the game")],
)
def test_a_hopeless_call_is_told_the_price_of_its_euchre(score, words):
    view = position("9C TC 9S TS 9H", "JD", "", score)
    assert words in why_worse(view, Move.parse("call D"), appraise(view))

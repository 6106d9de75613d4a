"""The coach's words: the right idea for a position, and no false claim."""

import itertools
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from game.ai import book
from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal, appraise
from game.coach.option import Endings, Option
from game.coach.reasons import explain, why_worse
from game.coach.reasons.wording import contrast
from game.engine import IllegalMove, Move, Rules
from game.engine.view import View
from game.jobs.cores import THREAD_LIMITS
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims
from tools.bench.check_hints import ENOUGH, check, decisions

REDEALS, NATURAL, JOKER = Rules(farmers_hand="redeal"), Rules(natural_trump=True), Rules(joker=True)
PARTNERS_ACE = ("9H TH KC QC 9D", "QH", "- - - H ?? AS 9S")
CALLED = ("JH JD AH AC 9S", "9H", "H ??")


@pytest.fixture(scope="module")
def sample():
    return list(itertools.islice(decisions(seed=5, layouts=10), 90))


def play(card):
    return Move.parse(f"play {card}")


def numbers(view, best, close=(), made=0.7):
    """An appraisal in which all but these moves are mistakes."""
    losses = {str(move): 0.5 for move in view.legal_moves()} | dict.fromkeys(close, 0.01)
    options = [
        Option(Move.parse(move), 0.6 - loss / 10, 0.5, *chances, loss, 0.01)
        for move, loss in (losses | {best: 0}).items()
        for chances in [(None, None) if move == "pass" else (made, 0.1)]
    ]
    return Appraisal(tuple(sorted(options, key=lambda option: option.loss)))


def test_hints_are_specific_and_true(sample):
    tally = check(sample)
    assert tally.false == []
    assert tally.specific >= ENOUGH * len(sample) and len(tally.titles) > 20


def test_a_coach_that_miscounts_is_caught(sample, monkeypatch):
    monkeypatch.setattr(PlayFacts, "above", lambda *_: [])
    assert any("| false: " in line for line in check(sample).false)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Your partner's A♠ is winning, so throw a diamond.", None),
        ("Your partner's 9♠ is winning, so throw a diamond.", "false"),
        ("Throw your only club: then you can trump clubs.", "false"),
        ("You play last, so the trick is yours.", "false"),
        ("Your partner called.", "false"),
        ("The K♣ is about as good.", "false"),
        ("It is sure to please the dealer.", "untested"),
    ],
)
def test_a_planted_claim_is_caught(text, verdict):
    view = position(*PARTNERS_ACE)
    found = false_claims(dealt_to_fit(view, 0), play("9D"), numbers(view, "play 9D"), text)
    assert {claim.split(":")[0] for claim in found} == ({verdict} if verdict else set())


@pytest.mark.parametrize(
    ("where", "move", "title", "words"),
    [
        (CALLED, "play JH", "Draw trump", "could take your A♣"),
        (CALLED, "play JD", "Draw trump", "could take your A♣"),
        (PARTNERS_ACE, "play 9D", "Don't trump your partner's ace", "save your 9♥"),
        (("JD 9C TC QS KS", "9H", "H ?? AH"), "play JD", "No choice", "left bower"),
        (("JH AH KC QC 9D", "9H", "- - - H"), "discard 9D", "Make a void", "trump diamonds"),
        (("JH JD AH KH AC", "9H"), "call H alone", "Go alone", "4 points, not 2"),
        (
            ("JD 9H KC QC 9S", "TH", "- - - H! ?? 9D"),
            "play 9S",
            "Keep a guard",
            "Keep your 9♥",
        ),
        (("9C TC 9D TS 9S", "AH", "", None, REDEALS), "redeal", "Nothing to play with", "five"),
        (("JD AC KC AS KS", "9H", "", None, NATURAL), "pass", "No natural trump", "cannot call"),
        (("AH KH 9C AS KS", "XX", "H", None, JOKER), "call H", "The Joker is yours", "you named"),
    ],
)
def test_the_idea_is_named(where, move, title, words):
    view = position(*where)
    reason = explain(view, Move.parse(move))
    assert reason.title == title and words in reason.text and reason.is_specific
    hand = dealt_to_fit(view, 0)
    assert false_claims(hand, Move.parse(move), numbers(view, move), reason.text) == []


def test_a_block_is_explained_as_one():
    view = position("9C TC QD 9S TS", "JH", score=(9, 6))
    move = book.choose(view)
    for appraisal in (None, appraise(view, 40)):
        reason = explain(view, move, appraisal)
        assert reason.title == "Block the loner" and "win them the game" in reason.text


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        ((0.33, 0.1), "one time in three, not one in ten"),
        ((0.41, 0.38), "41% of the time, not 38%"),
        ((0.75, 0.69), "75% of the time, not 69%"),
        ((0.45, 0.001), "45% of the time instead of almost never"),
        ((0.45, 0.999), "45% of the time instead of almost always"),
    ],
)
def test_chances_are_easy_to_picture_but_never_blurred(chances, words):
    assert contrast(*chances) == words


def test_the_endings_agree_with_the_other_figures(sample):
    for hand, appraisal in sample:
        for option in (o for o in appraisal.options if o.made is not None):
            is_ours = (
                hand.maker is None or len({*map(hand.rules.side, (hand.maker, hand.turn))}) == 1
            )
            makers = option.ours if is_ours else option.theirs
            assert (makers.made, makers.euchred) == pytest.approx((option.made, option.euchred))
            assert makers.march + makers.lone_march == pytest.approx(option.march)


def test_a_cost_is_given_in_the_games_terms():
    view = position(*CALLED)
    best, *others = numbers(view, "play 9S").options
    worse = (replace(o, ours=Endings(short=0.33, point=0.67)) for o in others)
    appraisal = Appraisal((replace(best, ours=Endings(short=0.1, point=0.9)), *worse))
    said = why_worse(view, play("AC"), appraisal).lower()
    assert said.endswith("you would be euchred one time in three, not one in ten.")


def test_it_is_admitted_when_nothing_matters():
    view = position(*CALLED)
    options = (replace(option, loss=0) for option in numbers(view, "play JH").options)
    assert "Whatever you play" in explain(view, play("JH"), Appraisal(tuple(options))).text


def test_a_close_choice_is_said_to_be_close_but_equals_are_equals():
    view = position(*CALLED)

    def why(*close):
        return explain(view, play("JH"), numbers(view, "play JH", close)).text

    assert why("play JD", "play 9S").endswith("The 9♠ is about as good.")
    assert why("play JD") == why() and "as good" not in why()
    appraisal = numbers(view, "play JH", ("play JD", "play 9S"))
    assert why_worse(view, play("JD"), appraisal).startswith("That is just as good")
    assert why_worse(view, play("9S"), appraisal) == "That is about as good."


def test_no_hint_is_a_hedge_unless_a_different_move_is_tied(sample):
    hedges = 0
    for hand, appraisal in sample:
        view, best = hand.view(hand.turn), appraisal.best.move
        if re.search(
            "as good|is close|hardly matters|a guess", explain(view, best, appraisal).text
        ):
            equals = PlayFacts(view).equals(best.card) if len(best.cards) == 1 else []
            assert any(not set(tied.cards) & set(equals) for tied in appraisal.tied_with(best))
            hedges += 1
    assert hedges


def test_a_tied_card_is_not_offered_against_the_reason_just_given():
    view = position("9H AH KC QC 9D", *PARTNERS_ACE[1:])
    said = explain(view, play("9D"), numbers(view, "play 9D", ("play 9H", "play KC", "play QC")))
    assert said.text.endswith("It is a close choice.") and "9♥ is about" not in said.text


def test_a_mistake_is_not_passed_off_as_best():
    view = position(*CALLED)
    assert explain(view, play("AC"), numbers(view, "play JH")).text.endswith("The J♥ is better.")


@pytest.mark.parametrize(
    ("where", "move", "best", "words"),
    [
        (PARTNERS_ACE, "play 9H", "play 9D", "That trumps your own partner"),
        (CALLED, "play AC", "play JH", "That may be trumped"),
        (("JH AH KC QC 9D", "9H", "- - - H"), "discard 9D", "discard JH", "from 60% to 55%"),
    ],
)
def test_a_fault_is_named_or_counted(where, move, best, words):
    view = position(*where)
    assert words in why_worse(view, Move.parse(move), numbers(view, best))


def phrases(text):
    words = re.findall(
        r"[\w♣♦♥♠']+",
        re.sub(r"(over |under )?\d+% of the time|\w+ times? in \w+", "", text.lower()),
    )
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))


def test_a_fault_does_not_repeat_the_better_moves_reason(sample):
    for hand, appraisal in sample:
        view, best = hand.view(hand.turn), appraisal.best.move
        reason = explain(view, best, appraisal).text
        for option in (each for each in appraisal.options if not each.is_close):
            said = why_worse(view, option.move, appraisal)
            assert not phrases(said) & phrases(reason), (said, reason)
            assert not any(card.label in said for card in best.cards), said


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="You don't hold the K♠"):
        explain(position(*CALLED), play("KS"))


def test_the_words_need_no_numpy():
    code = "import sys, game.coach.reasons; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_tools_keep_numpy_to_one_thread():
    code = "import os, tools.bench.sample_hints; print(os.environ['OPENBLAS_NUM_THREADS'])"
    env = {name: value for name, value in os.environ.items() if name not in THREAD_LIMITS}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "1\n"


def test_with_three_players_no_fault_speaks_of_a_partner():
    rules = Rules(players=3)
    moves = map(Move.parse, ["pass", "pass", "pass", "pass", "pass", "call S", "play AD"])
    hand = ["9H", "AC", "JC", "9S", "TS"]
    view = View.from_moves(rules, seat=1, dealer=2, hand=hand, upcard="QH", moves=moves)
    assert "ally" in why_worse(view, Move.parse("play JC"), appraise(view, 40))

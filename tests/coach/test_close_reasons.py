"""When cards are close, the hint gives the real cause or says why nothing matters."""

from dataclasses import replace

import pytest

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import appraise
from game.coach.evidence import Evidence
from game.coach.option import Endings, Option
from game.coach.reasons import explain
from game.coach.reasons.choice import Choice
from game.coach.reasons.follows import follows
from game.coach.reasons.leads import leads
from game.coach.reasons.reason import Idea
from game.engine import Rules
from game.engine.cards import Card
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims


def hint(where, best, loss=0.0, made=(0.5, 0.5)):
    """Every other card loses `loss`. `made` is the makers' chance after the best, and the rest."""
    view, options = position(*where), []
    side = "ours" if PlayFacts(view).making else "theirs"
    for move in sorted(view.legal_moves(), key=lambda move: move.card != Card.parse(best)):
        chance, behind = (made[1], loss) if options else (made[0], 0)
        ends = Endings(0, 1 - chance, chance)
        option = Option(move, 0.5 - behind / 10, 0.5, chance, 0, behind, 0, **{side: ends})
        options.append(replace(option, evidence=Evidence(behind, False, {}, differs=0.2)))
    appraisal = replace(appraise(view, 4), options=tuple(options))
    said = explain(view, options[0].move, appraisal).text
    assert false_claims(dealt_to_fit(view, 0), options[0].move, appraisal, said) == []
    return said


def causes(rule, where, card, other):
    choice = Choice(PlayFacts(position(*where)), Card.parse(card), Card.parse(other))
    return " ".join(cause.why for cause in rule(choice))


@pytest.mark.parametrize(
    ("score", "words"),
    [
        ((8, 7, 4), "aim for just one trick"),
        ((8, 2, 4), "lose tricks"),
        ((2, 2, 4), "Spare a trump"),
    ],
)
def test_a_discard_knows_when_a_euchre_would_lose_the_game(score, words):
    where = ("9C QD AD TH 9S", "QS", "- S", score, Rules(players=3))
    assert words in hint(where, "9S", loss=0.2)


def test_a_close_card_gets_a_reason_only_if_it_changes_how_the_hand_ends():
    where = ("JH JC TC AC KS", "QH", "- - - H! ?? JH 9D 9H")
    assert "the march is stopped" in hint(where, "AC", loss=0.02, made=(0.98, 0.98))
    assert "top club" in hint(where, "AC", loss=0.02, made=(0.95, 0.98))


def test_a_winner_is_not_held_back_just_for_being_high():
    where = ("JH JC TC AC KS", "QH", "- - - H! ?? JH 9D 9H")
    assert "keep your A♣, which fewer" not in causes(leads, where, "KS", "AC")


def test_you_take_the_lead_for_a_winner_only_if_nobody_is_known_to_trump_it():
    def why(third):
        return causes(follows, ("KC JD KD AD 9S", "AC", f"- C 9S 9D QD {third}"), "KD", "JD")

    assert "lead your A♦" not in why("9H") and "lead a trump next" in why("9H")
    assert "lead your A♠" in causes(
        follows, ("KC JD KD AS 9S", "AC", "- C 9S 9D QD TD"), "KD", "JD"
    )


def test_a_short_suit_is_not_called_a_void():
    view = position("JC 9C AH TH 9S", "9H", "- - - H ??")
    appraisal = appraise(view, 60)
    assert explain(view, appraisal.best.move, appraisal).idea is not Idea.LEAD_TO_PARTNERS_VOID


@pytest.mark.parametrize(
    ("where", "card", "made", "words"),
    [
        (("QC TD AH KS JS", "QD", "- - - - H 9S"), "JS", 0.8, "harder to beat now"),
        (("AD AH TH 9H 9S", "QH", "- - - H! 9S JH 9D 9H TC TD TH"), "AH", 0.92, "nearly safe"),
    ],
)
def test_a_tie_says_why(where, card, made, words):
    assert words in hint(where, card, made=(made, made))


def test_cards_parted_only_by_one_on_the_table_are_as_good_as_equals():
    view = position("QC KC AH 9S 9D", "QS", "- - S 9D AS TC TS")
    appraisal = appraise(view, 30)
    said = explain(view, appraisal.best.move, appraisal).text
    assert "no card still out ranks between your 9♠ and Q♠" in said
    assert false_claims(dealt_to_fit(view, 0), appraisal.best.move, appraisal, said) == []

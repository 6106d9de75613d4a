"""Of two true reasons a hint gives the cause, and drops it when that fact changes."""

from dataclasses import replace

import pytest

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import appraise
from game.coach.evidence import Evidence, Has, Holding
from game.coach.option import Option
from game.coach.reasons import explain
from game.engine import Move
from game.engine.cards import Suit
from game.engine.moves import PASS
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims


def checked(view, appraisal):
    said = explain(view, appraisal.best.move, appraisal).text
    assert false_claims(dealt_to_fit(view, 0), appraisal.best.move, appraisal, said) == []
    return said


def card_hint(where, best, worse="", shown=None, differs=0.2, march=0.2):
    """Cards not named are tied. `shown` gives the holding that accounts for the gain."""
    view = position(*where)
    parts = {shown(PlayFacts(view)): (0.3, 0.2)} if shown else {}
    evidence = Evidence(0.2, False, parts, differs)
    top, *behind = (Move.parse(f"{view.phase.value} {card}") for card in f"{best} {worse}".split())
    moves = sorted(view.legal_moves(), key=lambda move: (move != top, move in behind))
    options = [
        Option(move, 0.5 - loss / 10, 0.5, 0.5, march, loss, 0, evidence=evidence)
        for move in moves
        for loss in [0.2 * (move in behind)]
    ]
    return checked(view, replace(appraise(view, 4), options=tuple(options)))


def they_have(suit):
    return lambda facts: Holding(tuple(facts.opponents), Has.SUIT, suit)


def bid_hint(*where):
    view = position(*where)
    return checked(view, appraise(view, 100))


def test_a_low_lead_from_an_ace_is_the_fault_only_if_the_ace_is_a_good_lead():
    where = ("TD AH TH JS 9S", "9C", "- C ??")
    assert "from under your A♥" in card_hint(where, "9S", "TH")
    assert "from under" not in card_hint(where, "9S", "TH AH")
    also_under = ("TD AH TH AS 9S", "9C", "- C ??")
    assert "from under" not in card_hint(also_under, "9S", "TH", they_have(Suit.HEARTS))


def test_a_defenders_trump_lead_is_set_against_a_side_card():
    def said(bids):
        return card_hint(("JC TD JH TS QS", "AS", bids), "QS", "JC TD JH", they_have(Suit.SPADES))

    assert "is the top trump" in said("- S ??")
    assert "lead low" in said("S ??")


def test_a_caller_who_leads_a_loser_first_is_told_that_it_is_the_only_one():
    def said(hand):
        def shown(facts):
            return Holding((facts.partner,), Has.SUIT, Suit.CLUBS)

        return card_hint((hand, "TH", "- - - - C"), "9H", "JC JS", shown)

    assert "your one loser" in said("QC JC 9H KC JS")
    assert "your one loser" not in said("QC JC 9H 9D JS")


def test_winning_the_trick_is_no_reason_if_losing_it_does_as_well():
    where = ("JC AD JD AH JH", "9D", "- D ?? 9S")
    assert "Either way, keep your A♥" in card_hint(where, "AD", "AH")
    assert "trump the 9♠" in card_hint(where, "AD", "AH JC")


def test_letting_a_trick_go_is_not_ordered_without_a_reason():
    where = ("TD KH QD JC 9D", "QC", "C ?? KS")
    assert "If you let this trick go, " in card_hint(where, "9D", "KH")
    assert "cannot win, so" in card_hint(("TD KH QD JD 9D", *where[1:]), "9D", "KH")


def test_a_partner_who_may_win_comes_before_an_overtrump_that_is_only_feared():
    def said(played):
        def shown(facts):
            return Holding(tuple(facts.opponents_behind), Has.TRUMP_FOR, Suit.CLUBS)

        return card_hint(("9D KH 9H AS QS", "TD", played), "9H", "9D", shown)

    assert "partner plays after you" in said("- D ?? JC")
    assert "could overtrump" in said("- D ?? TC JC")


@pytest.mark.parametrize(
    ("words", "hand", "changed", "card", "worse"),
    [
        ("worth more than an empty suit", "AC JD QD KH TH", "AC 9C QD KH TH", "TH", "AC"),
        ("your 10♥ may win after your A♥", "TC JD QD AH TH", "TC JD QD KH TH", "TC", "TH"),
    ],
)
def test_a_discard_weighs_a_void_against_a_winner(words, hand, changed, card, worse):
    def said(cards):
        return card_hint((cards, "TD", "- - - D!"), card, worse, they_have(Suit.CLUBS))

    assert words in said(hand) and words not in said(changed)


def test_a_discard_that_cannot_matter_says_why():
    where = ("KC QC JC AC JS", "9C", "- - - C!")
    assert "should take every trick" in card_hint(where, "9C", march=1)
    assert "should take every trick" not in card_hint(where, "9C")


def test_trumps_do_not_decide_a_hand_when_the_opponents_have_none():
    played = "JS QS TS JC TD 9D 9S QC 9C"
    said = card_hint(("JC KD AH 9S JS", "KC", f"- - - - S! {played}"), "AH", differs=0)
    assert "a march needs both" in said and "trumps that are left" not in said


def test_you_play_your_lowest_only_if_you_have_a_higher_card():
    played = "C ?? JC 9H TH TC JS 9S TS AC KC 9D TD QC 9C"
    assert "your lowest" in card_hint(("9H 9S 9D QH KS", "TC", played), "QH", differs=0)
    assert "your lowest" not in card_hint(("9H 9S 9D KH KS", "TC", played), "KH", differs=0)


def test_a_tie_under_a_higher_trump_still_says_why_to_play_low():
    said = card_hint(("QH QD 9D KS 9S", "AS", "S ?? JS"), "9S", differs=0)
    assert "cannot beat the J♠, so play your lowest" in said


def test_a_guess_over_your_partners_card_says_that_it_may_hold():
    hand = "9H KH QH KS 9S"
    assert "partner's Q♣ may hold" in card_hint((hand, "JD", "- - - - - - H QC 9C"), "KS")
    assert "partner's" not in card_hint((hand, "JD", "- - - - - - H 9C QC"), "KS")


def test_a_led_left_bower_is_named_before_the_reason_for_a_tie():
    def said(led):
        return card_hint(("TC 9D QD JH 9H", "KC", f"- - - - S {led} KD"), "9D", differs=0)

    assert said("JC").startswith("The J♣ is the left bower")
    assert "left bower" not in said("JS")


def test_a_trap_names_the_bower_that_makes_it_one():
    assert "two trumps with the right bower" in bid_hint("KD JH AH KS AS", "KH", "", (5, 8))


def test_a_euchre_that_wins_the_game_is_not_called_two_points():
    hand = ("TC JC KD AD QS", "KC", "")
    assert "for the game" in bid_hint(*hand, (8, 6))
    assert "for 2 points" in bid_hint(*hand, (4, 6))


def test_a_pass_at_their_last_point_keeps_room_for_the_bower():
    assert "with the right bower" in bid_hint("9C 9D AH JS 9S", "TS", "", (8, 9))


def test_a_loner_that_risks_little_is_not_put_down_to_the_score():
    assert "you risk little" in bid_hint("TC 9C JC AD AS", "QC", "", (1, 6))


def test_a_euchre_is_no_prize_when_one_point_wins():
    view = position("AC JC KC JH JS", "9S", "", (9, 0))
    appraisal = appraise(view, 100)
    passing = replace(appraisal.of(PASS), loss=0)
    calls = (replace(each, loss=0.2) for each in appraisal.options if each.move != PASS)
    said = checked(view, replace(appraisal, options=(passing, *calls)))
    assert "A call fails" in said and "euchre them" not in said


def test_a_tied_order_with_the_left_bower_fits_its_space():
    view = position("QD TD JH TH 9H", "9D", "- -", (5, 0))
    appraisal = appraise(view, 100)
    call, passing = (replace(appraisal.of(move), loss=0) for move in (Move.parse("call D"), PASS))
    rest = (each for each in appraisal.options if each.move.alone)
    assert "passing is about as good" in checked(
        view, replace(appraisal, options=(call, passing, *rest))
    )


def test_taking_the_lead_to_draw_trump_is_a_claim_about_the_next_trick():
    where = ("KC JD KD 9S TS", "AC", "- C 9S 9D QD 9H")
    assert "lead a trump next" in card_hint(where, "KD", "JD")

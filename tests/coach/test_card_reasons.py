"""A card's reason is its cause: change the fact that it names, and it is no longer given."""

import pickle
from dataclasses import replace

import pytest

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import appraise
from game.coach.evidence import Evidence, Has, Holding
from game.coach.option import Option
from game.coach.reasons import explain, why_worse
from game.coach.reasons.choice import Choice
from game.coach.reasons.discards import discards
from game.coach.reasons.leads import leads
from game.coach.reasons.reason import Idea
from game.engine import Move, Rules
from game.engine.cards import Card, Suit
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims


def hint(*where):
    view = position(*where)
    appraisal = appraise(view, 60)
    return explain(view, appraisal.best.move, appraisal).text


@pytest.mark.parametrize(
    ("words", "where", "changed"),
    [
        (
            "The J♦ is the left bower, so trump was led",
            ("AD 9C TC QS 9S", "9H", "H ?? JD"),
            ("AD 9C TC QS 9S", "9H", "H ?? JH"),
        ),
        (
            "Your J♦ is the left bower: a trump, not a diamond",
            ("JD 9C TC QS 9S", "9H", "H ?? AD"),
            ("JH 9C TC QS 9S", "9H", "H ?? AD"),
        ),
        (
            "your only club: then you can trump clubs",
            ("JH AH KD QD KC", "9H", "- - - H"),
            ("JH AH KD QC KC", "9H", "- - - H"),
        ),
        (
            "trumps that could take your A♣",
            ("JH JD AH AC 9S", "9H", "H ??"),
            ("JH JD AH TC 9S", "9H", "H ??"),
        ),
        (
            "Your partner's A♠ is winning",
            ("9H TH KC QC 9D", "QH", "- - - H ?? AS 9S"),
            ("9H TH KC QC 9D", "QH", "- - - H ?? 9S AS"),
        ),
        (
            "winners in two suits",
            ("AC AD 9S TS 9C", "JH", "- - - H! ??"),
            ("AC TD 9S TS 9C", "JH", "- - - H! ??"),
        ),
        (
            "the J♠ is a bower, so nothing ranks between them",
            ("TC 9C QD TS QS", "9H", "- - - - S JS"),
            ("TC 9C QD TS 9S", "9H", "- - - - S JS"),
        ),
        (
            "your J♦ is better than your 9♦ only against the 10♦",
            ("9D JD QS KS 9C", "TC", "- - - C ?? AD"),
            ("9D QD QS KS 9C", "TC", "- - - C ?? AD"),
        ),
    ],
)
def test_a_reason_goes_with_the_fact_that_it_names(words, where, changed):
    assert words in hint(*where)
    assert words not in hint(*changed)


def test_a_fact_that_both_cards_share_is_no_reason():
    three_singletons = hint("KH JD AS KD 9C", "JH", "- - - H!")
    assert "only club" not in three_singletons and "keep your" in three_singletons


def test_a_void_is_no_reason_with_one_card_left():
    played = "9S JC KS TS AD QD JD TD 9D AS QC KD AH 9H"
    view = position("9S TD KD AC QS", "TC", f"- - - - - - S {played}")
    for appraisal in (None, appraise(view, 60)):
        assert "trump clubs" not in explain(view, Move.parse("play AC"), appraisal).text
    assert "your one trump can win only one trick" in hint(
        "9S TD KD AC QS", "TC", f"- - - - - - S {played}"
    )


def test_a_stuck_dealers_call_promises_nothing():
    def lead(rules):
        view = position("9S 9C TC QD AD", "9H", "- - - - - - - S 9D AD JD TD", None, rules)
        return explain(view, Move.parse("play 9S")).text

    assert "Your partner called" in lead(Rules(stick_the_dealer=False))
    assert "Your partner called" not in lead(Rules(stick_the_dealer=True))


def test_a_cause_that_the_layouts_contradict_is_refused():
    facts = PlayFacts(position("JH AH KD QD KC", "9H", "- - - H"))
    has_a_club = Holding(tuple(facts.opponents), Has.SUIT, Suit.CLUBS)

    def ideas(part):
        evidence = Evidence(0.2, False, {has_a_club: (0.8, part)})
        choice = Choice(facts, Card.parse("KC"), Card.parse("QD"), evidence)
        return {cause.idea for cause in discards(choice)}

    assert Idea.MAKE_VOID in ideas(0.2) and Idea.MAKE_VOID not in ideas(0.0)


def test_the_evidence_is_in_the_askers_seats_and_suits():
    found = []
    for hand, up, ace in (("JH JD AH AC 9S", "9H", "AC"), ("JS JC AS AD 9H", "9S", "AD")):
        view, lead = position(hand, up, f"{up[1]} ??"), Move.parse(f"play {ace}")
        appraisal = pickle.loads(pickle.dumps(appraise(view, 60)))
        evidence = appraisal.of(lead).evidence
        found.append(evidence.explains(Holding((1, 3), Has.TRUMP_FOR, lead.card.suit)))
        # The dealer picked up a trump, and the others may have none.
        has_trump = [evidence.chance(Holding((s,), Has.SUIT, view.trump)) for s in (1, 2, 3)]
        assert [chance > 0.95 for chance in has_trump] == [False, False, True]
        assert why_worse(view, lead, appraisal).startswith("That may be trumped")
    assert found[0] == pytest.approx(found[1], abs=0.01) and found[0] > 0


def test_a_trick_that_keeps_a_march_alive_is_not_said_to_make_the_call():
    played = "AC 9H TC QS AS 9S AD KS KD JD"
    said = hint("JH AH AD QS 9D", "TH", f"- - - H 9D {played}")
    assert "chance of all five" in said and "makes your side's call" not in said


def test_a_settled_hand_says_why_there_is_no_march():
    played = "JS 9D TS 9S AH TH 9H QS AS 9C TD QC"
    assert hint("QD QS AS 9S TC", "KS", f"- - - S TC {played}").startswith("They have a trick")


def test_a_lead_is_through_the_caller_only_if_the_caller_plays_next():
    def idea(bids):
        return explain(position("AC QD AD AH JS", "9H", bids), Move.parse("play AH")).idea

    assert idea("- H ??") is Idea.LEAD_THROUGH_MAKER
    assert idea("- - - H ??") is Idea.DRAW_TRUMP


def hint_among(where, card, worse, tied="", is_for_the_march=False):
    """The hint for a card with the figures given, so that no search's noise can change it."""
    view = position(*where)
    evidence = Evidence(0.2, is_for_the_march, {}, differs=0.2)
    options = [Option(Move.parse(f"{view.phase.value} {card}"), 0.5, 0.5, 0.5, 0.2, 0, 0)]
    for cards, loss in ((tied, 0), (worse, 0.2)):
        options += [
            replace(options[0], move=move, value=0.5 - loss / 10, loss=loss, evidence=evidence)
            for move in (Move.parse(f"{view.phase.value} {each}") for each in cards.split())
        ]
    appraisal = replace(appraise(view, 4), options=tuple(options))
    said = explain(view, options[0].move, appraisal).text
    assert false_claims(dealt_to_fit(view, 0), options[0].move, appraisal, said) == []
    return said


def test_a_march_is_not_the_reason_when_the_gain_is_a_euchre():
    where = ("KH 9S QS KS TH", "JH", "- H ?? KS AS JH TH AC", None, Rules(players=2))
    assert "stops their march" in hint_among(where, "KH", "9S QS", is_for_the_march=True)
    assert "chance of a euchre" in hint_among(where, "KH", "9S QS")


def test_saving_trumps_is_not_taught_when_another_trump_is_as_good_a_lead():
    where = ("TC KC JH TH AS", "QD", "- - - - H QS 9S AS TS")
    assert "J♥ is about as good a lead, but not your 10♥" in hint_among(
        where, "KC", "TH", tied="JH TC"
    )
    assert "as good a lead" not in hint_among(where, "KC", "TH JH", tied="TC")


def test_a_void_is_no_reason_to_lead_if_your_one_trump_will_be_drawn():
    def ideas(hand, bids):
        choice = Choice(PlayFacts(position(hand, "9S", bids)), Card.parse("TC"), Card.parse("KH"))
        return {cause.idea for cause in leads(choice)}

    assert Idea.MAKE_VOID not in ideas("TC KH JH 9H KS", "- - - S! ??")
    assert Idea.MAKE_VOID in ideas("TC KH JH QS KS", "S ??")


def test_a_lead_avoids_a_suit_that_is_nearly_gone():
    said = hint("QC TD KD JH JS", "QS", "- - - - - - - C KD JD 9D QD")
    assert said.startswith("Only one diamond is still out")


def test_your_only_club_comes_with_a_word_on_the_jack_of_clubs():
    assert hint("9C JC TD 9D QS", "JS", "- - - S").startswith("Your J♣ is the left bower")
    assert "left bower" not in hint("9C AS TD 9D QS", "JS", "- - - S")


def test_an_ace_is_not_led_before_they_can_trump_it_on_the_suits_second_round():
    where = ("QC AD AH KH JH", "QD", "- - - D ?? JH TS TD JD TH KH QH JC")
    assert "before they can trump" not in hint_among(where, "AH", "AD", tied="QC")


def test_a_void_is_no_reason_when_only_trumps_are_kept():
    played = "9C JH TS TD JD TH KH QH JC QC AC KD"
    said = hint_among(("9C 9D JD TH KS", "QD", f"- - - D {played}"), "KS", "9D QD")
    assert "keep every trump" in said and "only spade" not in said


def test_strength_is_no_reason_when_an_equally_strong_card_can_be_spared():
    facts = PlayFacts(position("TC 9H QD 9S KS", "TH", "- - - H! ?? JC TC TH JH KD 9H JD TS"))

    def why(*tied):
        cards = [Card.parse(each) for each in ("9S", "QD", *tied)]
        return next(discards(Choice(facts, *cards[:2], tied=cards[2:]))).why

    assert "weaker card" in why() and "spare spade" in why("KS")


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("AC TC 9D QD 9S", "could be trumped if you lead it, but may never win if you wait"),
        ("AC TC 9D QD TH", "but a trump lead uses up one of yours"),
        ("KC TC 9D QD TH", "a trump lead pulls their trumps"),
        ("KC TC 9D QD 9S", "no trump or top card to lead"),
    ],
)
def test_a_tied_lead_names_what_is_in_the_balance(hand, words):
    card, *others = hand.split()
    assert words in hint_among((hand, "9H", "- - - H ??"), card, "", tied=" ".join(others))


def test_a_suit_is_left_to_a_partner_who_may_hold_it():
    played = "9D AH JS 9H JH JC 9C TC AC AD QC TD QD QH"
    assert "leave diamonds to your partner" in hint("KD TD KS 9D JH", "TC", f"- C {played}")


def test_cards_still_out_are_counted_among_all_seats_and_not_the_callers_alone():
    # The caller trumped a club, yet more clubs than spades are out.
    view = position("KC TS AC 9S QS", "9H", "- - - H ?? AC 9C TC 9H AS 9S KS TD AH")
    facts = PlayFacts(view)
    evidence = Evidence(0.2, True, {Holding((facts.maker,), Has.SUIT, Suit.SPADES): (0.5, 0.2)})
    causes = discards(Choice(facts, Card.parse("KC"), Card.parse("TS"), evidence))
    assert not any("more spades than clubs" in cause.why for cause in causes)

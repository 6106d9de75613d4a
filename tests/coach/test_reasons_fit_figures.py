"""A cause is given only while the figures bear it out. Each test changes the figure it rests on."""

from dataclasses import replace

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal, appraise
from game.coach.bid_evidence import BidEvidence, Change
from game.coach.evidence import Evidence, Has, Holding
from game.coach.option import NEVER, Endings, Option
from game.coach.reasons import explain
from game.coach.reasons.choice import Choice
from game.coach.reasons.leads import leads
from game.engine import Move, Rules
from game.engine.cards import Card, Suit
from game.engine.moves import PASS
from tests.ai.book_positions import dealt_to_fit, position
from tests.support.hints.claims import false_claims

LONER = ("AC JC AD QD KS", "KD", "- - - - C! JC TC 9C AD TD 9D")


def checked(view, appraisal):
    move = appraisal.best.move
    said = explain(view, move, appraisal).text
    assert false_claims(dealt_to_fit(view, 0), move, appraisal, said) == []
    return said


def hint(where, card, worse, tied="", for_march=False, when=None, **figures):
    """`when` is the holding that all the gain comes with. `figures` are the worse cards'."""
    view = position(*where)
    facts, parts = PlayFacts(view), {}
    if when:
        who, has, suit = when
        seats = tuple(facts.opponents) if who == "they" else (getattr(facts, who),)
        parts[Holding(seats, has, suit)] = (0.4, 0.2)
    parts[Holding(tuple(facts.opponents), Has.SUIT, view.trump)] = (0.9, 0.18)
    evidence = Evidence(0.2, for_march, parts, differs=0.2)

    def options(cards, loss=0.0, **changes):
        moves = (Move.parse(f"{view.phase.value} {each}") for each in cards.split())
        option = Option(None, 0.5 - loss / 10, 0.5, 0.6, 0.3, loss, 0, evidence=evidence)
        return [replace(option, move=move, **changes) for move in moves]

    ranked = (*options(card), *options(tied), *options(worse, 0.2, **figures))
    return checked(view, Appraisal(ranked))


def test_a_trump_is_not_led_even_if_it_loses_when_the_gain_is_a_march():
    assert "even if this loses" in hint(LONER, "AC", "QD KS")
    assert "even if this loses" not in hint(LONER, "AC", "QD KS", for_march=True)


def test_a_bower_is_not_driven_out_when_the_gain_is_a_march():
    where = ("KC QC JS TH 9D", "AC", "- C 9D KS QC JS TC", None, Rules(players=2))
    assert "drive out" in hint(where, "AC", "TH", "KC")
    for has, words in ((Has.TRUMP_FOR, "could trump your 10♥"), (Has.SUIT, "may throw away")):
        said = hint(where, "AC", "TH", "KC", for_march=True, when=("they", has, Suit.HEARTS))
        assert said.startswith("Play for all five") and words in said


def test_a_gamble_for_the_march_names_the_safer_card():
    assert "Q♦ is safer" in hint(LONER, "AC", "QD KS", for_march=True, made=0.8, march=0.1)
    assert "is safer" not in hint(LONER, "AC", "QD KS", for_march=True, made=0.6, march=0.1)


def test_a_trump_lead_protects_only_cards_that_may_win():
    def said(diamond, when=None):
        where = (f"JC {diamond} 9H JH KS", "9D", "- - - - - - - S AC JC 9C KC")
        return hint(where, "KS", f"{diamond} 9H JH", when=when)

    assert "protects" in said("KD") and "protects" not in said("TD")
    assert "partner chose this suit" in said("TD", ("partner", Has.TWO_OF, Suit.SPADES))


def test_a_lower_card_is_no_reason_if_a_higher_one_can_be_spared_too():
    where = ("TC JC KH 9H AH", "QS", "- - - - - D AS 9S TS")
    assert "spare heart" in hint(where, "9H", "JC TC", "AH KH")
    assert "spare heart" not in hint(where, "9H", "JC TC AH KH")


def test_a_card_that_may_be_far_worse_is_not_called_as_good():
    where = ("JD AH QH QS KS", "9C", "- C ?? QC JS")
    said = hint(where, "JD", "AH", "KS QH QS", error=0.15)
    assert "keep your A♥" in said and "Any other card" not in said
    assert "a guess" in hint(where, "JD", "", "KS QH QS AH")


def test_throwing_a_winner_is_accounted_for():
    def said(diamond):
        return hint((f"{diamond} AH TH JS KS", "KH", "- - H!"), diamond, "JS KS AH KH TH")

    assert "spare this winner" in said("AD") and "winner" not in said("9D")


def test_a_low_card_is_not_called_your_best():
    def said(spade):
        where = (f"9C AC TC JH {spade}", "AD", "- - - D ?? QH")
        return hint(where, "JH", "9C TC AC", spade)

    assert "would let you trump spades" in said("JS") and "keep your 9♣" not in said("JS")
    assert "throwing your 9♣ does worse" in said("QC")


def test_no_story_is_told_about_one_suit_if_every_side_suit_is_as_good_a_lead():
    facts = PlayFacts(position("9C QC KD 9H TS", "TC", "C TC QD 9D TD KD"))
    parts = {Holding((s,), Has.TRUMP_FOR, Suit.HEARTS): (0.3, 0.2) for s in (0, facts.partner)}

    def said(*tied):
        choice = Choice(facts, *map(Card.parse, ("9H", "QC")), Evidence(0.2, False, parts), tied)
        return next(leads(choice)).why

    assert "may then overtrump" in said()
    assert "may then overtrump" not in said(Card.parse("TS"))


def test_a_choice_between_two_winners_follows_the_layouts():
    def said(has, suit):
        return hint(
            ("AC AS 9C 9S TD", "9H", "- - - H ??"), "AC", "AS 9C 9S TD", when=("they", has, suit)
        )

    assert "they could trump your A♠" in said(Has.TRUMP_FOR, Suit.SPADES)
    assert "may cost them a trump" in said(Has.TRUMP_FOR, Suit.CLUBS)


def test_a_king_is_kept_back_only_while_one_card_tops_it():
    def said(heart):
        return hint((f"{heart} TS TD 9D QD", "9C", "- - - C ??"), "TS", heart, "TD 9D QD")

    assert "which only the A♥ tops" in said("KH") and "tops" not in said("QH")


def test_you_wait_for_a_suit_only_if_you_would_then_call_it():
    def said(hand, upcard, score):
        view = position(hand, upcard, "-", score)
        return checked(view, appraise(view, 100))

    assert "round two" not in said("JC TD JH AS KS", "TC", (8, 7))
    assert "round two" in said("QC AD KH JH QH", "KD", (5, 9))


def test_a_call_that_scores_more_often_than_a_pass_is_given_its_cost():
    view = position("9D JD 9H TS 9S", "QC", "- - - -")
    options = {option.move: option for option in appraise(view, 4).options}
    call, passing = options[Move.parse("call D")], options[Move.parse("pass")]

    def said(scores):
        ranked = (
            replace(passing, scores=scores, loss=0, ours=NEVER, theirs=NEVER),
            replace(call, made=0.57, loss=0.2, error=0),
        )
        return explain(view, passing.move, Appraisal(ranked)).text

    assert "at a cost of 2. If you pass, you still score" in said(0.5)
    assert "you still score" not in said(0.2)


def test_a_low_card_is_not_kept_for_its_rank_if_a_higher_one_is_a_good_lead():
    where = ("9C KC QC JD TS", "9H", "- H ??", None, Rules(players=2))
    assert "as good a lead, but not your 9♣" in hint(where, "TS", "9C", "KC QC JD")
    assert "as good a lead" not in hint(where, "TS", "9C KC QC", "JD")


def test_the_lowest_trump_is_not_called_hard_to_beat():
    def said(trump):
        where = (f"QC TC KD KH {trump}", "AC", "- - - - - S")
        return hint(where, trump, "QC TC", "KD KH", when=("they", Has.TRUMP_FOR, Suit.CLUBS))

    assert "to beat this" in said("AS") and "to beat this" not in said("9S")


def test_a_hopeless_call_is_not_praised():
    view = position("9D QD 9H QH 9S", "QS", "", (2, 9, 9), Rules(players=3))
    options = {str(option.move): option for option in appraise(view, 4).options}

    def said(made):
        call = replace(options["call S"], made=made, scores=made, loss=0)
        passing = replace(options["pass"], scores=0, loss=0)
        return explain(view, call.move, Appraisal((call, passing))).text

    assert "fails almost always, but passing does no better" in said(0)
    assert "no better" not in said(0.3)


def with_chances(where, card, other, parts):
    """The hint when each holding of the opponents' has its chance and its part of the gain."""
    view = position(*where)
    theirs = tuple(PlayFacts(view).opponents)
    evidence = Evidence(0.2, False, {Holding(theirs, *key): part for key, part in parts.items()})
    ranked = (
        Option(Move.parse(f"play {each}"), 0.5 - loss / 10, 0.5, 0.6, 0, loss, 0, evidence=evidence)
        for each, loss in ((card, 0), *((each, 0.2) for each in other.split()))
    )
    return checked(view, Appraisal(tuple(ranked)))


def test_the_likelier_winner_is_not_called_a_loser():
    where = ("JD KC 9D TC 9S", "KS", "- - D JD AD KC AC AH 9D", None, Rules(players=2))

    def said(spade_is_topped):
        chances = {"TC": (0.3, 0.2), "9S": (spade_is_topped, 0)}
        parts = {(Has.HIGHER_THAN, Card.parse(card)): part for card, part in chances.items()}
        return with_chances(where, "9S", "TC", parts)

    assert "Lead a loser" in said(0.6)
    assert "this has more chance than your 10♣" in said(0.05)


def test_the_layouts_say_how_often_each_card_is_topped():
    view = position("JD KC 9D TC AS", "KS", "- - D JD AD KC AC AH 9D", None, Rules(players=2))
    evidence, theirs = appraise(view, 40).options[1].evidence, tuple(PlayFacts(view).opponents)

    def chance(has, card):
        return evidence.chance(Holding(theirs, has, Card.parse(card)))

    assert chance(Has.HIGHER_THAN, "AS") == 0
    assert chance(Has.HIGHER_THAN, "TC") >= chance(Has.CARD, "QC") > 0


def test_a_winner_is_kept_from_a_trump_only_if_the_one_led_is_safer():
    where = ("QD AD AH QH TD", "AS", "S TD QC 9D 9C AS")

    def said(diamond_is_trumped):
        chances = {Suit.HEARTS: (0.6, 0.2), Suit.DIAMONDS: (diamond_is_trumped, 0)}
        parts = {(Has.TRUMP_FOR, suit): part for suit, part in chances.items()}
        return with_chances(where, "AD", "AH QH QD", parts)

    assert "could trump your A♥" in said(0.3)
    assert "could trump your A♥" not in said(0.8)


def test_the_card_kept_in_case_its_suit_is_led_is_your_highest():
    where = ("AD AS TS 9H JS", "TC", "- - - C ?? KH AH 9H TH KC JS JC 9S TC 9D JD")
    said = hint(where, "AD", "TS AS", when=("partner", Has.SUIT, Suit.DIAMONDS))
    assert "keep your A♠ in case spades are led" in said
    assert "Keep your spades" in hint(where, "AD", "TS AS", when=("maker", Has.TWO_OF, Suit.CLUBS))


def test_you_do_not_wait_for_a_suit_if_you_would_pass_without_it():
    view = position("TD QD JH QS JS", "TS", "- -", (4, 4))
    found = appraise(view, 4)
    options = {str(option.move): option for option in found.options}
    passing = replace(options["pass"], loss=0, ours=Endings(point=0.3))
    call = replace(options["call S"], made=0.52, loss=0.2, error=0)

    def said(call_without_diamonds):
        values = {
            **found.bid_evidence.values,
            Change.NOTHING: {passing.move: 0.3, call.move: -0.5},
            Change.NO_SECOND_SUIT: {passing.move: 0.3, call.move: call_without_diamonds},
        }
        return checked(view, Appraisal((passing, call), BidEvidence(values)))

    assert "round two" in said(0.5) and "round two" not in said(0)


def test_a_call_at_their_last_point_fits_with_any_figures():
    view = position("9H 9S AS TS AD", "AH", "", (1, 9, 4), Rules(players=3))
    options = {str(option.move): option for option in appraise(view, 4).options}
    call = replace(options["call H"], made=0.3, scores=0.3, loss=0, ours=Endings(0, 0.7, 0.3))
    values = {
        Change.NOTHING: {call.move: 0.2, PASS: 0},
        Change.NO_SCORE: {call.move: -0.5, PASS: 0},
    }

    def said(scores):
        passing = replace(options["pass"], scores=scores, loss=0.2, error=0, ours=NEVER)
        passing = replace(passing, theirs=Endings(point=0.94, march=0.06))
        return checked(view, Appraisal((call, passing), BidEvidence(values)))

    assert "At 0-0 you would pass" in said(0.1)
    assert "letting them score, and if you pass" in said(0.3)

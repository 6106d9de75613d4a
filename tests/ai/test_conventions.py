"""Each convention, in a position that calls for it."""

import json

import pytest
from book_positions import dealt_to_fit, position
from book_truths import TRUTHS, check_move, convention_in

from game.ai import book
from game.ai.book.following import FOLLOWS, let_the_caller_make_it
from game.ai.book.leading import LEADS, NO_TRUMP_LEADS
from game.ai.levels import choose
from game.engine import PRESETS, Move, Rules
from game.engine.view import View
from tests.support.samples import SAMPLES, needs_samples

THIRTY_TWO = PRESETS["thirty-two"]
CANADIAN, DEFEND = Rules(canadian_loner=True), Rules(defend_alone=True)
SWAP, REDEAL = Rules(farmers_hand="swap"), Rules(farmers_hand="redeal")
BEST, NO_TRUMP = Rules(partners_best=True), Rules(no_trump=True)

# The function of a convention of card play, or else the idea in words; the move;
# and the arguments of `position`.
CASES = [
    ("Stronger than the dealer", "call H", "JH AH QH KC 9S", "9H"),
    ("A trump for partner", "call C", "JC KC 9D QH TS", "QC", "-"),
    ("Count the up-card as yours", "call H", "KH 9H QC TD 9S", "JH", "- - -"),
    ("Play for the march", "call S alone", "JS JC AS 9S AD", "TS", "- -"),
    ("No loner needed", "call C", "JC JS AC AH KH", "9C", "", (9, 4)),
    ("Block the loner", "call C", "QC 9D KH QH QS", "JC", "", (9, 7)),
    ("Nothing to lose", "call S", "KS KC QH AD 9D", "TS", "- - -", (9, 5)),
    ("Next", "call C", "JC QC 9D AH TS", "KS", "- - - -"),
    ("Reverse next", "call S", "JS KS 9S QC TD", "QH", "- - - - -"),
    ("Reverse next on two trumps", "call S", "AC KS 9S QD QC", "9H", "- - - - -"),
    ("Across from a jack", "call C", "QC TC AD KS 9H", "JH", "- - - - -"),
    ("Not across if a euchre loses the game", "pass", "QC TC AD KS 9H", "JH", "- - - - -", (8, 3)),
    ("Your best suit", "call D", "JD AD QD QC TS", "9S", "- - - -"),
    ("Stuck dealer", "call C", "QC TC 9C TD KH", "TH", "- - - - - - -"),
    ("Too weak to call", "pass", "QC QD QH KS 9S", "AC"),
    ("Wait for next", "pass", "JH AH KH 9H TS", "KD"),
    ("Wait for round two", "pass", "JH AH KH 9H TC", "TS"),
    ("Third-seat caution", "pass", "JS 9S AC KC KD", "TS", "- -"),
    ("Stick the dealer", "pass", "JS KS JH AD QC", "TH", "- - - - - -"),
    ("Lie in wait", "pass", "JS QS KC 9D AH", "TS"),
    ("Don't feed the dealer", "pass", "AC JH AD TC KS", "KH", "", (8, 3)),
    ("Leave it to partner", "pass", "TH QS TD TS JS", "JH", "-", (8, 3)),
    ("Not with the game at stake", "pass", "9D TS AC QC JD", "TH", "- - -", (8, 3)),
    ("More to lose than to win", "pass", "AC AD QH KD QC", "TH", "- - -"),
    ("Keep your trumps", "discard AS", "JD JH KD TD AS", "AD", "- - - D!"),
    ("Shed to a void", "discard KC", "JH 9H KC TS 9S", "QH", "- - - H"),
    ("Keep your best", "discard TC", "JD QC TC AS 9S", "QD", "- - - D"),
    ("Double for three tricks", "call H alone", "JH JD 9C TD 8S", "AH", "", None, THIRTY_TWO),
    ("Forced", "play AH", "AC JC AH TS 9S", "QH", "H ?? JH"),
    ("draw_trump", "play JH", "JH JD KH AS 9C", "QH", "H ??"),
    ("run_trumps", "play KH", "JH JD KH AS 9C", "QH", "H! ?? JH AH QH JD JC JS"),
    ("trump_to_partner", "play JC", "JC 9S KD AH QC", "TS", "- - S ??"),
    ("low_to_partners_trump", "play 9H", "QH TH 9H AD AS", "JH", "- H ?? QS AS JS KS"),
    ("draw_trump", "play JD", "JD KD AS 9S TH", "JH", "- - - - D"),
    ("lead_side_suit", "play TS", "JD KD TS 9S TH", "JH", "- - - - D"),  # no ace to protect
    ("force_out_trump", "play 9S", "JC AS 9S AD TH", "QC", "- - - - S"),
    ("force_out_trump", "play JC", "JC AS 9S AD TH", "QC", "- - - - S!"),
    # A small trump is led to a partner who chose to call, but not to one who was stuck.
    ("trump_to_partner", "play 9S", "AD 9S QC JH TH", "KS", "- - - S ?? TD AD 9D QD"),
    ("lead_side_suit", "play JH", "AD 9S QC JH TH", "KC", "- - - - - - - S TD AD 9D QD"),
    ("trump_to_partner", "play JS", "AD JS QC JH TH", "KC", "- - - - - - - S TD AD 9D QD"),
    ("low_against_a_loner", "play TH", "TH TD 9S QD KS", "KD", "- - - D! ??"),
    ("trump_before_the_last_card", "play AS", "KS QH AH AS JS", "AD",
     "- - - - - S! 9C KS QC JS 9S QS AH KC TH"),
    ("trump_before_the_last_card", "play JD", "9H AS AH TC JD", "JH",
     "- - - H ?? AC JC TC TH JH KH QH 9H AD QD TD AH"),
    ("lead_side_suit", "play 9S", "9S KH AD TC 9H", "JC", "- - - C ?? AD TD TH 9D"),  # not hearts
    ("pull_trump_for_euchre", "play JD", "JD AC JC KH AS", "TD", "- D ??"),
    ("keep_only_ace", "play TD", "AC QC TC TD 9H", "TH", "- H!"),
    ("one_of_two_aces", "play AS", "KC QC AH 9H AS", "KD", "- D!"),
    ("cash_a_winner", "play AD", "QC AD KH QH JH", "AC", "- C ??"),
    ("to_partners_void", "play TS", "9C QH 9H AS TS", "AH", "- H ?? KS AS 9S QC"),
    ("lead_singleton", "play TC", "TC JD QH TH AS", "KS", "- S ??"),
    ("lead_side_suit", "play KS", "QC KD JD KS QS", "9C", "- C ??"),
    ("only_trumps", "play AC", "AC KC QC TC 9C", "JC", "- C ??"),
    ("take_the_rest", "play TD", "JD JH KD TD 9H", "AD", "- - - D! 9H AS QS"),
    ("spare_partners_ace", "play 9H", "KC 9C AH 9H AS", "AC", "- C ?? AD JD"),
    ("partner_has_it", "play KC", "AC KC AD 9D QS", "9H", "- H ?? QC TD"),
    ("partner_has_it", "play 9H", "JH 9H QC 9D AS", "TH", "H ?? JD QH"),
    ("leave_it_to_partner", "play 9C", "JC 9C KD JD QH", "9H", "- - - H! ?? TC"),
    ("duck_for_the_euchre", "play 9D", "JD 9D AC TS 9S", "KH",
     "- - - H ?? AC 9C QC KC TS AS QS KS JS TD JH 9S TC"),
    ("save_the_stopper", "play TH", "JS QC QH TH KH", "TC", "- - - C! ?? 9D"),
    ("give_partner_a_chance", "play TC", "KC TC QD JD 9D", "TD", "- D ?? JS"),
    ("give_partner_a_chance", "play 9C", "JH 9C TC QS KS", "9H", "H ?? TD"),
    ("trump_in", "play JH", "JH 9C TC QS KS", "9H", "H ?? AD"),  # partner cannot beat an ace
    ("trump_in", "play TS", "AC JS TS KH 9C", "9S", "- S ?? KD"),  # and seldom a king
    ("second_hand_low", "play TH", "JD TH TC KD TS", "9H", "H ?? QH"),
    ("make_them_pay", "play JD", "JD TH TC KD TS", "9H", "H ?? AH"),
    ("cheapest_winner", "play QS", "AS QS 9S KH 9C", "QC", "- - - - D TS 9H JS"),
    ("trump_high", "play KH", "JH AH KH 9H 9S", "JD", "- - - - - - H! AC"),
    ("trump_in", "play QD", "AC TC QD JD JH", "KD", "- D ?? AS"),
    ("take_it", "play AS", "AS TS KD 9D QC", "KH", "H ?? QS"),
    ("make_them_pay", "play KD", "JC KD TD QH JH", "KC", "- C ?? 9D"),
    ("throwaway", "play TH", "JD TH TC KD TD", "9H", "H ?? JH"),
    ("throwaway", "play 9H", "AC KC 9H KS 9S", "TS", "- S ?? AD AS"),
    ("throwaway", "play 9S", "QC JC AH QH 9S", "TD", "D ?? JD"),
    # House rules
    ("A blind choice", "name S", "9C TC QD KH AS", "XX", "", None, Rules(joker=True)),
    ("The Joker is yours", "call S", "9C TC QD KH AS", "XX", "S", None, Rules(joker=True)),
    ("Canadian loner", "call H alone", "JH JD AH AC 9C", "9H", "-", None, CANADIAN),
    ("Alone or not at all", "pass", "JC KC 9D QH TS", "QC", "-", None, CANADIAN),
    ("No natural trump", "pass", "JD AC AS AD KD", "9H", "", None, Rules(natural_trump=True)),
    ("Farmer's hand", "farm 9C 9D 9S", "9C 9D 9H 9S KC", "AH", "", None, SWAP),
    ("Nothing to play with", "redeal", "9C 9D TD 9S TC", "AH", "", None, REDEAL),
    ("Double the euchre", "defend alone", "JH AH KH AC AS", "9H", "H!", None, DEFEND),
    ("Two points will do", "pass", "JH AH KH AC AS", "9H", "H!", (0, 8), DEFEND),
    ("Two against one", "pass", "QH KC TC AD 9S", "9H", "H!", None, DEFEND),
    ("Count on partner's best", "call H alone", "JH AH QH AC 9S", "9H", "", None, BEST),
    ("Your best trump", "give JD", "JD AH AC 9S TS", "9H", "H! ??", None, BEST),
    ("Your best side card", "give AC", "KD QD AC 9S TS", "9H", "H! ??", None, BEST),
    ("High cards, no suit", "call N", "AC AD AS QH 9D", "9H", "- - - -", (8, 0), NO_TRUMP),
    ("Keep your aces", "discard 9D", "AC KC AD AS 9D", "9H", "- - - - N! AH", None,
     Rules(no_trump=True, partners_best=True)),
    ("run_winners", "play AC", "AC KC AD QS 9H", "TH", "- - - - N", None, NO_TRUMP),
    ("set_up_long_suit", "play KC", "KC QC 9C KD TS", "TH", "- - - - - N", None, NO_TRUMP),
    ("lead_lowest", "play 9S", "AC KD QH 9S TC", "TH", "- - - - - N AC 9C QC JC",
     None, NO_TRUMP),
    ("let_the_caller_make_it", "play TC", "AC TC 9C QD TS", "9H", "H ?? KC", (5, 5, 8),
     Rules(players=3)),
]  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_a_convention_fires_and_what_it_takes_for_granted_is_true(case):
    name, move, *arguments = case
    view = position(*arguments)
    assert str(book.choose(view)) == move
    assert convention_in(view) == (name if name in TRUTHS else None)
    for seed in range(5):
        check_move(dealt_to_fit(view, seed), Move.parse(move))


def test_every_convention_has_a_position():
    conventions = (let_the_caller_make_it, *LEADS, *NO_TRUMP_LEADS, *FOLLOWS)
    assert {each.__name__ for each in conventions} == set(TRUTHS) <= {case[0] for case in CASES}


def test_a_defender_leads_a_side_suit_and_not_trump():
    assert not book.choose(position("JH AH KS QS 9C", "9H", "- H ??")).card.is_trump("H")


def test_a_king_keeps_its_guard():
    assert str(book.choose(position("KC 9C QS JS AD", "TH", "H ?? JH"))) == "play JS"


def test_a_card_in_a_suit_that_the_loner_lacks_is_thrown_first():
    view = position("AC 9C KS QS TD", "9H", "- - - H! ?? 9C TC TH JH")
    assert str(book.choose(view)) == "play AC"


@pytest.mark.parametrize(("thrown", "ace"), [("9C", "AC"), ("9D", "AD")])
def test_of_two_aces_the_one_in_the_suit_that_partner_threw_goes(thrown, ace):
    view = position("AC AD 9S TS QS", "9H", f"H! ?? JH 9S TH JD TS KH AH QS {thrown} QH")
    assert str(book.choose(view)) == f"play {ace}"


@needs_samples
@pytest.mark.parametrize(("level", "misses"), [("steady", 3), ("expert", 0)])
def test_the_sample_positions(level, misses):
    missed = []
    for sample in map(json.loads, (SAMPLES / "positions.jsonl").read_text("utf-8").splitlines()):
        table = {key: sample[key] for key in ("seat", "dealer", "hand", "upcard", "score")}
        view = View.from_moves(PRESETS["standard"], moves=map(Move.parse, sample["moves"]), **table)
        if str(choose(level, view)) not in sample["good"]:
            missed.append(sample["id"])
    assert len(missed) <= misses, missed


def test_an_ace_is_thrown_on_partners_ace_when_there_is_no_loser():
    assert book.choose(position("KC 9C AH QC AS", "AC", "- C ?? AD JD")).card.rank == "A"

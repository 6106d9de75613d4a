"""The levels below the book player."""

from dataclasses import replace

import pytest
from book_positions import dealt_to_fit, position
from book_truths import convention_in
from test_book import RULE_SETS

from game.ai import habits
from game.ai.arena import match
from game.ai.levels import bot, choose
from game.engine import Rules
from game.engine.dealing import deal

WEAK = ("beginner", "casual")
# The hand, the up-card and the moves so far; then the book's move, and the habit's.
POSITIONS = {
    "missed_loner": ("9D KC AH TC JH", "QH", "- - -", "call H alone", "call H"),
    "afraid_to_go_alone": ("AC JH QS JD AH", "TH", "", "call H alone", "call H"),
    "timid_bid": ("KC 9S JC JH TD", "QH", "- - -", "call H", "pass"),
    "waits_for_three_trumps": ("AD TC JH KC AC", "QD", "-", "call D", "pass"),
    "any_three_trumps": ("JC TC JS 9H TH", "AC", "", "pass", "call C"),
    "discards_the_lowest": ("9C KC AS 9S QD", "TH", "H!", "discard QD", "discard 9C"),
    "lost_count": ("9C TD KS AS QC", "QH", "- - - H! ?? QS KS QH JH 9H", "play AS", "play 9C"),
    "aces_before_trump": ("JC TS JD QD AH", "9S", "- - S ??", "play JC", "play AH"),
    "hoards_trump": ("AS KD JD JC 9S", "QH", "- H JC AC 9C KC QH", "play JD", "play AS"),
    "saves_the_ace": ("KS AS TC JD KC", "JH", "- H ??", "play AS", "play TC"),
    "trump_into_the_makers": ("KD QC JD TH TS", "QD", "- D ??", "play TH", "play JD"),
    "trumps_too_high": ("QH 9S AH AD TH", "JH", "- H ?? AS 9S TS JS KS", "play TH", "play AH"),
}


@pytest.mark.parametrize("habit", dict.fromkeys(habits.CASUAL + habits.BEGINNER))
def test_each_habit(habit):
    *setting, right, wrong = POSITIONS[habit.__name__]
    view = position(*setting)
    assert str(choose("steady", view)) == right
    assert str(habits.play_with([habit], view)) == wrong


def test_a_forgetful_player_remembers_only_the_bowers():
    view = position("9C TD KS AS QC", "QH", "- - - H! ?? QS KS QH JH 9H")
    played_before = {str(play.card) for play in view.plays}
    assert played_before & set(map(str, habits.Forgetful(view).out)) == {"QS", "QH"}


@pytest.mark.parametrize("level", WEAK)
def test_nobody_misses_a_laydown(level):
    assert str(choose(level, position("JS JC AS KS AD", "9S"))) == "call S alone"


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_legal_moves_under_every_rule(rules):
    seed = list(RULE_SETS.values()).index(rules)
    result = match([bot("casual")], [bot("beginner")], rules, 2, seed=seed, workers=1)
    assert result.tallies[0].counts["hands"] == 2 * rules.sides  # the engine took every move


@pytest.mark.parametrize("level", WEAK)
def test_a_bearable_partner_who_uses_neither_chance_nor_unseen_cards(level):
    spared = 0
    for number in range(80):
        hand = deal(Rules(), 2, number, number % 4)
        while not hand.is_over:
            view = hand.view(hand.turn)
            move = choose(level, view)
            if number < 8 and len(hand.tricks) < 2:
                assert choose(level, dealt_to_fit(view, number).view(hand.turn)) == move
                assert choose(level, replace(view, cards=view.cards[::-1])) == move
            if convention_in(view) == "spare_partners_ace":
                assert not move.card.is_trump(view.trump)
                spared += 1
            hand = hand.after(move)
    assert spared


@pytest.mark.parametrize(("better", "worse"), [("steady", "casual"), ("casual", "beginner")])
def test_each_level_beats_the_one_below(better, worse):
    result = match([bot(better)], [bot(worse)], Rules(), 300, seed=5, workers=1)
    assert result.mean > result.error

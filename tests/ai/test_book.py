"""The book player over many seeded deals, and its bidding by rules and score."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from book_positions import dealt_to_fit, position
from book_truths import check_move

from game.ai import book
from game.ai.arena import match
from game.ai.book import results
from game.ai.levels import LEVELS, choose
from game.engine import PRESETS, EuchreError, IllegalMove
from game.engine.dealing import deal
from game.engine.errors import RulesConflict
from game.engine.game import Game
from game.engine.rules import SWITCHES
from tools.bench.match_bots import side

STANDARD, THIRTY_TWO = PRESETS["standard"], PRESETS["thirty-two"]
RULE_SETS = dict(PRESETS)
for preset, switch in product(PRESETS, SWITCHES):
    for value in SWITCHES[switch].values:
        with suppress(RulesConflict):
            if (changed := PRESETS[preset].with_switches({switch: value})) != PRESETS[preset]:
                RULE_SETS[f"{preset}-{switch}={value}"] = changed


def bid(*arguments, **options):
    return str(book.choose(position(*arguments, **options)))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_whole_game_of_legal_moves_and_sound_conventions(rules):
    game = Game.start(rules, seed=3)
    while not game.is_over:
        if game.hand.is_over:
            game = game.next_hand()
        advice = book.choose(game.hand.view(game.hand.turn))
        check_move(game.hand, advice)
        game = game.after(advice)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_conventions_stay_sound_after_moves_that_the_book_would_not_make(rules):
    rng = random.Random(1)
    for number in range(80):
        hand = deal(rules, 1, number, number % 4, (rng.randrange(10), rng.randrange(10)))
        while not hand.is_over:
            advice, legal = book.choose(hand.view(hand.turn)), hand.legal_moves()
            check_move(hand, advice)
            hand = hand.after(rng.choice(legal) if rng.random() < 0.2 else advice)


def test_neither_unseen_cards_nor_the_order_of_your_own_change_the_advice():
    for number in range(12):
        hand = deal(STANDARD, 2, number, number % 4)
        while len(hand.tricks) < 2:
            view = hand.view(hand.turn)
            advice = book.choose(view)
            assert book.choose(dealt_to_fit(view, number).view(hand.turn)) == advice
            assert book.choose(replace(view, cards=view.cards[::-1])) == advice
            hand = hand.after(advice)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_stuck_dealer_calls_with_the_worst_hand(level, rules):
    view = position("9C 9D 9H 9S TH", "AH", "- " * 7, rules=rules)
    move = choose(level, view)
    assert move in view.legal_moves() and not move.alone


def test_a_dealer_who_may_pass_throws_the_worst_hand_in():
    rules = replace(STANDARD, stick_the_dealer=False)
    assert bid("9C 9D 9H 9S TH", "AH", "- " * 7, rules=rules) == "pass"


@pytest.mark.parametrize(
    ("rules", "score", "move"),
    [
        (STANDARD, (7, 0), "call S alone"),
        (STANDARD, (8, 0), "call S"),
        (STANDARD, (9, 0), "call S"),
        (replace(STANDARD, target=15), (9, 0), "call S alone"),
        (THIRTY_TWO, (8, 0), "call S alone"),  # three tricks alone are the game here
        (THIRTY_TWO, (9, 0), "call S"),
    ],
)
def test_a_loner_must_gain_something_at_the_score(rules, score, move):
    assert bid("JS JC AS KS KD", "9S", score=score, rules=rules) == move


def test_no_loner_into_the_right_bower():
    assert bid("JC AS KS QS AD", "JS") == "call S"


@pytest.mark.parametrize(
    ("hand", "score", "move"),
    [
        ("9C TD QH 9H KS", (9, 6), "call C"),
        ("9C TD QH 9H KS", (9, 7), "call C"),
        ("9C TD QH 9H KS", (9, 8), "pass"),  # a euchre would lose the game
        ("9C TD QH 9H KS", (0, 0), "pass"),
        ("JS 9C QH 9H TD", (9, 6), "pass"),  # the guarded left stops a loner
    ],
)
def test_the_block(hand, score, move):
    assert bid(hand, "JC", score=score) == move


def test_the_caller_who_picks_up_counts_the_upcard_as_their_own():
    assert bid("KH 9H AC TS 9S", "JH") == "pass"
    assert bid("KH 9H AC TS 9S", "JH", rules=THIRTY_TWO).startswith("call H")


def test_the_suit_turned_down_is_called_where_the_rules_allow():
    assert bid("JH JD AH KH 9S", "9H", "- - - -", rules=THIRTY_TWO).startswith("call H")


@pytest.mark.parametrize(
    ("rules", "first_hand", "round_one", "loners", "euchres"),
    [
        (STANDARD, (0.02, 0.12), (0.55, 0.85), (0.08, 0.27), (0.10, 0.25)),
        # Here anyone who calls gets the up-card, so it is seldom turned down.
        (THIRTY_TWO, (0.50, 0.80), (0.90, 1.00), (0.25, 0.50), (0.08, 0.25)),
    ],
    ids=["standard", "thirty-two"],
)
def test_rates_of_calls_loners_and_euchres(rules, first_hand, round_one, loners, euchres):
    counts, shares, deals = Counter(), Counter(), 500
    for number in range(deals):
        hand = deal(rules, 4, number, dealer=0)
        while not hand.is_over:
            hand = hand.after(choose("steady", hand.view(hand.turn)))
        euchred = not hand.points[rules.side(hand.maker)]
        counts.update(round_one=not hand.turned_down, alone=hand.alone, euchred=euchred)
        counts.update(first_hand=hand.log[0].move.verb == "call")
        shares[hand.points[0] - hand.points[1]] += 1 / deals
    bounds = {"first_hand": first_hand, "round_one": round_one, "alone": loners, "euchred": euchres}
    for name, (low, high) in bounds.items():
        assert low <= counts[name] / deals <= high, name
    if rules == STANDARD:
        assert [shares[n] for n in results.USUAL_RESULTS] == pytest.approx(
            results.DEALERS_SHARES, abs=0.05
        )


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_it_beats_a_novice(rules):
    result = match(side("steady"), side("novice"), rules, deals=150, seed=5, workers=1)
    assert result.mean > result.error


def test_an_unknown_level_and_a_seat_out_of_turn_are_refused():
    hand = deal(STANDARD, 1, 0, dealer=3)
    with pytest.raises(EuchreError, match="no level 'wizard'"):
        choose("wizard", hand.view(0))
    with pytest.raises(IllegalMove, match="not this seat's turn"):
        book.choose(hand.view(1))

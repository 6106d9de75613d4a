"""Deal codes give the same cards, forgive how they are typed, and last."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.dealing import deal
from game.records import deal_code
from game.records.code_letters import ALPHABET, CodeError, spelled
from game.records.code_search import found_in
from game.records.deal_code import for_game, for_hand, read
from tests.support.games import PLAYERS, STANDARD, THIRTY_TWO, dealt, having, random_rules, records

CODE = "H0EA-K15X-P803-5H6T"
HOUSE = having(
    picker="caller",
    round_two_suits="any",
    lone_make_points=2,
    super_euchre=True,
    target=15,
    win_by_two=True,
    loner_lead="left_of_loner",
    canadian_loner=True,
    defend_alone=True,
    natural_trump=True,
    farmers_hand="swap",
    ace_no_face=True,
    partners_best=True,
    no_trump=True,
)


def cards_from(hand, seat):
    rules = hand.rules
    held = [set(hand.dealt[rules.left_of(seat, step)]) for step in rules.seats]
    swapped = set(hand.kitty[:3]) if rules.farmers_hand in ("swap", "go_under") else set(hand.kitty)
    return rules, held, hand.upcard, swapped, (hand.dealer - seat) % rules.players


@pytest.mark.parametrize(
    ("code", "rules"),
    [
        (CODE, STANDARD),
        ("H1Y2-1Y4X-JH5D-D59R-D9Q", THIRTY_TWO),
        ("H3D8-1MCP-26DR-HH8D-522K", HOUSE),
    ],
)
def test_a_hands_code_lasts(code, rules):
    assert for_hand(dealt(rules), 0) == code
    assert cards_from(read(code).hand, 0) == cards_from(dealt(rules), 0)


def test_a_games_code_lasts():
    rules, seed = having(players=3, deck_size=28, joker=True, target=5), 2**52 - 12345
    assert for_game(records(seed, rules)[-1], 2) == "A174-V0HC-F0N1-K5HN-M6AX-9"
    assert read("A174-V0HC-F0N1-K5HN-M6AX-9") == deal_code.DealCode(rules, 2, seed)


def test_any_hand_reads_back_from_any_seat():
    rng = random.Random(0)
    for seed in range(300):
        rules = random_rules(rng) if seed % 3 else STANDARD
        hand, seat = deal(rules, seed, 0, rng.choice(rules.seats)), rng.choice(rules.seats)
        code = for_hand(hand, seat)
        assert cards_from(read(code).hand, 0) == cards_from(hand, seat)
        assert rules != STANDARD or len(code) == 19
        assert found_in(f"Try this,\nAnn: {code.lower()}.") == code


def test_case_spaces_dashes_and_look_alikes_are_forgiven():
    for seed in range(20):
        code = for_hand(deal(STANDARD, seed, 0, 0), 0)
        sloppy = code.lower().translate(str.maketrans("012568v-", "OlzSGbu\N{EN DASH}"))
        assert read(f"  {' '.join(sloppy)}\n") == read(code.replace("-", "")) == read(code)


def test_every_slip_of_one_letter_is_caught():
    code = CODE.replace("-", "")
    slips = set()
    for at in range(len(code)):
        before, here, rest = code[:at], code[at], code[at + 1 :]
        slips |= {before + letter + rest for letter in ALPHABET}
        slips |= {before + rest, before + here * 2 + rest, before + rest[:1] + here + rest[1:]}
    for slip in slips - {code}:
        with pytest.raises(CodeError):
            read(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least 16"),
        ("H" * 99, "too long"),
        (CODE[:-1] + "é", "letter É"),
        (spelled("K", [(1, 2)]), "newer version"),
        (spelled("H", [(0, 28**20), (1, 2)]), "not a code"),
    ],
)
def test_a_bad_code_names_its_fault(text, cause):
    with pytest.raises(CodeError, match=cause):
        read(text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(), st.sampled_from("HA"), st.integers(0, 28**20))
def test_anything_gives_a_deal_or_our_own_error(text, kind, number):
    for code in (text, spelled(kind, [(number, 1)])):
        with suppress(CodeError):
            shared = read(code)
            assert (shared.hand is None) != (shared.seed is None)


def test_a_hands_code_starts_a_game_with_fresh_deals_after_it():
    hand = deal(THIRTY_TWO, 5, 3, 1)
    record = read(for_hand(hand, 3)).new_record(PLAYERS, 2, spare_seed=77)
    assert set(record.game.hand.dealt[0]) == set(hand.dealt[3]) and record.game.rules == THIRTY_TWO
    assert record.players == (*PLAYERS[2:], *PLAYERS[:2]) and record.game.seed == 77


@pytest.mark.parametrize("seed", [0, -7, 2**52 - 1])
def test_a_games_code_gives_every_deal_and_the_sharers_seat(seed):
    played = records(seed, having(target=5))
    record = read(for_game(played[-1], 3)).new_record(PLAYERS, 0, spare_seed=77)
    assert record.game == played[0].game and record.players == (*PLAYERS[1:], PLAYERS[0])


def test_a_game_has_no_code_until_it_is_over_nor_with_cards_from_elsewhere():
    *_, unfinished, finished = records(1, having(target=5))
    assert for_game(finished, 0) and for_game(unfinished, 0) is None
    assert for_game(replace(finished, game=replace(finished.game, seed=2)), 0) is None
    assert for_game(records(2**70, having(target=5))[-1], 0) is None


def test_under_going_under_a_code_carries_the_three_cards_to_be_drawn():
    hands = [deal(having(players=2, farmers_hand="go_under"), seed, 0, 0) for seed in range(5)]
    for hand in hands:
        assert set(read(for_hand(hand, 0)).hand.kitty[:3]) == set(hand.kitty[:3])


def test_a_drawn_game_has_a_code():
    games = (records(seed, having(hands=8))[-1] for seed in range(100))
    drawn = next(record for record in games if record.game.winner is None)
    assert read(for_game(drawn, 1)) == deal_code.DealCode(having(hands=8), 1, drawn.game.seed)

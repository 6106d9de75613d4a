"""A code that was given out keeps its meaning, whatever switches are added."""

import json
import math
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import PRESETS, Hand, Rules
from game.engine.dealing import deal, first_dealer
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES
from game.records import code_rules
from game.records.code_letters import LONGEST, CodeError, plain
from game.records.code_rules import FIRST_SWITCHES, LATER_SETTINGS, STANDARD
from game.records.deal_code import for_hand, for_seed, read
from tests.support.games import LATER_RULES, having

# Written by the version that introduced each letter. Never write one again.
FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("deal-codes-*.jsonl"))
DEFAULTS = STANDARD | {each.switch: each.default for each in LATER_SETTINGS}
ADVICE = "append it to LATER_SETTINGS in game/records/code_rules.py"


def shown(hand):
    groups = (*hand.dealt, (hand.upcard,), hand.kitty)
    return f"{hand.dealer} " + " ".join("".join(map(str, cards)) for cards in groups)


def parsed(rules, text):
    dealer, *groups = text.split()
    *hands, (upcard,), kitty = ([g[at : at + 2] for at in range(0, len(g), 2)] for g in groups)
    return Hand.from_cards(rules, int(dealer), hands, upcard, kitty)


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
def test_codes_given_out_deal_the_same_and_are_given_out_again(fixture):
    for row in map(json.loads, fixture.read_text().splitlines()):
        code, seat = row["code"], row["seat"]
        shared = read(code)
        rules, expected = shared.rules, DEFAULTS | row["rules"]
        assert rules.switches == {name: expected.get(name) for name in SWITCHES}, code
        if "seed" in row:
            assert (shared.seed, shared.seat) == (row["seed"], seat)
            dealer = first_dealer(rules, shared.seed)
            assert [shown(deal(rules, shared.seed, n, dealer)) for n in range(2)] == row["deals"]
            assert for_seed(rules, row["seed"], seat) == code
        else:
            assert [shown(shared.hand)] == row["deals"], code
            assert for_hand(parsed(rules, row["from"]), seat) == code


def every_setting():
    for name in SWITCHES:
        for value in SWITCHES[name].values:
            for preset in PRESETS.values():
                with suppress(RulesConflict):
                    yield name, value, replace(preset, **{name: value})


def test_codes_carry_every_value_of_every_switch():
    carried = {(name, value) for name, values in FIRST_SWITCHES.items() for value in values}
    carried |= {(s.switch, value) for s in LATER_SETTINGS for value in (s.value, s.default)}
    for name, value, rules in every_setting():
        assert (name, value) in carried, f"no deal code carries {name}={value}: {ADVICE}"
        assert read(for_hand(deal(rules, 1, 0, 0), 0)).rules == rules
        assert read(for_seed(rules, 1, 0)).rules == rules


def test_a_switch_that_a_code_does_not_mention_keeps_its_default():
    for name, value in Rules().switches.items():
        assert value == DEFAULTS.get(name), f"{name} is new, or its default has changed: {ADVICE}"


def test_rules_that_no_code_can_carry_are_refused(monkeypatch):
    monkeypatch.setattr(code_rules, "LATER_SETTINGS", ())
    for rules in (Rules(hands=8), Rules(target=21)):
        with pytest.raises(CodeError, match="no deal code for these rules"):
            for_seed(rules, 1, 0)


@pytest.mark.parametrize("switches", LATER_RULES, ids=str)
def test_a_later_setting_takes_a_new_letter_and_adds_one_letter_at_most(switches):
    rules = having(**switches)
    hand, game = for_hand(deal(rules, 1, 0, 0), 0), for_seed(rules, 2**52 - 1, 0)
    assert (hand[0], game[0]) == ("C", "D")
    assert read(hand).rules == read(game).rules == rules
    assert max(len(plain(hand)), len(plain(game))) <= 17


def test_appending_settings_changes_no_code_and_older_versions_say_newer(monkeypatch):
    rules = having(hands=8, first_lead="maker")
    code = for_seed(rules, 1, 0)
    unused = [code_rules.Setting("spare", number, 0) for number in range(1, 30)]
    with monkeypatch.context() as newer:
        newer.setattr(code_rules, "LATER_SETTINGS", (*LATER_SETTINGS, *unused))
        assert for_seed(rules, 1, 0) == code and read(code).rules == rules
        newer.setattr(
            code_rules, "LATER_SETTINGS", (LATER_SETTINGS[0], *unused, *LATER_SETTINGS[1:])
        )
        far = for_seed(rules, 1, 0)
        assert read(far).rules == rules
    with pytest.raises(CodeError, match="newer version"):
        read(far)


def test_the_longest_code_is_within_the_limit_of_every_version():
    settings = len({each.switch for each in LATER_SETTINGS})
    skips = len(LATER_SETTINGS) // code_rules.STRIDE
    later = (code_rules.STRIDE + 1) ** (settings + skips) * 2**settings
    first = code_rules.FORMS * math.prod(map(len, FIRST_SWITCHES.values()))
    cards = 33 * math.prod(math.comb(left, 5) for left in (32, 27, 22, 17))
    assert later * first * 4 * max(cards, 2**64) < 28 ** (LONGEST - 4)

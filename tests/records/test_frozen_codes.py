"""A code that was given out keeps its meaning, whatever switches are added."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import PRESETS, Hand, Rules
from game.engine.dealing import deal, first_dealer
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES
from game.records import code_rules
from game.records.code_letters import CodeError
from game.records.code_rules import FIRST_SWITCHES, LATER_SETTINGS, STANDARD
from game.records.deal_code import for_hand, for_seed, read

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
        for value in SWITCHES[name]:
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
    monkeypatch.setattr(code_rules, "FIRST_SWITCHES", {"players": (2, 3)})
    for rules in (Rules(), Rules(players=3, joker=True)):
        with pytest.raises(CodeError, match="no deal code for these rules"):
            for_seed(rules, 1, 0)

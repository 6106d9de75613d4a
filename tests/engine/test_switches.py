"""Rule sets. The switches that change points are with the scoring table."""

import dataclasses
from itertools import combinations, product

import pytest

from game.engine import PRESETS, EuchreError, Rules
from game.engine.dealing import deal
from game.engine.errors import RulesConflict
from game.engine.public_state import Phase
from game.engine.rules import SWITCHES
from game.engine.switches import spell
from tests.support.games import REFUSED, STANDARD, after, dealt, having, legal


def test_the_presets():
    flags = "super_euchre win_by_two canadian_loner defend_alone natural_trump ace_no_face joker"
    off = dict.fromkeys([*flags.split(), "partners_best", "no_trump"], False)
    standard = off | {
        "players": 4, "target": 10, "hands": 0, "deck_size": 24, "farmers_hand": "off",
        "stick_the_dealer": True, "picker": "dealer", "round_two_suits": "other_three",
        "first_lead": "left_of_dealer", "loner_lead": "left_of_dealer", "loners": "allowed",
        "lone_make_points": 1, "lone_march_points": 4, "lone_euchre_points": 2,
    }  # fmt: skip
    assert dataclasses.asdict(PRESETS["standard"]) == standard
    assert PRESETS["thirty-two"].changed_switches == {
        "deck_size": 32, "picker": "caller", "round_two_suits": "any",
        "lone_make_points": 2, "lone_euchre_points": 4, "super_euchre": True,
    }  # fmt: skip
    assert PRESETS["british"].changed_switches == {
        "joker": True, "target": 11, "defend_alone": True, "canadian_loner": True,
        "loner_lead": "left_of_loner", "stick_the_dealer": False,
    }  # fmt: skip


def test_the_registry_names_only_real_switches_and_values():
    for switch in SWITCHES.values():
        for case in (*switch.conflicts, *switch.unused):
            assert set(case.other_values) <= set(SWITCHES[case.other].values)
        ours = {value for values in switch.egn.values() for value in values.values()}
        refused = {value for conflict in switch.conflicts for value in conflict.values}
        assert ours | refused <= set(switch.values)


@pytest.mark.parametrize("size", [24, 28, 32])
def test_deck_size(size):
    hand = deal(having(deck_size=size), seed=1, number=0, dealer=0)
    assert [len(cards) for cards in hand.held] == [5] * 4
    assert len(hand.kitty) == size - 21


@pytest.mark.parametrize(("picker", "seat"), [("dealer", 3), ("caller", 0)])
def test_picker(picker, seat):
    hand = after(dealt(having(picker=picker)), "call H")
    assert (hand.phase, hand.turn) == (Phase.DISCARD, seat)
    assert hand.held[seat] == (*hand.dealt[seat], hand.upcard)


def test_a_caller_who_picks_up_does_so_though_the_dealer_sits_out():
    hand = after(dealt(having(picker="caller")), "pass, call H alone")
    assert (hand.phase, hand.turn) == (Phase.DISCARD, 1)


@pytest.mark.parametrize(("value", "suits"), [("other_three", "CDS"), ("any", "CDHS")])
def test_round_two_suits(value, suits):
    hand = after(dealt(having(round_two_suits=value)), "pass," * 4)
    assert legal(hand) == ["pass", *(f"call {s}{a}" for s in suits for a in ("", " alone"))]


@pytest.mark.parametrize("picker", ["dealer", "caller"])
def test_nobody_picks_up_in_round_two_even_in_the_turned_suit(picker):
    hand = after(dealt(having(round_two_suits="any", picker=picker)), "pass," * 4 + "call H")
    assert (hand.phase, hand.held) == (Phase.PLAY, hand.dealt)


@pytest.mark.parametrize("stuck", [False, True])
def test_stick_the_dealer_binds_the_eighth_bid_only(stuck):
    hand = dealt(having(stick_the_dealer=stuck))
    may_pass = ["pass" in legal(after(hand, "pass," * passes)) for passes in range(8)]
    assert may_pass == [True] * 7 + [not stuck]


def test_switches_may_be_typed_in_any_case():
    typed = {"Deck-Size": "32", "SUPER_EUCHRE": "True", " picker ": "Caller"}
    assert STANDARD.with_switches(typed) == Rules(deck_size=32, super_euchre=True, picker="caller")


@pytest.mark.parametrize(
    ("switch", "reason"),
    [
        ({"colour": "red"}, "there is no switch 'colour'"),
        ({"target": "12"}, "target cannot be '12': choose from 5, 7, 10, 11, 15"),
        ({"super_euchre": 1}, "super_euchre cannot be 1: choose from false, true"),
    ],
)
def test_unknown_switches_and_values_are_refused(switch, reason):
    with pytest.raises(EuchreError, match=reason):
        STANDARD.with_switches(switch)


@pytest.mark.parametrize("switch", [{"target": 9}, {"target": 10.0}, {"lone_make_points": True}])
def test_rules_are_checked_however_they_are_built(switch):
    with pytest.raises(EuchreError, match=next(iter(switch))):
        dataclasses.replace(STANDARD, **switch)


@pytest.mark.parametrize("switches", REFUSED, ids=str)
def test_a_refused_combination_is_named_however_it_is_built(switches):
    for build in (Rules, having):
        with pytest.raises(RulesConflict) as caught:
            build(**switches)
        assert set(caught.value.switches) == set(switches)
        assert all(f"{name}={spell(switches[name])}" in str(caught.value) for name in switches)


def test_thirty_two_has_no_lone_defender_until_its_lone_euchre_is_lowered():
    with pytest.raises(RulesConflict, match="lone_euchre_points=4"):
        PRESETS["thirty-two"].with_switches({"defend_alone": True})
    both = {"defend_alone": True, "lone_euchre_points": 2}
    assert PRESETS["thirty-two"].with_switches(both).defend_alone


def test_every_other_pair_of_switches_is_allowed_and_kept_as_given():
    for names in combinations(SWITCHES, 2):
        for values in product(*(SWITCHES[name].values for name in names)):
            if (switches := dict(zip(names, values, strict=True))) not in REFUSED:
                assert Rules(**switches).switches == STANDARD.switches | switches

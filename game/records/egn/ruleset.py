"""Our switches as EGN's `ruleset`, and back. What one side cannot say is refused by name."""

from collections.abc import Mapping
from dataclasses import replace

from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES, Rules
from game.engine.switches import Value, spell
from game.records.egn.shapes import short
from game.records.errors import RecordError, RulesNotInEgn


def _same(switch: str) -> tuple[str, dict[Value, Value]]:
    return switch, {value: value for value in SWITCHES[switch].values}


# Each key of theirs, with our switch and our value for each of its values. The defaults agree.
KEYS: Mapping[str, tuple[str, dict[Value, Value]]] = {
    "std": _same("stick_the_dealer"),
    "winning_score": _same("target"),
    "canadian": _same("canadian_loner"),
    "loner_lead": (
        "loner_lead",
        {"LEFT_OF_DEALER": "left_of_dealer", "LEFT_OF_LONER": "left_of_loner"},
    ),
    "min_rank": ("deck_size", {9: 24, 8: 28, 7: 32}),
    "num_players": _same("players"),
    "loner_euchred_score": _same("lone_euchre_points"),
    "defend_alone": _same("defend_alone"),
    "farmers": ("farmers_hand", {False: "off", True: "swap"}),
    "partners_best": _same("partners_best"),
    "joker": _same("joker"),
    "allow_no_trump": _same("no_trump"),
}
# Keys that we have no switch for, and the one value that we play.
FIXED: Mapping[str, Value] = {
    "num_deals": 0,
    "loner_march_score": 4,
    "go_under": False,
    "fast_break": False,
    "four_trick_tokens": False,
}
ALWAYS_WRITTEN = ("std", "winning_score", "canadian", "loner_lead")


def read(ruleset: Mapping[str, object]) -> Rules:
    switches, refused = {}, []
    for key, value in ruleset.items():
        switch, values = KEYS.get(key, ("", {}))
        playable = [FIXED[key]] if key in FIXED else list(values)
        # True equals 1, so the type must match as well.
        if not any(value == known and type(value) is type(known) for known in playable):
            refused.append(f"{short(key)}={_spelled(value)}")
            if len(refused) > len(KEYS) + len(FIXED):
                break
        elif switch:
            switches[switch] = values[value]  # type: ignore[index]
    if refused:
        raise RecordError(f"Euchre Table cannot play by {short(_listed(refused), 300)}")
    try:
        return replace(Rules(), **switches)  # type: ignore[arg-type]
    except RulesConflict as error:
        pair = [key for key, (switch, _) in KEYS.items() if switch in error.switches]
        one, other = (f"{key}={_spelled(ruleset[key])}" for key in pair)
        raise RecordError(f"Euchre Table cannot play {one} with {other}: {error.reason}") from None


def written(rules: Rules) -> dict[str, Value]:
    usual = Rules().switches
    unsaid = {name: value for name, value in rules.switches.items() if value != usual[name]}
    ruleset = {}
    for key, (switch, values) in KEYS.items():
        for theirs, ours in values.items():
            if ours == getattr(rules, switch) and (switch in unsaid or key in ALWAYS_WRITTEN):
                ruleset[key] = theirs
                unsaid.pop(switch, None)
    if unsaid:
        refused = _listed([f"{name}={spell(value)}" for name, value in unsaid.items()])
        raise RulesNotInEgn(f"EGN cannot express {refused}; a .euchre file can", unsaid)
    return ruleset


def _spelled(value: object) -> str:
    if isinstance(value, list | dict):
        return "…"
    return short(repr(value) if isinstance(value, str) else spell(value))


def _listed(rules: list[str]) -> str:
    return f"the rule{'s' * (len(rules) > 1)} {', '.join(rules)}"

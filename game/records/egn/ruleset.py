"""Our switches as EGN's `ruleset`, and back. What one side cannot say is refused by name."""

from collections.abc import Mapping

from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES, Rules
from game.engine.switches import Value, spell
from game.records.egn.schema import shortened
from game.records.errors import RecordError, RulesNotInEgn

# Each of EGN's keys, with our switch and our value for each of its values. The defaults agree.
KEYS = {key: (name, values) for name, s in SWITCHES.items() for key, values in s.egn.items()}
ALWAYS_WRITTEN = ("std", "winning_score", "canadian", "loner_lead")
# EGN has two ways for a game to end, and a file may give only one.
BY_SCORE, BY_DEALS = "winning_score", "num_deals"
MOST_NAMED = 20


def read_ruleset(ruleset: Mapping[str, object]) -> Rules:
    ruleset = {key: _tidied(key, value) for key, value in ruleset.items()}
    if ruleset.get(BY_DEALS) and ruleset.pop(BY_SCORE, 0):
        raise RecordError(f"Euchre Table cannot play by both {BY_DEALS} and {BY_SCORE}")
    if refused := [key for key, value in ruleset.items() if not _is_playable(key, value)]:
        named = [_setting(key, ruleset[key]) + _choices(key) for key in refused[:MOST_NAMED]]
        raise RecordError(f"Euchre Table cannot play by {shortened(_listed(named), 300)}")
    # Two keys may share a switch. Then the later of those that are on decides.
    defaults, switches, keys = Rules().switches, {}, {}
    for key, (name, values) in KEYS.items():
        for theirs, ours in values.items():
            if ruleset.get(key) == theirs and ours != defaults[name]:
                switches[name], keys[name] = ours, key
    try:
        return Rules().with_switches(switches)
    except RulesConflict as error:
        one, other = (_setting(keys[name], ruleset[keys[name]]) for name in error.switches)
        raise RecordError(f"Euchre Table cannot play {one} with {other}: {error.reason}") from None


def write_ruleset(rules: Rules) -> dict[str, Value]:
    """A switch that EGN cannot say is left out if it changes nothing under these rules."""
    changed, ruleset = rules.changed_switches, {}
    for key, (name, values) in KEYS.items():
        for theirs, ours in values.items():
            if ours == getattr(rules, name) and (name in changed or key in ALWAYS_WRITTEN):
                ruleset[key] = theirs
    said = {KEYS[key][0] for key in ruleset}
    if unsaid := [name for name in changed if name not in said and not rules.why_unused(name)]:
        named = [f"{name}={spell(changed[name])}" for name in unsaid]
        raise RulesNotInEgn(f"EGN cannot express {_listed(named)}; a .euchre file can", unsaid)
    if BY_DEALS in ruleset:
        del ruleset[BY_SCORE]
    return ruleset


def _tidied(key: str, value: object) -> object:
    """EGN's own value for one that was saved as 10.0, "10" or "left_of_loner"."""
    if key in KEYS and isinstance(value, str | float):
        word = str(value).strip().lower().removesuffix(".0")
        return next((known for known in KEYS[key][1] if str(known).lower() == word), value)
    return value


def _is_playable(key: str, value: object) -> bool:
    if key not in KEYS:
        return value is False  # a rule that we lack does no harm while it is off
    # True equals 1, so the type must match as well.
    return any(value == known and type(value) is type(known) for known in KEYS[key][1])


def _setting(key: str, value: object) -> str:
    if isinstance(value, list | dict):
        return f"{shortened(key)}=…"
    return f"{shortened(key)}={shortened(repr(value) if isinstance(value, str) else spell(value))}"


def _choices(key: str) -> str:
    if key not in KEYS:
        return ""
    *others, last = map(spell, KEYS[key][1])
    return f" (only {', '.join(others)} or {last})"


def _listed(rules: list[str]) -> str:
    return f"the rule{'s' * (len(rules) > 1)} {', '.join(rules)}"

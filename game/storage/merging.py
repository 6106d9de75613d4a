"""Joining a backup's settings to ours.

A preference that was chosen here stays. What people have earned or collected is put together.
Joining the same backup twice changes nothing more.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from game.engine.errors import EuchreError
from game.records.seating import name_key
from game.storage import challenges, daily, kept_hands, lessons, rule_sets, saved_nights
from game.storage.salvage import is_json
from game.storage.summary import to_json

Join = Callable[[Any, Any], Any]  # ours, then theirs


def merged_setting(key: str, ours: str | None, theirs: str) -> str | None:
    """The text to store, or None to leave ours as it is."""
    if theirs in (ours, "null") or not is_json(theirs):
        return None
    if ours is None or ours == "null" or not is_json(ours):
        return theirs
    join = next((join for start, join in JOINS.items() if key.startswith(start)), None)
    own, other = msgspec.json.decode(ours), msgspec.json.decode(theirs)
    # A shape that we do not know is damaged, or from a newer version.
    with suppress(LookupError, TypeError, AttributeError, EuchreError):
        if join and type(own) is type(other) and (joined := join(own, other)) != own:
            return to_json(joined)
    return None


def _union(name_of: Callable[[Any], object], join: Join = lambda ours, theirs: ours) -> Join:
    """For lists. Entries with the same name are joined, and the backup's others go last."""

    def union(ours: list[Any], theirs: list[Any]) -> list[Any]:
        rest = {to_json(name_of(entry)): entry for entry in theirs}
        named = [(entry, rest.pop(to_json(name_of(entry)), None)) for entry in ours]
        joined = [own if other is None else join(own, other) for own, other in named]
        return joined + list(rest.values())

    return union


def _by_key(join: Join) -> Join:
    def by_key(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
        return theirs | {k: join(own, theirs[k]) if k in theirs else own for k, own in ours.items()}

    return by_key


def _fields(**joins: Join) -> Join:
    """For a value that has a version."""

    def fields(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
        if ours["version"] != theirs["version"]:
            return ours
        return ours | {name: join(ours[name], theirs[name]) for name, join in joins.items()}

    return fields


def _day(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    return theirs if ours["points"] is None and theirs["points"] is not None else ours


def _puzzle_results(ours: dict[str, Any], theirs: dict[str, Any]) -> Any:
    """Answers to different puzzles are added up. Otherwise one count includes the other."""
    are_apart = ours["seen"] and theirs["seen"] and set(ours["seen"]).isdisjoint(theirs["seen"])

    def tally(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
        sums = {name: one[name] + other[name] for name in ("asked", "right")}
        return max(one, other, key=lambda each: each["asked"]) | (sums if are_apart else {})

    missed = _union(lambda entry: entry["problem"])
    return _fields(tallies=_by_key(tally), seen=_each_once, missed=missed)(ours, theirs)


_each_once = _union(lambda entry: entry)
# By how the key begins. The coach's keys are spelled out, since storage cannot import it.
JOINS: dict[str, Join] = {
    lessons.DONE_KEY: _each_once,
    lessons.PARTS_KEY: _by_key(max),
    rule_sets.RULE_SETS_KEY: _union(lambda entry: rule_sets.folded(entry["name"])),
    kept_hands.KEPT_HANDS_KEY: _union(lambda entry: entry["text"]),
    daily.PREFIX: _fields(days=_by_key(_day)),
    saved_nights.PREFIX: _fields(results=_union(lambda entry: (entry["round"], entry["table"]))),
    challenges.KEY.format(seed=""): _fields(codes=_each_once),
    "mistakes": _union(lambda entry: (name_key(entry["name"]), entry["position"])),
    "puzzle_results": _union(lambda entry: name_key(entry["name"]), _puzzle_results),
}

"""How a switch is described. The switches themselves are the fields of `Rules`."""

from collections.abc import Mapping
from dataclasses import field
from enum import Enum
from typing import NamedTuple, TypeVar

Value = bool | int | str
V = TypeVar("V", bool, int, str)


class Group(Enum):
    """A page of the rules screen, with its title."""

    GAME = "The game"
    DEAL = "The deal"
    BIDDING = "Bidding"
    TRUMP = "Trump"
    LEAD = "The first lead"
    ALONE = "Going alone"
    POINTS = "Points"


class Option(NamedTuple):
    """The words for one value of a switch."""

    label: str  # on its button
    phrase: str  # as it reads after "with"
    sentence: str


class Conflict(NamedTuple):
    """Values of a switch that are refused together with values of another."""

    values: tuple[Value, ...]
    other: str
    other_values: tuple[Value, ...]
    reason: str


class Unused(NamedTuple):
    """Values of another switch under which a switch changes nothing."""

    other: str
    other_values: tuple[Value, ...]
    sentence: str


class Switch(NamedTuple):
    group: Group
    title: str
    also: str  # other names that people know it by
    options: Mapping[Value, Option]
    off: Value | None  # the value that leaves the rule out, if there is one
    conflicts: tuple[Conflict, ...]
    unused: tuple[Unused, ...]
    egn: Mapping[str, Mapping[Value, Value]]  # by EGN's key and EGN's value, our value

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(self.options)


def switch(
    default: V,
    group: Group,
    title: str,
    also: str,
    options: Mapping[Value, Option],
    *,
    off: Value | None = None,
    conflicts: tuple[Conflict, ...] = (),
    unused: tuple[Unused, ...] = (),
    egn: str | Mapping[str, Mapping[Value, Value]] | None = None,
) -> V:
    """A field of `Rules`. `egn` may be just EGN's key, if EGN's values are the same as ours."""
    if isinstance(egn, str):
        egn = {egn: {value: value for value in options}}
    off = False if isinstance(default, bool) else off
    described = Switch(group, title, also, options, off, conflicts, unused, egn or {})
    return field(default=default, metadata={"switch": described})


def on_or_off(on: str, off: str, sentence: str) -> dict[Value, Option]:
    """The options of a yes-or-no switch. Both sentences say what turning it on does."""
    return {
        False: Option("Off", off, f"When on: {sentence[0].lower()}{sentence[1:]}"),
        True: Option("On", on, sentence),
    }


def spell(value: object) -> str:
    """A switch's value as it is typed on the command line."""
    return str(value).lower()

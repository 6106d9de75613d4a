"""What each character can say. The lines are in assets/talk.

A line answers something that everyone has seen. None may speak of cards that are still held, or of
what to play.
"""

import tomllib
from enum import StrEnum, auto
from functools import cache

from game.paths import asset


class Cue(StrEnum):
    """What has just happened, as one seat sees it."""

    HELLO = auto()
    CALL = auto()
    ALONE = auto()
    FACING_LONER = auto()
    TRUMPED_IN = auto()
    ACE_TRUMPED = auto()
    PARTNER_TRICK = auto()
    MADE = auto()
    MARCH = auto()
    LONE_MARCH = auto()
    PARTNER_LONE_MARCH = auto()
    EUCHRED_THEM = auto()
    STOPPED_LONER = auto()
    EUCHRED = auto()
    PARTNER_EUCHRED = auto()
    WAS_STOPPED = auto()
    SWEPT = auto()
    WON = auto()
    LOST = auto()


@cache
def lines_of(character: str) -> dict[Cue, list[str]]:
    written = tomllib.loads(asset("talk", f"{character}.toml").read_text(encoding="utf-8"))
    return {cue: written[cue] for cue in Cue}


def line(character: str, cue: Cue, number: int) -> str:
    """Counting up goes through a cue's lines in turn."""
    lines = lines_of(character)[cue]
    return lines[number % len(lines)]

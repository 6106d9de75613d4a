"""How large a moment each result is: how its banner arrives, for how long, and with what sound."""

import math
from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.engine.outcomes import Outcome, outcome_of, seats_pleased
from game.text.result_words import Tone, tone_for
from game.ui.cards.timeline import AnimationStep
from game.ui.toolkit.easing import ease, spring
from game.ui.toolkit.paint.canvas import Point

ARRIVAL = 0.4
FALL = 0.22


class Entrance(Enum):
    SETTLE = auto()
    SINK = auto()
    LEAP = auto()  # with stars
    THUD = auto()  # it drops, and shudders
    CELEBRATE = auto()  # with the five cards, and confetti


SECONDS = {
    Entrance.SETTLE: ARRIVAL,
    Entrance.SINK: ARRIVAL,
    Entrance.LEAP: 0.7,
    Entrance.THUD: 0.7,
    Entrance.CELEBRATE: 1.9,
}


class Show(NamedTuple):
    entrance: Entrance
    sound: str

    @property
    def seconds(self) -> float:
        return SECONDS[self.entrance]

    def offset(self, age: float) -> Point:
        """How far the banner is from its place."""
        if age >= self.seconds:
            return 0, 0
        match self.entrance:
            case Entrance.SETTLE:
                return 0, 14 * (1 - ease(age / ARRIVAL))
            case Entrance.SINK:
                return 0, -14 * (1 - ease(age / ARRIVAL))
            case Entrance.THUD if age < FALL:
                return 0, -70 * (1 - (age / FALL) ** 2)
            case Entrance.THUD:
                left = (self.seconds - age) / (self.seconds - FALL)
                return 12 * left * math.sin((age - FALL) * 36), 0
            case _:
                return 0, 80 * (1 - spring(age / ARRIVAL))


_POINT, _CONCEDED = Show(Entrance.SETTLE, "scored"), Show(Entrance.SINK, "conceded")
_MARCH, _DEFENDED = Show(Entrance.LEAP, "march"), Show(Entrance.LEAP, "defended")
_LONE_MARCH = Show(Entrance.CELEBRATE, "fanfare")
_EUCHRES = (_DEFENDED, Show(Entrance.THUD, "euchred"), Show(Entrance.LEAP, "euchre"))
# For each outcome: glad, sorry and even.
SHOWS = {
    Outcome.THROWN_IN: (Show(Entrance.SETTLE, ""),) * 3,
    Outcome.MADE: (_POINT, _CONCEDED, _POINT),
    Outcome.MARCH: (_MARCH, _CONCEDED, _MARCH),
    Outcome.LONE_MARCH: (_LONE_MARCH, Show(Entrance.THUD, "conceded"), _LONE_MARCH),
    Outcome.LONER_STOPPED: (_DEFENDED, _CONCEDED, _DEFENDED),
    Outcome.EUCHRE: _EUCHRES,
    Outcome.LONER_EUCHRED: _EUCHRES,
}


def show_for(outcome: Outcome, tone: Tone) -> Show:
    return SHOWS[outcome][list(Tone).index(tone)]


def with_result(last: AnimationStep, audience: Collection[int]) -> AnimationStep:
    """A hand's last step rests while the banner arrives, so a click skips that like any motion."""
    table = last.snapshot.view
    show = show_for(outcome_of(table), tone_for(audience, seats_pleased(table)))
    return replace(last, rest=show.seconds, sound=show.sound or last.sound)

"""The screen may sleep, except during a game that goes on with nobody at the keys."""

import math

import pygame

INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
# In seconds.
UNTOUCHED_AFTER = 30  # later motion is no answer to the last click
LONGEST_PAUSE = 600  # between two moves of a game that is still being played


class ScreenSaver:
    """Bots are watched, and phones play, without a touch that the system could notice."""

    def __init__(self, now: float) -> None:
        self._touched_at, self._awake_until = now, -math.inf

    def follow(self, events: list[pygame.Event], is_going_on: bool, now: float) -> None:
        if any(event.type in INPUT for event in events):
            self._touched_at, self._awake_until = now, -math.inf
        elif is_going_on and now > self._touched_at + UNTOUCHED_AFTER:
            self._awake_until = now + LONGEST_PAUSE
        may_sleep = now > self._awake_until
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)

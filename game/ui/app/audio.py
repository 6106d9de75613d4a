"""Sounds. Without an audio device the game runs silently."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.paths import asset

ANY_RATE = pygame.AUDIO_ALLOW_FREQUENCY_CHANGE


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no device, Linux's sound library writes many lines straight to standard error."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class Audio:
    """Silent until it is opened, which can take a moment."""

    def __init__(self) -> None:
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._chooser = random.Random()

    def open(self) -> None:
        if sys.platform == "win32":
            # With no device, SDL's usual driver holds the window still for eight seconds.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            with _stderr_silenced():
                # The sounds are mono, and would be kept once for each speaker.
                pygame.mixer.init(channels=1, buffer=1024, allowedchanges=ANY_RATE)
        except pygame.error:
            return
        for path in sorted(asset("sounds").glob("*.wav")):
            name = path.stem.partition("-")[0]
            self._variants.setdefault(name, []).append(pygame.mixer.Sound(path))

    def play(self, name: str, volume: float) -> None:
        """`volume` runs from 0 to 1. Its square makes equal steps sound about equal."""
        if name in self._variants:
            sound = self._chooser.choice(self._variants[name])
            sound.set_volume(volume**2)
            sound.play()

"""Sounds. Without an audio device the game runs silently."""

import random

import pygame

from game.ui.assets import asset


class Audio:
    def __init__(self) -> None:
        self._variants: dict[str, list[pygame.mixer.Sound]] = {}
        self._chooser = random.Random()
        try:
            pygame.mixer.init(buffer=512)
        except pygame.error:
            return
        for path in sorted(asset("sounds").glob("*.wav")):
            name = path.stem.partition("-")[0]
            self._variants.setdefault(name, []).append(pygame.mixer.Sound(path))

    def play(self, name: str) -> None:
        if name in self._variants:
            self._chooser.choice(self._variants[name]).play()

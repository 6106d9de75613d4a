"""The system's text input is on only in a field, or an input method would swallow the shortcuts."""

import pygame
from pygame import Rect

from game.ui.app.manager import SceneManager


class TextInput:
    def __init__(self) -> None:
        self._place: Rect | None = None
        pygame.key.stop_text_input()  # SDL starts with it on

    def follow(self, manager: SceneManager, density: float) -> None:
        """`density` is the surface's pixels per point of the window."""
        place = None
        if manager.scene.is_typing and (focused := manager.scene.focused()):
            field = next(c for c in manager.controls_in_window() if c.key == focused.key)
            place = Rect([round(length * manager.canvas.scale / density) for length in field.rect])
        if place == self._place:
            return
        self._place, manager.keyboard.composing = place, ""
        if place is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect(place)  # the list of candidates opens beside it
            pygame.key.start_text_input()

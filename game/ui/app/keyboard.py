"""What a key means, whatever the layout, the modifiers and the input method."""

from enum import Enum, auto

import pygame

from game.ui.toolkit.scene import ARROWS

REPEATING_KEYS = (*ARROWS, pygame.K_BACKSPACE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE

# What an American keyboard has in each place.
LETTER_AT = {pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)}
DIGIT_AT = {pygame.KSCAN_1 + n: ord(digit) for n, digit in enumerate("1234567890")}
NOT_LATIN = range(0x370, 0x110000)  # Greek, and every script after it
# Greek and Hebrew layouts fill these letters' places with punctuation.
PUNCTUATION = {(pygame.KSCAN_Q, ord(";")), (pygame.KSCAN_Q, ord("/")), (pygame.KSCAN_W, ord("'"))}


class Chord(Enum):
    """What is held with a key. Shift and the locks do not count."""

    PLAIN = auto()
    COMMAND = auto()  # Ctrl, or Cmd
    ALT = auto()
    ALT_GR = auto()  # it types a key's third letter, and Windows takes Ctrl with Alt for it

    @classmethod
    def of(cls, mod: int) -> "Chord":
        if mod & ALT_GR or (mod & COMMAND and mod & pygame.KMOD_LALT):
            return cls.ALT_GR
        if mod & COMMAND:
            return cls.COMMAND
        return cls.ALT if mod & pygame.KMOD_LALT else cls.PLAIN


def key_of(event: pygame.Event) -> int:
    """A Latin letter is itself, wherever it lies. Other letters, and the digits, go by place."""
    key: int = event.key
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if key in NOT_LATIN or (place, key) in PUNCTUATION:
        key = LETTER_AT.get(place, key)
    return DIGIT_AT.get(place, key)


class Keyboard:
    """Sorts the presses and the text that were meant from those that were not."""

    def __init__(self) -> None:
        self.composing = ""  # what an input method has been given, and has not yet made into text
        self._held: set[int] = set()
        self._shortcut: int | None = None

    def press(self, event: pygame.Event) -> int | None:
        """The key, unless it is only repeating or is the input method's."""
        key = key_of(event)
        is_new = key not in self._held or key in REPEATING_KEYS
        self._held.add(key)
        self._shortcut = event.key if Chord.of(event.mod) in (Chord.COMMAND, Chord.ALT) else None
        return key if is_new and not self.composing else None

    def release(self, event: pygame.Event) -> None:
        self._held.discard(key_of(event))
        self._shortcut = None

    def release_all(self) -> None:
        self._held.clear()
        self._shortcut, self.composing = None, ""

    def typed(self, letters: str) -> str:
        """X11 sends Alt+H as the text "h" too. A Mac's Option+A, which types "å", is kept."""
        self.composing = ""
        return "" if [*map(ord, letters.lower())] == [self._shortcut] else letters

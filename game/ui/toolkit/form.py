"""A dialog with names to type, and choices that say why they are greyed out."""

import unicodedata

import pygame
from pygame import FRect

from game.records.seating import LONGEST_NAME
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Point
from game.ui.toolkit.scene import CONFIRM_KEYS, Dialog

FONTS = (theme.REGULAR, theme.SEMIBOLD, theme.BOLD, theme.SERIF)
NO_LETTER = "\U0010fffd"  # for private use


def can_show(letter: str) -> bool:
    """A font draws one and the same box for every letter that it lacks."""

    def drawn(character: str, font: str) -> bytes:
        return pygame.image.tobytes(text.render(character, font, 20, theme.IVORY), "RGBA")

    return letter.isprintable() and all(drawn(letter, f) != drawn(NO_LETTER, f) for f in FONTS)


class Form(Dialog):
    longest, too_long = LONGEST_NAME, f"A name may have {LONGEST_NAME} letters."
    edited = ""  # the field being typed in; in any other, typing replaces the text
    _was_focused = ""  # a first click selects a field's text, and a second goes to its end

    def write(self, key: str, words: str) -> None:
        """A field's text has changed."""

    def leave_field(self) -> None:
        """Enter was pressed in a field."""

    def field(self, key: str, rect: FRect, words: str, default: str) -> Control:
        def place_caret() -> None:
            self.edited = key if self._was_focused == key else ""

        return Control(key, rect, words, place_caret, Look.FIELD, default, key != self.edited)

    @property
    def is_typing(self) -> bool:
        focused = self.focused()
        return focused is not None and focused.look is Look.FIELD

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        self._was_focused = self.focus

    def on_text(self, letters: str) -> None:
        if not self.is_typing:
            return
        # An accent may arrive after its letter.
        words = unicodedata.normalize("NFC", self._kept() + letters).lstrip()
        if not all(can_show(letter) for letter in words if letter not in self._kept()):
            self.stage.tell("The game’s typeface does not have that letter.", 3)
        elif len(words) > self.longest:
            self.stage.tell(self.too_long, 3)
        elif words:
            self._type(words)

    def on_key(self, key: int, shift: bool = False) -> None:
        if self.is_typing and key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._type(self._kept()[:-1])
        elif not (self.is_typing and key in CONFIRM_KEYS):
            super().on_key(key, shift)
        elif key != pygame.K_SPACE:
            self.leave_field()
        if self.focus != self.edited:
            self.edited = ""

    def _kept(self) -> str:
        """The part of the focused field that typing does not replace."""
        field = self.focused()
        return field.label if field and not field.on else ""

    def _type(self, words: str) -> None:
        field = self.focused()
        assert field is not None
        self.focus = self.edited = field.key
        self.write(field.key, words)

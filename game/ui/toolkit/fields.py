"""Typing into text fields."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.runs import JOINERS

IN_COLOUR = "\ufe0f"  # invisible, after an emoji
LONGEST_PASTE = 1000  # more than any field holds


class TextFields:
    """A scene's text fields. The scene keeps their text, and sets this as its `fields`.

    A field's text is selected when it gets the focus, so that typing replaces it. A second click
    puts the caret at its end.
    """

    def __init__(
        self,
        on_change: Callable[[str, str], None],
        on_enter: Callable[[], None],
        longest: int,
        too_long: str = "",
    ) -> None:
        """`on_change` is given the field's key and its new text."""
        self._on_change, self.on_enter, self._longest = on_change, on_enter, longest
        self._too_long = too_long or f"A name may have {longest} letters."
        self.with_caret = ""  # the key of the field that is being typed in
        self.focus_before_click = ""

    def control(self, key: str, rect: FRect, words: str, placeholder: str) -> Control:
        on_click, is_selected = partial(self._click, key), key != self.with_caret
        return Control(key, rect, words, on_click, Look.FIELD, placeholder, is_selected)

    def type(self, field: Control, letters: str) -> str:
        """Returns why the letters were refused, if they were."""
        kept = _unselected(field)
        words = unicodedata.normalize("NFC", kept + letters).lstrip()  # an accent may come late
        if not all(text.can_type(letter) for letter in words if letter not in kept):
            return "This computer has no font for that letter."
        if len(words) > self._longest:
            return self._too_long
        if words:
            self._set(field, words)
        return ""

    def erase(self, field: Control) -> None:
        self._set(field, _unselected(field).rstrip(IN_COLOUR)[:-1].rstrip(JOINERS))

    def _click(self, key: str) -> None:
        self.with_caret = key if self.focus_before_click == key else ""

    def _set(self, field: Control, words: str) -> None:
        self.with_caret = field.key
        self._on_change(field.key, words)


def one_line(pasted: str) -> str:
    return " ".join(pasted.strip()[:LONGEST_PASTE].split())


def with_composing(field: Control, composing: str) -> Control:
    """The field as it is drawn while an input method is making a word."""
    return replace(field, label=_unselected(field) + composing, on=False)


def _unselected(field: Control) -> str:
    return "" if field.on else field.label

"""A lesson or a puzzle in words, for the speech: the table, and the coach's note."""

from collections.abc import Callable

from game.text.table_words import card_list
from game.ui.scenes.learn.notes import CoachNote
from game.ui.table.narrator import TableNarrator
from game.ui.table.status import Wait
from game.ui.table.table import Table


class ExerciseNarrator(TableNarrator):
    def __init__(self, table: Table, note: Callable[[], CoachNote]) -> None:
        super().__init__(table)
        self._note = note
        self._said_note: CoachNote | None = None
        self.title = ""

    def news(self) -> list[str]:
        """A note is said again if it is shown again, as after the same wrong answer."""
        title = self.title * (self._said_note is None)
        self._said_note = self._said_note or CoachNote()
        news, note = super().news(), self._note()
        if note is self._said_note or self._table.controller.timeline.is_busy:
            return [*filter(None, (title, *news))]
        self._said_note = note
        return [*filter(None, (title, *news, *_in_words(note)))]

    def everything(self) -> list[str]:
        return [self.title, *super().everything(), *_in_words(self._note())]

    def task(self) -> list[str]:
        """The usual line says whether you can follow suit, which may be the very question."""
        is_following = self._table.controller.wait is Wait.MOVE and self._table.view.trick
        return ["Choose a card"] if is_following else super().task()


def _in_words(note: CoachNote) -> list[str]:
    marked = f"Marked on the table: {card_list(note.marked)}" * bool(note.marked)
    return [note.heading, note.words, marked] if note.words else []

"""Notices at the top of the window, and reminders while saving fails."""

from game.storage.database import Database
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.scene import LONG_NOTICE_SECONDS

READ_SECONDS = 3.0  # after this long, a click or a key clears it
RETRY_SECONDS = 3.0
REMINDER_SECONDS = 120.0
NARROW, WIDE = 380, 640  # narrow keeps clear of the table's score and trump


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.words = ""
        self._age = self._length = self._retry_in = self._remind_in = 0.0
        self.collect(0)

    def show(self, words: str, seconds: float) -> None:
        self.words, self._age, self._length = words, 0, seconds

    def clear_if_read(self) -> None:
        if self._age > READ_SECONDS:
            self.words = ""

    def age(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= self._length:
            self.words = ""

    def collect(self, seconds: float) -> None:
        """Show whatever the database has to report."""
        self._watch_saving(seconds)
        if self._database.notice:
            self.show(self._database.notice, LONG_NOTICE_SECONDS)
            self._database.notice = ""

    def _watch_saving(self, seconds: float) -> None:
        database = self._database
        if not database.failure:
            self._retry_in, self._remind_in = RETRY_SECONDS, 0
            return
        self._retry_in -= seconds
        self._remind_in -= seconds
        if self._retry_in <= 0:
            self._retry_in = RETRY_SECONDS
            database.retry()
        if self._remind_in <= 0 and database.failure:
            self._remind_in = REMINDER_SECONDS
            words = f"You can play, but nothing is being saved: {database.failure}"
            self.show(words, LONG_NOTICE_SECONDS)

    def draw(self, canvas: Canvas, is_narrow: bool) -> None:
        if self.words:
            style = theme.LABEL
            room = min(NARROW if is_narrow else WIDE, text.width(self.words, style) + 1)
            height = text.paragraph_height(self.words, style, room)
            box = centred((canvas.rect.centerx, 18 + height / 2), room + 28, height + 20)
            canvas.box(box, theme.IVORY, edge=theme.INK)
            canvas.paragraph(self.words, (box.x + 14, box.y + 10), room, style, theme.INK, True)
        elif self._database.failure:
            words, style = "Not saving", theme.CAPTION
            size = (text.width(words, style) + 24, style.line + 4)
            box = centred((canvas.rect.centerx, 2 + size[1] / 2), *size)
            canvas.box(box, theme.RED, 10, theme.IVORY)
            canvas.text(words, box.center, style, theme.IVORY, "center")

"""Notices that lie over the scene, and reminders while saving fails."""

from collections.abc import Callable

from pygame import FRect

from game.storage.database import Database
from game.ui.app.notice_place import PADDING, clear_place, hides_a_title
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.layout import inset
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Shown, centred
from game.ui.toolkit.scene import Scene

READ_SECONDS = 3.0  # after this long, a click or a key clears it
SECONDS_A_WORD = 1.5  # news of the saved games is told only once, so it waits for a slow reader
RETRY_SECONDS = 3.0
REMINDER_SECONDS = 120.0
NO_FONT = (
    "Some letters show as small boxes, because this computer has no font for them."
    " To see them, install one, such as Noto, and start the game again."
)


class Notices:
    def __init__(self, database: Database, say: Callable[[str], None]) -> None:
        self._database, self._say = database, say
        self.words = ""
        self._age = self._length = self._retry_in = self._remind_in = 0.0
        self._place = FRect()
        self._placed_for: object = None
        self._lacks_font = self._has_told_of_font = False
        self.collect(0)

    def show(self, words: str, seconds: float) -> None:
        self.words, self._age, self._length = words, 0, seconds
        self._say(words)

    def clear_if_read(self) -> None:
        if self._age > READ_SECONDS:
            self.words = ""

    def age(self, seconds: float) -> None:
        self._age += seconds
        if self._age >= self._length:
            self.words = ""

    @property
    def is_one_waiting(self) -> bool:
        return self._lacks_font and not self._has_told_of_font

    def collect(self, seconds: float) -> None:
        """Show whatever the database or the last drawing has to report."""
        if self.is_one_waiting and not self.words:
            self._has_told_of_font = True
            self.show(NO_FONT, LONG_NOTICE_SECONDS)
        self._watch_saving(seconds)
        if self._database.notice:
            to_read = SECONDS_A_WORD * len(self._database.notice.split())
            self.show(self._database.notice, max(LONG_NOTICE_SECONDS, to_read))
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

    def place(self, canvas: Canvas, scene: Scene) -> FRect:
        """Ask once the scene is drawn. A notice stays put, unless a title appears under it."""
        shown, key = (
            canvas.shown or [],
            (self.words, id(scene), tuple(canvas.rect), appearance.current),
        )
        if key != self._placed_for or hides_a_title(self._place, shown):
            # A page that has been reflowed lists its own controls among what is shown.
            unmoved = [] if appearance.current.is_double else scene.controls()
            controls = [Shown(control.rect, "control") for control in unmoved]
            self._place = clear_place(self.words, canvas.rect, shown + controls)
            self._placed_for = key
        return self._place

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self._lacks_font = bool(canvas.lacking)
        if self.words:
            box = self.place(canvas, scene)
            inner = inset(box, *PADDING)
            canvas.panel(box, theme.IVORY, 10, theme.BRASS, 2)
            canvas.paragraph(self.words, inner.topleft, inner.w + 0.1, theme.LABEL, theme.INK, True)
        elif self._database.failure:
            words, style = "Not saving", theme.CAPTION
            size = (text.width(words, style) + 24, style.line + 4)
            box = centred((canvas.rect.centerx, 2 + size[1] / 2), *size)
            canvas.box(box, theme.RED, 10, theme.IVORY)
            canvas.text(words, box.center, style, theme.IVORY, "center")

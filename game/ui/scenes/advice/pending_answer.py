"""An answer that a dialog waits for, while the coach works it out in the background."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.jobs.thinker import Thinker
from game.ui.toolkit import theme
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.paint.canvas import Canvas

T = TypeVar("T")


class PendingAnswer(Generic[T]):
    def __init__(
        self, dialog: Dialog, thinker: Thinker, function: Callable[..., T], *args: object
    ) -> None:
        self._dialog, self._thinker, self._function, self._args = dialog, thinker, function, args
        self.answer: T | None = None
        self._has_failed = False

    @property
    def is_busy(self) -> bool:
        return self.answer is None and not self._has_failed

    def update(self) -> None:
        try:
            if self.is_busy:
                self.answer = self._thinker.ask(self._function, *self._args)
        except Exception:  # the worker has logged it
            self._has_failed = True

    def draw(self, canvas: Canvas) -> None:
        """Say why there is no answer yet."""
        words = "Working it out…" if self.is_busy else "The coach could not work that out."
        canvas.text(words, self._dialog.body.center, theme.BODY, theme.MUTED, "center")

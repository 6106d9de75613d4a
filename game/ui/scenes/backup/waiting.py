"""A dialog that waits for the disk in a thread, and then says how it went."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from game.records.errors import StoreError, UnreadableFile
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

T = TypeVar("T")
WIDTH, GAP = 740, 12
WAIT_SECONDS = 0.005  # of each frame, which leaves the thread free to work


class WaitingScene(Dialog, Generic[T]):
    def __init__(
        self,
        host: Host,
        titles: tuple[str, str, str],
        work: Callable[[], T],
        done: Callable[[T], Sequence[str]],
    ) -> None:
        """The titles are for meanwhile, for success and for failure. `done` gives the words."""
        super().__init__(host)
        self._titles, self._done = titles, done
        thread = ThreadPoolExecutor(1)
        self._work: Future[T] | None = thread.submit(work)
        thread.shutdown(wait=False)  # the program still waits for it before it ends
        self._show(titles[0], ["This will not take long."])

    @property
    def is_moving(self) -> bool:
        return self._work is not None

    def controls(self) -> list[Control]:
        return [Control("back", self.main_button_place, "Done", self.back, enabled=not self._work)]

    def back(self) -> None:
        if not self._work:
            super().back()

    def update(self, seconds: float) -> None:
        if (work := self._work) and wait([work], WAIT_SECONDS).done:
            self._work = None
            try:
                self._show(self._titles[1], self._done(work.result()))
            except UnreadableFile as error:
                self._show(self._titles[2], [f"That file cannot be used: {error.reason}."])
            except StoreError as error:
                self._show(self._titles[2], [f"The game {error}."])

    def _show(self, title: str, paragraphs: Sequence[str]) -> None:
        self.title, self.paragraphs = title, paragraphs
        heights = (text.paragraph_height(p, theme.BODY, WIDTH - 2 * MARGIN) for p in paragraphs)
        self.size = (WIDTH, self.head + sum(height + GAP for height in heights) + FOOT)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.body.topleft
        for words in self.paragraphs:
            y = canvas.paragraph(words, (x, y), self.body.w, centre=True) + GAP

"""Opening a game's file: one that is dropped on the window, or one chosen from a list."""

import os
from functools import partial
from pathlib import Path

from game import paths
from game.coach.review import Review
from game.engine.errors import EuchreError
from game.engine.view import View
from game.records.errors import UnreadableFile
from game.records.files import SUFFIXES, parse
from game.records.json_input import read_bytes
from game.text.phrases import full_date
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.layout import Space, columns, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

HOW = (
    "To review a game that was saved as a .euchre or .egn file, drag the file onto this window"
    " and let go."
)
FOUND = "Or choose one from your Documents, Downloads or Desktop:"
NONE_FOUND = "There are no such files in your Documents, Downloads or Desktop folders."
ROWS, ROW, GAP = 5, 58, 8


def review_of_file(path: Path, hand_in_play: View | None) -> Review:
    """Raises `CannotOpen`."""
    try:
        # A command may read a pipe, but here waiting for one would freeze the window.
        if os.path.exists(path) and not (path.is_file() or path.is_dir()):  # noqa: PTH110
            raise EuchreError("it is a pipe or a device, not a file")
        review = Review.of_file(parse(read_bytes(path)))
    except EuchreError as error:
        reason = error.reason if isinstance(error, UnreadableFile) else str(error)
        name = text.shorten(path.name, theme.LABEL, 400)
        message = f"“{name}” could not be opened: {reason}"
        raise routes.CannotOpen(message, LONG_NOTICE_SECONDS) from error
    if hand_in_play and review.gives_away(hand_in_play):
        raise routes.CannotOpen(
            "That file holds the hand you are playing. Finish the hand to review it."
        )
    return review


def _is_game(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


class OpenFileScene(Dialog):
    title = "Open a file"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.pager = Pager(self, 2 * ROWS)
        self.files = paths.files_in_usual_folders(_is_game)
        self.advice = (HOW, FOUND if self.files else NONE_FOUND)
        self.across, width = (1, 740) if len(self.files) <= ROWS else (2, 980)
        heights = (
            text.paragraph_height(words, theme.BODY, width - 2 * MARGIN) for words in self.advice
        )
        self._list_top = sum(heights) + 22
        shown = min(len(self.files), ROWS)
        self.size = (width, self.head + self._list_top + (ROW + GAP) * shown + FOOT)

    def controls(self) -> list[Control]:
        (top_row,) = rows(self.body, [Space(self._list_top), ROW])
        places = [at for top in columns(top_row, self.across) for at in stack(top, ROWS, GAP)]
        buttons = []
        for (when, path), place in self.pager.placed(self.files, places):
            name = text.shorten(path.name, theme.LABEL, place.w - 24)
            note = f"In {path.parent.name}, saved {full_date(when)}, {when:%H:%M}"
            action = partial(self.host.open, routes.ReviewFile(path))
            buttons.append(Control(f"file:{path}", place, name, action, note=note))
        return [*buttons, self.back_button(), *self.pager.buttons(self.files, "Newer", "Older")]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, (how, more) = self.body, self.advice
        y = canvas.paragraph(how, body.topleft, body.w, centre=True)
        canvas.paragraph(more, (body.x, y + 12), body.w, ink=theme.MUTED, centre=True)

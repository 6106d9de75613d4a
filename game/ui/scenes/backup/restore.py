"""Choosing a backup, and restoring from it."""

from dataclasses import astuple, fields
from functools import partial
from pathlib import Path

from game import paths
from game.storage import backup_folder, backups
from game.storage.database import Database
from game.storage.restoring import Restored, restore
from game.storage.settings import load_settings
from game.text import backup_words
from game.text.phrases import counted, full_date
from game.ui.scenes.backup.waiting import WaitingScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog, QuestionScene
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.layout import Space, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

WIDTH, ROWS, ROW, GAP = 740, 4, 62, 8
FOUND = "Choose a backup. If yours is on a memory stick, drag it from there onto this window."
NONE_FOUND = (
    "There is no backup in your Documents, Downloads or Desktop folders."
    " If yours is on a memory stick, drag it from there onto this window."
)
PROMISE = "Its games and results will be added to those on this computer. Nothing here is lost."


class RestoreScene(Dialog):
    title = "Restore"

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database, self.pager = database, Pager(self, ROWS)
        copied = paths.files_in_usual_folders(backup_folder.is_backup)
        self.files = [
            (when, path, path.stem, f"In {path.parent.name}, saved") for when, path in copied
        ]
        for when, path in backup_folder.listed(database.path.parent):
            if games := backups.games_in(path):  # a new computer's first one is empty
                note = f"{counted(games, 'game')}, saved"
                self.files.append((when, path, "The game’s own backup", note))
        self.advice = FOUND if self.files else NONE_FOUND
        self._list_top = text.paragraph_height(self.advice, theme.BODY, WIDTH - 2 * MARGIN) + 12
        shown = min(len(self.files), ROWS)
        self.size = (WIDTH, self.head + self._list_top + (ROW + GAP) * shown + FOOT)

    def controls(self) -> list[Control]:
        (top,) = rows(self.body, [Space(self._list_top), ROW], 0)
        buttons, places = [], stack(top, ROWS, GAP)
        for (when, path, name, note), at in self.pager.placed(self.files, places):
            label = text.shorten(name, theme.LABEL, at.w - 24)
            note = f"{note} {full_date(when)}, {when:%H:%M}"
            buttons.append(Control(f"file:{path}", at, label, partial(self._ask, path), note=note))
        return [*buttons, self.back_button(), *self.pager.buttons(self.files, "Previous", "More")]

    def _ask(self, path: Path) -> None:
        self.back()
        self.host.open(question(self.host, self.database, path))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(self.advice, self.body.topleft, self.body.w, centre=True)


def question(host: Host, database: Database, path: Path) -> QuestionScene:
    begin = partial(_begin, host, database, path)
    return QuestionScene(host, "Restore this backup?", PROMISE, "Cancel", "Yes, restore it", begin)


def _begin(host: Host, database: Database, path: Path) -> None:
    database.retry()
    before = load_settings(database)
    if database.failure:
        host.notify(f"Nothing was restored: {database.failure}", LONG_NOTICE_SECONDS)
        return

    def done(restored: Restored) -> list[str]:
        after = load_settings(database)
        for name in (field.name for field in fields(after)):
            if getattr(after, name) != getattr(before, name):
                host.change_setting(name, getattr(after, name))
        return backup_words.restored(*astuple(restored))

    titles = ("Restoring…", "The backup is restored", "Nothing was restored")
    host.open(WaitingScene(host, titles, partial(restore, database.path, path), done))

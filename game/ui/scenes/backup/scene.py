"""The screen that offers Back up and Restore, and where a backup is to go."""

from datetime import datetime
from functools import partial

from pygame import FRect

from game import paths
from game.storage import backup_folder, backups
from game.storage.database import Database
from game.text.phrases import counted, full_date
from game.ui.scenes.backup.restore import RestoreScene
from game.ui.scenes.backup.waiting import WaitingScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog
from game.ui.toolkit.layout import Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

WIDTH, BUTTON, GAP = 740, 72, 18
ABOUT = (
    "A backup is one file that holds everyone’s games, results and settings."
    " To move to a new computer, back up here and restore there."
)
WHERE = "Choose the folder to put it in."
NEXT = (
    "Copy it to a memory stick, or email it to yourself."
    " On another computer, open Euchre Table and drag the file onto the window."
)


def _height(words: str, style: theme.Type) -> float:
    return text.paragraph_height(words, style, WIDTH - 2 * MARGIN)


class BackupScene(Dialog):
    title = "Back up and restore"

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database = database
        self.note = "The game also keeps backups of its own."
        if dated := backup_folder.listed(database.path.parent):
            self.note += f" The latest is from {full_date(dated[0].made)}."
        self._heights = [_height(ABOUT, theme.BODY), BUTTON, _height(self.note, theme.SMALL)]
        self.size = (WIDTH, self.head + sum(self._heights) + 2 * GAP + FOOT)

    def controls(self) -> list[Control]:
        host, database = self.host, self.database
        left, right = columns(rows(self.body, self._heights, GAP)[1], 2)

        def back_up() -> None:
            host.open(FolderScene(host, database))

        def restore() -> None:
            host.open(RestoreScene(host, database))

        return [
            Control("back_up", left, "Back up…", back_up, note="Make a copy to keep"),
            Control("restore", right, "Restore…", restore, note="Add the games in a backup"),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        about, _, note = rows(self.body, self._heights, GAP)
        canvas.paragraph(ABOUT, about.topleft, about.w, centre=True)
        canvas.paragraph(self.note, note.topleft, note.w, theme.SMALL, theme.MUTED, True)


class FolderScene(Dialog):
    title = "Back up"

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database, self.folders = database, paths.usual_folders()
        self.folder = next(iter(self.folders))
        height = _height(WHERE, theme.BODY) + GAP + theme.BUTTON_HEIGHT
        self.size = (WIDTH, self.head + height + GAP + FOOT)

    @property
    def _row(self) -> FRect:
        return rows(self.body, [Space(), theme.BUTTON_HEIGHT, Space(GAP)], 0)[0]

    def controls(self) -> list[Control]:
        names = {name: name for name in self.folders}
        return [
            Control("save", self.main_button_place, "Back up", self._back_up),
            *choices("folder", self._row, names, self.folder, partial(setattr, self, "folder")),
            self.back_button("Cancel"),
        ]

    def _back_up(self) -> None:
        path = backup_folder.free_name(self.folders[self.folder], datetime.now())

        def done(games: int) -> list[str]:
            where = f"It is in your {self.folder} folder, and is called “{path.stem}”."
            return [f"The backup holds {counted(games, 'game')}. {where}", NEXT]

        with reporting_errors(self.host, "No backup was made"):
            work = backups.writer(self.database, path)
            titles = ("Backing up…", "Your backup is ready", "No backup was made")
            self.back()
            self.host.open(WaitingScene(self.host, titles, work, done))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(WHERE, self.body.topleft, self.body.w, centre=True)

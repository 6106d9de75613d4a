"""Writing a game to a file: its kind, its name and its folder."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game import paths
from game.coach.exporting import Export, refusal
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.records import egn, files
from game.records.errors import RulesNotInEgn
from game.records.record import Record
from game.records.seating import LONGEST_NAME
from game.text import rule_words
from game.text.phrases import listed
from game.ui.scenes.history.file_names import file_name
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import MARGIN, Dialog, QuestionScene
from game.ui.toolkit.fields import TextFields
from game.ui.toolkit.host import LONG_NOTICE_SECONDS
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

KINDS = {files.SUFFIX: "For Euchre Table (.euchre)", egn.SUFFIX: "For other programs (.egn)"}
ABOUT = {
    files.SUFFIX: "Holds every deal, move and rule. Anyone who has Euchre Table can open it.",
    egn.SUFFIX: "Euchre Game Notation, a public format. The coach’s grades go in as notes.",
}
WIDTH, LABELS, ROW = 760, 100, 48
GRADING_SIZE = (660, 290)
SHOWN_NAME = 440  # the room for the file's name beside the history's list


def _why_no_egn(record: Record) -> str:
    error = refusal(record, egn.SUFFIX)
    if isinstance(error, RulesNotInEgn):
        phrases = [rule_words.chosen(record.game.rules, name).phrase for name in error.switches]
        return f"An .egn file cannot hold a game with {listed(phrases)}."
    return f"This game cannot be an .egn file: {error}." if error else ""


class ExportScene(Dialog):
    title = "Export this game"

    def __init__(
        self,
        host: Host,
        thinker: Thinker,
        record: Record,
        name: str,
        folder: str,
        done: Callable[[str, str], None],
    ) -> None:
        """`done` is given the folder and the name of the file."""
        super().__init__(host)
        self.thinker, self.done = thinker, done
        self.fields: TextFields = TextFields(self._on_typed, self._submit, LONGEST_NAME)
        self.record, self.name, self.default_name = record, name, name
        self.suffix, self.folders = files.SUFFIX, paths.usual_folders()
        self.folder = folder if folder in self.folders else next(iter(self.folders))
        self.no_egn = _why_no_egn(record)
        self.export: Export | None = None  # while it is being graded
        self._may_replace = False
        notes = (*ABOUT.values(), self.no_egn)
        self._note_height = max(
            text.paragraph_height(note, theme.SMALL, WIDTH - 2 * MARGIN - LABELS) for note in notes
        )
        self.size = self._form_size = (WIDTH, self.head + 3 * ROW + self._note_height + 148)

    @property
    def is_moving(self) -> bool:
        return self.export is not None

    @property
    def places(self) -> list[FRect]:
        """For the kind, the note on it, the name and the folder."""
        (form,) = columns(self.body, [Space(LABELS), FILL])
        return rows(form, [Space(8), ROW, Space(8), self._note_height, ROW, ROW], 16)

    def controls(self) -> list[Control]:
        if self.export:
            save_now = partial(self._finish, self.export)
            return [
                self.back_button("Cancel"),
                Control("now", self.footer_right(320), "Save now, with fewer grades", save_now),
            ]
        kind, _, name, folder = self.places
        ours, public = choices("kind", kind, KINDS, self.suffix, partial(setattr, self, "suffix"))
        names = {name: name for name in self.folders}
        return [
            Control("save", self.main_button_place, "Export", self._submit),
            ours,
            replace(public, enabled=not self.no_egn, refusal=self.no_egn),
            self.fields.control("name", name, self.name, self.default_name),
            *choices("folder", folder, names, self.folder, partial(setattr, self, "folder")),
            self.back_button("Cancel"),
        ]

    def _on_typed(self, key: str, words: str) -> None:
        self.name = words

    def _submit(self) -> None:
        try:
            name = file_name(self.name.strip() or self.default_name, self.suffix)
            export = Export(self.record, self.folders[self.folder] / name)
        except EuchreError as error:
            self.host.notify(f"Not exported: {error}")
            self.focus = "name"
            return
        self._begin(export, may_replace=False)

    def _begin(self, export: Export, may_replace: bool) -> None:
        self.export, self._may_replace = export, may_replace
        self.focus, self.size = "", GRADING_SIZE
        self.host.block_input()  # other buttons take the place of the one just pressed
        self.update(0)

    def update(self, seconds: float) -> None:
        export = self.export
        if export and (self._must_ask(export) or export.work(self.thinker)):
            self._finish(export)

    def _must_ask(self, export: Export) -> bool:
        """Checked every frame, since the file may appear while the game is graded."""
        return not self._may_replace and os.path.lexists(export.path)

    def _ask_to_replace(self, export: Export) -> None:
        self.focus = "name"
        question = f"You already have “{export.path.name}” in your {self.folder} folder."
        answers = ("No, keep it", "Yes, replace it")
        agree = partial(self._begin, export, may_replace=True)
        self.host.open(QuestionScene(self.host, "Replace that file?", question, *answers, agree))

    def _finish(self, export: Export) -> None:
        self.export, self.size = None, self._form_size
        if self._must_ask(export):
            self._ask_to_replace(export)
            return
        try:
            export.write()
        except EuchreError as error:
            self.host.notify(f"Not exported: {error}", LONG_NOTICE_SECONDS)
            return
        self.back()
        name = text.shorten(export.path.stem, theme.SMALL, SHOWN_NAME) + export.path.suffix
        self.done(self.folder, name)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.export:
            self._paint_progress(canvas, self.export.progress)
            return
        kind, about, name, folder = self.places
        for label, place in (("Kind", kind), ("Name", name), ("Folder", folder)):
            canvas.text(label, (self.body.x, place.centery), theme.LABEL)
        note, ink = (self.no_egn, theme.GOLD) if self.no_egn else (ABOUT[self.suffix], theme.MUTED)
        canvas.paragraph(note, about.topleft, about.w, theme.SMALL, ink)

    def _paint_progress(self, canvas: Canvas, progress: float) -> None:
        x, y = self.body.center
        step = theme.BODY.line + 12
        canvas.text("The coach is grading every decision…", (x, y - step), anchor="center")
        canvas.progress(FRect(x - 240, y - 8, 480, 16), progress, theme.WELL)
        canvas.text(f"{progress:.0%}", (x, y + step), theme.LABEL, anchor="center")

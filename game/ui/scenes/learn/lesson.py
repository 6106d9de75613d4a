"""One deal of a lesson."""

from collections.abc import Callable

from game.ai import book
from game.coach import reasons
from game.coach.lessons import Lesson, Step
from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.match.school import LessonSession
from game.storage.aids import Aids
from game.storage.database import Database
from game.text import table_words
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.notes import Note
from game.ui.scenes.learn.table import SchoolTable
from game.ui.table.aids import draw_aids
from game.ui.table.lines import trick_note
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

Exit = Callable[[bool], None]  # told whether the lesson was finished


class LessonScene(SchoolTable):
    match: LessonSession

    def __init__(
        self,
        host: Host,
        database: Database,
        thinker: Thinker,
        lesson: Lesson,
        number: int,
        on_exit: Exit,
    ) -> None:
        super().__init__(host, database, thinker, LessonSession(lesson.deals[number]))
        self.database, self.thinker = database, thinker
        self.lesson, self.number, self._on_exit = lesson, number, on_exit
        self._noted: object = None
        self._has_played_on = False
        if self.view.log:
            self.spread_cards(lesson.deals[number].hide_bids)
        self._follow_script()

    @property
    def step(self) -> Step | None:
        return self.match.script.step

    @property
    def _speaks_now(self) -> bool:
        """Whether the step is a note about the table as it lies."""
        step = self.step
        return bool(step and step.say and not (step.clear and self.controller.holds_trick))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._follow_script()

    def _follow_script(self) -> None:
        """The note changes only once the cards lie still."""
        controller, step = self.controller, self.step
        controller.is_reading = step is None or bool(step.say)
        moment = (self.match.script.number, len(self.view.tricks), controller.holds_trick)
        if controller.timeline.is_busy or moment == self._noted:
            return
        self._noted = moment
        if controller.holds_trick and not self._speaks_now:
            self.note = Note("That trick", f"{trick_note(self.view, self.names)}.")
        elif step and step.play_on and self._has_played_on:
            self.note = Note("Coach", "Play on, any way you like.")
        elif step and step.words:
            heading = "Your turn" if step.ask else "Coach"
            self.show(Note(heading, step.words, step.marked, told=step.told(self.view)))

    def go_on(self) -> None:
        if self._speaks_now:
            self.match.script = self.match.script.read()
        if self.step is not None:
            if self.controller.holds_trick and not self._speaks_now:
                self.controller.sweep()
            self._follow_script()
        elif self.number + 1 < len(self.lesson.deals):
            self.host.go(
                LessonScene(
                    self.host,
                    self.database,
                    self.thinker,
                    self.lesson,
                    self.number + 1,
                    self._on_exit,
                )
            )
        else:
            self._on_exit(True)

    def leave(self) -> None:
        self._on_exit(False)

    def show_answer(self) -> None:
        step, view = self.step, self.view
        assert step is not None
        move = step.accepted(view)[0] if step.ask else book.advise(view).move
        why = step.why or reasons.explain(view, move).text
        self.show(Note(table_words.move_words(view, move), why, told=move))

    def _play(self, move: Move) -> None:
        assert self.step is not None
        if objection := self.step.objection(self.view, move):
            is_legal = move in self.view.legal_moves()
            told = self.step.told(self.view, move) if self.step.ask else None
            self.object_to(move, "Try again" if is_legal else "Not allowed", objection, told)
        else:
            self._has_played_on, self.note = bool(self.step.play_on), Note()
            self._commit(move)
            self._follow_script()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        layout, deal = self.layout, self.match.script.deal
        part = f"Part {self.number + 1} of {len(self.lesson.deals)}"
        notes.draw_standing(canvas, layout, self.lesson.title, part)
        draw_aids(canvas, layout, self.controller.snapshot, Aids(ladder=deal.ladder))

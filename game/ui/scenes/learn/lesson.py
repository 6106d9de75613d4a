"""One deal of a lesson."""

from dataclasses import replace

from game.ai import book
from game.coach import reasons
from game.coach.lessons import Lesson, LessonDeal, LessonStep, find_lesson
from game.engine.moves import Move
from game.engine.view import View
from game.match.lesson import ScriptedDeal
from game.records.record import Record
from game.storage.aids import Aids
from game.storage.database import Database
from game.storage.lessons import finish_lesson, keep_part, parts_reached
from game.storage.settings import Settings
from game.text import table_words
from game.ui import routes
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.exercise import ExerciseScene
from game.ui.scenes.learn.notes import CoachNote
from game.ui.table.aids import draw_aids
from game.ui.table.controller import TableController
from game.ui.table.lines import trick_note
from game.ui.table.notes import Line
from game.ui.table.picture import Picture
from game.ui.table.status import Wait
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

PLAIN_TURN = "Your turn: choose a card"


def resume_lesson(host: Host, database: Database, key: str) -> "LessonScene":
    lesson = find_lesson(key)
    return LessonScene(host, database, lesson, lesson.part_to_open(parts_reached(database)))


def _lesson_settings(settings: Settings, deal: LessonDeal) -> Settings:
    """Nothing plays itself, and each trick stays until the learner has read about it."""
    return replace(
        settings,
        real_cards=deal.real_cards,
        auto_deal=False,
        play_last=False,
        play_forced=False,
        offer_claim=False,
        finish_decided=False,
        hold_tricks=True,
    )


class LessonScene(ExerciseScene):
    def __init__(self, host: Host, database: Database, lesson: Lesson, number: int) -> None:
        deal = lesson.deals[number]
        self.deal = ScriptedDeal(deal)
        self.match = self.deal.match
        self.controller = TableController(
            host, self.match, lambda: _lesson_settings(host.settings, deal)
        )
        super().__init__(host, self.controller, self.match.players)
        self.database, self.lesson, self.number = database, lesson, number
        self.narrator.title = f"{lesson.title}, part {number + 1} of {len(lesson.deals)}"
        self.narrator.hides_bids = deal.hide_bids
        self._note_shown_at: object = None
        self._has_played_on = False
        self._opens_mid_hand = bool(self.table.view.tricks)
        if self.table.view.log:
            self.spread_cards()
        self._follow_script()

    def record_for_log(self) -> Record:
        return self.match.record_for_log()

    def hand_in_play(self) -> View:
        return self.match.public_view()

    @property
    def step(self) -> LessonStep | None:
        return self.deal.script.step

    @property
    def _is_note_due(self) -> bool:
        """Whether the step is a note about the table as it lies."""
        step = self.step
        return bool(step and step.say and not (step.clear and self.controller.holds_trick))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._follow_script()

    def _follow_script(self) -> None:
        """The note changes only once the cards lie still."""
        controller, step = self.controller, self.step
        controller.is_paused = step is None or bool(step.say)
        moment = (self.deal.script.number, len(self.table.view.tricks), controller.holds_trick)
        if controller.timeline.is_busy or moment == self._note_shown_at:
            return
        self._note_shown_at = moment
        if controller.holds_trick and not self._is_note_due:
            self.note = CoachNote("That trick", f"{trick_note(self.table.view, self.table.names)}.")
        elif step and step.play_on and self._has_played_on:
            self.note = CoachNote("Coach", "Play on, any way you like.")
        elif step and step.words:
            heading = "Your turn" if step.ask else "Coach"
            self.show(CoachNote(heading, step.words, step.marked, told=step.told(self.table.view)))

    def go_on(self) -> None:
        if self._is_note_due:
            self.deal.next_step()
        if self.step is not None:
            if self.controller.holds_trick and not self._is_note_due:
                self.controller.sweep()
            self._follow_script()
        elif self.number + 1 < len(self.lesson.deals):
            keep_part(self.database, self.lesson.key, self.number + 1)
            self.host.go(LessonScene(self.host, self.database, self.lesson, self.number + 1))
        else:
            finish_lesson(self.database, self.lesson.key)
            self.host.play_sound("win")
            self._show_list(is_finished=True)

    def back(self) -> None:
        self._show_list(is_finished=False)

    def _show_list(self, is_finished: bool) -> None:
        self.host.go(routes.Menu())
        self.host.open(routes.Lessons(self.lesson.key, is_finished))

    def show_answer(self) -> None:
        step, view = self.step, self.table.view
        assert step is not None
        move = step.accepted(view)[0] if step.ask else book.choose(view)
        why = step.why or reasons.explain(view, move).text
        self.show(CoachNote(table_words.move_words(view, move), why, told=move, is_answer=True))

    def answer(self, move: Move) -> None:
        assert self.step is not None
        if objection := self.step.objection(self.table.view, move):
            is_legal = move in self.table.view.legal_moves()
            told = self.step.told(self.table.view, move) if self.step.ask else None
            self.object_to(move, "Try again" if is_legal else "Not allowed", objection, told)
        else:
            self._has_played_on, self.note = bool(self.step.play_on), CoachNote()
            self.controller.play(move, self.table.card_poses())
            self.input.end_turn()
            self._follow_script()

    def picture(self) -> Picture:
        """The usual line says whether you can follow suit, which may be the very question."""
        picture = super().picture()._replace(hides_bids=self.deal.script.deal.hide_bids)
        is_asking = self.step and self.step.ask and picture.wait is Wait.MOVE
        if is_asking and self.table.view.trick and not picture.line.is_urgent:
            return picture._replace(line=Line(PLAIN_TURN))
        return picture

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        layout, deal = self.table.layout, self.deal.script.deal
        part = f"Part {self.number + 1} of {len(self.lesson.deals)}"
        notes.draw_progress(canvas, layout, self.lesson.title, part)
        draw_aids(canvas, layout, self.controller.snapshot, Aids(ladder=deal.ladder))
        if deal.score_cards:
            notes.draw_score_cards(canvas, layout, self.controller.timeline.landed)
        if self._opens_mid_hand and self.controller.wait is not Wait.RESULT:
            notes.draw_tricks(
                canvas, layout, self.controller.timeline.landed.view, self.table.names
            )

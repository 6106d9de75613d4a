"""One puzzle of a round of practice, and the wait for it."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.coach import reasons
from game.coach.practice import DAY
from game.coach.puzzles import Puzzle
from game.coach.rounds import OwnMistakes, Round
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.records.record import Player
from game.records.seating import BOT_NAMES, YOU
from game.text import table_words
from game.text.phrases import within_a_sentence
from game.ui import routes
from game.ui.cards.snapshot import snapshot_of
from game.ui.cards.timeline import Timeline
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.exercise import ExerciseScene
from game.ui.scenes.learn.notes import CoachNote
from game.ui.table.controller import Status, Wait
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.scene import Host, Scene, reporting_errors

DISGUISED = "You met this in a game. The suits are changed, and perhaps the seats."
QUESTIONS = {
    Phase.DISCARD: "Which card do you discard?",
    Phase.GIVE: "Which card do you give?",
    Phase.PLAY: "Which card do you play?",
}


def how_soon(wait: float) -> str:
    """How long until a mistake comes back."""
    if wait < DAY / 24:
        return "in a few minutes"
    days = round(wait / DAY)
    return ("later today", "tomorrow")[days] if days < 2 else f"in {days} days"


@dataclass
class PuzzleRunner:
    """Shows a round's puzzles one after another, and has the next ones prepared."""

    host: Host
    thinker: Thinker
    round: Round
    leave: Callable[[], None]

    def prepare(self) -> None:
        try:
            if self.round.is_preparing:
                self.round.prepare(self.thinker)
        except Exception as error:
            self.leave()
            self.host.notify(f"The next puzzle could not be set: {error}")

    def show_next(self) -> None:
        host = self.host
        if self.round.ready:
            host.go(PuzzleScene(self, self.round.ready.popleft()))
        elif not self.round.has_more:
            self.leave()
        elif not isinstance(host.scenes[-1], WaitingScene):
            host.go(WaitingScene(self))


class WaitingScene(Scene):
    def __init__(self, runner: PuzzleRunner) -> None:
        super().__init__(runner.host)
        self.runner = runner

    @property
    def is_moving(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self.runner.prepare()
        if self.is_on_top:
            self.runner.show_next()

    def controls(self) -> list[Control]:
        place = centred(self.host.rect.move(0, 40).center, 160, theme.BUTTON_HEIGHT)
        return [Control("leave", place, "Leave", self.back)]

    def back(self) -> None:
        self.runner.leave()

    def paint(self, canvas: Canvas) -> None:
        canvas.felt()
        x, y = canvas.rect.center
        canvas.text("Setting a puzzle…", (x, y - 24), theme.HEADING, anchor="center")


class StillPosition:
    """A table's controller for a position that never moves on. A puzzle has a view, but no game."""

    status = Status()

    def __init__(self, host: Host, view: View) -> None:
        self._host, self.is_paused = host, False
        self.timeline = Timeline(snapshot_of(view, view.seat or 0), host.play_sound)

    @property
    def wait(self) -> Wait:
        if self.timeline.is_busy:
            return Wait.NOTHING
        return Wait.READING if self.is_paused else Wait.MOVE

    @property
    def is_moving(self) -> bool:
        return self.timeline.is_busy

    def update(self, seconds: float) -> None:
        if self.timeline.is_busy:
            self.timeline.update(seconds, self._host.pace)
            if not self.timeline.is_busy:
                self._host.block_input()  # a click meant to skip must not answer the puzzle

    def skip(self) -> None:
        self.timeline.skip()


class PuzzleScene(ExerciseScene):
    """The move is never made, so the reason is read beside the cards that it speaks of."""

    def __init__(self, runner: PuzzleRunner, puzzle: Puzzle) -> None:
        view = puzzle.view
        players = [
            Player(YOU) if seat == view.seat else Player(BOT_NAMES[seat], "steady")
            for seat in view.rules.seats
        ]
        super().__init__(runner.host, StillPosition(runner.host, view), players)
        self.runner, self.puzzle = runner, puzzle
        self._is_counted, self._again = False, ""
        self._wrong_move: Move | None = None  # the last one tried
        question = QUESTIONS.get(puzzle.view.phase, "What do you say?")
        if isinstance(runner.round, OwnMistakes):
            question = f"{DISGUISED} {question}"
        if self.rules != Rules():
            question += " F1 shows the rules in force."
        self.note = CoachNote("Your turn", question)
        self.spread_cards()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.runner.round.is_preparing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.runner.prepare()

    def _toolbar(self) -> list[Control]:
        controls, table = super()._toolbar(), self.table
        if table.controller.wait is Wait.READING:  # any sooner, it would give the answer away
            route = routes.Advice(table.view, table.names, self.puzzle.appraisal, self._wrong_move)
            place = notes.why_not_place(table.layout)
            controls.append(self.link("why-not", place, "Why not another?", route))
        return controls

    def on_key(self, key: int, shift: bool = False) -> None:
        if key == pygame.K_h and self.table.controller.wait is Wait.READING:
            self.activate("why-not")
        else:
            super().on_key(key, shift)

    def go_on(self) -> None:
        self.runner.show_next()

    def back(self) -> None:
        self.runner.leave()

    def show_answer(self) -> None:
        self._count(is_right=False)
        self._explain("Best", self.puzzle.accepted[0])

    def answer(self, move: Move) -> None:
        view, puzzle = self.table.view, self.puzzle
        if refusal := view.refusal(move):
            self.object_to(move, "Not allowed", f"{refusal}.")
            return
        self._count(move in puzzle.accepted)
        if move in puzzle.accepted:
            self.host.play_sound("call")
            is_best = move == puzzle.accepted[0]
            if is_best or puzzle.reason(move).is_specific:
                self._explain("Right", move)
            else:
                self._explain("Right. Also good", puzzle.accepted[0])
        else:
            self._wrong_move = move
            self.object_to(move, "Try again", reasons.why_worse(view, move, puzzle.appraisal))

    def _explain(self, verdict: str, move: Move) -> None:
        said = within_a_sentence(table_words.move_words(self.table.view, move))
        reason = self.puzzle.reason(move)
        self.note = CoachNote(f"{verdict}: {said}", reason.text, move.cards)
        self.table.controller.is_paused = True
        self.input.end_turn()

    def _count(self, is_right: bool) -> None:
        if self._is_counted:
            return
        self._is_counted, round_ = True, self.runner.round
        with reporting_errors(self.host, "That could not be saved"):
            wait = round_.answer(is_right, time.time())
            if isinstance(round_, OwnMistakes):
                self._again = "This one is learned" if wait is None else f"Again {how_soon(wait)}"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        round_ = self.runner.round
        tally = f"{round_.right} of {round_.answered} right" if round_.answered else "Practice"
        detail = " · ".join(filter(None, (tally, self._again)))
        notes.draw_progress(canvas, self.table.layout, round_.title, detail)
        notes.draw_tricks(canvas, self.table.layout, self.table.view, self.table.names)

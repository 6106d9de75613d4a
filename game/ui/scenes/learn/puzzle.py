"""One puzzle of a round of practice."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.coach import reasons
from game.coach.practice import DAY
from game.coach.puzzles import Puzzle
from game.coach.rounds import LENGTH, NoPuzzle, OwnMistakes, Round
from game.coach.themed_round import ThemedRound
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
from game.ui.scenes.learn import notes
from game.ui.scenes.learn.exercise import ExerciseScene
from game.ui.scenes.learn.notes import CoachNote
from game.ui.scenes.learn.still_position import StillPosition
from game.ui.table.status import Wait
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors

DISGUISED = "You met this in a game. The suits are changed, and perhaps the seats."
REPEAT = "You missed this one before. The suits are changed."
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
    """Shows a round's puzzles one after another, and has the coach work on them."""

    host: Host
    thinker: Thinker
    round: Round
    leave: Callable[[], None]

    def solution(self) -> Puzzle | None:
        """None until the coach has worked it out."""
        try:
            return self.round.solution(self.thinker)
        except NoPuzzle:
            self.show_next()
            self.host.notify("On a second look that move of yours was fine, so it is off the list.")
        except Exception as error:
            self.leave()
            self.host.notify(f"The next puzzle could not be set: {error}")
        return None

    def show_next(self) -> None:
        if view := self.round.take(time.time()):
            self.host.go(PuzzleScene(self, view))
        else:
            self.leave()


class PuzzleScene(ExerciseScene):
    """The move is never made, so the reason is read beside the cards that it speaks of."""

    def __init__(self, runner: PuzzleRunner, view: View) -> None:
        players = [
            Player(YOU) if seat == view.seat else Player(BOT_NAMES[seat], "steady")
            for seat in view.rules.seats
        ]
        super().__init__(runner.host, StillPosition(runner.host, view), players)
        self.runner, self.view = runner, view
        self.puzzle: Puzzle | None = None  # until the coach has solved it
        self._is_counted, self._outcome = False, ""
        self._wrong_move: Move | None = None  # the last one tried
        self._early_answer: Callable[[], None] | None = None  # given before it was solved
        self.note = CoachNote("Your turn", _question(runner.round, view))
        self.spread_cards()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.puzzle is None or self.runner.round.is_preparing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.puzzle:
            if self.runner.round.is_preparing:
                self.runner.round.prepare(self.runner.thinker)
            return
        self.puzzle = self.runner.solution()
        if self.puzzle and self._early_answer:
            self._early_answer()

    def _toolbar(self) -> list[Control]:
        controls, table = super()._toolbar(), self.table
        if self.puzzle and table.controller.wait is Wait.READING:  # sooner would give it away
            other = self._wrong_move or self.puzzle.tempting
            route = routes.Advice(table.view, table.names, self.puzzle.appraisal, other)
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
        if self.puzzle is None:
            self._wait_for_coach(self.show_answer)
            return
        self._count(is_right=False)
        self._explain(self.puzzle, "Best", self.puzzle.accepted[0])

    def answer(self, move: Move) -> None:
        view, puzzle = self.table.view, self.puzzle
        if refusal := view.refusal(move):
            self.object_to(move, "Not allowed", f"{refusal}.")
            return
        if puzzle is None:
            self._wait_for_coach(partial(self.answer, move))
            return
        self._count(move in puzzle.accepted)
        if move in puzzle.accepted:
            self.host.play_sound("call")
            is_best = move == puzzle.accepted[0]
            if is_best or puzzle.reason(move).is_specific:
                self._explain(puzzle, "Right", move)
            else:
                self._explain(puzzle, "Right. Also good", puzzle.accepted[0])
        else:
            self._wrong_move = move
            self.object_to(move, "Try again", reasons.why_worse(view, move, puzzle.appraisal))

    def _wait_for_coach(self, answer: Callable[[], None]) -> None:
        self._early_answer = self._early_answer or answer
        self.note = CoachNote("One moment", "The coach is still working this one out.")

    def _explain(self, puzzle: Puzzle, verdict: str, move: Move) -> None:
        said = within_a_sentence(table_words.move_words(self.table.view, move))
        reason = puzzle.reason(move)
        self.note = CoachNote(f"{verdict}: {said}", reason.text, move.cards)
        self.table.controller.is_paused = True
        self.input.end_turn()

    def _count(self, is_right: bool) -> None:
        if self._is_counted:
            return
        self._is_counted, round_ = True, self.runner.round
        with reporting_errors(self.host, "That could not be saved"):
            wait = round_.answer(is_right, time.time())
            if wait is not None:
                self._outcome = f"Again {how_soon(wait)}"
            elif not isinstance(round_, ThemedRound) or round_.is_repeat:
                self._outcome = "This one is learned"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        round_ = self.runner.round
        detail = _progress(round_, self._outcome)
        notes.draw_progress(canvas, self.table.layout, round_.title, detail)
        landed = self.table.controller.timeline.landed
        notes.draw_tricks(canvas, self.table.layout, landed.view, self.table.names)


def _question(round_: Round, view: View) -> str:
    question = QUESTIONS.get(view.phase, "What do you say?")
    if isinstance(round_, OwnMistakes):
        question = f"{DISGUISED} {question}"
    elif isinstance(round_, ThemedRound) and round_.is_repeat:
        question = f"{REPEAT} {question}"
    if view.rules != Rules():
        return f"{question} F1 shows the rules in force."
    if isinstance(round_, ThemedRound) and round_.rules != view.rules:
        return f"{question} This one uses the standard rules."
    return question


def _progress(round_: Round, outcome: str) -> str:
    if isinstance(round_, ThemedRound) and round_.problem:
        return f"{round_.number} of {LENGTH} · {outcome or round_.problem.difficulty.label}"
    tally = f"{round_.right} of {round_.answered} right" if round_.answered else "Practice"
    return " · ".join(filter(None, (tally, outcome)))

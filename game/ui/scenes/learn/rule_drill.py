"""A drill on the rules: one question after another, each with its reason."""

from collections.abc import Callable

from pygame import FRect

from game.coach.rounds import LENGTH
from game.coach.rule_drills.following import Following
from game.coach.rule_drills.quiz import Question, Quiz
from game.coach.rule_drills.winning import Winning
from game.engine.rules import Rules
from game.ui.scenes.learn.rule_boards import Board, FollowingBoard, ScoringBoard, WinningBoard
from game.ui.table.input import CARD_KEYS
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors


class RuleDrillScene(Dialog):
    def __init__(self, host: Host, quiz: Quiz, leave: Callable[[], None]) -> None:
        super().__init__(host)
        self.quiz, self.leave = quiz, leave
        self.size = (theme.grown(860, 980), theme.grown(580, 620))
        self._ask()

    @property
    def rules(self) -> Rules:
        return self.quiz.rules

    def _ask(self) -> None:
        self.board = self._board_for(self.quiz.take())
        self.title, self.focus = self.board.title, ""

    def _board_for(self, question: Question) -> Board:
        if isinstance(question, Following):
            return FollowingBoard(question)
        if isinstance(question, Winning):
            return WinningBoard(question, self._check)
        return ScoringBoard(question, self._check)

    def _check(self) -> None:
        self.board.is_answered, self.focus = True, "next"
        if self.board.is_right:
            self.host.play_sound("call")
        self.host.block_input()
        with reporting_errors(self.host, "That could not be saved"):
            self.quiz.answer(self.board.is_right)

    def _go_on(self) -> None:
        if self.quiz.has_more:
            self._ask()
            self.host.block_input()
        else:
            self.leave()

    def back(self) -> None:
        self.leave()

    @property
    def _places(self) -> list[FRect]:
        """For what is given, the board and the note."""
        return rows(self.body, [30, FILL, theme.grown(88, 108)])

    def controls(self) -> list[Control]:
        board, place, leave = self.board, self.main_button_place, self.back_button("Leave")
        if board.is_answered:
            label = "Next" if self.quiz.has_more else "Finish"
            return [Control("next", place, label, self._go_on), leave]
        controls = board.controls(self._places[1])
        if isinstance(board, FollowingBoard):
            controls.append(
                Control("check", place, "Check", self._check, enabled=bool(board.chosen))
            )
        return [*controls, leave]

    def on_key(self, key: int, shift: bool = False) -> None:
        """A number chooses that card, counting from the left, as at the table."""
        cards = [control for control in self.controls() if control.key.startswith("card:")]
        if key in CARD_KEYS and CARD_KEYS[key] < len(cards):
            cards[CARD_KEYS[key]].action()
        else:
            super().on_key(key, shift)

    @property
    def chosen_row(self) -> FRect | None:
        return self._places[2].inflate(2, 2) if self.board.is_answered else None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (given, middle, note), quiz = self._places, self.quiz
        canvas.text(self.board.given, given.center, theme.SUBHEADING, theme.GOLD, "center")
        canvas.mark_block(middle)
        self.board.paint(canvas, middle)
        self._paint_note(canvas, note)
        progress = f"Question {quiz.number} of {LENGTH}"
        progress += f" · {quiz.right} right" if quiz.answered else ""
        canvas.text(progress, self.footer.center, ink=theme.MUTED, anchor="center")

    def _paint_note(self, canvas: Canvas, place: FRect) -> None:
        board, room = self.board, inset(place, 16, 8)
        if not board.is_answered:
            canvas.box(place, theme.WELL)
            canvas.text(board.prompt, place.center, ink=theme.MUTED, anchor="center")
            return
        canvas.box(place, theme.IVORY)
        heading, ink = ("Right", theme.BUTTON_HOVER) if board.is_right else ("Not quite", theme.RED)
        height = theme.LABEL.line + text.paragraph_height(board.why, theme.BODY, room.w)
        top = room.centery - height / 2
        canvas.text(heading, (room.x, top + theme.LABEL.line / 2), theme.LABEL, ink)
        canvas.paragraph(board.why, (room.x, top + theme.LABEL.line), room.w, ink=theme.INK)

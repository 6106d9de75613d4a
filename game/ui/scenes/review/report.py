"""The report on a game, with which its review begins."""

from dataclasses import replace

from game.coach.review import Review
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.records.record import Record
from game.text.phrases import counted
from game.text.result_words import final_score
from game.ui import routes
from game.ui.report.panel import ReportPanel
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host


class ReportScene(Dialog):
    size = WHOLE_SHEET

    def __init__(self, host: Host, thinker: Thinker, review: Review, seat: int | None) -> None:
        super().__init__(host)
        self.review = review
        self.work = self.panel = ReportPanel(self, thinker, review, seat)
        game = review.record.game
        self.title = f"Report after {counted(len(review.hands), 'hand')}"
        if game.is_over:
            self.title = f"Report: {final_score(self.panel.names, game.winner, game.score)}"

    @property
    def rules(self) -> Rules:
        return self.review.rules

    def record_for_log(self) -> Record:
        return self.review.record

    def controls(self) -> list[Control]:
        place = self.footer_right(230)
        moves = Control("moves", place, "See every move", self.panel.open_review)
        controls, review = [moves, self.back_button(), *self.panel.controls()], self.review
        if review.is_yours and review.record.game.is_over and not any(review.guessed):
            record = replace(review.record, players=review.players)
            send = routes.SendChallenge(record, self.panel.seat)
            place = place.move(-place.w - 10, 0)
            controls.append(self.link("challenge", place, "Challenge a friend", send))
        return controls

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.panel.paint(canvas)

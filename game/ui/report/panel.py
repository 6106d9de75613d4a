"""The report as a part of a dialog: whose it is, its controls, and its list of decisions."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.report import Report, report_on
from game.coach.review import Review, Step
from game.jobs.thinker import Thinker
from game.ui import routes
from game.ui.report import pads, summary, words
from game.ui.report.words import ReportEntry
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.widgets import draw_best_hand

BUTTON = theme.SMALLEST_TARGET


class Places(NamedTuple):
    tabs: FRect
    play: FRect
    luck: FRect
    best_heading: FRect
    best: FRect
    errors_heading: FRect
    errors: list[FRect]


class ReportPanel:
    """It fills its dialog's body, and grades whatever the review still lacks."""

    def __init__(
        self, dialog: Dialog, thinker: Thinker, review: Review, seat: int | None = None
    ) -> None:
        self._dialog, self._thinker, self.review = dialog, thinker, review
        self.names = fitted_names(review.rules, review.players, review.is_yours)
        self.seats = review.people or list(review.rules.seats)
        self._pager = Pager(dialog, 1)
        self.choose(self.seats[0] if seat is None else seat)

    def choose(self, seat: int) -> None:
        self.seat, self._pager.page = seat, 0
        self.report: Report | None = report_on(self.review, seat)

    @property
    def is_busy(self) -> bool:
        return bool(self.review.waiting)

    def update(self) -> None:
        review = self.review
        own = (step for step in review.waiting if review.mover(step) == self.seat)
        review.work(self._thinker, next(own, None))
        self.report = self.report or report_on(review, self.seat)

    def open_review(self) -> None:
        self._dialog.host.open(routes.Review(self.review, 0, self.seat))

    def _open_at(self, step: Step) -> None:
        self._dialog.host.open(routes.Review(self.review, step.hand, self.seat, step.move))

    def _places(self) -> Places:
        body = self._dialog.body
        tabs = body.move_to(h=BUTTON)
        if len(self.seats) > 1:
            tabs, body = rows(body, [BUTTON, FILL], 8)
        left, right = columns(body, [theme.grown(390, 410), FILL], 16)
        play, luck = summary.cards(left)
        row = theme.grown(52, 57)
        sizes: list[Size] = [theme.CAPTION.line + 8, row, Space(8), BUTTON + 4, FILL]
        best_heading, best, errors_heading, rest = rows(right, sizes, 0)
        count = int(rest.h // row)
        errors = stack(rest.move_to(h=rest.h // count), count, 0)
        self._pager.per_page = count
        return Places(tabs, play, luck, best_heading, best, errors_heading, errors)

    def _entries(self, places: Places) -> dict[str, tuple[ReportEntry, FRect]]:
        """By the key of each one's control."""
        review, report, entries = self.review, self.report, {}
        if report and report.best:
            entries["best"] = words.best_entry(review, report.best), places.best
        shown = self._pager.placed(report.errors if report else (), places.errors)
        for number, (step, place) in enumerate(shown):
            entries[f"error:{number}"] = words.error_entry(review, step), place
        return entries

    def controls(self) -> list[Control]:
        places = self._places()
        controls = [
            Control(key, place, entry.title, partial(self._open_at, entry.step), Look.ROW)
            for key, (entry, place) in self._entries(places).items()
        ]
        if self.report:
            (corner,) = columns(inset(places.errors_heading, 2, 2), [Space(), 210])
            controls += self._pager.buttons(self.report.errors, "Previous", "More", corner)
        if len(self.seats) > 1:
            labels = {seat: self.names.name(seat) for seat in self.seats}
            controls += choices("seat", places.tabs, labels, self.seat, self.choose)
        return controls

    def paint(self, canvas: Canvas) -> None:
        places, report, review = self._places(), self.report, self.review
        if report is None:
            self._paint_waiting(canvas, places.play.unionall([places.luck, *places.errors]))
            return
        summary.draw_play(canvas, places.play, report, self.names, self.seat)
        summary.draw_luck(canvas, places.luck, review, self.names, review.rules.side(self.seat))
        pads.draw_pad(canvas, "BEST DECISION", places.best_heading, [places.best])
        pads.draw_pad(canvas, "COSTLY MOVES, WORST FIRST", places.errors_heading, places.errors)
        pads.draw_entries(canvas, self._entries(places), self._dialog.highlighted())
        if not report.best:
            pads.draw_none(canvas, places.best, words.NO_BEST)
        if not report.errors:
            none = words.NO_ERRORS if report.grades.decisions else words.NO_DECISIONS
            pads.draw_none(canvas, places.errors[0], none)

    def _paint_waiting(self, canvas: Canvas, card: FRect) -> None:
        review, (x, y) = self.review, card.center
        canvas.box(card, theme.WELL, pads.RADIUS, theme.TRIM)
        own = [step for step in review.decisions if review.mover(step) == self.seat]
        if not any(step in review.waiting for step in own):
            canvas.paragraph(words.GRADING_FAILED, (card.x, y - 14), card.w, centre=True)
            return
        graded = sum(step in review.verdicts for step in own)
        if not canvas.reflows:
            y += 90
            draw_best_hand(canvas, (x, y + 60), 230, 150, 12)
        canvas.text(
            "The coach is going over the game…", (x, y - 34), theme.HEADING, anchor="center"
        )
        canvas.progress(centred((x, y), 320, 6), graded / len(own), theme.BUTTON)
        done = f"{graded} of {len(own)} decisions. You need not wait."
        canvas.text(done, (x, y + 30), theme.BODY, theme.MUTED, "center")

"""The review scene: it moves through the steps, and keeps the grading going."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.coach.grading import is_known
from game.coach.review import Review, Step
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match import fresh_seed
from game.records.record import Record
from game.ui import routes
from game.ui.cards.board_layout import BoardLayout
from game.ui.cards.layout import Layout
from game.ui.cards.timeline import AnimationStep, Timeline
from game.ui.scenes.review.board import draw_board, draw_cards_aside, open_board
from game.ui.scenes.review.chart import Chart
from game.ui.scenes.review.chart_drag import ChartDrag
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.note import note_on
from game.ui.scenes.review.note_card import Block, draw_page, more_button, paginate
from game.ui.scenes.review.panels import draw_header, draw_summary, hand_title
from game.ui.scenes.review.snapshots import open_snapshot
from game.ui.scenes.review.table import draw_table
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host, Scene, reporting_errors

STEP_SECONDS = 0.22
CANNOT_PLAY = "To play from here, every card of the hand must be known. The file leaves some out."
CANNOT_ASK = "The file does not give every card that this player had seen."
SHORTCUTS = {
    pygame.K_LEFT: "step-back",
    pygame.K_RIGHT: "step",
    pygame.K_PAGEUP: "earlier",
    pygame.K_PAGEDOWN: "later",
    pygame.K_n: "error",
    pygame.K_w: "why",
    pygame.K_h: "why-not",
    pygame.K_r: "more",
}


class ReviewScene(Scene):
    shortcuts = SHORTCUTS
    minor_buttons = ("earlier", "later", "play", "ask")

    def __init__(
        self,
        host: Host,
        store_game: Callable[[Record], int],
        thinker: Thinker,
        review: Review,
        hand: int = 0,
        seat: int | None = None,
        move: int | None = None,
    ) -> None:
        """It opens at `move` with the reason showing, or else at the seat's first decision."""
        super().__init__(host)
        self.store_game, self.thinker = store_game, thinker
        self.review = review
        self.names = fitted_names(review.rules, review.players, review.is_yours)
        seat = review.record.first_person if seat is None else seat
        self.step = review.first_decision(seat, hand) if move is None else Step(hand, move)
        self.asks_why = move is not None
        self._drag = ChartDrag()
        self._pages_key: object = None
        self._pages: list[list[Block]] = []
        self._page_turns = 0
        self.follow(seat)

    @property
    def rules(self) -> Rules:
        return self.review.rules

    def record_for_log(self) -> Record:
        return self.review.record

    @property
    def layout(self) -> ReviewLayout:
        return ReviewLayout(self.host.rect, self.rules.players, any(self.review.guessed))

    @property
    def _board(self) -> BoardLayout:
        return open_board(self.host.rect, self.rules.players)

    @property
    def side_column(self) -> FRect:
        return self._board.column

    @property
    def pages(self) -> list[list[Block]]:
        """The note, which is written again only when something in it may have changed."""
        review, card = self.review, self.layout.note
        subject = (self.step, self.asks_why, self.seat)
        if (state := (subject, len(review.waiting), card, appearance.current)) != self._pages_key:
            note = note_on(review, self.step, self.names, self.chart.side, self.asks_why)
            is_whole = appearance.current.is_double  # at double size it scrolls, in one page
            self._pages_key = state
            self._pages = [list(note)] if is_whole else paginate(list(note), card)
        return self._pages

    @property
    def page(self) -> int:
        return self._page_turns % len(self.pages)

    @property
    def is_moving(self) -> bool:
        return self.timeline.is_busy or bool(self.review.waiting)

    def follow(self, seat: int) -> None:
        """This seat goes to the bottom, and the chart and the errors are its own."""
        self.seat, self.chart = seat, Chart(self.review, seat)
        self.timeline = Timeline(open_snapshot(self.review, self.step, seat), self.host.play_sound)

    def go(self, step: Step) -> None:
        snapshot = open_snapshot(self.review, step, self.seat)
        if step.hand == self.step.hand and self.host.pace:
            self.timeline.skip()
            self.timeline.add([AnimationStep(snapshot, STEP_SECONDS)])
        else:
            self.timeline.cut_to(snapshot)
        self.step, self._page_turns = step, 0

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds)
        self.review.work(self.thinker, self.step)
        if self.chart.graded != len(self.review.verdicts):
            self.chart = Chart(self.review, self.seat)

    def controls(self) -> list[Control]:
        review, step, layout = self.review, self.step, self.layout
        step_back, step_on = (partial(self._step, by) for by in (-1, 1))
        earlier, later = (partial(self._go_to_hand, step.hand + by) for by in (-1, 1))
        has_why, has_later = step in review.decisions, step.hand + 1 < len(review.hands)
        first, last, is_graded = review.steps[0], review.steps[-1], step in review.verdicts
        figures = "Points" if self.rules.hands else "Chances"
        why_label = figures if self.asks_why and has_why else "Why?"
        controls = [
            Control("step", layout.step_on, "Next move", step_on, enabled=step != last),
            Control("step-back", layout.step_back, "Move before", step_back, enabled=step != first),
            Control("why", layout.why, why_label, self._toggle_why, enabled=has_why),
            Control("why-not", layout.why_not, "Why not?", self._why_not, enabled=is_graded),
            self._error_button(layout.next_error),
            self._play_button(layout.play),
            self._ask_button(layout.ask),
            Control("close", layout.close, "Close", self.back),
            Control("earlier", layout.earlier, "Earlier", earlier, enabled=step.hand > 0),
            Control("later", layout.later, "Later", later, enabled=has_later),
        ]
        if (count := len(self.pages)) > 1:
            label = "Read on" if self.page < count - 1 else "First page"
            controls.append(Control("more", more_button(layout.note), label, self._read_on))
        return controls

    def _error_button(self, place: FRect) -> Control:
        errors, label = self.chart.errors, "Next error"
        if self.review.is_graded and not errors:
            is_judged = any(view.seat == self.seat for view, _, _ in self.review.decisions.values())
            label = "No errors" if is_judged else "No grades"
        action = partial(self._go_to_next, errors)
        return Control("error", place, label, action, enabled=bool(errors))

    def _play_button(self, place: FRect) -> Control:
        enabled = self.review.can_play_from(self.step)
        button = Control("play", place, "Play from here", self._play_from_here, enabled=enabled)
        if self.review.guessed[self.step.hand]:
            return replace(button, note="needs all cards", refusal=CANNOT_PLAY)
        return button

    def _ask_button(self, place: FRect) -> Control:
        """Sends what the seat to move knew, or at the end of a hand the followed seat."""
        mover = self.review.mover(self.step)
        view = self.review.position(self.step).view(self.seat if mover is None else mover)
        button = self.link("ask", place, "Ask", routes.Ask(view))
        if is_known(view, self.review.guessed[self.step.hand]):
            return button
        return replace(button, enabled=False, refusal=CANNOT_ASK)

    def focused(self) -> Control | None:
        """At the last step the focus goes to Close, or Enter would step back and forth."""
        controls = {control.key: control for control in self.focusable()}
        return controls.get(self.focus) or controls.get("step") or controls["close"]

    def paint(self, canvas: Canvas) -> None:
        review, step, layout, names = self.review, self.step, self.layout, self.names
        verdict = review.verdicts.get(step)
        timeline, move = self.timeline, review.move(step)
        if canvas.reflows:
            canvas.felt()
            draw_board(canvas.in_place, self._board, timeline, names, move, verdict)
            canvas.text(hand_title(review, step), layout.header.center, theme.CAPTION, theme.MUTED)
            draw_page(canvas, layout.note, self.pages, self.page)
            draw_cards_aside(canvas, layout.table, timeline.snapshot)
        else:
            draw_table(canvas, layout, timeline, names, review.mover(step), move, verdict)
            draw_header(canvas, layout.header, review, step, timeline.snapshot.view, names)
            draw_page(canvas, layout.note, self.pages, self.page)
        canvas.box(layout.strip, theme.WELL, 9, theme.TRIM)
        draw_summary(canvas, layout, self.chart, names)
        canvas.keep_together(layout.chart)
        self.chart.draw(canvas, layout.plot, layout.title.midright, step)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        layout = self.layout
        if appearance.current.is_double and point[0] < self.side_column.x:
            self._follow_seat_at(self._board, point)
        elif step := self._drag.press(point, self.chart, layout):
            self.go(step)
        elif not appearance.current.is_double:
            self._follow_seat_at(layout, point)

    def _follow_seat_at(self, layout: Layout, point: Point) -> None:
        for seat in self.rules.seats:
            if layout.plate_of(seat, self.timeline.snapshot).collidepoint(point):
                self.follow(seat)
                return

    def on_move(self, point: Point) -> None:
        step = self._drag.move(point, self.chart, self.layout)
        if step and step != self.step:
            self.go(step)

    def on_release(self, point: Point) -> None:
        self._drag.release()
        super().on_release(point)

    def on_return(self) -> None:
        self._drag.release()  # a dialog may have taken the button's release

    def on_key(self, key: int, shift: bool = False) -> None:
        if key in (pygame.K_HOME, pygame.K_END):
            self.go(self.review.steps[0 if key == pygame.K_HOME else -1])
        elif key == pygame.K_t:
            self._go_to_next(list(self.chart.turns))
        elif key == pygame.K_s:
            self.follow(self.rules.left_of(self.seat))
        else:
            super().on_key(key, shift)

    def _toggle_why(self) -> None:
        self.asks_why, self._page_turns = not self.asks_why, 0

    def _why_not(self) -> None:
        verdict = self.review.verdicts[self.step]
        self.host.open(routes.Advice(verdict.view, self.names, verdict.appraisal, verdict.move))

    def _read_on(self) -> None:
        self._page_turns = self.page + 1

    def _step(self, by: int) -> None:
        steps = self.review.steps
        self.go(steps[steps.index(self.step) + by])

    def _go_to_hand(self, hand: int) -> None:
        self.go(self.review.first_decision(self.seat, hand))

    def _go_to_next(self, steps: list[Step]) -> None:
        """After the last comes the first again."""
        if steps:
            self.go(next((step for step in steps if step > self.step), steps[0]))

    def _play_from_here(self) -> None:
        with reporting_errors(self.host, "The game could not be started"):
            record = self.review.play_from(self.step, self.seat, fresh_seed())
            self.host.go(routes.ResumeGame(self.store_game(record)))
            self.host.notify("This is a practice game. The one you reviewed is kept as it was.", 4)

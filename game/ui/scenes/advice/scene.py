"""A hint's More: how each choice fares, and why not any one of them."""

from functools import partial

import pygame
from pygame import FRect

from game.coach import appraisal, reasons
from game.coach.examples import NoExample, why_no_example
from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.text.phrases import within_a_sentence
from game.text.table_words import move_words
from game.ui import routes
from game.ui.scenes.advice import choice_list, position, words
from game.ui.scenes.advice.example import ExampleScene
from game.ui.scenes.advice.figures import ChoiceRow, headings, rows_of
from game.ui.scenes.advice.holdings import HoldingsScene
from game.ui.scenes.advice.pending_answer import PendingAnswer
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, FOOT, PAGE_KEYS, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_note

HEADINGS, ROW, ROWS_A_PAGE = 28, theme.SMALLEST_TARGET, 7
SHORTCUTS = PAGE_KEYS | {pygame.K_s: "example", pygame.K_w: "holdings"}
STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}
NOTE = "The figures are estimates, from deals that fit what you have seen."


class AdviceScene(Dialog):
    covers_hands = False
    is_private = True
    head = 62
    shortcuts, closing_key = SHORTCUTS, pygame.K_h

    def __init__(self, host: Host, thinker: Thinker, route: routes.Advice) -> None:
        super().__init__(host)
        self.thinker, self.view = thinker, route.view
        self.title = words.choices_title(route.view, route.names)
        self.names = words.seat_names(route.view, route.names)
        self.work = self.pending = PendingAnswer(
            self, thinker, appraisal.appraise, self.view, appraisal.LAYOUTS
        )
        self.pending.answer = route.appraisal
        self.pager = Pager(self, ROWS_A_PAGE)
        self.rows: list[ChoiceRow] = []
        self.picked = route.move
        self._has_asked = False  # about a row other than the one that it opened on
        self.answer = ("", "")  # a heading, and the coach's words on the picked move
        self.no_example: NoExample | None = None
        self._list_height = ROW * min(ROWS_A_PAGE, len(self.view.legal_moves()))
        height = self.head + HEADINGS + self._list_height + theme.grown(118, 138) + FOOT
        self.size = (theme.grown(940, 1008), height)
        if route.appraisal:
            self.update(0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (found := self.pending.answer) and not self.rows:
            self.rows = rows_of(self.view, found)
            worse = (option for option in found.options if not option.is_close)
            self.pick(self.picked or next(worse, found.best).move)

    def pick(self, move: Move) -> None:
        view, found = self.view, self.pending.answer
        assert found
        self._has_asked = any(self.answer)
        self.picked, self.focus, self.no_example = move, f"row:{move}", why_no_example(found, move)
        self.pager.page = [row.move for row in self.rows].index(move) // ROWS_A_PAGE
        if move == found.best.move:
            heading = f"Why {within_a_sentence(move_words(view, move))}?"
            self.answer = (heading, reasons.explain(view, move, found).text)
        else:
            self.answer = (words.why_not(view, move), reasons.why_worse(view, move, found))

    def _parts(self) -> tuple[FRect, list[FRect], FRect, list[FRect]]:
        """The headings, the rows, the hand with the answer, and the footer beside Back."""
        top, middle, answer = rows(self.body, [HEADINGS, Space(0), self._list_height, FILL])
        footer = columns(self.footer, [Space(END_BUTTON + 20), FILL, Space(20), 180, END_BUTTON])
        return top, stack(middle.move_to(h=ROW), ROWS_A_PAGE, 0), answer, footer

    def _hand_and_answer(self) -> tuple[FRect, FRect]:
        below, width = self._parts()[2], position.hand_width(self.view)
        if appearance.current.is_double:  # one column, with the answer next to the rows
            answer, hand = columns(below, [FILL, width], 16)
        else:
            hand, answer = columns(below, [width, FILL], 16)
        return hand, answer

    @property
    def chosen_row(self) -> FRect | None:
        is_on_row = self._has_asked and self.focus == f"row:{self.picked}"
        return self._hand_and_answer()[1] if is_on_row else None

    def controls(self) -> list[Control]:
        if not self.rows:
            return [self.back_button()]
        _, lines, _, (between, holdings, example) = self._parts()
        listed = [
            Control(f"row:{row.move}", line, row.label, partial(self._choose, row.move), Look.ROW)
            for row, line in self.pager.placed(self.rows, lines)
        ]
        can_show = self.no_example is None
        return [
            *listed,
            self.back_button(),
            *self.pager.buttons(self.rows, "Page up", "Page down", between),
            Control("holdings", holdings, "Who has what?", self._open_holdings),
            Control("example", example, "Show me", self._open_example, enabled=can_show),
        ]

    def _choose(self, move: Move) -> None:
        if move == self.picked:
            self.activate("example")
        else:
            self.pick(move)

    def _open_example(self) -> None:
        assert self.picked
        moves = (self.picked, self.rows[0].move)
        self.host.open(ExampleScene(self.host, self.thinker, self.view, self.names, *moves))

    def _open_holdings(self) -> None:
        self.host.open(HoldingsScene(self.host, self.thinker, self.view, self.names))

    def on_key(self, key: int, shift: bool = False) -> None:
        """In the list, Up and Down pick a row, and Left and Right go to the buttons."""
        keys = [f"row:{row.move}" for row in self.rows]
        number = keys.index(self.focus) + STEPS.get(key, 0) if self.focus in keys else None
        if number is not None and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.focus = "back" if key == pygame.K_LEFT else self.focusable()[-1].key
        elif number is not None and key in STEPS and 0 <= number < len(keys):
            self.pick(self.rows[number].move)
        else:
            super().on_key(key, shift)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        beside_title = self.body.move_to(h=1, centery=self.title_centre[1])
        position.draw_facts(canvas, beside_title, self.title, self.view)
        if not self.rows:
            self.pending.draw(canvas)
            return
        top, lines, _, (between, *_) = self._parts()
        hand, answer = self._hand_and_answer()
        first = "Pick one to ask why not" if len(self.rows) > 1 else ""
        choice_list.draw_headings(canvas, top, first, headings(self.view), answer.top)
        for row, line in self.pager.placed(self.rows, lines):
            is_hovered = self.is_on_top and line.collidepoint(self.host.pointer)
            choice_list.draw_row(canvas, line, row, row.move == self.picked, is_hovered)
        aside = words.NO_EXAMPLE[self.no_example] if self.no_example else ""
        position.draw_hand(canvas, hand, self.view, self.picked, not self.host.settings.real_cards)
        choice_list.draw_answer(canvas, answer, *self.answer, aside)
        if len(self.rows) <= ROWS_A_PAGE:
            draw_note(canvas, NOTE, between, theme.MUTED)

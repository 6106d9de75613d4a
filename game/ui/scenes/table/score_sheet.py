"""The game, hand by hand."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.coach.review import Review
from game.engine.cards import SUIT_SIGNS
from game.engine.view import View
from game.match import Match
from game.text import table_words
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, Dialog
from game.ui.toolkit.fitted_names import fitted_names, side_lines
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.scene import Host

HEADINGS, ROW = 42, theme.SMALLEST_TARGET  # each hand's line can be clicked
COLUMNS = {"Hand": 0.01, "Dealer": 0.07, "Call": 0.21, "Tricks": 0.445, "Result": 0.505}
SCORES = 0.64  # like the columns, a share of the way across


class ScoreSheetScene(Dialog):
    title = "Score sheet"

    def __init__(self, host: Host, match: Match, review: Callable[[], Review]) -> None:
        super().__init__(host)
        self.make_review = review
        self.pager = Pager(self, 9, from_end=True)
        self.match, self.names = match, fitted_names(match.rules, match.players)
        self.hands = list(enumerate(match.finished_hands(), 1))
        self.pager.page = self.pager.count(self.hands) - 1
        lines = min(self.pager.per_page, max(len(self.hands), 2))
        self.size = (theme.grown(980, 1000), self.head + HEADINGS + ROW * lines + 84)

    def controls(self) -> list[Control]:
        controls, (_, hands, review) = [self.back_button()], columns(self.footer, [END_BUTTON] * 3)
        if self.hands:
            controls += [
                self.link("hands", hands, "See all hands", routes.OpenHands(self.match)),
                Control("review", review, "Review", self._review),
            ]
        return [*controls, *self.pager.buttons(self.hands, "Earlier", "Later")]

    def _review(self, hand: int | None = None) -> None:
        self.host.open(routes.Review(self.make_review(), hand))

    def on_key(self, key: int, shift: bool = False) -> None:
        if key == pygame.K_a:
            self.host.open(routes.OpenHands(self.match))
        else:
            super().on_key(key, shift)

    def on_press(self, point: Point) -> None:
        """A click on a hand's line reviews that hand."""
        super().on_press(point)
        for number, line in self._lines().items():
            if line.collidepoint(point):
                self._review(number - 1)

    def _lines(self) -> dict[int, FRect]:
        first = FRect(self.body.x, self.body.y + HEADINGS, self.body.w, ROW)
        numbers = (number for number, _ in self.pager.shown(self.hands))
        return {number: first.move(0, ROW * row) for row, number in enumerate(numbers)}

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body, sides = self.body, range(self.match.rules.sides)
        width = body.w * (1 - SCORES) / len(sides)
        middles = [body.right - width * (len(sides) - side - 0.5) for side in sides]
        lefts = [body.x + body.w * share for share in COLUMNS.values()]
        y = body.y + HEADINGS - 14
        canvas.mark_headings(body.move_to(y=body.y - 10, h=HEADINGS + 10), body.bottom)
        for x, heading in zip(lefts, COLUMNS, strict=True):
            canvas.text(heading, (x, y), theme.CAPTION, theme.MUTED)
        for side, x in enumerate(middles):
            heading_lines = side_lines(self.names, side, theme.CAPTION, width - 6)
            for above, name in enumerate(reversed(heading_lines)):
                at = (x, y - above * (theme.CAPTION.size + 2))
                canvas.text(name, at, theme.CAPTION, theme.SIDES[side], "center", width - 6)
        lines = self._lines()
        for number, hand in self.pager.shown(self.hands):
            line, y = lines[number], lines[number].centery
            if line.collidepoint(self.host.pointer):
                canvas.box(line, theme.BUTTON, 6)
            elif number % 2 or canvas.reflows:
                canvas.box(line, theme.STRIPE, 6)
            ends = [*lefts[1:], middles[0] - 24]
            for x, end, cell in zip(lefts, ends, self._cells(number, hand), strict=True):
                canvas.text(cell, (x, y), room=end - x - 6)
            for side, x in enumerate(middles):
                canvas.text(str(hand.score_after[side]), (x, y), theme.LABEL, anchor="midright")
                if points := hand.points[side]:
                    canvas.text(f"+{points}", (x + 10, y), theme.SMALL, theme.SIDES[side])
        if not self.hands:
            canvas.text("No hand is finished yet.", body.center, ink=theme.MUTED, anchor="center")

    def _label(self, number: int, hand: View) -> str:
        """In a game of fixed length, only the hands that count are numbered."""
        if not hand.rules.hands:
            return str(number)
        counted = sum(each.maker is not None for _, each in self.hands[:number])
        return "–" if hand.maker is None else str(counted)

    def _cells(self, number: int, hand: View) -> list[str]:
        names, call, tricks = self.names, "–", "–"
        if hand.maker is not None:
            sign = SUIT_SIGNS.get(hand.trump, "NT")
            call = f"{sign} {names.name(hand.maker)}{', alone' * hand.alone}"
            tricks = str(hand.tricks_won[hand.rules.side(hand.maker)])
        label = self._label(number, hand)
        return [label, names.name(hand.dealer), call, tricks, table_words.outcome(hand)]

"""Your finished game beside a friend's on the same cards, hand by hand."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.records.challenge.challenge import Challenge
from game.records.challenge.comparison import Comparison, Played, Row
from game.records.record import Record
from game.text import challenge_words
from game.ui import routes
from game.ui.scenes.challenge.check import BotCheck
from game.ui.scenes.challenge.results_table import ResultsTable, table_cells
from game.ui.scenes.challenge.sides import Side, sides_of
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.host import NOWHERE
from game.ui.toolkit.layout import FILL, Size, Space, columns, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_note

ROW, ROWS = theme.SMALLEST_TARGET, 8
HOW = "Click a hand to watch it."


class ResultsScene(Dialog):
    size = WHOLE_SHEET
    head = 66

    def __init__(
        self,
        host: Host,
        thinker: Thinker,
        record: Record,
        friends: Sequence[Challenge],
        ends_game: bool,
    ) -> None:
        super().__init__(host)
        self._thinker, self.record, self.friends = thinker, record, friends
        self._ends_game = ends_game
        self._show(0)
        if ends_game:
            yours, theirs = self.comparison.totals
            host.play_sound("win" if yours > theirs else "sweep")

    def _show(self, friend: int) -> None:
        self._friend = friend % len(self.friends)
        challenge = self.friends[self._friend]
        self.comparison = Comparison(self.record, challenge)
        self.work = self.check = BotCheck(self._thinker, challenge)
        self.sides, self.pager = sides_of(self.comparison), Pager(self, ROWS)
        self.title = challenge_words.verdict(self.comparison)

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    def back(self) -> None:
        if self._ends_game:
            self.host.go(routes.Menu())
        else:
            super().back()

    def _places(self) -> list[FRect]:
        """For the scores, the totals, the hands and the notes."""
        body = self.body
        body.h += 8
        return rows(body, [Space(-6), theme.SMALL.line, Space(4), ROW, ROW * ROWS, FILL], 2)

    def _lines(self) -> list[tuple[Row, FRect]]:
        first = self._places()[2].move_to(h=ROW)
        return self.pager.placed(self.comparison.rows, stack(first, ROWS, 0))

    def controls(self) -> list[Control]:
        seat = self.comparison.challenge.seat
        sizes: list[Size] = [END_BUTTON, Space(), 200, Space(), 150, 150, 200]
        _, pages, friend, report, send = columns(self.footer, sizes)
        reply = routes.SendChallenge(self.record, seat, challenge_words.reply(self.comparison))
        controls = [
            self.link("send", send, "Send your result", reply),
            self.link("report", report, "Your report", routes.Report(self.record, seat)),
            self.back_button("Main menu" if self._ends_game else "Back"),
            *self.pager.buttons(self.comparison.rows, "Earlier", "Later", pages),
        ]
        if len(self.friends) > 1:
            next_friend = partial(self._show, self._friend + 1)
            controls.append(Control("friend", friend, "Next friend", next_friend))
        for row, line in self._lines():
            for side, played, cell in zip(self.sides, row, table_cells(line)[1:3], strict=True):
                if played:
                    key, watch = f"{side.key}:{played.number}", partial(self._watch, side, played)
                    controls.append(Control(key, cell, "", watch, Look.ROW))
        return controls

    def _watch(self, side: Side, played: Played) -> None:
        self.host.open(side.review(played))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        scores, totals, _, notes = self._places()
        words = challenge_words.scores(self.comparison)
        canvas.text(words, scores.center, theme.SMALL, theme.MUTED, "center", scores.w)
        pointer = self.host.pointer if self.is_on_top else NOWHERE
        table = ResultsTable(self.comparison, self.sides, self.check, pointer)
        table.draw(canvas, totals, self._lines())
        check, helps = self.check, challenge_words.helps(self.comparison.challenge)
        words = check.words if check.odd else f"{check.words} {helps or HOW}"
        draw_note(canvas, words, notes, check.ink)

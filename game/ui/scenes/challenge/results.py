"""Your finished game beside a friend's on the same cards, hand by hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.records.challenge.challenge import Challenge
from game.records.challenge.comparison import Comparison, Played, Row
from game.records.record import Record
from game.text import challenge_words
from game.text.phrases import signed
from game.ui import routes
from game.ui.scenes.challenge.check import BotCheck
from game.ui.scenes.challenge.sides import Side, points_ink, sides_of
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows, stack
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.paint.portraits import Expression, draw_portrait
from game.ui.toolkit.scene import Host

ROW, ROWS = theme.SMALLEST_TARGET, 8
FACE = 38
POINTS = 56  # the room for a hand's points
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
        self.comparison, self.check = (
            Comparison(self.record, challenge),
            BotCheck(self._thinker, challenge),
        )
        self.sides, self.pager = sides_of(self.comparison), Pager(self, ROWS)
        self.title = challenge_words.verdict(self.comparison)

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    @property
    def is_moving(self) -> bool:
        return self.check.is_busy

    def update(self, seconds: float) -> None:
        self.check.update()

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

    def _cells(self, line: FRect) -> list[FRect]:
        """For the hand's number, each side, and the difference."""
        return columns(line, [52, FILL, FILL, theme.grown(84, 92)], 6)

    def _lines(self) -> Iterator[tuple[Row, FRect]]:
        shown = self.pager.shown(self.comparison.rows)
        return zip(shown, stack(self._places()[2].move_to(h=ROW), len(shown), 0), strict=True)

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
            for side, played, cell in zip(self.sides, row, self._cells(line)[1:3], strict=True):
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
        self._paint_totals(canvas, totals)
        for index, (row, line) in enumerate(self._lines()):
            if index % 2 or canvas.reflows:
                canvas.box(line, theme.STRIPE, 8)
            self._paint_row(canvas, row, line)
        check, helps = self.check, challenge_words.helps(self.comparison.challenge)
        words = check.words if check.odd else f"{check.words} {helps or HOW}"
        top = notes.centery - text.paragraph_height(words, theme.SMALL, notes.w) / 2
        canvas.paragraph(words, (notes.x, top), notes.w, theme.SMALL, check.ink, centre=True)

    def _paint_totals(self, canvas: Canvas, line: FRect) -> None:
        canvas.box(line, theme.WELL, 10, theme.LINE)
        number, *cells, lead = self._cells(line)
        if not canvas.reflows:  # where each row names its own figures
            canvas.text("You gain", lead.center, theme.CAPTION, theme.MUTED, "center")
            canvas.text("Hand", number.move(4, 0).center, theme.CAPTION, theme.MUTED, "center")
        totals = self.comparison.totals
        for side, total, cell in zip(self.sides, totals, cells, strict=True):
            points, face, name = columns(inset(cell, 6), [POINTS, FACE, FILL])
            mood: Expression = "pleased" if total > min(totals) else "calm"
            draw_portrait(canvas, side.portrait, mood, face.center, FACE)
            canvas.text(signed(total), points.center, theme.HEADING, side.ink, "center")
            canvas.text(side.heading, name.midleft, theme.HEADING, side.ink, room=name.w)

    def _paint_row(self, canvas: Canvas, row: Row, line: FRect) -> None:
        number, *cells, lead = self._cells(line)
        label = str(self.comparison.rows.index(row) + 1)
        canvas.mark_block(number, "Hand")
        canvas.text(label, number.move(4, 0).center, theme.LABEL, theme.MUTED, "center")
        for side, played, cell in zip(self.sides, row, cells, strict=True):
            canvas.mark_block(cell, side.heading)
            points, story = columns(inset(cell, 6), [POINTS, FILL])
            if played is None:
                canvas.text("Not played", story.midleft, theme.SMALL, theme.MUTED)
                continue
            if self.is_on_top and cell.collidepoint(self.host.pointer) and not canvas.reflows:
                canvas.box(cell, theme.BUTTON, 8)
            ink = theme.MUTED if row.lead is None else points_ink(played.points)
            canvas.text(signed(played.points), points.center, theme.SUBHEADING, ink, "center")
            is_odd = not side.is_yours and played.number in self.check.odd
            self._paint_story(canvas, side, played, story, is_odd)
        if row.lead is not None:
            style = theme.SUBHEADING if row.lead else theme.SMALL
            words = challenge_words.lead(row.lead)
            canvas.mark_block(lead, "You gain")
            canvas.text(words, lead.center, style, points_ink(row.lead), "center")

    def _paint_story(
        self, canvas: Canvas, side: Side, played: Played, room: FRect, is_odd: bool
    ) -> None:
        call = challenge_words.call(played.hand, side.names)
        outcome = "not confirmed" if is_odd else challenge_words.short_outcome(played.hand)
        words = f"{call}: {outcome}"
        style = theme.BODY if text.width(words, theme.BODY) <= room.w else theme.CAPTION
        ink = self.check.ink if is_odd else theme.IVORY
        canvas.text(words, room.midleft, style, ink, room=room.w)

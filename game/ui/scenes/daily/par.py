"""After a hand: your points beside par, and where the Expert first played differently."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.coach.review import Review
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.daily import deals
from game.match.daily.par import Par, first_difference
from game.records.record import Record
from game.text import daily_words
from game.ui import routes
from game.ui.scenes.daily import hand_panel, score_card
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.scene import Host

SHORTCUTS = {pygame.K_w: "watch"}
PLAYING = "The Expert is playing your cards…"
NO_PAR = "Par could not be worked out just now."
ALIKE = "The Expert made every move just as you did."


class ParScene(Dialog):
    size = WHOLE_SHEET
    shortcuts = SHORTCUTS

    def __init__(
        self, host: Host, record: Record, par: Par, number: int, go_on: Callable[[], None] | None
    ) -> None:
        """`record` holds only finished hands. `go_on` is given at the table."""
        super().__init__(host)
        self._players, self.hands = record.players, record.game.hands
        self.work = self.par = par
        self.number, self._go_on = number, go_on
        self.update(0)

    @property
    def rules(self) -> Rules:
        return deals.RULES

    @property
    def _yours(self) -> Hand:
        return self.hands[self.number]

    @property
    def _experts(self) -> Hand | None:
        return self.par.hands[self.number] if self.number < len(self.par.hands) else None

    @property
    def _first_difference(self) -> int | None:
        return first_difference(self._yours, self._experts) if self._experts else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.title = f"Hand {self.number + 1} of {deals.HANDS}"
        if experts := self._experts:
            margin = deals.net(self._yours.points) - deals.net(experts.points)
            self.title = f"{daily_words.against_par(margin)} on hand {self.number + 1}"

    def controls(self) -> list[Control]:
        place, can_watch = centred(self.footer.center, 260, self.footer.h), bool(self._experts)
        watch = Control("watch", place, "Watch the Expert", self._watch, enabled=can_watch)
        if self._go_on is None:
            return [self.back_button(), watch]
        label = "Your result" if len(self.hands) == deals.HANDS else "Next hand"
        next_ = Control("next", self.main_button_place, label, self._next)
        return [next_, watch, self.back_button()]

    def _next(self) -> None:
        assert self._go_on is not None
        self.back()
        self._go_on()

    def _watch(self) -> None:
        assert self.par.record is not None
        review = Review(self.par.record)
        self.host.open(routes.Review(review, self.number, deals.SEAT, self._first_difference))

    def _places(self) -> list[FRect]:
        return rows(self.body, [FILL, 40, score_card.HEIGHT], 8)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        panels, sentence, card = self._places()
        left, right = columns(panels, 2, 16)
        yours, experts, at = self._yours, self._experts, self._first_difference
        hand_panel.draw_frame(canvas, left, "You")
        hand_panel.draw_hand(canvas, left, yours, self._players, "You", at)
        note = "" if experts else NO_PAR if self.par.has_failed else PLAYING
        hand_panel.draw_frame(canvas, right, "Par: the Expert in your seat", note)
        if experts:
            hand_panel.draw_hand(canvas, right, experts, self._players, "The Expert", at)
            words = ALIKE
            if at is not None:
                words = daily_words.parting(yours.rewound(at), yours.moves[at], experts.moves[at])
            canvas.text(words, sentence.center, theme.LABEL, anchor="center", room=sentence.w)
        points = [deals.net(hand.points) for hand in self.hands]
        score_card.draw_score_card(canvas, card, points, self.par.points, self.number)


def after_hand(host: Host, thinker: Thinker, match: Match, go_on: Callable[[], None]) -> ParScene:
    record = match.finished_record()
    finished = len(record.game.hands)
    par = Par(thinker, deals.day_played(record), finished)
    return ParScene(host, record, par, finished - 1, go_on)

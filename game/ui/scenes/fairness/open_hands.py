"""A finished hand as it was dealt: every seat's cards, and the kitty."""

from collections.abc import Callable
from functools import partial

import pygame

from game.match import Match
from game.records import deal_code
from game.records.record import Record
from game.ui import routes
from game.ui.scenes.fairness.dealt_cards import DealtCards
from game.ui.scenes.fairness.share import DealCodesScene, Offer, game_offer
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import FILL, Space, columns
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

SHORTCUTS = {pygame.K_PAGEUP: "earlier", pygame.K_PAGEDOWN: "later"}


class OpenHandsScene(Dialog):
    size = WHOLE_SHEET
    head = 66
    shortcuts, closing_key = SHORTCUTS, pygame.K_a

    def __init__(self, host: Host, match: Match, load_game: Callable[[int], Record]) -> None:
        super().__init__(host)
        self.match, self.load_game = match, load_game
        self.record, self.names = match.finished_record(), fitted_names(match.rules, match.players)
        self.hands, self.seat = self.record.game.hands, self.record.first_person
        self._turn_to(len(self.hands) - 1)

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.title = f"Hand {self.number + 1}, as it was dealt"
        self.hand, self.guessed = self.hands[self.number], self.record.guessed_in(self.number)
        # If the focused button is greyed out, the focus would fall to Back, and Enter would close.
        if self.focus == "earlier" and self.number == 0:
            self.focus = "later"
        elif self.focus == "later" and self.number == len(self.hands) - 1:
            self.focus = "earlier"

    def controls(self) -> list[Control]:
        number = self.number
        earlier, later, code, fair = columns(self.footer, [Space(END_BUTTON + 40), *[FILL] * 4])
        step_back, step_on = (partial(self._turn_to, number + step) for step in (-1, 1))
        return [
            self.back_button(),
            Control("earlier", earlier, "Earlier hand", step_back, enabled=number > 0),
            Control("later", later, "Later hand", step_on, enabled=number + 1 < len(self.hands)),
            Control("code", code, "Deal code", self._share, enabled=not self.guessed),
            self.link("fair", fair, "Is the deal fair?", routes.Fairness(self.match)),
        ]

    def _share(self) -> None:
        whose = "your" if self.seat == self.names.you else f"{self.names.name(self.seat)}’s"
        code = deal_code.for_hand(self.hand, self.seat)
        hand = Offer("hand", f"Hand {self.number + 1} only", code)
        game = game_offer(self.match, self.load_game, self.seat)
        self.host.open(DealCodesScene(self.host, [hand, game], whose))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        DealtCards(self.body, self.hand, self.guessed, self.names, self.seat).draw(canvas)

"""The codes that give a friend the same cards."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.errors import EuchreError
from game.match import Match
from game.records import deal_code
from game.storage.database import Database
from game.ui.toolkit import clipboard, theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

SECTION = 118
BUTTON_WIDTH = 130


class Offer(NamedTuple):
    key: str
    heading: str
    code: str | None
    why_not: str = ""


class ShareScene(Dialog):
    title = "Give a friend the same cards"
    size = (860, 476)

    def __init__(
        self, host: Host, database: Database, match: Match, number: int, seat: int
    ) -> None:
        super().__init__(host)
        hand, names = (
            match.finished_record().game.hands[number],
            fitted_names(match.rules, match.players),
        )
        whose = "your" if seat == names.you else f"{names.name(seat)}’s"
        self.advice = (
            "Your friend chooses New game, then Deal code, and types it in.",
            f"They get {whose} cards, with the same dealer and rules.",
        )
        game_code, why_not = None, "This code comes when the game is over."
        if match.winner is not None and match.save_error:
            why_not = "This code comes once the game has been saved."
        elif match.winner is not None:
            why_not = "This game has no code of its own, but each of its hands has."
            with suppress(EuchreError):
                game_code = deal_code.for_game(database.load(match.game_id), seat)
        self.offers = [
            Offer("hand", f"Hand {number + 1} only", deal_code.for_hand(hand, seat)),
            Offer("game", "Every deal of this game", game_code, why_not),
        ]
        self.copied = ""

    def _well(self, number: int) -> FRect:
        body = self.body
        return FRect(body.x, body.y + 40 + SECTION * number, body.w - BUTTON_WIDTH - 14, 60)

    def controls(self) -> list[Control]:
        buttons = []
        for number, offer in enumerate(self.offers):
            place = self._well(number).move_to(left=self.body.right - BUTTON_WIDTH, w=BUTTON_WIDTH)
            label = "Copied" if offer.key == self.copied else "Copy"
            if offer.code:
                buttons.append(Control(offer.key, place, label, partial(self._copy, offer)))
        return [*buttons, self.back_button()]

    def _copy(self, offer: Offer) -> None:
        self.copied = offer.key if offer.code and clipboard.copy(offer.code) else ""
        if not self.copied:
            self.host.notify("Copying does not work here. Write the code down, or read it out.")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, offer in enumerate(self.offers):
            well = self._well(number)
            canvas.text(offer.heading, (well.x + 2, well.y - 20), theme.SUBHEADING)
            canvas.box(well, theme.WELL, 11, theme.LINE)
            if offer.code:
                fits = text.width(offer.code, theme.NUMBER) < well.w - 20
                style = theme.NUMBER if fits else theme.HEADING
                canvas.text(offer.code, well.center, style, theme.GOLD, "center", well.w - 20)
            else:
                canvas.text(offer.why_not, well.center, theme.BODY, theme.MUTED, "center", well.w)
        y = self._well(1).bottom + 24
        for sentence in self.advice:
            y = canvas.paragraph(sentence, (self.body.x, y), self.body.w, centre=True)

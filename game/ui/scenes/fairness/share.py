"""The codes that give a friend the same cards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.errors import EuchreError
from game.match import Match
from game.records import deal_code
from game.records.record import Record
from game.ui.toolkit import clipboard, theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

BUTTON_WIDTH = 130


class Offer(NamedTuple):
    key: str
    heading: str
    code: str | None
    why_not: str = ""


def game_offer(match: Match, load_game: Callable[[int], Record], seat: int) -> Offer:
    """A whole game's code is made from its seed, which only the stored record has."""
    code, why_not = None, "This game has no code of its own, but each of its hands has."
    if not match.finished_record().game.is_over:
        why_not = "This code comes when the game is over."
    elif match.save_error:
        why_not = "This code comes once the game has been saved."
    else:
        with suppress(EuchreError):
            code = deal_code.for_game(load_game(match.game_id), seat)
    return Offer("game", "Every deal of this game", code, why_not)


class DealCodesScene(Dialog):
    title = "Give a friend the same cards"
    size = (860, 476)

    def __init__(self, host: Host, offers: Sequence[Offer], whose_cards: str) -> None:
        super().__init__(host)
        self.offers, self.copied = offers, ""
        self.advice = (
            "Your friend chooses New game, then Deal code, and types it in.",
            f"They get {whose_cards} cards, with the same dealer and rules.",
        )

    @property
    def places(self) -> list[list[FRect]]:
        """For each offer, the box for its code and the button beside it."""
        lines = rows(self.body, [Space(40), *[60] * len(self.offers)], gap=58)
        return [columns(line, [FILL, BUTTON_WIDTH], gap=14) for line in lines]

    def controls(self) -> list[Control]:
        buttons = []
        for offer, (_, place) in zip(self.offers, self.places, strict=True):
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
        for offer, (box, _) in zip(self.offers, self.places, strict=True):
            canvas.text(offer.heading, (box.x + 2, box.y - 20), theme.SUBHEADING)
            canvas.box(box, theme.WELL, 11, theme.LINE)
            if offer.code:
                fits = text.width(offer.code, theme.NUMBER) < box.w - 20
                style = theme.NUMBER if fits else theme.HEADING
                canvas.text(offer.code, box.center, style, theme.GOLD, "center", box.w - 20)
            else:
                canvas.text(offer.why_not, box.center, theme.BODY, theme.MUTED, "center", box.w)
        y = self.places[-1][0].bottom + 24
        for sentence in self.advice:
            y = canvas.paragraph(sentence, (self.body.x, y), self.body.w, centre=True)

"""With Real cards: a renege is stopped, and explained."""

from pygame import FRect

from game.coach import renege
from game.engine.cards import Card
from game.engine.view import View
from game.text.player_names import PlayerNames
from game.ui.cards.card_layer import face_of
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog
from game.ui.toolkit.layout import Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.scene import Host

WIDTH, PICTURE, CARD, SPACING = 800, 186, 136, 44


class RenegeScene(Dialog):
    title = "That would be a renege"
    covers_hands = False
    is_private = True

    def __init__(self, host: Host, view: View, names: PlayerNames, card: Card) -> None:
        super().__init__(host)
        self.view, self.card = view, card
        self.words = (renege.why(view, card), renege.cost(view, names))

    def _heights(self) -> list[float]:
        return [text.paragraph_height(w, theme.BODY, WIDTH - 2 * MARGIN) for w in self.words]

    @property
    def sheet(self) -> FRect:
        height = self.head + PICTURE + sum(self._heights()) + 3 * theme.GAP + FOOT
        return centred(self.host.rect.center, WIDTH, height)

    def controls(self) -> list[Control]:
        (place,) = columns(self.footer, [Space(), 280, Space()])
        return [Control("back", place, "Choose another card", self.back)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        view = self.view
        picture, *places = rows(self.body, [PICTURE, *self._heights()])
        groups = {
            "LED": [view.trick[0].card],
            "YOU CHOSE": [self.card],
            "FOLLOWS SUIT": [move.card for move in view.legal_moves()],
        }
        for (heading, cards), place in zip(groups.items(), columns(picture, 3), strict=True):
            canvas.text(
                heading, (place.centerx, place.y + 14), theme.CAPTION, theme.MUTED, "center"
            )
            for number, card in enumerate(cards):
                x = place.centerx + SPACING * (number - (len(cards) - 1) / 2)
                canvas.card(face_of(card, view.trump), Pose(x, place.y + 34 + CARD / 2, CARD))
        for words, place in zip(self.words, places, strict=True):
            canvas.paragraph(words, place.topleft, place.w, centre=True)

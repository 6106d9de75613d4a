"""Another look at the last trick."""

import pygame

from game.engine.cards import Suit
from game.engine.view import View
from game.text.player_names import PlayerNames
from game.ui.cards.card_layer import face_of
from game.ui.cards.tags import draw_tag
from game.ui.toolkit import theme
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Canvas, Point, Pose
from game.ui.toolkit.paint.cards import GLOW, Face
from game.ui.toolkit.scene import Host


class LastTrickScene(Dialog):
    title = "The last trick"
    covers_hands = False
    closing_key = pygame.K_l

    def __init__(self, host: Host, view: View, names: PlayerNames) -> None:
        super().__init__(host)
        self.view, self.names = view, names
        self.size = (theme.grown(660, 770), 380)

    def on_press(self, point: Point) -> None:
        super().on_press(point)
        if not self.sheet.collidepoint(point):
            self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        view, trick = self.view, self.view.tricks[-1]
        for (seat, card), place in zip(trick, columns(self.body, len(trick)), strict=True):
            pose, won = Pose(place.centerx, place.y + 88, 160), seat == view.trick_winners[-1]
            canvas.mark_block(place)
            if won:
                canvas.card(Face(GLOW), pose)
            canvas.card(
                face_of(card, Suit.NONE if self.host.settings.real_cards else view.trump), pose
            )
            deeds = ["led"] if seat == trick[0].seat else []
            if won and canvas.reflows:  # a tag would make its card larger than the others
                deeds = ["won"] if not deeds else ["led, won"]
            elif won:
                draw_tag(canvas, pose, "Won")
            name = " ".join((self.names.name(seat), *deeds))
            ink = theme.SIDES[view.rules.side(seat)]
            canvas.text(name, (place.centerx, place.y + 192), theme.LABEL, ink, "center", place.w)

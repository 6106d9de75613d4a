"""A finished hand as it was dealt: every seat's cards, and the kitty."""

from functools import partial

import pygame
from pygame import FRect

from game.engine.cards import Card, Cards
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.match import Match
from game.storage.database import Database
from game.text import table_words
from game.ui.cards.card_layer import face_of
from game.ui.cards.tags import draw_tag
from game.ui.scenes.fairness.exchanges import exchanges
from game.ui.scenes.fairness.scene import FairnessScene
from game.ui.scenes.fairness.share import ShareScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.fitted_names import fitted_names
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import cards as card_art
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.scene import Host
from game.ui.toolkit.theme import Colour

CARD_HEIGHT = 120
CARD_WIDTH = CARD_HEIGHT * card_art.ASPECT
WIDEST_STEP = 60
STORY_WIDTH = 306
# Each seat's column and row, from the first person's round to the left.
PLACES = {2: ((0, 2), (0, 0)), 3: ((0, 2), (-1, 0), (1, 0)), 4: ((0, 2), (-1, 1), (0, 0), (1, 1))}
AROUND_A_BIG_KITTY = ((0, 2), (-1, 0), (0, 0), (1, 0))  # it needs a row to itself
SIDE_WIDTH, MIDDLE_WIDTH = 280, 310
PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


def _height(story: str) -> float:
    return text.paragraph_height(story, theme.BODY, STORY_WIDTH)


class OpenHandsScene(Dialog):
    size = WHOLE_SHEET
    head = 66

    def __init__(self, host: Host, database: Database, match: Match) -> None:
        super().__init__(host)
        self.database = database
        self.match, self.names = match, fitted_names(match.rules, match.players)
        self.record = match.finished_record()
        self.hands = self.record.game.hands
        self.seat = match.people[0] if match.people else 0
        self._turn_to(len(self.hands) - 1)

    @property
    def hand(self) -> Hand:
        return self.hands[self.number]

    def _turn_to(self, number: int) -> None:
        self.number = min(max(number, 0), len(self.hands) - 1)
        self.title = f"Hand {self.number + 1}, as it was dealt"
        self.story = self._story()
        # A button that is greyed out hands the focus to its fellow, so that Enter does not close.
        if self.focus == "earlier" and self.number == 0:
            self.focus = "later"
        elif self.focus == "later" and self.number == len(self.hands) - 1:
            self.focus = "earlier"

    def controls(self) -> list[Control]:
        host, number = self.host, self.number
        back = self.back_button()
        rest = self.footer.move_to(left=back.rect.right + 40, w=self.footer.w - back.rect.w - 40)
        earlier, later, code, fair = columns(rest, 4)
        has_later, is_known = number + 1 < len(self.hands), not self.record.guessed_in(number)
        step_back, step_on = (partial(self._turn_to, number + step) for step in (-1, 1))
        return [
            back,
            Control("earlier", earlier, "Earlier hand", step_back, enabled=number > 0),
            Control("later", later, "Later hand", step_on, enabled=has_later),
            Control("code", code, "Deal code", self._share, enabled=is_known),
            Control(
                "fair",
                fair,
                "Is the deal fair?",
                lambda: host.open(FairnessScene(host, self.database, self.match)),
            ),
        ]

    def _share(self) -> None:
        self.host.open(ShareScene(self.host, self.database, self.match, self.number, self.seat))

    def on_key(self, key: int, shift: bool = False) -> None:
        if key in PAGE_KEYS:
            self._turn_to(self.number + PAGE_KEYS[key])
        else:
            super().on_key(pygame.K_ESCAPE if key == pygame.K_a else key, shift)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        hand, rules, body = self.hand, self.hand.rules, self.body
        is_crowded = rules.players == 4 and len(hand.kitty) > 4
        places = AROUND_A_BIG_KITTY if is_crowded else PLACES[rules.players]
        for place, (across, row) in enumerate(places):
            seat, width = rules.left_of(self.seat, place), SIDE_WIDTH if across else MIDDLE_WIDTH
            area = self._area(body.centerx + across * (body.w - width) / 2, row, width)
            roles = ["dealer"] * (seat == hand.dealer) + ["called"] * (seat == hand.maker)
            name = " · ".join([self.names.name(seat), *roles])
            self._spread(canvas, area, name, theme.SIDES[rules.side(seat)], self._tidy(seat))
        beside = sum(row == 1 for _, row in places)
        self._paint_kitty(canvas, body.w - beside * (SIDE_WIDTH + 24))
        for across, lines in zip((-1, 1), self.story, strict=True):
            area = self._area(body.centerx + across * (body.w - STORY_WIDTH) / 2, 2, STORY_WIDTH)
            top = area.centery + 8 - _height(lines) / 2
            canvas.paragraph(lines, (area.x, top), area.w, centre=True)

    def _story(self) -> tuple[str, str]:
        """The result and the exchanges. If these are many, they begin on the result's side."""
        left = [table_words.result(self.hand.view(None), self.names)[0]]
        right = exchanges(self.hand, self.names, self.record.guessed_in(self.number))
        while len(right) > 1 and _height(" ".join(right)) > self.body.h / 3 - 10:
            left.append(right.pop(0))
        return " ".join(left), " ".join(right)

    def _area(self, x: float, row: int, width: float) -> FRect:
        height = self.body.h / 3
        return centred((x, self.body.y + height * (row + 0.5)), width, height)

    def _paint_kitty(self, canvas: Canvas, room: float) -> None:
        hand, apart = self.hand, CARD_WIDTH + 16
        width = min(room, apart + CARD_WIDTH + WIDEST_STEP * (len(hand.kitty) - 1))
        area = self._area(self.body.centerx, 1, width)
        canvas.box(area.inflate(20, 0).move(0, 2), theme.WELL, 12)
        turned = FRect(area.topleft, (CARD_WIDTH, area.h))
        self._spread(canvas, turned, "Turned up", theme.MUTED, (hand.upcard,))
        rest = FRect(area.x + apart, area.y, area.w - apart, area.h)
        self._spread(canvas, rest, "The kitty", theme.MUTED, hand.kitty)

    def _spread(self, canvas: Canvas, area: FRect, name: str, ink: Colour, cards: Cards) -> None:
        guessed, hand = self.record.guessed_in(self.number), self.hand
        discards = {turn.move.card for turn in hand.log if turn.move.verb == Verb.DISCARD} - guessed
        tagged = []
        canvas.text(name, (area.centerx, area.y + 15), theme.LABEL, ink, "center")
        step = min(WIDEST_STEP, (area.w - CARD_WIDTH) / max(1, len(cards) - 1))
        for number, card in enumerate(cards):
            x = area.centerx + step * (number - (len(cards) - 1) / 2)
            pose = Pose(x, area.y + 31 + CARD_HEIGHT / 2, CARD_HEIGHT)
            canvas.card(face_of(None if card in guessed else card, hand.trump), pose)
            if card in discards:
                tagged.append(pose.nudged(0 if number == len(cards) - 1 else -4, 0))
        for pose in tagged:
            draw_tag(canvas, pose, "Discard")

    def _tidy(self, seat: int) -> Cards:
        """Trump first, then each suit from high to low."""
        trump, guessed = self.hand.trump, self.record.guessed_in(self.number)
        suits = [trump, *"SHCD"]

        def order(card: Card) -> tuple[bool, int, int]:
            return card in guessed, suits.index(card.effective_suit(trump)), -card.height(trump)

        return tuple(sorted(self.hand.dealt[seat], key=order))

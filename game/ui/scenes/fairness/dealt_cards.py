"""Draws a finished hand as it was dealt, with a few sentences on what became of it."""

from typing import NamedTuple

from pygame import FRect

from game.engine.cards import Card, Cards
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.text import table_words
from game.text.player_names import PlayerNames
from game.text.table_words import card_list
from game.ui.cards.card_layer import face_of
from game.ui.cards.tags import draw_tag
from game.ui.toolkit import theme
from game.ui.toolkit.paint import cards as card_art
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.theme import Colour

CARD_HEIGHT = 120
CARD_WIDTH = CARD_HEIGHT * card_art.ASPECT
WIDEST_STEP = 60
STORY_WIDTH = 306
# Each seat's column and row, clockwise from the first person.
PLACES = {2: ((0, 2), (0, 0)), 3: ((0, 2), (-1, 0), (1, 0)), 4: ((0, 2), (-1, 1), (0, 0), (1, 1))}
AROUND_A_BIG_KITTY = ((0, 2), (-1, 0), (0, 0), (1, 0))  # the kitty has the middle row
SIDE_WIDTH, MIDDLE_WIDTH = 280, 310


def _height(story: str) -> float:
    return text.paragraph_height(story, theme.BODY, STORY_WIDTH)


class DealtCards(NamedTuple):
    body: FRect
    hand: Hand
    guessed: frozenset[Card]  # those that the record does not give, which lie face down
    names: PlayerNames
    seat: int  # at the bottom

    def draw(self, canvas: Canvas) -> None:
        hand, rules, body = self.hand, self.hand.rules, self.body
        is_crowded = rules.players == 4 and len(hand.kitty) > 4
        places = AROUND_A_BIG_KITTY if is_crowded else PLACES[rules.players]
        for place, (across, row) in enumerate(places):
            seat, width = rules.left_of(self.seat, place), SIDE_WIDTH if across else MIDDLE_WIDTH
            area = self._area(body.centerx + across * (body.w - width) / 2, row, width)
            roles = ["dealer"] * (seat == hand.dealer) + ["called"] * (seat == hand.maker)
            name = " · ".join([self.names.name(seat), *roles])
            ink = theme.SIDES[rules.side(seat)]
            self._draw_cards(canvas, area, name, ink, self._sorted_hand(seat))
        beside = sum(row == 1 for _, row in places)
        self._draw_kitty(canvas, body.w - beside * (SIDE_WIDTH + 24))
        for across, lines in zip((-1, 1), self._story(), strict=True):
            area = self._area(body.centerx + across * (body.w - STORY_WIDTH) / 2, 2, STORY_WIDTH)
            top = area.centery + 8 - _height(lines) / 2
            canvas.paragraph(lines, (area.x, top), area.w, centre=True)

    def _story(self) -> tuple[str, str]:
        """The result for the left, and the exchanges for the right. Too many spill to the left."""
        left = [table_words.result(self.hand.view(None), self.names)[0]]
        right = _exchanges(self.hand, self.names, self.guessed)
        while len(right) > 1 and _height(" ".join(right)) > self.body.h / 3 - 10:
            left.append(right.pop(0))
        return " ".join(left), " ".join(right)

    def _area(self, x: float, row: int, width: float) -> FRect:
        height = self.body.h / 3
        return centred((x, self.body.y + height * (row + 0.5)), width, height)

    def _draw_kitty(self, canvas: Canvas, room: float) -> None:
        hand, apart = self.hand, CARD_WIDTH + 16
        width = min(room, apart + CARD_WIDTH + WIDEST_STEP * (len(hand.kitty) - 1))
        area = self._area(self.body.centerx, 1, width)
        canvas.box(area.inflate(20, 0).move(0, 2), theme.WELL, 12)
        turned = FRect(area.topleft, (CARD_WIDTH, area.h))
        self._draw_cards(canvas, turned, "Turned up", theme.MUTED, (hand.upcard,))
        rest = FRect(area.x + apart, area.y, area.w - apart, area.h)
        self._draw_cards(canvas, rest, "The kitty", theme.MUTED, hand.kitty)

    def _draw_cards(
        self, canvas: Canvas, area: FRect, name: str, ink: Colour, cards: Cards
    ) -> None:
        guessed, hand = self.guessed, self.hand
        discards = {turn.move.card for turn in hand.log if turn.move.verb == Verb.DISCARD} - guessed
        tagged = []
        canvas.mark_block(area)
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

    def _sorted_hand(self, seat: int) -> Cards:
        """Trump first, then each suit from high to low."""
        trump, guessed = self.hand.trump, self.guessed
        suits = [trump, *"SHCD"]

        def order(card: Card) -> tuple[bool, int, int]:
            return card in guessed, suits.index(card.effective_suit(trump)), -card.height(trump)

        return tuple(sorted(self.hand.dealt[seat], key=order))


def _exchanges(hand: Hand, names: PlayerNames, guessed: frozenset[Card]) -> list[str]:
    """How the cards in play came to differ from those dealt, in sentences."""
    lines = [] if hand.taker is not None else [f"The {table_words.upcard_note(hand, names)}."]
    for turn in hand.log:
        name, move = names.name(turn.seat), turn.move
        cards = "a card" if guessed & set(move.cards) else f"the {card_list(move.cards)}"
        if move.verb == Verb.FARM:
            lines.append(f"{name} swapped {cards} with the kitty.")
        elif move.verb == Verb.GIVE:
            lines.append(f"{name} passed {cards} across.")
        elif move.verb == Verb.DISCARD:
            picked = turn is hand.made(Verb.DISCARD) and turn.seat == hand.taker
            taking = f"picked up the {hand.upcard.label} and " * picked
            lines.append(f"{name} {taking}discarded {cards}.")
    return lines

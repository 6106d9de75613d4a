"""How each kind of question on the rules is laid out, answered and drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.coach.rule_drills.following import Following
from game.coach.rule_drills.scoring import Award, Scoring
from game.coach.rule_drills.winning import Winning
from game.engine.cards import NO_TRUMP, Card, Suit
from game.text.phrases import counted
from game.text.table_words import suit_label
from game.ui.cards.card_layer import face_of
from game.ui.cards.tags import draw_chip
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas, Pose, centred
from game.ui.toolkit.paint.cards import GLOW, Face
from game.ui.toolkit.widgets import draw_control

CARD_HEIGHT, CARD_ROOM = 160, 127
RIGHT, WRONG = theme.GRADE_COLOURS["best"], theme.GRADE_COLOURS["blunder"]
ORDER = ("Led", "Second", "Third", "Fourth")


class Board(ABC):
    title: str
    prompt: str
    given: str  # the line above the board
    is_answered = False

    @property
    @abstractmethod
    def is_right(self) -> bool: ...

    @property
    @abstractmethod
    def why(self) -> str: ...

    @abstractmethod
    def controls(self, room: FRect) -> list[Control]:
        """Until it is answered."""

    @abstractmethod
    def paint(self, canvas: Canvas, room: FRect) -> None: ...


def _trump_words(trump: Suit) -> str:
    return "There is no trump" if trump == NO_TRUMP else f"{suit_label(trump)} are trump"


def _pose(place: FRect) -> Pose:
    return Pose(*place.center, CARD_HEIGHT)


def _card_control(card: Card, place: FRect, action: Callable[[], None]) -> Control:
    return Control(f"card:{card}", _pose(place).rect.inflate(12, 12), "", action, Look.ROW)


def _label_above(canvas: Canvas, words: str, place: FRect) -> None:
    at = (place.centerx, place.centery - CARD_HEIGHT / 2 - 24)
    canvas.text(words, at, theme.LABEL, theme.MUTED, "center")


def _chip_below(canvas: Canvas, words: str, fill: theme.Colour, place: FRect) -> None:
    draw_chip(canvas, words, fill, center=(place.centerx, place.centery + CARD_HEIGHT / 2 + 23))


def _draw_card(canvas: Canvas, board: Board, card: Card, trump: Suit, place: FRect) -> None:
    """A bower's badge would give the answer away, so it comes only afterwards."""
    canvas.card(face_of(card, trump if board.is_answered else Suit.NONE), _pose(place))


class FollowingBoard(Board):
    title = "Which cards may you play?"
    prompt = "Choose every card that the rules allow, then Check."

    def __init__(self, question: Following) -> None:
        self.question, self.given = question, _trump_words(question.trump)
        self.chosen: set[Card] = set()

    @property
    def is_right(self) -> bool:
        return self.chosen == self.question.answer

    @property
    def why(self) -> str:
        return self.question.why

    def _places(self, room: FRect) -> list[FRect]:
        """For the card that was led, and then for each of the hand."""
        hand = [CARD_ROOM] * len(self.question.cards)
        return columns(room, [Space(), CARD_ROOM, Space(36), *hand, Space()], 0)

    def controls(self, room: FRect) -> list[Control]:
        return [
            _card_control(card, place, partial(self.chosen.symmetric_difference_update, {card}))
            for card, place in zip(self.question.cards, self._places(room)[1:], strict=True)
        ]

    def paint(self, canvas: Canvas, room: FRect) -> None:
        question, (led, *hand) = self.question, self._places(room)
        canvas.mark_block(led)
        canvas.mark_block(hand[0].unionall(hand))
        _label_above(canvas, "Led", led)
        _draw_card(canvas, self, question.led, question.trump, led)
        canvas.bar(centred((led.right + 18, room.centery), 1, CARD_HEIGHT), theme.FADED)
        _label_above(canvas, "Your hand", hand[0].unionall(hand))
        for card, place in zip(question.cards, hand, strict=True):
            is_chosen = card in self.chosen
            canvas.mark_block(
                place.move_to(y=place.centery - CARD_HEIGHT / 2 - 8, h=CARD_HEIGHT + 50)
            )
            if is_chosen and not self.is_answered:
                canvas.card(Face(GLOW), _pose(place))
            _draw_card(canvas, self, card, question.trump, place)
            if not self.is_answered:
                if is_chosen:
                    _chip_below(canvas, "Chosen", theme.GOLD, place)
            elif card in question.answer:
                words, fill = ("Allowed", RIGHT) if is_chosen else ("Missed", theme.GOLD)
                _chip_below(canvas, words, fill, place)
            elif is_chosen:
                _chip_below(canvas, "Not allowed", WRONG, place)


class WinningBoard(Board):
    title = "Who won this trick?"
    prompt = "Choose the winning card."

    def __init__(self, question: Winning, check: Callable[[], None]) -> None:
        self.question, self.given, self._check = question, _trump_words(question.trump), check
        self.chosen: Card | None = None

    @property
    def is_right(self) -> bool:
        return self.chosen == self.question.winner

    @property
    def why(self) -> str:
        return self.question.why(self.chosen or self.question.winner)

    def _places(self, room: FRect) -> list[tuple[Card, FRect]]:
        cards = self.question.cards
        places = columns(room, [Space(), *[CARD_ROOM] * len(cards), Space()], 24)
        return list(zip(cards, places, strict=True))

    def _choose(self, card: Card) -> None:
        self.chosen = card
        self._check()

    def controls(self, room: FRect) -> list[Control]:
        return [
            _card_control(c, place, partial(self._choose, c)) for c, place in self._places(room)
        ]

    def paint(self, canvas: Canvas, room: FRect) -> None:
        for order, (card, place) in zip(ORDER, self._places(room), strict=False):
            canvas.mark_block(place)
            _label_above(canvas, order, place)
            if self.is_answered and card == self.question.winner:
                canvas.card(Face(GLOW), _pose(place))
                _chip_below(canvas, "Won", RIGHT, place)
            elif card == self.chosen:
                _chip_below(canvas, "Your choice", WRONG, place)
            _draw_card(canvas, self, card, self.question.trump, place)


class ScoringBoard(Board):
    title = "What does it score?"
    prompt = "Choose who scores, and how much."

    def __init__(self, question: Scoring, check: Callable[[], None]) -> None:
        self.question, self.given, self._check = question, question.story, check
        self.chosen: Award | None = None

    @property
    def is_right(self) -> bool:
        return self.chosen == self.question.answer

    @property
    def why(self) -> str:
        return self.question.why

    def _rows(self, room: FRect) -> list[tuple[bool, FRect]]:
        """The makers' and the defenders'."""
        places = rows(room, [Space(), 64, Space(44), 64, Space()])
        return list(zip((True, False), places, strict=True))

    def _buttons(self, room: FRect) -> list[tuple[Award, Control]]:
        buttons = []
        for to_makers, row in self._rows(room):
            awards = self.question.choices(to_makers)
            _, *places = columns(row, [theme.grown(170, 190), *[FILL] * len(awards)])
            for award, place in zip(awards, places, strict=True):
                key = f"{'makers' if to_makers else 'defenders'}:{award.points}"
                label, choose = counted(award.points, "point"), partial(self._choose, award)
                buttons.append((award, Control(key, place, label, choose, Look.CHOICE)))
        return buttons

    def _choose(self, award: Award) -> None:
        self.chosen = award
        self._check()

    def controls(self, room: FRect) -> list[Control]:
        return [control for _, control in self._buttons(room)]

    def paint(self, canvas: Canvas, room: FRect) -> None:
        for to_makers, row in self._rows(room):
            canvas.mark_block(row.move_to(h=row.h + 36))
            canvas.text(self.question.side_name(to_makers), row.midleft, theme.SUBHEADING)
        for award, button in self._buttons(room) if self.is_answered else ():
            is_answer, (x, y) = award == self.question.answer, button.rect.midbottom
            draw_control(canvas, replace(button, on=is_answer, enabled=is_answer), False, False)
            if is_answer or award == self.chosen:
                words, fill = ("Right", RIGHT) if is_answer else ("Your choice", WRONG)
                words += f": {button.label}" * canvas.reflows  # double size draws no button
                draw_chip(canvas, words, fill, midtop=(x, y + 5))

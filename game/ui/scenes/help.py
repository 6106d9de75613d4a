"""How to play, the rules in force, and the keys."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.rules import Rules
from game.ui import rule_words, theme
from game.ui.controls import Control, choices, columns
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Pose
from game.ui.scene import Dialog
from game.ui.table.card_layer import face_of

if TYPE_CHECKING:
    from game.ui.stage import Stage

PAGES = {"basics": "How to play", "rules": "Rules in force", "keys": "Keys"}
POINTS_WIDTH = 250
KEYS = (
    ("Arrows", "Move between cards and buttons"),
    ("Enter", "Take the choice that is lit in gold"),
    ("1 to 6", "Play a card, counting from the left"),
    ("P", "Pass"),
    ("H", "Hint, and again for more"),
    ("C", "The coach’s help"),
    ("U", "Undo your last decision"),
    ("L", "Look at the last trick"),
    ("A", "See all hands, once a hand is over"),
    ("S", "Score sheet"),
    ("M", "Mute"),
    ("F1", "This help"),
    ("F11", "Full screen"),
    ("Esc", "Pause, or go back"),
)


class HelpScene(Dialog):
    size = (1008, 626)

    def __init__(self, stage: "Stage", rules: Rules | None = None) -> None:
        super().__init__(stage)
        self.in_force = rules or Rules()
        self.page = "rules" if rules else "basics"
        self.pages = PAGES if rules else PAGES | {"rules": "Standard rules"}

    def controls(self) -> list[Control]:
        tabs = FRect(self.body.x, self.sheet.y + 22, self.body.w, 44)
        return [self.back_button(), *choices("page", tabs, self.pages, self.page, self._turn_to)]

    def _turn_to(self, page: str) -> None:
        self.page = page

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        body = self.body.inflate(0, -12)
        {"basics": self._basics, "rules": self._rules, "keys": self._keys}[self.page](canvas, body)

    def _basics(self, canvas: Canvas, body: FRect) -> None:
        left, right = columns(body.move(0, 8), 2, gap=40)
        y = left.y
        for heading, words in rule_words.basics(self.in_force):
            y = _section(canvas, left, y, heading, words) + 22
        y = _section(canvas, right, right.y, "The bowers", rule_words.bowers(self.in_force)) + 30
        canvas.text(
            "WHEN HEARTS ARE TRUMP, FROM HIGH TO LOW", (right.x, y), theme.CAPTION, theme.MUTED
        )
        trumps = rule_words.trumps_in_order(self.in_force, "H")
        step = (right.w - 110) / (len(trumps) - 1)
        for number, card in enumerate(trumps):
            face = face_of(card, "H")
            canvas.card(face, Pose(right.x + 54 + step * number, y + 96, 150))

    def _rules(self, canvas: Canvas, body: FRect) -> None:
        right = FRect(body.right - POINTS_WIDTH, body.y, POINTS_WIDTH, body.h)
        sentences, room = rule_words.in_force(self.in_force), body.w - POINTS_WIDTH - 46
        spare = body.h - sum(text.paragraph_height(s, theme.BODY, room) for s in sentences)
        y, gap = body.y + 4, min(14, spare / len(sentences))
        for sentence in sentences:
            canvas.disc((body.x + 4, y + 12), 6, theme.MUTED)
            y = canvas.paragraph(sentence, (body.x + 18, y), room) + gap
        canvas.text("Points for a hand", (right.x, right.y + 16), theme.HEADING)
        for number, (event, points) in enumerate(rule_words.scoring(self.in_force)):
            y = right.y + 54 + 34 * number
            if number % 2 == 0:
                canvas.box(FRect(right.x - 8, y - 17, right.w + 8, 34), theme.STRIPE, 6)
            canvas.text(event, (right.x, y), room=right.w - 26)
            canvas.text(str(points), (right.right - 10, y), theme.LABEL, anchor="midright")

    def _keys(self, canvas: Canvas, body: FRect) -> None:
        halves = columns(body, 2, gap=40)
        for number, (key, meaning) in enumerate(KEYS):
            cap = FRect(halves[number // 7].x, body.y + 10 + 50 * (number % 7), 84, 38)
            canvas.box(cap, theme.WELL, 8, theme.LINE)
            canvas.text(key, cap.center, theme.LABEL, anchor="center")
            canvas.text(meaning, (cap.right + 16, cap.centery))
        mouse = (
            "With the mouse, click a card or drag it up to the table. Any click or key skips ahead."
        )
        canvas.text(mouse, (body.centerx, body.y + 384), ink=theme.MUTED, anchor="center")


def _section(canvas: Canvas, column: FRect, y: float, heading: str, words: str) -> float:
    canvas.text(heading, (column.x, y + 14), theme.HEADING)
    return canvas.paragraph(words, (column.x, y + 34), column.w)

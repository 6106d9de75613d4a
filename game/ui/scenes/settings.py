"""The player's preferences. Each takes effect at once."""

from functools import partial

from pygame import FRect

from game.session.settings import SPEEDS
from game.ui import theme
from game.ui.controls import Control, Look, choices, columns, rows
from game.ui.paint.canvas import Canvas
from game.ui.scene import Dialog

GENERAL = (
    ("auto_deal", "Deal the next hand by itself", "Otherwise the result waits for you"),
    (
        "think_ahead",
        "Coach thinks while I do",
        "Hints show at once; mistakes are kept for practice",
    ),
    ("sound", "Sound", "M mutes at any time"),
    ("full_screen", "Full screen", "F11 switches at any time"),
)
PACE = (
    ("play_forced", "Play a forced card for me", "In hot-seat, only the last card of a hand"),
    ("offer_claim", "Offer to claim the rest", "When you are certain to take every trick left"),
    ("finish_decided", "Finish a decided hand", "When its points can no longer change"),
    (
        "confirm_cards",
        "Confirm before a card is played",
        "Choose it once to lift it, again to play it",
    ),
    ("hold_tricks", "Wait for a click after each trick", "The cards stay until you have seen them"),
)
ROW = 56


class SettingsScene(Dialog):
    title = "Settings"
    size = (940, 510)

    def controls(self) -> list[Control]:
        stage, (left, right) = self.stage, columns(self.body, 2, gap=30)
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        line, *places = rows(FRect(left.x, left.y + 26, left.w, ROW), 1 + len(GENERAL))
        places += rows(FRect(right.x, right.y + 26, right.w, ROW), len(PACE))
        controls = choices(
            "speed", line, speeds, stage.settings.speed, partial(stage.change, "speed")
        )
        for (name, label, note), place in zip(GENERAL + PACE, places, strict=True):
            on, toggle = getattr(stage.settings, name), partial(stage.toggle, name)
            controls.append(Control(name, place, label, toggle, Look.SWITCH, note, on))
        return [self.back_button("Done"), *controls]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for heading, column in zip(("SPEED", "PACE"), columns(self.body, 2, gap=30), strict=True):
            canvas.text(heading, (column.x, column.y + 10), theme.CAPTION, theme.MUTED)

"""The player's preferences. Each takes effect at once."""

from functools import partial

from pygame import FRect

from game.session.settings import SPEEDS
from game.ui import theme
from game.ui.controls import Control, Look, choices, rows
from game.ui.paint.canvas import Canvas
from game.ui.scene import Dialog

SWITCHES = (
    ("auto_deal", "Deal the next hand by itself", "Otherwise the result waits for you"),
    ("sound", "Sound", "M mutes at any time"),
    ("full_screen", "Full screen", "F11 switches at any time"),
)


class SettingsScene(Dialog):
    title = "Settings"
    size = (560, 450)

    def controls(self) -> list[Control]:
        stage, body = self.stage, self.body
        speeds = {speed: speed.capitalize() for speed in SPEEDS}
        line = FRect(body.x, body.y + 26, body.w, theme.BUTTON_HEIGHT)
        controls = choices(
            "speed", line, speeds, stage.settings.speed, partial(stage.change, "speed")
        )
        places = rows(FRect(body.x, line.bottom + 18, body.w, 56), len(SWITCHES))
        for (name, label, note), place in zip(SWITCHES, places, strict=True):
            on, toggle = getattr(stage.settings, name), partial(stage.toggle, name)
            controls.append(Control(name, place, label, toggle, Look.SWITCH, note, on))
        return [self.back_button("Done"), *controls]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text("SPEED", (self.body.x, self.body.y + 10), theme.CAPTION, theme.MUTED)

"""The question that the menu asks when it first opens."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from game.records.seating import GENTLE_LEVEL
from game.storage.database import Database, StoreError
from game.storage.settings import CHOICES
from game.storage.setup import SETUP_KEY, load_setup
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading

KEY = "new_to_euchre"
SPEAK = "Speak aloud (or press F2)"
OFFER = (
    "Short lessons teach you from your very first card. "
    "In your games, a coach helps you and the opponents are gentle."
)


def ask_if_new(host: Host, database: Database) -> None:
    with suppress(StoreError):  # an answer could not be stored either
        if database.setting(KEY) is None and not database.failure:
            host.open(WelcomeScene(host, database))


class WelcomeScene(Dialog):
    takes_codes = True
    title = "New to Euchre?"
    size = (660, 396)  # the same at any text size, so that no button moves from under the pointer

    def __init__(self, host: Host, database: Database) -> None:
        super().__init__(host)
        self.database = database

    @property
    def _size_row(self) -> FRect:
        return self._speech_row.move(0, -theme.BUTTON_HEIGHT - theme.GAP)

    @property
    def _speech_row(self) -> FRect:
        return rows(self.body, [Space(), theme.BUTTON_HEIGHT, Space(10)])[0]

    def controls(self) -> list[Control]:
        no, yes = columns(self.footer, 2)
        sizes = CHOICES["text_size"]
        # No comes first, so that Enter alone leads to a game.
        controls = [
            Control("no", no, "No, I know the game", self.back),
            Control("yes", yes, "Yes, teach me", self._teach),
        ]
        for size, place in zip(sizes, columns(self._size_row, len(sizes)), strict=True):
            label, resize = f"{theme.SIZE_NAMES[size]} text", partial(self._resize, size)
            on = size == self.host.settings.text_size
            controls.append(Control(f"text_size:{size}", place, label, resize, on=on))
        speak, is_on = partial(self.host.toggle_setting, "speech"), self.host.settings.speech
        label = "Speak aloud: no voice is installed" if self.host.lacks_voice else SPEAK
        return [*controls, Control("speech", self._speech_row, label, speak, Look.SWITCH, on=is_on)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(OFFER, self.body.topleft, self.body.w, centre=True)
        draw_heading(canvas, "Hard to read?", self._size_row)

    def back(self) -> None:
        self.database.put_setting(KEY, False)
        self.host.close()

    def _resize(self, size: str) -> None:
        self.host.change_setting("text_size", size)
        self.host.change_setting("large_print", size != "normal")  # cards do not grow with the text
        self.focus = "no"

    def _teach(self) -> None:
        from game.storage.aids import turn_all_on  # the menu does not wait for it

        self.database.put_setting(KEY, True)
        setup = load_setup(self.database)
        setup.opponent_level = GENTLE_LEVEL
        self.database.put_setting(SETUP_KEY, setup)
        for seat in setup.people:
            turn_all_on(self.database, setup.players[seat].name)
        self.host.close()
        self.host.open(routes.Lessons())

"""The player's preferences. Each takes effect at once.

No control's place depends on the text size, so nothing moves from under the pointer.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.storage.database import Database
from game.storage.settings import CHOICES, FULL_VOLUME, SPEEDS
from game.storage.setup import load_setup
from game.ui.scenes.settings.pictures import draw_back, draw_felt, draw_preview, draw_volume
from game.ui.scenes.settings.words import (
    ABOUT_SPEECH,
    CHOICE_LABELS,
    GET_A_VOICE,
    HEADINGS,
    SWITCHES,
    TABS,
)
from game.ui.table.coach_help import NextGameAids
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.fitted_names import fit_name
from game.ui.toolkit.host import NO_VOICE
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import ARROWS, Host
from game.ui.toolkit.widgets import draw_heading, draw_note

PREVIEWED = ("sight", "look", "order")
SWATCHES = {"felt": draw_felt, "card_back": draw_back}
TAB_HEIGHT, HEADING_HEIGHT = 50, 32
ROW = 92
# The settings that need more than one row. Each height includes the heading.
HEIGHTS = {"text_size": 120, "felt": 176, "card_back": 210, "volume": 280}
SAMPLE_SOUND = "call"


class SettingsScene(Dialog):
    title = "Settings"
    size = WHOLE_SHEET
    tab = "sight"

    def __init__(self, host: Host, database: Database, coach_help: Callable[[], None] | None):
        super().__init__(host)
        next_game = NextGameAids(database, load_setup(database))
        self.coach_help = coach_help or partial(next_game.open_switches, host)

    def _tabs_and_pane(self) -> list[FRect]:
        return rows(self.body, [TAB_HEIGHT, FILL], gap=18)

    @property
    def pane(self) -> FRect:
        return self._tabs_and_pane()[1]

    def _places(self) -> Iterator[tuple[str, FRect]]:
        """Each setting of this tab, and where its controls go."""
        _, names = TABS[self.tab]
        left, right = columns(self.pane, 2, gap=20)
        if self.tab in PREVIEWED:
            yield from _stacked(names, left)
        elif self.tab == "pace":
            yield from _stacked(names[: len(names) // 2], left)
            yield from _stacked(names[len(names) // 2 :], right)
        else:
            yield from _stacked(names, self.pane)

    def controls(self) -> list[Control]:
        labels = {tab: label for tab, (label, _) in TABS.items()}
        return [
            self.back_button("Done"),
            Control("coach", self.footer_right(180), "Coach’s help…", self.coach_help),
            *choices("tab", self._tabs_and_pane()[0], labels, self.tab, self._show),
            *(control for name, place in self._places() for control in self._setting(name, place)),
        ]

    def _setting(self, name: str, place: FRect) -> list[Control]:
        host, chosen = self.host, getattr(self.host.settings, name)
        if name in SWITCHES:
            label, note = SWITCHES[name]
            note = NO_VOICE if name == "speech" and host.lacks_voice else note
            toggle = self._toggle_sound if name == "sound" else partial(host.toggle_setting, name)
            return [Control(name, place, label, toggle, Look.SWITCH, note, chosen)]
        if name == "volume":
            steps = {step: str(step) for step in range(FULL_VOLUME + 1)}
            row = enumerate(choices(name, place, steps, chosen, self._set_volume))
            return [replace(c, picture=partial(draw_volume, chosen, step)) for step, c in row]
        values = tuple(SPEEDS) if name == "speed" else CHOICES[name]
        labels = {value: CHOICE_LABELS.get(value, value.capitalize()) for value in values}
        labels = theme.SIZE_NAMES if name == "text_size" else labels
        buttons = choices(name, place, labels, chosen, partial(host.change_setting, name))
        if name in SWATCHES:
            pictures = (partial(SWATCHES[name], value) for value in values)
            return [replace(b, picture=p) for b, p in zip(buttons, pictures, strict=True)]
        return buttons

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for name, place in self._places():
            if name in HEADINGS:
                draw_heading(canvas, HEADINGS[name], place)
        if self.tab in PREVIEWED:
            draw_preview(canvas, columns(self.pane, 2, gap=20)[1], self.host.settings.real_cards)
        if self.tab == "speech":
            about = GET_A_VOICE if self.host.lacks_voice else ABOUT_SPEECH
            draw_note(canvas, about, rows(self.pane, [Space(2 * ROW + 24), FILL])[0])
        note = "Each change takes effect at once, and is remembered."
        if self.host.look_owner and self.tab == "sight":
            note = f"The text size and deck are for {fit_name(self.host.look_owner)} alone."
        draw_note(canvas, note, self.footer, theme.MUTED)

    def on_key(self, key: int, shift: bool = False) -> None:
        """Left and Right slide the volume, with no need for Enter."""
        if self.focus.startswith("volume:") and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._set_volume(min(FULL_VOLUME, max(0, self.host.settings.volume + ARROWS[key][0])))
            return
        super().on_key(key, shift)
        if self.focus.startswith("volume:") and key in ARROWS:
            self.focus = f"volume:{self.host.settings.volume}"

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _toggle_sound(self) -> None:
        self.host.toggle_setting("sound")
        self.host.play_sound(SAMPLE_SOUND)

    def _set_volume(self, volume: int) -> None:
        if volume and not self.host.settings.sound:
            self.host.toggle_setting("sound")  # whoever turns it up wants to hear
        self.host.change_setting("volume", volume)
        self.host.play_sound(SAMPLE_SOUND)
        self.focus = f"volume:{volume}"


def _stacked(names: tuple[str, ...], column: FRect) -> Iterator[tuple[str, FRect]]:
    """One under another, squeezed alike if they would not fit."""
    heights = [HEIGHTS.get(name, ROW) for name in names]
    share = min(1, (column.h - theme.GAP * (len(names) - 1)) / sum(heights))
    places = rows(column, [height * share for height in heights])
    for name, place in zip(names, places, strict=True):
        yield name, rows(place, [Space(HEADING_HEIGHT * (name in HEADINGS)), FILL])[0]

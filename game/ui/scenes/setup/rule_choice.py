"""The rules being chosen, which the new-game screen and the rules screen share."""

from functools import partial

from pygame import FRect

from game.engine.rules import SWITCHES, Rules
from game.engine.switches import Value, spell
from game.storage.database import Database
from game.storage.rule_sets import offered_presets, saved_sets
from game.storage.setup import SETUP_KEY, Setup
from game.text import rule_words
from game.text.phrases import listed
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, button_places
from game.ui.toolkit.paint import text
from game.ui.toolkit.scene import Host, reporting_errors


def summed_up(title: str, base: Rules, rules: Rules, room: float, lines: int) -> str:
    """How the rules differ from a named set. Changes that do not fit in small type are counted."""
    changes = rule_words.differences(rules, base)
    title = text.shorten(title, theme.SMALL, 160)
    if not changes:
        return f"{title}, with no changes."
    for shown in range(len(changes), 0, -1):
        more = [f"{len(changes) - shown} more"] * (shown < len(changes))
        words = f"{title}, with {listed(changes[:shown] + more)}."
        if len(text.wrap(words, theme.SMALL, room)) <= lines:
            break
    return words


class RuleChoice:
    """Every change is stored at once, so there is no wrong way to leave a screen."""

    def __init__(self, host: Host, database: Database, setup: Setup) -> None:
        self.host, self.database, self.setup = host, database, setup
        self.saved: dict[str, Rules] = {}
        self.read_saved()

    def read_saved(self) -> None:
        with reporting_errors(self.host, "Your saved rules could not be read"):
            self.saved = saved_sets(self.database)
        self.presets = offered_presets(self.saved)
        if self.setup.preset not in self.presets | self.saved:  # its switches stay
            self.setup.preset = "standard"

    @property
    def base(self) -> Rules:
        """The preset or saved set that the rules began as."""
        return (self.presets | self.saved)[self.setup.preset]

    def title(self, name: str) -> str:
        return name if name in self.saved else rule_words.set_title(name)

    def summary(self, room: float, lines: int) -> str:
        return summed_up(self.title(self.setup.preset), self.base, self.setup.rules, room, lines)

    def saved_summary(self, name: str, room: float) -> str:
        """One line on how a saved set differs from the first preset that has its deck."""
        rules, presets = self.saved[name], self.presets
        near = min(presets, key=lambda preset: presets[preset].deck_size != rules.deck_size)
        return summed_up(self.title(near), presets[near], rules, room, 1)

    def store(self) -> None:
        self.database.put_setting(SETUP_KEY, self.setup)

    def start_from(self, name: str) -> None:
        if name in self.saved:
            self.setup.use_set(name, self.saved[name])
        else:
            self.setup.use_preset(name, self.presets.get(self.setup.preset))
        self.store()

    def change(self, switch: str, value: Value) -> None:
        self.setup.use(self.setup.rules.with_switches({switch: value}))
        self.store()

    def set_button(self, name: str, place: FRect, note: str = "") -> Control:
        title = text.shorten(self.title(name), theme.LABEL, place.w - 12)
        action, on = partial(self.start_from, name), name == self.setup.preset
        return Control(f"preset:{name}", place, title, action, Look.CHOICE, note, on)

    def switch_buttons(self, switch: str, row: FRect) -> list[Control]:
        """One for each value. Those that the engine would refuse are greyed out."""
        rules, buttons = self.setup.rules, []
        labels = {value: option.label for value, option in SWITCHES[switch].options.items()}
        places = button_places(row, list(labels.values()))
        for (value, label), place in zip(labels.items(), places, strict=True):
            why = rule_words.refusal(rules, switch, value)
            buttons.append(
                Control(
                    f"{switch}:{spell(value)}",
                    place,
                    label,
                    partial(self.change, switch, value),
                    Look.CHOICE,
                    on=value == getattr(rules, switch),
                    enabled=not why,
                    refusal=why and f"“{label}” {why}",
                )
            )
        return buttons

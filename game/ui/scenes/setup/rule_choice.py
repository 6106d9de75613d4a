"""The rules being chosen, which the new-game screen and the rules screen share."""

from functools import partial

from pygame import FRect

from game.engine.rules import PRESETS, SWITCHES, Rules
from game.engine.switches import Value, spell
from game.storage.database import Database, StoreError
from game.storage.rule_sets import saved_sets
from game.storage.setup import SETUP_KEY, Setup
from game.text import rule_words
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint import text
from game.ui.toolkit.scene import Host


def summed_up(name: str, base: Rules, rules: Rules, room: float, lines: int) -> str:
    """How the rules differ from a named set. Changes that do not fit in small type are counted."""
    changes = rule_words.differences(rules, base)
    title = text.shorten(rule_words.set_title(name), theme.SMALL, 160)
    if not changes:
        return f"{title}, with no changes."
    for shown in range(len(changes), 0, -1):
        more = [f"{len(changes) - shown} more"] * (shown < len(changes))
        words = f"{title}, with {rule_words.listed(changes[:shown] + more)}."
        if len(text.wrap(words, theme.SMALL, room)) <= lines:
            break
    return words


class RuleChoice:
    """Every change is remembered at once, so there is no wrong way to leave a screen."""

    def __init__(self, host: Host, database: Database, setup: Setup) -> None:
        self.database = database
        self.host, self.setup = host, setup
        self.saved: dict[str, Rules] = {}
        self.read_saved()

    def read_saved(self) -> None:
        try:
            self.saved = saved_sets(self.database)
        except StoreError as error:
            self.host.notify(f"Your saved rules could not be read: {error}")
        if self.setup.preset not in self.sets:  # the set has gone, but its switches stay
            self.setup.preset = "standard"

    @property
    def sets(self) -> dict[str, Rules]:
        return {**PRESETS, **self.saved}

    def summary(self, room: float, lines: int) -> str:
        name = self.setup.preset
        return summed_up(name, self.sets[name], self.setup.rules, room, lines)

    def remember(self) -> None:
        self.database.put_setting(SETUP_KEY, self.setup)

    def start_from(self, name: str) -> None:
        self.setup.start_from(name, self.sets[name])
        self.remember()

    def change(self, switch: str, value: Value) -> None:
        self.setup.use(self.setup.rules.with_switches({switch: value}))
        self.remember()

    def set_button(self, name: str, rect: FRect, note: str = "") -> Control:
        title = text.shorten(rule_words.set_title(name), theme.LABEL, rect.w - 12)
        action, on = partial(self.start_from, name), name == self.setup.preset
        return Control(f"preset:{name}", rect, title, action, Look.CHOICE, note, on)

    def switch_buttons(self, switch: str, rect: FRect, unit: str = "") -> list[Control]:
        """One for each value. Those that the engine would refuse are greyed out."""
        rules, values, buttons = self.setup.rules, SWITCHES[switch].values, []
        for value, place in zip(values, columns(rect, len(values), gap=6), strict=True):
            label = SWITCHES[switch].options[value].label + unit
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

"""What was last chosen for a new game."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

import msgspec

from game.ai.levels import LEVELS
from game.engine.errors import EuchreError, RulesConflict
from game.engine.rules import PRESETS, Rules
from game.engine.switches import spell
from game.records import seating
from game.records.record import Player
from game.records.record_format import stored_switches
from game.storage.database import Database

SETUP_KEY = "new_game"
MOST_SEATS = 4
KEPT_BY_PRESETS = ("players", "target", "hands")


@lru_cache(8)
def _rules(preset: str, switches: tuple[tuple[str, str], ...]) -> Rules:
    """The new-game screen asks for them a hundred times a frame."""
    return PRESETS.get(preset, Rules()).with_switches(dict(switches))


@dataclass
class Setup:
    preset: str = "standard"  # or the saved set that the rules began as
    switches: dict[str, str] = field(default_factory=dict)
    person_seats: list[int] = field(default_factory=lambda: [0])
    # A seat keeps both names, whoever sits in it today. An empty one stands for the default.
    names: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    bot_names: list[str] = field(default_factory=lambda: [""] * MOST_SEATS)
    # A bot's level goes by its role: a person's partner, or else an opponent.
    partner_level: str = seating.PARTNER_LEVEL
    opponent_level: str = seating.OPPONENT_LEVEL
    open_hands: bool = False

    @property
    def rules(self) -> Rules:
        return _rules(self.preset, tuple(self.switches.items()))

    def use(self, rules: Rules) -> None:
        self.switches = {name: spell(value) for name, value in stored_switches(rules).items()}

    def use_set(self, name: str, rules: Rules) -> None:
        self.preset = name
        self.use(rules)

    def use_preset(self, name: str, last_preset: Rules | None) -> None:
        """The table's size and the game's length stay as chosen, where the preset allows it."""
        rules, now, usual = PRESETS[name], self.rules.switches, Rules().switches
        last = last_preset.switches if last_preset else usual
        for switch in KEPT_BY_PRESETS:
            if rules.switches[switch] == usual[switch] and now[switch] != last[switch]:
                with suppress(RulesConflict):
                    rules = rules.with_switches({switch: now[switch]})
        self.use_set(name, rules)

    @property
    def people(self) -> list[int]:
        """If a smaller table has no seat of a person's, the first seat is one."""
        return [seat for seat in self.rules.seats if seat in self.person_seats] or [0]

    def seat(self, seat: int, is_person: bool) -> None:
        others = {*self.person_seats, *self.people} - {seat}
        self.person_seats = sorted(others | {seat} if is_person else others)

    def names_for(self, seat: int) -> list[str]:
        """The list that holds the name of whoever is in this seat."""
        return self.names if seat in self.people else self.bot_names

    @property
    def partner_bots(self) -> list[int]:
        return [seat for seat in self._bots if self.rules.partner(seat) in self.people]

    @property
    def opponent_bots(self) -> list[int]:
        return [seat for seat in self._bots if self.rules.partner(seat) not in self.people]

    @property
    def _bots(self) -> list[int]:
        people = self.people
        return [seat for seat in self.rules.seats if seat not in people]

    def level(self, seat: int) -> str | None:
        """None for a person."""
        people = self.people
        if seat in people:
            return None
        return self.partner_level if self.rules.partner(seat) in people else self.opponent_level

    @property
    def players(self) -> tuple[Player, ...]:
        players, people = [], self.people
        for seat in self.rules.seats:
            name = self.names_for(seat)[seat]
            if not name.strip() or not seating.may_be_called(name, seat, people):
                name = seating.default_name(seat, people)
            players.append(Player(seating.clean_name(name), self.level(seat)))
        return seating.with_distinct_names(players)


def load_setup(database: Database) -> Setup:
    """Each part that cannot be used falls back to its default alone."""
    try:
        stored = msgspec.convert(database.setting(SETUP_KEY), dict[str, object])
    except (msgspec.ValidationError, EuchreError):
        return Setup()
    good: dict[str, object] = {}
    for key, value in stored.items():
        with suppress(msgspec.ValidationError, EuchreError):
            _check(msgspec.convert(good | {key: value}, Setup))
            good[key] = value
    return msgspec.convert(good, Setup)


def _check(setup: Setup) -> None:
    _ = setup.rules
    if not {setup.partner_level, setup.opponent_level} <= set(LEVELS):
        raise EuchreError("there is no such level")
    for names in (setup.names, setup.bot_names):
        if len(names) != MOST_SEATS:
            raise EuchreError("every seat needs a name")
        for name in filter(str.strip, names):
            seating.clean_name(name)

"""What was last chosen for a new game."""

from dataclasses import dataclass, field

import msgspec

from game.engine.errors import EuchreError
from game.engine.rules import PRESETS, Rules
from game.session import seating
from game.store.database import Database
from game.store.record import Player

SETUP_KEY = "new_game"


@dataclass
class Setup:
    preset: str = "standard"
    switches: dict[str, str] = field(default_factory=dict)
    names: list[str] = field(default_factory=lambda: [""] * 4)  # empty for the default

    @property
    def rules(self) -> Rules:
        return PRESETS[self.preset].with_switches(self.switches)

    @property
    def players(self) -> tuple[Player, ...]:
        players = []
        for seat in self.rules.seats:
            name = self.names[seat].strip() or seating.default_name(seat, seat == 0)
            players.append(
                Player(seating.clean_name(name), seating.DEFAULT_LEVEL if seat else None)
            )
        return seating.told_apart(players)


def load_setup(database: Database) -> Setup:
    try:
        setup = msgspec.convert(database.setting(SETUP_KEY), Setup)
        _ = setup.players
    except (msgspec.ValidationError, EuchreError, LookupError):
        return Setup()
    return setup

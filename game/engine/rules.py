"""A rule set: one field for each switch."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType

from game.engine.cards import Cards, make_deck
from game.engine.errors import RulesError

Value = bool | int | str

SWITCHES: Mapping[str, tuple[Value, ...]] = {
    "players": (4,),
    "deck_size": (24, 28, 32),
    "picker": ("dealer", "caller"),
    "round_two_suits": ("other_three", "any"),
    "lone_make_points": (1, 2),
    "lone_euchre_points": (2, 4),
    "super_euchre": (False, True),
    "stick_the_dealer": (False, True),
    "target": (5, 7, 10, 11, 15),
}


def spell(value: object) -> str:
    """A switch's value as it is typed on the command line."""
    return str(value).lower()


def _bad_value(name: str, value: object) -> RulesError:
    choices = ", ".join(map(spell, SWITCHES[name]))
    return RulesError(f"{name} cannot be {value!r}: choose from {choices}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `standard` preset."""

    players: int = 4
    deck_size: int = 24
    picker: str = "dealer"
    round_two_suits: str = "other_three"
    lone_make_points: int = 1
    lone_euchre_points: int = 2
    super_euchre: bool = False
    stick_the_dealer: bool = True
    target: int = 10

    def __post_init__(self) -> None:
        for name, choices in SWITCHES.items():
            value = getattr(self, name)
            # True equals 1, so the type must match as well.
            if type(value) is not type(choices[0]) or value not in choices:
                raise _bad_value(name, value)

    def with_switches(self, switches: Mapping[str, object]) -> "Rules":
        """These rules with some switches changed. Names and values may be text in any case."""
        changes = {}
        for typed, value in switches.items():
            name = typed.strip().lower().replace("-", "_")
            if name not in SWITCHES:
                raise RulesError(f"there is no switch {typed!r}: choose from {', '.join(SWITCHES)}")
            word = spell(value).strip().replace("-", "_")
            matches = [choice for choice in SWITCHES[name] if spell(choice) == word]
            if not matches:
                raise _bad_value(name, value)
            changes[name] = matches[0]
        return replace(self, **changes)  # type: ignore[arg-type]

    @property
    def switches(self) -> dict[str, Value]:
        return asdict(self)

    @property
    def deck(self) -> Cards:
        return make_deck(self.deck_size)

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def has_partners(self) -> bool:
        return self.players == 4

    @property
    def sides(self) -> int:
        return 2 if self.has_partners else self.players

    def side(self, seat: int) -> int:
        return seat % self.sides

    def partner(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.has_partners else None

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "standard": Rules(),
        "thirty-two": Rules(
            deck_size=32,
            picker="caller",
            round_two_suits="any",
            lone_make_points=2,
            lone_euchre_points=4,
            super_euchre=True,
        ),
    }
)

"""A rule set: one field for each switch."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType

from game.engine.cards import Cards, make_deck
from game.engine.errors import RulesConflict, RulesError

Value = bool | int | str

SWITCHES: Mapping[str, tuple[Value, ...]] = {
    "players": (2, 3, 4),
    "deck_size": (24, 28, 32),
    "picker": ("dealer", "caller"),
    "round_two_suits": ("other_three", "any"),
    "lone_make_points": (1, 2),
    "lone_euchre_points": (2, 4),
    "super_euchre": (False, True),
    "stick_the_dealer": (False, True),
    "target": (5, 7, 10, 11, 15),
    "win_by_two": (False, True),
    "loner_lead": ("left_of_dealer", "left_of_loner"),
    "canadian_loner": (False, True),
    "defend_alone": (False, True),
    "natural_trump": (False, True),
    "farmers_hand": ("off", "swap", "redeal"),
    "ace_no_face": (False, True),
    "joker": (False, True),
    "partners_best": (False, True),
    "no_trump": (False, True),
}

Choice = tuple[str, tuple[Value, ...]]  # a switch, and some of its values
_FEW: Choice = ("players", (2, 3))
_BIG_DECK: Choice = ("deck_size", (28, 32))
_NO_PARTNERS = "nobody has a partner"
_NOT_LOWEST = "nines and tens would not be the lowest cards"
CONFLICTS: tuple[tuple[Choice, Choice, str], ...] = (
    (_FEW, ("canadian_loner", (True,)), _NO_PARTNERS),
    (_FEW, ("defend_alone", (True,)), _NO_PARTNERS),
    (_FEW, ("partners_best", (True,)), _NO_PARTNERS),
    (_FEW, ("loner_lead", ("left_of_loner",)), _NO_PARTNERS),
    (("joker", (True,)), ("no_trump", (True,)), "the joker would belong to no suit"),
    (("farmers_hand", ("swap", "redeal")), _BIG_DECK, _NOT_LOWEST),
    (("ace_no_face", (True,)), _BIG_DECK, _NOT_LOWEST),
    (
        ("defend_alone", (True,)),
        ("lone_euchre_points", (4,)),
        "the defender would give up a partner and gain nothing",
    ),
)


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
    win_by_two: bool = False
    loner_lead: str = "left_of_dealer"
    canadian_loner: bool = False
    defend_alone: bool = False
    natural_trump: bool = False
    farmers_hand: str = "off"
    ace_no_face: bool = False
    joker: bool = False
    partners_best: bool = False
    no_trump: bool = False

    def __post_init__(self) -> None:
        for name, choices in SWITCHES.items():
            value = getattr(self, name)
            # True equals 1, so the type must match as well.
            if type(value) is not type(choices[0]) or value not in choices:
                raise _bad_value(name, value)
        for first, second, reason in CONFLICTS:
            if all(getattr(self, name) in values for name, values in (first, second)):
                names = (first[0], second[0])
                one, other = (f"{name}={spell(getattr(self, name))}" for name in names)
                raise RulesConflict(f"{one} cannot go with {other}: {reason}", names, reason)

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
        return make_deck(self.deck_size, self.joker)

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

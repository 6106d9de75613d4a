"""The rules and the deck as deal codes number them.

Codes are public, so nothing here may be changed, removed or reordered, and nothing is taken from
the engine's switches or presets. For a new switch or value, append a line to `LATER_SETTINGS`.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.cards import JOKER, Card, Cards
from game.engine.errors import RulesError
from game.engine.rules import Rules
from game.engine.switches import Value
from game.records.code_letters import NEWER_VERSION, CodeError, Contents, Digit


class Setting(NamedTuple):
    switch: str
    value: Value
    default: Value  # the switch's value in a code that has none of its settings


LATER_SETTINGS = (
    Setting("hands", 8, default=0),
    Setting("hands", 12, default=0),
    Setting("target", 21, default=10),
    Setting("farmers_hand", "go_under", default="off"),
    Setting("loners", "off", default="allowed"),
    Setting("loners", "must_march", default="allowed"),
    Setting("lone_march_points", 3, default=4),
    Setting("lone_march_points", 5, default=4),
    Setting("first_lead", "maker", default="left_of_dealer"),
)

# The switches of the first release. Letters H and A can say nothing else.
FIRST_SWITCHES: Mapping[str, tuple[Value, ...]] = {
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
STANDARD = {name: values[0] for name, values in FIRST_SWITCHES.items()} | {
    "players": 4,
    "stick_the_dealer": True,
    "target": 10,
}
THIRTY_TWO: dict[str, Value] = STANDARD | {
    "deck_size": 32,
    "picker": "caller",
    "round_two_suits": "any",
    "lone_make_points": 2,
    "lone_euchre_points": 4,
    "super_euchre": True,
}
SHORT_FORMS = (STANDARD, THIRTY_TWO)  # each takes one digit; other rules take one for each switch
FORMS = len(SHORT_FORMS) + 1
# A digit below STRIDE picks one of the next lines of LATER_SETTINGS. STRIDE skips that many.
STRIDE = 11
DECK = (*(Card.parse(rank + suit) for suit in "CDHS" for rank in "789TJQKA"), JOKER)


def deck(rules: Rules) -> Cards:
    return tuple(card for card in DECK if card in rules.deck)


def later_settings(rules: Rules) -> list[Setting]:
    switches = rules.switches
    return [each for each in LATER_SETTINGS if switches.get(each.switch) == each.value]


def digits(rules: Rules) -> list[Digit]:
    """Raises `CodeError` for rules that no code can carry, so that none is dropped in silence."""
    later = later_settings(rules)
    switches = rules.switches | {each.switch: each.default for each in later}
    first = {name: switches[name] for name in FIRST_SWITCHES}
    known = all(first[name] in values for name, values in FIRST_SWITCHES.items())
    if not known or _combined(first, later) != rules:
        raise CodeError("There is no deal code for these rules.")
    return _later_digits(later) + _first_digits(first)


def read(contents: Contents, has_later: bool) -> Rules:
    later = _read_later(contents) if has_later else []
    try:
        return _combined(_read_first(contents), later)
    except RulesError:
        raise CodeError("This code holds rules that cannot go together.") from None


def _combined(first: Mapping[str, Value], later: list[Setting]) -> Rules:
    return Rules().with_switches({**first, **{each.switch: each.value for each in later}})


def _first_digits(first: dict[str, Value]) -> list[Digit]:
    if first in SHORT_FORMS:
        return [(SHORT_FORMS.index(first), FORMS)]
    switches = [(values.index(first[name]), len(values)) for name, values in FIRST_SWITCHES.items()]
    return [(len(SHORT_FORMS), FORMS), *switches]


def _read_first(contents: Contents) -> Mapping[str, Value]:
    if (form := contents.take(FORMS)) < len(SHORT_FORMS):
        return SHORT_FORMS[form]
    return {name: values[contents.take(len(values))] for name, values in FIRST_SWITCHES.items()}


def _later_digits(later: list[Setting]) -> list[Digit]:
    """For each setting, how many lines were passed over to reach it, and whether more follow."""
    written: list[Digit] = []
    start = 0
    for setting in later:
        index = LATER_SETTINGS.index(setting)
        skips, rest = divmod(index - start, STRIDE)
        written += [(STRIDE, STRIDE + 1)] * skips + [(rest, STRIDE + 1), (setting != later[-1], 2)]
        start = index + 1
    return written


def _read_later(contents: Contents) -> list[Setting]:
    later, index = [], 0
    while True:
        step = contents.take(STRIDE + 1)
        index += step
        if index >= len(LATER_SETTINGS):
            raise CodeError(NEWER_VERSION)
        if step < STRIDE:
            later.append(LATER_SETTINGS[index])
            index += 1
            if not contents.take(2):
                return later

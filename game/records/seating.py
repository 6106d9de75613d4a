"""Who sits where, and what they are called."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from game.ai.levels import LEVELS
from game.engine.errors import EuchreError, RulesError
from game.engine.rules import Rules
from game.records.record import Player, person_seats

BOT_NAMES = ("Gus", "Walt", "Nora", "Edie")
DAILY_NAMES = ("Gus", "Walt", "Ravi", "Edie")  # at the daily table, where every bot is Steady
YOU = "You"
PARTNER_LEVEL = "expert"  # by default, for a bot that partners a person
OPPONENT_LEVEL = "steady"
GENTLE_LEVEL = "beginner"  # the opponents of someone who is learning
LONGEST_NAME = 40


def name_key(name: str) -> str:
    """Names with one key are one person. Keys are stored, so this may never change."""
    return name.casefold()


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def default_name(seat: int, people: Sequence[int]) -> str:
    if seat not in people:
        return BOT_NAMES[seat]
    return YOU if len(people) == 1 else f"Player {people.index(seat) + 1}"


def may_be_called(name: str, seat: int, people: Sequence[int]) -> bool:
    """Sentences speak to "You" directly, so only one person among bots may have that name."""
    return not same_name(name.strip(), YOU) or list(people) == [seat]


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name:
        raise EuchreError("a name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise EuchreError(f"a name may have {LONGEST_NAME} letters, and {name[:12]!r}… has more")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise EuchreError(f"the name {name!r} holds a character that cannot be shown")
    return name


def with_distinct_names(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players with a number after any repeated name. People keep theirs before bots do."""
    named, taken = list(players), set()
    for seat in sorted(range(len(named)), key=lambda seat: not named[seat].is_person):
        name, numbers = named[seat].name, count(2)
        while name_key(name) in taken:
            name = f"{named[seat].name[: LONGEST_NAME - 2]} {next(numbers)}"
        taken.add(name_key(name))
        named[seat] = replace(named[seat], name=name)
    return tuple(named)


def seat_players(rules: Rules, seats: Sequence[str] | None) -> tuple[Player, ...]:
    """Each seat is a level or a person's name. By default one person plays with bots."""
    if seats is None:
        bots = rules.seats[1:]
        seats = [YOU, *(PARTNER_LEVEL if rules.partner(s) == 0 else OPPONENT_LEVEL for s in bots)]
    if len(seats) != rules.players:
        advice = ""
        with suppress(RulesError):
            rules.with_switches({"players": len(seats)})
            advice = f": add --set players={len(seats)}"
        raise EuchreError(f"these rules need {rules.players} seats, not {len(seats)}{advice}")
    for seat in seats:
        if not seat.strip():
            raise EuchreError("a seat needs a name or a level")
    players = [
        Player(BOT_NAMES[seat], name.lower()) if name.lower() in LEVELS else Player(name)
        for seat, name in enumerate(map(clean_name, seats))
    ]
    people = person_seats(players)
    for person in people:
        if not may_be_called(players[person].name, person, people):
            raise EuchreError(f"with several people at the table, nobody may be called {YOU!r}")
    return with_distinct_names(players)


def side_name(rules: Rules, players: Sequence[Player], side: int) -> str:
    return " & ".join(players[seat].name for seat in rules.seats if rules.side(seat) == side)

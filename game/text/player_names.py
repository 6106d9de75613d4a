"""How the players are named in a sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.rules import Rules
from game.records.portraits import portraits_of
from game.records.record import Player, person_seats
from game.records.seating import YOU


@dataclass(frozen=True)
class PlayerNames:
    """A person who plays alone with bots is "you"."""

    rules: Rules
    players: Sequence[Player]
    shorten: Callable[[str], str] = str  # cuts a name down to the room that there is for it
    shows_levels: bool = True  # in a lesson, a bot is only a partner or an opponent
    has_you: bool = True  # not in a game that a friend has sent
    reader: int | None = None  # on a screen of one's own, this seat is "you"

    @cached_property
    def you(self) -> int | None:
        if self.reader is not None:
            return self.reader
        people = person_seats(self.players)
        return people[0] if len(people) == 1 and self.has_you else None

    @cached_property
    def portraits(self) -> tuple[str, ...]:
        return portraits_of(self.players)

    def short_name(self, seat: int) -> str:
        """Short enough for any sentence, and still unlike the others."""
        for word in (0, -1):
            names = [self._fitted(player.name, word) for player in self.players]
            if names.count(names[seat]) == 1:
                return names[seat]
        number = names[: seat + 1].count(names[seat])
        return self.shorten(f"{names[seat].rstrip('…')} {number}")

    def name(self, seat: int) -> str:
        return YOU if seat == self.you else self.short_name(seat)

    def does(self, seat: int, verb: str) -> str:
        return f"{self.name(seat)} {verb}{'' if self.name(seat) == YOU else 's'}"

    def seats(self, side: int) -> list[int]:
        seats = [seat for seat in self.rules.seats if self.rules.side(seat) == side]
        return sorted(seats, key=lambda seat: seat != self.you)

    def side(self, side: int) -> str:
        return " & ".join(map(self.name, self.seats(side)))

    def wins(self, side: int) -> str:
        seats = self.seats(side)
        return self.does(seats[0], "win") if len(seats) == 1 else f"{self.side(side)} win"

    def role(self, seat: int) -> str:
        """The line under a name."""
        level = (self.players[seat].level or "").capitalize()
        is_partner = self.you is not None and self.rules.partner(self.you) == seat
        if level and not self.shows_levels:
            return "Partner" if is_partner else "Opponent"
        return f"Partner · {level}" if is_partner else level

    def _fitted(self, name: str, word: int) -> str:
        """The whole name if it fits, or else one word of it."""
        part = name.split()[word]
        if self.shorten(name) == name or part == YOU or part.isdigit():
            part = name
        return self.shorten(part)

"""Who is coming to a night that is being set up."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from game.ai.cast import CAST
from game.engine.rules import Rules
from game.match import fresh_seed
from game.records import rotation, seating
from game.records.night import Night
from game.records.portraits import PEOPLE_PORTRAITS, portraits_of
from game.records.record import Player

# The order in which bots are invited, so that a small night has every level too.
INVITED_FIRST = ("walt", "nora", "edie", "gus", "mabel", "theo", "ravi")


@dataclass
class GuestList:
    people: list[Player]  # an empty name stands for the default
    bots: list[Player]
    rounds: int
    on_phones: set[int] = field(default_factory=set)  # by their places in `people`

    @classmethod
    def around(cls, players: Sequence[Player]) -> "GuestList":
        """The smallest full night for the people among these players."""
        guests = cls(_people_among(players), [], 0)
        guests.resize(rotation.SIZES[0])
        return guests

    @classmethod
    def like(cls, night: Night) -> "GuestList":
        """The same players, for a full night."""
        bots = [player for player in night.players if not player.is_person]
        people = sorted(_people_among(night.players), key=lambda person: person.name)
        return cls(people, bots, rotation.most_rounds(len(night.players)))

    @property
    def size(self) -> int:
        return len(self.people) + len(self.bots)

    @property
    def players(self) -> tuple[Player, ...]:
        """The people first, each with a name of their own."""
        everyone, people = range(len(self.people)), []
        for number, person in enumerate(self.people):
            name = person.name
            if not name.strip() or not seating.may_be_called(name, number, everyone):
                name = self.default_name(number)
            people.append(replace(person, name=seating.clean_name(name)))
        return seating.with_distinct_names([*people, *self.bots])

    def default_name(self, number: int) -> str:
        return seating.default_name(number, range(len(self.people)))

    @property
    def bots_at_home(self) -> list[Player]:
        coming = {bot.character for bot in self.bots}
        order = dict.fromkeys((*INVITED_FIRST, *CAST))
        return [Player.of_character(who) for who in order if who not in coming]

    def fits(self, size: int) -> bool:
        return len(self.people) <= size

    def resize(self, size: int) -> None:
        if size != self.size:
            self.bots = [*self.bots, *self.bots_at_home][: size - len(self.people)]
            self.rounds = rotation.most_rounds(size)

    def add_person(self, in_place_of: int = -1) -> None:
        """They take a bot's place; by default the last one's."""
        del self.bots[in_place_of]
        taken = [person.portrait for person in self.people]
        self.people.append(Player("", portrait=min(PEOPLE_PORTRAITS, key=taken.count)))

    def remove_person(self, number: int) -> None:
        del self.people[number]
        self.on_phones = {n - (n > number) for n in self.on_phones if n != number}
        self.bots.append(self.bots_at_home[0])

    def put_on_phones(self, names: Collection[str]) -> None:
        self.on_phones = {n for n in range(len(self.people)) if self.players[n].name in names}

    def phones_in(self, night: Night) -> list[int]:
        """By the numbers that they have drawn."""
        return sorted(night.players.index(self.players[number]) for number in self.on_phones)

    def start(self, house_rules: Rules) -> Night:
        now = datetime.now()
        key = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
        return Night.start(key, now.date(), house_rules, self.players, self.rounds, fresh_seed())


def _people_among(players: Sequence[Player]) -> list[Player]:
    people = [player for player in players if player.is_person]
    defaults = {seating.default_name(n, range(len(people))) for n in range(len(people))}
    return [
        Player("" if person.name in defaults else person.name, portrait=portrait)
        for person, portrait in zip(people, portraits_of(people), strict=True)
    ]

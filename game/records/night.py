"""A night as it stands: its players, its rules and the results so far."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from game.engine.errors import EuchreError
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.outcomes import is_march
from game.engine.rules import Rules
from game.records import rotation
from game.records.record import Occasion, Player, Record, person_seats

HANDS = 8
# A night sets these itself, whatever the house rules say.
FIXED_SWITCHES = {"players": 4, "hands": HANDS, "target": Rules().target, "win_by_two": False}


class TableId(NamedTuple):
    round: int  # both from 0
    number: int


class HandResult(NamedTuple):
    points: tuple[int, int]  # for each side
    loner: int | None  # the seat that took all five tricks alone


TableResult = tuple[HandResult, ...]


def night_rules(house_rules: Rules) -> Rules:
    return house_rules.with_switches(FIXED_SWITCHES)


def result_of(game: Game) -> TableResult:
    """The hands that count; not those that were thrown in or redealt."""
    played = (hand for hand in game.hands if hand.is_over and hand.maker is not None)
    return tuple(HandResult((hand.points[0], hand.points[1]), _loner(hand)) for hand in played)


def _loner(hand: Hand) -> int | None:
    return hand.maker if hand.alone and is_march(hand) else None


def score_of(result: TableResult) -> tuple[int, ...]:
    return tuple(sum(hand.points[side] for hand in result) for side in (0, 1))


def key_of(occasion: Occasion | None) -> str:
    """The key of the night that a game belongs to; empty for any other game."""
    return occasion.key.partition("/")[0] if occasion and occasion.kind == "night" else ""


@dataclass(frozen=True)
class Night:
    key: str
    day: date
    rules: Rules
    players: tuple[Player, ...]  # by their numbers in the rotation
    rounds: int
    seed: int
    results: Mapping[TableId, TableResult] = field(default_factory=dict)

    def __post_init__(self) -> None:
        size = len(self.players)
        if size not in rotation.SIZES:
            raise EuchreError(f"a night needs 8 or 12 players, not {size}")
        if not self.people:
            raise EuchreError("a night needs at least one person")
        if not 1 <= self.rounds <= (most := rotation.most_rounds(size)):
            raise EuchreError(f"{size} players can play 1 to {most} rounds, not {self.rounds}")
        if self.rules != night_rules(self.rules):
            raise EuchreError(f"a round must be {HANDS} hands for four players")

    @classmethod
    def start(
        cls, key: str, day: date, rules: Rules, players: Sequence[Player], rounds: int, seed: int
    ) -> "Night":
        """The players draw for their numbers, so a short night favours nobody."""
        drawn = random.Random(f"{seed}/numbers").sample(players, len(players))
        return cls(key, day, night_rules(rules), tuple(drawn), rounds, seed)

    @property
    def people(self) -> list[int]:
        return person_seats(self.players)

    @property
    def rounds_played(self) -> int:
        """Those that every table has finished. It is also the round under way, from 0."""
        return next((r for r in range(self.rounds) if self.unfinished(r)), self.rounds)

    @property
    def is_over(self) -> bool:
        return self.rounds_played == self.rounds

    def tables(self, round_: int) -> list[TableId]:
        return [TableId(round_, number) for number in range(len(self.players) // 4)]

    def unfinished(self, round_: int) -> list[TableId]:
        return [table for table in self.tables(round_) if table not in self.results]

    def to_play(self, with_people: bool) -> list[TableId]:
        """The unfinished tables of the round under way: the people's, or else the bots' own."""
        tables = [] if self.is_over else self.unfinished(self.rounds_played)
        return [table for table in tables if self.has_people(table) == with_people]

    def seats(self, table: TableId) -> rotation.Seats:
        """The players' numbers, clockwise from the first person there."""
        seats = rotation.seating(len(self.players), table.round)[table.number]
        first = next((n for n, number in enumerate(seats) if self.players[number].is_person), 0)
        return seats[first:] + seats[:first]

    def players_at(self, table: TableId) -> tuple[Player, ...]:
        return tuple(self.players[number] for number in self.seats(table))

    def has_people(self, table: TableId) -> bool:
        return any(player.is_person for player in self.players_at(table))

    def table_of(self, number: int, round_: int) -> TableId:
        return next(table for table in self.tables(round_) if number in self.seats(table))

    def partner_of(self, number: int, table: TableId) -> int:
        seats = self.seats(table)
        return seats[(seats.index(number) + 2) % 4]

    def occasion(self, table: TableId) -> Occasion:
        return Occasion("night", f"{self.key}/{table.round + 1}/{table.number + 1}")

    def first_deal(self, table: TableId) -> Record:
        """Every table has cards of its own, which the night's seed fixes."""
        seed = random.Random(f"{self.seed}/{table.round}/{table.number}").getrandbits(52)
        game = Game.start(self.rules, seed)
        return Record(game, self.players_at(table), occasion=self.occasion(table))

    def with_result(self, table: TableId, result: TableResult) -> "Night":
        """The first result for a table stands."""
        return replace(self, results={table: result, **self.results})

    def with_rounds(self, rounds: int) -> "Night":
        if rounds < self.rounds_played:
            raise EuchreError(f"{self.rounds_played} rounds have been played already")
        kept = {table: result for table, result in self.results.items() if table.round < rounds}
        return replace(self, rounds=rounds, results=kept)

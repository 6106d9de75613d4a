"""Each person's figures, added up from the games' results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from game.ai.levels import LEVELS
from game.engine.cards import HAND_SIZE
from game.engine.errors import RulesError
from game.engine.rules import FIRST_PRESETS, PRESETS, Rules
from game.engine.scoring import tricks_to_make
from game.engine.switches import Value
from game.records.seating import name_key
from game.stats.defence import SeatCounts, together
from game.stats.results import MIXED, PEOPLE, Call, GameResult, PersonResult

OPPONENTS = (*LEVELS, PEOPLE, MIXED)
LENGTH = ("target", "hands")
Switches = tuple[tuple[str, Value], ...]


class PlayedGame(Struct, frozen=True, gc=False):  # gc=False: thousands would slow the collector
    game_id: int
    result: GameResult
    person: PersonResult


class Person(NamedTuple):
    name: str  # as they last spelled it
    games: list[PlayedGame]  # oldest first, finished or not


class RuleSet(NamedTuple):
    name: str  # of a preset or a saved set; empty for house rules
    players: int = 0  # if the name does not say


@dataclass
class Wins:
    games: int = 0
    won: int = 0
    helped: int = 0
    drawn: int = 0

    def add(self, person: PersonResult, times: int) -> None:
        self.games += times
        self.won += person.won * times
        self.drawn += person.drew * times
        self.helped += person.helped * times


class Calls(NamedTuple):
    tried: int
    made: int
    marched: int

    @property
    def euchred(self) -> int:
        return self.tried - self.made


def people(results: Mapping[int, GameResult]) -> dict[str, Person]:
    """By `name_key`. The people in the newest game come first."""
    games: defaultdict[str, list[PlayedGame]] = defaultdict(list)
    for game_id, result in results.items():
        for person in result.people:
            games[name_key(person.name)].append(PlayedGame(game_id, result, person))
    order = sorted(games, key=lambda key: (-games[key][-1].game_id, games[key][-1].person.seat))
    return {key: Person(games[key][-1].person.name, games[key]) for key in order}


def rule_set(switches: Switches, saved: Mapping[str, Rules]) -> RuleSet:
    """A set keeps its name in a shorter or a longer game, and at a smaller table."""
    if (rules := _rules(switches)) is None:
        return RuleSet("")
    # A set could be saved with the rules or the name of a later preset, and it keeps its games.
    later = {name: PRESETS[name] for name in PRESETS if name not in (*FIRST_PRESETS, *saved)}
    for sets in ({name: PRESETS[name] for name in FIRST_PRESETS} | dict(saved), later):
        for may_differ in ((), LENGTH, (*LENGTH, "players")):
            for name, named in sets.items():
                differences = rules.switches.items() - named.switches.items()
                if all(switch in may_differ for switch, _ in differences):
                    return RuleSet(name, rules.players if rules.players != named.players else 0)
    return RuleSet("", rules.players if not rules.has_partners else 0)


class Figures:
    """Of one person. Games count when they end, and calls when their hand does."""

    def __init__(self, games: Iterable[PlayedGame], saved: Mapping[str, Rules]) -> None:
        games = list(games)
        self.finished = [game for game in games if game.person.finished]
        self.unfinished = len(games) - len(self.finished)
        self.hands = sum(game.result.hands for game in games)
        self._games, self._calls = games, _count_calls(games)
        self.total = Wins()
        self.by_opponents = {opponents: Wins() for opponents in OPPONENTS}
        by_rules: defaultdict[RuleSet, Wins] = defaultdict(Wins)
        alike = defaultdict(list)  # adding thousands of games one by one would be slow
        for game in self.finished:
            person = game.person
            kind = game.result.switches, person.against, person.outcome, person.helped
            alike[kind].append(person)
        for (switches, against, _, _), group in alike.items():
            opponents = self.by_opponents.get(against, self.by_opponents[MIXED])
            for wins in (self.total, opponents, by_rules[rule_set(switches, saved)]):
                wins.add(group[0], len(group))
        self.by_rules = dict(sorted(by_rules.items(), key=lambda item: -item[1].games))

    @property
    def winning_streaks(self) -> tuple[int, int]:
        """The longest, and the current one."""
        longest = latest = 0
        for game in self.finished:
            latest = latest + 1 if game.person.won else 0
            longest = max(longest, latest)
        return longest, latest

    @cached_property
    def seats(self) -> dict[int, list[SeatCounts]]:
        """By the number of players, and then from first seat to dealer."""
        tables = defaultdict(list)
        for game in self._games:
            if game.person.seats:
                tables[len(game.person.seats)].append(game.person.seats)
        return {
            players: [together(place) for place in zip(*games, strict=True)]
            for players, games in tables.items()
        }

    @property
    def table_sizes(self) -> list[int]:
        """The numbers of players in their games, the largest first."""
        return sorted({*self.seats, *(call.players for call, _ in self._calls)}, reverse=True)

    def calls(self, **wanted: int) -> Calls:
        """Those whose fields are as given, such as `round=2, alone=True`."""
        tried = made = marched = 0
        for (call, is_made), times in self._calls.items():
            if all(getattr(call, field) == value for field, value in wanted.items()):
                tried += times
                made += is_made * times
                marched += (call.tricks == HAND_SIZE) * times
        return Calls(tried, made, marched)


def _count_calls(games: Iterable[PlayedGame]) -> Counter[tuple[Call, bool]]:
    """Each kind of call, with whether the rules of its game count it as made."""
    by_rules: defaultdict[Switches, list[Call]] = defaultdict(list)
    for game in games:
        by_rules[game.result.switches] += game.person.calls
    counts: Counter[tuple[Call, bool]] = Counter()
    for switches, calls in by_rules.items():
        rules = _rules(switches) or Rules()
        for call, times in Counter(calls).items():
            counts[call, call.tricks >= tricks_to_make(rules, call.alone)] += times
    return counts


def _rules(switches: Switches) -> Rules | None:
    """None if a later version stored a switch that this one lacks."""
    try:
        return Rules().with_switches(dict(switches))
    except RulesError:
        return None

"""One person's days: beginning and resuming them, their results, and the streak."""

from dataclasses import replace
from datetime import date

from game.engine.errors import EuchreError
from game.match.daily import deals
from game.match.match import Match
from game.records.record import Player
from game.records.seating import name_key, same_name
from game.storage import daily as stored
from game.storage.daily import Day, Timing
from game.storage.database import Database, Summary
from game.storage.setup import load_setup


def usual_people(database: Database) -> list[Player]:
    """The people of the last new game, and then anyone else who has played a day."""
    setup = load_setup(database)
    people = {name_key(p.name): p for p in setup.players if p.is_person}
    for name in stored.names_with_days(database):
        people.setdefault(name_key(name), setup.person(name))
    return list(people.values())


def whose_turn(database: Database) -> Player:
    """Whoever was last chosen for the daily deals, or else the first person of a new game."""
    people, name = usual_people(database), stored.last_person(database)
    if name is None:
        return people[0]
    named = (person for person in people if same_name(person.name, name))
    return next(named, load_setup(database).person(name))


def refuse_if_future(day: date, today: date) -> None:
    if day > today:
        raise EuchreError(f"the deals of {day} are not out yet: today is {today}")


class Calendar:
    """Raises `StoreError` if the person's days cannot be read or saved."""

    def __init__(self, database: Database, person: Player) -> None:
        self._database, self.person = database, person
        self._stored = stored.load_days(database, person.name)
        for key, entry in list(self._stored.days.items()):
            if entry.points is None and (day := deals.day_named(key)):
                self._note_if_finished(day)

    def entry(self, day: date) -> Day | None:
        return self._stored.days.get(day.isoformat())

    def game(self, day: date) -> Summary | None:
        """The person's game of that day; None if it was never begun, or has been deleted."""
        name = self.person.name
        games = self._database.played_for(deals.occasion(day))
        return next((g for g in games if same_name(g.players[deals.SEAT].name, name)), None)

    def open(self, day: date, today: date) -> Match:
        """The day's game as it stands, dealt now if it has not been. It may be over."""
        if game := self.game(day):
            return Match.resume(self._database, game.id)
        refuse_if_future(day, today)
        self._stored = stored.load_days(self._database, self.person.name)
        entry = self.entry(day)
        if entry and entry.points is not None:
            raise EuchreError(f"the deals of {day} have been played, and that game was deleted")
        timing: Timing = "again" if entry else "on_time" if day == today else "late"
        match = Match.from_record(self._database, deals.new_record(day, self.person))
        self._put(day, Day(timing))
        return match

    def keep_par(self, day: date, par: int) -> None:
        if (entry := self.entry(day)) and entry.par != par:
            self._put(day, replace(entry, par=par))

    @property
    def finished(self) -> list[Day]:
        return [entry for entry in self._stored.days.values() if entry.points is not None]

    def counts(self, day: date) -> bool:
        """Whether it was begun on its own day, and has been finished."""
        entry = self.entry(day)
        return entry is not None and entry.timing == "on_time" and entry.points is not None

    def streak(self, today: date) -> int:
        """Days in a row. It is not broken by today until today is over."""
        counted, last = self._counted(), today.toordinal()
        return _run(counted, last if last in counted else last - 1)

    def longest_streak(self) -> int:
        counted = self._counted()
        return max((_run(counted, last) for last in counted if last + 1 not in counted), default=0)

    def _counted(self) -> set[int]:
        days = filter(None, map(deals.day_named, self._stored.days))
        return {day.toordinal() for day in days if self.counts(day)}

    def _note_if_finished(self, day: date) -> None:
        entry, game = self.entry(day), self.game(day)
        if entry and game and game.finished:
            self._put(day, replace(entry, points=deals.net(game.score)))

    def _put(self, day: date, entry: Day) -> None:
        """Read afresh, since another window may have played another day."""
        self._stored = stored.load_days(self._database, self.person.name)
        self._stored.days[day.isoformat()] = entry
        stored.save_days(self._database, self._stored)


def _run(days: set[int], last: int) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length

"""What a pasted challenge means on this computer: a new game, one to go on with, or one played."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from game.match.daily import deals
from game.match.daily.days import Calendar
from game.match.match import Match
from game.records.challenge import code, letters
from game.records.challenge.challenge import Challenge
from game.records.code_letters import CodeError
from game.records.errors import RecordError
from game.records.record import Mark, Occasion, Player, Record
from game.storage.database import Database

NOT_THE_DAY = f"{code.ALTERED}: these are not the daily deals of the day that it names."


class StoredGame(NamedTuple):
    id: int
    record: Record


@dataclass(frozen=True)
class PastedChallenge:
    code: str
    challenge: Challenge

    @classmethod
    def of(cls, message: str) -> "PastedChallenge":
        """Raises `CodeError`."""
        found = letters.found_in(message)
        challenge = code.read(found)
        if challenge.day and not _is_the_day(challenge):
            raise CodeError(NOT_THE_DAY)
        return cls(found, challenge)

    def earlier_game(self, database: Database, person: Player) -> StoredGame | None:
        """The person's game of its day; the last begun from it; or else the first on its cards."""
        if day := self.challenge.day:
            begun = Calendar(database, person).game(day)
            return StoredGame(begun.id, database.load(begun.id)) if begun else None
        found = []
        for game in database.dealt_from(self.challenge.game.seed):
            if game.rules == self.challenge.game.rules:
                with suppress(RecordError):
                    found.append(StoredGame(game.id, database.load(game.id)))
        found = [game for game in found if self.challenge.is_met_by(game.record)]
        own = [game for game in found if game.record.occasion == Occasion("challenge", self.code)]
        return own[-1] if own else found[0] if found else None

    def start(self, database: Database, person: Player, has_seen_cards: bool = False) -> Match:
        """Cards that have been seen count as undone from the start, as in `Match.again`."""
        if day := self.challenge.day:
            return Calendar(database, person).open(day, date.today())
        record = self.challenge.new_record(person, self.code)
        marks = (Mark("undo", self.challenge.seat, 0, 0),) * has_seen_cards
        return Match.from_record(database, replace(record, marks=marks))


def _is_the_day(challenge: Challenge) -> bool:
    assert challenge.day
    day = deals.new_record(challenge.day, Player(challenge.sender))
    bots = [bot.bot if bot else None for bot in challenge.bots]
    return (
        (challenge.seat, challenge.game.seed) == (deals.SEAT, day.game.seed)
        and challenge.game.rules == day.game.rules
        and challenge.game.follows_its_seed
        and bots == [player.bot for player in day.players]
    )

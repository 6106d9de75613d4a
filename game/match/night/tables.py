"""The tables with people at them. Each is a stored game, found again by its occasion."""

from game.match import Match
from game.records.night import Night, TableId, result_of
from game.storage import saved_nights
from game.storage.database import Database, Summary


def stored_game(database: Database, night: Night, table: TableId) -> Summary | None:
    """If two windows have made two games of one table, a finished one counts, or else the first."""
    games = database.played_for(night.occasion(table))
    return min(games, key=lambda game: not game.finished, default=None)


def sit_down(database: Database, night: Night, table: TableId) -> Match:
    """The table's game, where it was left."""
    if game := stored_game(database, night, table):
        return Match.resume(database, game.id)
    return Match.from_record(database, night.first_deal(table))


def collect_results(database: Database, night: Night) -> Night:
    """The night with the results of any games that have ended since it was saved."""
    collected = night
    for table in night.to_play(with_people=True):
        game = stored_game(database, night, table)
        if game and game.finished:
            collected = collected.with_result(table, result_of(database.load(game.id).game))
    if collected != night:
        saved_nights.save(database, collected)
    return collected


def change_rounds(database: Database, night: Night, rounds: int) -> Night:
    """Cutting the night to the rounds already played ends it, and drops the round under way."""
    changed = night.with_rounds(rounds)
    saved_nights.save(database, changed)
    if changed.is_over:
        _drop_unfinished_games(database, night)
    return changed


def delete(database: Database, night: Night) -> None:
    """Its finished games stay in the history."""
    saved_nights.forget(database, night.key)
    _drop_unfinished_games(database, night)


def _drop_unfinished_games(database: Database, night: Night) -> None:
    for table in night.to_play(with_people=True):
        for game in database.played_for(night.occasion(table)):
            if not game.finished:
                database.delete(game.id)

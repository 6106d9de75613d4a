"""Euchre night on a phone: where everyone sits, and the standings."""

from game.match.night import words
from game.match.night.standings import standings
from game.phones.play.screen import NightPage, NightRow, NightTable
from game.records.night import Night, TableId
from game.records.portraits import portraits_of
from game.text.phrases import ordinal


def night_page(night: Night, person: int, in_play: TableId | None) -> NightPage:
    faces = portraits_of(night.players)
    rows = [
        NightRow(
            ordinal(row.place),
            night.players[row.player].name,
            faces[row.player],
            row.points,
            words.tie_breaks(row),
            row.player == person,
        )
        for row in (standings(night) if night.rounds_played else ())
    ]
    tables = [] if night.is_over else night.tables(night.rounds_played)
    return NightPage(
        f"Euchre night: {words.progress(night).lower()}",
        words.state_of_play(night, person) if night.rounds_played else words.TIES_WITHOUT_RINGS,
        [_table(night, table, person, in_play) for table in tables],
        rows,
    )


def _table(night: Night, table: TableId, person: int, in_play: TableId | None) -> NightTable:
    names = [player.name for player in night.players_at(table)]
    status = "Playing" if table == in_play else ""
    if table in night.results:
        status = words.table_status(night, table, 0)
    pairs = [" & ".join(names[side::2]) for side in (0, 1)]
    return NightTable(f"Table {table.number + 1}", pairs, status, person in night.seats(table))


def night_status(night: Night, person: int, in_play: TableId | None) -> str:
    if night.is_over:
        return f"{words.leaders(night)}. {words.how_it_was_won(night)}"
    table = night.table_of(person, night.rounds_played)
    if table in night.results:
        return "Your table has finished. The others are still playing this round."
    place = words.your_place(night, person)
    first = in_play or night.to_play(with_people=True)[0]
    return place if first == table else f"{place} Table {first.number + 1} plays first."

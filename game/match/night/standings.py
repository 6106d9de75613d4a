"""Each player's score card, and the order that the cards put them in."""

from typing import NamedTuple

from game.records.night import Night, TableId


class CardLine(NamedTuple):
    """One round on a score card. A round that is still to be played has no hands."""

    table: TableId
    partner: int
    hands: tuple[int, ...]  # what the player's side scored in each
    loners: tuple[int, ...]  # the hands in which the player took all five tricks alone
    against: int

    @property
    def points(self) -> int:
        return sum(self.hands)

    @property
    def is_won(self) -> bool:
        return self.points > self.against


class Standing(NamedTuple):
    place: int  # from 1; players who are level on everything share one
    player: int
    points: int
    loners: int
    rounds_won: int


def score_card(night: Night, player: int) -> list[CardLine]:
    return [_line(night, player, round_) for round_ in range(night.rounds)]


def _line(night: Night, player: int, round_: int) -> CardLine:
    table = night.table_of(player, round_)
    seat = night.seats(table).index(player)
    # The bots' tables finish early, but their results are not shown until the round ends.
    is_known = round_ < night.rounds_played or night.has_people(table)
    result = night.results.get(table, ()) if is_known else ()
    return CardLine(
        table,
        partner=night.partner_of(player, table),
        hands=tuple(hand.points[seat % 2] for hand in result),
        loners=tuple(n for n, hand in enumerate(result) if hand.loner == seat),
        against=sum(hand.points[1 - seat % 2] for hand in result),
    )


def standings(night: Night, rounds: int | None = None) -> list[Standing]:
    """After so many rounds; by default, all that are finished.

    Points decide, then loners made, then rounds won.
    """
    counted = night.rounds_played if rounds is None else rounds
    totals = {}
    for player in range(len(night.players)):
        card = [_line(night, player, round_) for round_ in range(counted)]
        totals[player] = (
            sum(line.points for line in card),
            sum(len(line.loners) for line in card),
            sum(line.is_won for line in card),
        )
    found = [
        Standing(1 + sum(other > own for other in totals.values()), player, *own)
        for player, own in totals.items()
    ]
    return sorted(found, key=lambda s: (s.place, not night.players[s.player].is_person, s.player))


def winners(table: list[Standing]) -> list[Standing]:
    return [standing for standing in table if standing.place == 1]

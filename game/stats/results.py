"""What one game adds to its people's statistics.

The structs are stored as JSON arrays, so their fields may not be moved or removed.
"""

from typing import Literal

from msgspec import Struct

from game.engine.hand import Hand
from game.engine.switches import Value
from game.records.record import Record, person_seats
from game.stats.defence import SeatCounts, by_place, place_of

KIND, FIRST_KIND = "results-2", "results"  # version 0.1 stored FIRST_KIND, which has no `seats`
PEOPLE, MIXED = "people", "mixed"  # opponents who are not bots of a single level


class Call(Struct, array_like=True, frozen=True, gc=False):
    players: int
    place: int  # in the bidding: 1 is left of the dealer, and the dealer is last
    round: int
    alone: bool
    tricks: int


class PersonResult(Struct, array_like=True, frozen=True, gc=False):
    name: str
    seat: int
    against: str  # a level, PEOPLE or MIXED
    # True is a win. None if the game is unfinished, or began as a copy of another.
    outcome: bool | Literal["draw"] | None
    helped: bool  # their side had a hint or an undo
    calls: tuple[Call, ...]
    seats: tuple[SeatCounts, ...] = ()  # one for each place in the bidding

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def won(self) -> bool:
        return self.outcome is True

    @property
    def drew(self) -> bool:
        return self.outcome == "draw"


class GameResult(Struct, array_like=True, frozen=True, gc=False):
    switches: tuple[tuple[str, Value], ...]  # those that are not the default
    hands: int
    people: tuple[PersonResult, ...]


def own_hands(record: Record) -> list[Hand]:
    """The finished hands that the game's seed deals: not those copied from another game."""
    game = record.game
    return [hand for n, hand in enumerate(game.hands) if hand.is_over and game.seed_deals(n)]


def of_game(record: Record) -> GameResult:
    hands = own_hands(record)
    played = [hand for hand in hands if hand.maker is not None]
    people = person_seats(record.players) if played else []
    return GameResult(
        switches=tuple(sorted(record.game.rules.changed_switches.items())),
        hands=len(played),
        people=tuple(_person_result(record, hands, seat) for seat in people),
    )


def _person_result(record: Record, hands: list[Hand], seat: int) -> PersonResult:
    game, rules = record.game, record.game.rules
    side = rules.side(seat)
    counts = game.is_over and game.seed_deals(0)
    levels = {p.level or PEOPLE for s, p in enumerate(record.players) if rules.side(s) != side}
    return PersonResult(
        name=record.players[seat].name,
        seat=seat,
        against=levels.pop() if len(levels) == 1 else MIXED,
        outcome=("draw" if game.winner is None else game.winner == side) if counts else None,
        helped=any(rules.side(mark.seat) == side for mark in record.marks),
        calls=tuple(_call(hand, seat) for hand in hands if hand.maker == seat),
        seats=by_place(hands, seat),
    )


def _call(hand: Hand, maker: int) -> Call:
    return Call(
        players=hand.rules.players,
        place=place_of(hand, maker),
        round=2 if hand.turned_down else 1,
        alone=hand.alone,
        tricks=hand.tricks_won[hand.rules.side(maker)],
    )

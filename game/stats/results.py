"""What a game adds to its people's statistics."""

from msgspec import Struct

from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.switches import Value
from game.records.record import Record

KIND = "results"
PEOPLE, MIXED = "people", "mixed"  # opponents who have no one level
DEFAULTS = Rules().switches


class Call(Struct, array_like=True, frozen=True, gc=False):
    players: int
    place: int  # in the bidding: 1 is left of the dealer, and the dealer is last
    round: int
    alone: bool
    tricks: int


class Part(Struct, array_like=True, frozen=True, gc=False):
    """One person's part in a game."""

    name: str
    seat: int
    against: str  # a level, PEOPLE or MIXED
    won: bool | None  # None until the game is over, and if it began as a copy of another
    helped: bool  # their side had a hint or an undo
    calls: tuple[Call, ...]


class Result(Struct, array_like=True, frozen=True, gc=False):
    switches: tuple[tuple[str, Value], ...]  # those that are not the default
    hands: int
    parts: tuple[Part, ...]


def own_hands(record: Record) -> list[Hand]:
    """The finished hands that the game's seed deals: not those copied from another game."""
    game = record.game
    return [hand for n, hand in enumerate(game.hands) if hand.is_over and game.seed_deals(n)]


def tally(record: Record) -> Result:
    played = [hand for hand in own_hands(record) if hand.maker is not None]
    people = [seat for seat, player in enumerate(record.players) if player.is_person]
    return Result(
        switches=tuple(sorted(record.game.rules.switches.items() - DEFAULTS.items())),
        hands=len(played),
        parts=tuple(_part(record, played, seat) for seat in people if played),
    )


def _part(record: Record, hands: list[Hand], seat: int) -> Part:
    rules, winner = record.game.rules, record.game.winner
    side = rules.side(seat)
    is_another_ending = not record.game.seed_deals(0)
    levels = {p.level or PEOPLE for s, p in enumerate(record.players) if rules.side(s) != side}
    return Part(
        name=record.players[seat].name,
        seat=seat,
        against=levels.pop() if len(levels) == 1 else MIXED,
        won=None if winner is None or is_another_ending else winner == side,
        helped=any(rules.side(mark.seat) == side for mark in record.marks),
        calls=tuple(_call(hand, seat) for hand in hands if hand.maker == seat),
    )


def _call(hand: Hand, maker: int) -> Call:
    players = hand.rules.players
    return Call(
        players=players,
        place=(maker - hand.dealer) % players or players,
        round=2 if hand.turned_down else 1,
        alone=hand.alone,
        tricks=hand.tricks_won[hand.rules.side(maker)],
    )

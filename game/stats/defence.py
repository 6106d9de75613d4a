"""How a person defended, and how many chances they had to call, from each place at the table."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.outcomes import is_euchre, is_march
from game.engine.public_state import Phase


class SeatCounts(Struct, array_like=True, frozen=True, gc=False):
    """Numbers of hands. It is stored as a JSON array, so its fields may not be moved."""

    round_one_turns: int = 0  # the bidding came to them
    round_two_turns: int = 0
    defended: int = 0
    euchres: int = 0
    loners_met: int = 0
    loners_stopped: int = 0  # held to fewer than five tricks


def together(counts: Iterable[SeatCounts]) -> SeatCounts:
    return SeatCounts(*map(sum, zip(*map(astuple, counts), strict=True)))


def place_of(hand: Hand, seat: int) -> int:
    """In the bidding: 1 is left of the dealer, and the dealer is last."""
    return (seat - hand.dealer) % hand.rules.players or hand.rules.players


def by_place(hands: Sequence[Hand], seat: int) -> tuple[SeatCounts, ...]:
    return tuple(
        together(_of_hand(hand, seat) for hand in hands if place_of(hand, seat) == place)
        for place in range(1, hands[0].rules.players + 1)
    )


def _of_hand(hand: Hand, seat: int) -> SeatCounts:
    rules, bids = hand.rules, (Verb.PASS, Verb.CALL)
    rounds = {turn.phase for turn in hand.log if turn.seat == seat and turn.move.verb in bids}
    turns = Phase.ROUND_ONE in rounds, Phase.ROUND_TWO in rounds
    if hand.maker is None or rules.side(hand.maker) == rules.side(seat):
        return SeatCounts(*turns)
    return SeatCounts(
        *turns,
        defended=1,
        euchres=is_euchre(hand),
        loners_met=hand.alone,
        loners_stopped=hand.alone and not is_march(hand),
    )

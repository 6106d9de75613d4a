"""What everyone at the table knows about a hand, and how a move changes it."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple, Self

from game.engine.cards import HAND_SIZE, Card
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points


class Phase(Enum):
    ROUND_ONE = "round one"
    ROUND_TWO = "round two"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Turn(NamedTuple):
    """A move that was made, by whom and when."""

    seat: int
    phase: Phase
    move: Move


class Play(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Play, ...]


def winning_play(trick: Trick, trump: str) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if play.card.beats(best.card, trump):
            best = play
    return best


@dataclass(frozen=True, kw_only=True)
class Table:
    """The public part of a hand, which `Hand` and `View` share."""

    rules: Rules
    dealer: int
    score: Score  # before this hand
    upcard: Card
    phase: Phase
    turn: int | None  # None once the hand is over
    log: tuple[Turn, ...] = ()
    trump: str = ""  # empty until it is called
    maker: int | None = None
    alone: bool = False
    turned_down: bool = False
    taker: int | None = None  # who picked the up-card up
    tricks: tuple[Trick, ...] = ()  # finished ones
    trick: Trick = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.log)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def is_stuck(self) -> bool:
        """Whether the dealer is to act and may not pass."""
        last_word = self.phase is Phase.ROUND_TWO and self.turn == self.dealer
        return last_word and self.rules.stick_the_dealer

    def sits_out(self, seat: int) -> bool:
        return self.alone and self.rules.partner(seat) == self.maker

    @property
    def active_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.rules.seats if not self.sits_out(seat))

    def next_active(self, seat: int) -> int:
        seat = self.rules.left_of(seat)
        return self.next_active(seat) if self.sits_out(seat) else seat

    def taker_after(self, caller: int, alone: bool) -> int | None:
        """Who would pick the up-card up after this round-one call; nobody who sits out does."""
        seat = self.dealer if self.rules.picker == "dealer" else caller
        return None if alone and seat == self.rules.partner(caller) else seat

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick)

    def count(self, seat: int) -> int:
        """How many cards a seat holds."""
        extra = self.phase is Phase.DISCARD and self.turn == seat
        return HAND_SIZE + extra - sum(play.seat == seat for play in self.plays)

    def voids(self, seat: int) -> frozenset[str]:
        """The suits that a seat has failed to follow."""
        return frozenset(
            led
            for trick in (*self.tricks, self.trick)
            for play in trick
            if play.seat == seat
            and (led := trick[0].card.effective_suit(self.trump))
            != play.card.effective_suit(self.trump)
        )

    @property
    def trick_winners(self) -> tuple[int, ...]:
        return tuple(winning_play(trick, self.trump).seat for trick in self.tricks)

    @property
    def tricks_won(self) -> Score:
        """Tricks so far, one number per side."""
        sides = [self.rules.side(seat) for seat in self.trick_winners]
        return tuple(sides.count(side) for side in range(self.rules.sides))

    @property
    def points(self) -> Score:
        """One number per side; zeros until the hand is over, and if it was thrown in."""
        if not self.is_over or self.maker is None:
            return (0,) * self.rules.sides
        makers = self.rules.side(self.maker)
        return hand_points(self.rules, makers, self.tricks_won[makers], self.alone)

    @property
    def score_after(self) -> Score:
        return tuple(old + new for old, new in zip(self.score, self.points, strict=True))

    def _advance(self, move: Move) -> Self:
        """The public effect of a move that is known to be legal."""
        seat = self.turn
        assert seat is not None
        table = replace(self, log=(*self.log, Turn(seat, self.phase, move)))
        match move.verb:
            case "pass":
                return table._passed(seat)
            case "call":
                return table._called(seat, move)
            case "discard":
                return table._first_lead()
            case _:
                return table._played(Play(seat, move.card))

    def _passed(self, seat: int) -> Self:
        left = self.rules.left_of(seat)
        if seat != self.dealer:
            return replace(self, turn=left)
        if self.phase is Phase.ROUND_ONE:
            return replace(self, phase=Phase.ROUND_TWO, turn=left, turned_down=True)
        return replace(self, phase=Phase.OVER, turn=None)

    def _called(self, seat: int, move: Move) -> Self:
        table = replace(self, trump=move.suit, maker=seat, alone=move.alone)
        taker = None if self.turned_down else self.taker_after(seat, move.alone)
        if taker is None:
            return table._first_lead()
        return replace(table, phase=Phase.DISCARD, turn=taker, taker=taker)

    def _first_lead(self) -> Self:
        return replace(self, phase=Phase.PLAY, turn=self.next_active(self.dealer))

    def _played(self, play: Play) -> Self:
        trick = (*self.trick, play)
        if len(trick) < len(self.active_seats):
            return replace(self, trick=trick, turn=self.next_active(play.seat))
        tricks = (*self.tricks, trick)
        if len(tricks) == HAND_SIZE:
            return replace(self, tricks=tricks, trick=(), phase=Phase.OVER, turn=None)
        return replace(self, tricks=tricks, trick=(), turn=winning_play(trick, self.trump).seat)

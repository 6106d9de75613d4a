"""What everyone at the table knows about a hand, and how a move changes it."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple, Self

from game.engine.cards import HAND_SIZE, JOKER, Card, Suit
from game.engine.moves import Move, Verb
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points, tricks_to_make


class Phase(Enum):
    NAME = "name"  # the joker is turned up, and the dealer names a suit blind
    ROUND_ONE = "round one"
    ROUND_TWO = "round two"
    DEFEND = "defend"
    DISCARD = "discard"
    GIVE = "give"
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


def winning_play(trick: Trick, trump: Suit) -> Play:
    best = trick[0]
    for play in trick[1:]:
        if play.card.beats(best.card, trump):
            best = play
    return best


@dataclass(frozen=True, kw_only=True)
class PublicState:
    """The public part of a hand, which `Hand` and `View` share."""

    rules: Rules
    dealer: int
    score: Score  # before this hand
    upcard: Card
    phase: Phase
    turn: int | None  # None once the hand is over
    log: tuple[Turn, ...] = ()
    named: Suit = Suit.NONE  # the suit that a turned joker stands for
    trump: Suit = Suit.NONE  # empty until it is called
    maker: int | None = None
    alone: bool = False
    defender: int | None = None  # who defends alone
    turned_down: bool = False
    taker: int | None = None  # who picked the up-card up
    tricks: tuple[Trick, ...] = ()  # finished ones
    trick: Trick = ()

    @classmethod
    def _opening(cls, rules: Rules, dealer: int, upcard: Card, score: Score, **own: Any) -> Self:
        """Before the first move. `own` gives a subclass's fields."""
        phase = Phase.NAME if upcard == JOKER else Phase.ROUND_ONE
        turn = dealer if phase is Phase.NAME else rules.left_of(dealer)
        return cls(
            rules=rules, dealer=dealer, score=score, upcard=upcard, phase=phase, turn=turn, **own
        )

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
        return self.alone and self.rules.partner(seat) in (self.maker, self.defender)

    def made(self, verb: Verb) -> Turn | None:
        """The first move of this kind, if there has been one."""
        return next((turn for turn in self.log if turn.move.verb == verb), None)

    def owes_card(self, seat: int) -> bool:
        """Whether this is a loner's partner who has yet to give a card."""
        return self._gives(seat) and not self.made(Verb.GIVE)

    def _gives(self, seat: int) -> bool:
        return self.rules.partners_best and self.alone and self.rules.partner(seat) == self.maker

    @property
    def turned_suit(self) -> Suit:
        """The suit that may be called in round one."""
        return self.named or self.upcard.suit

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
        gave = self._gives(seat) and not self.owes_card(seat)
        return HAND_SIZE + extra - gave - sum(play.seat == seat for play in self.plays)

    def voids(self, seat: int) -> frozenset[Suit]:
        """The suits that a seat has failed to follow."""
        return frozenset(
            led
            for trick in (*self.tricks, self.trick)
            for play in trick
            if play.seat == seat
            and (led := trick[0].card.effective_suit(self.trump))
            != play.card.effective_suit(self.trump)
        )

    @cached_property
    def trick_winners(self) -> tuple[int, ...]:
        return tuple(winning_play(trick, self.trump).seat for trick in self.tricks)

    @property
    def tricks_won(self) -> Score:
        """Tricks so far, one number per side."""
        sides = [self.rules.side(seat) for seat in self.trick_winners]
        return tuple(sides.count(side) for side in range(self.rules.sides))

    @property
    def tricks_to_make(self) -> int:
        return tricks_to_make(self.rules, self.alone)

    @property
    def points(self) -> Score:
        """One number per side; zeros until the hand is over, and if it was thrown in."""
        if not self.is_over or self.maker is None:
            return (0,) * self.rules.sides
        return self.points_if(self.tricks_won[self.rules.side(self.maker)])

    def points_if(self, tricks: int) -> Score:
        """The points if the makers end with this many tricks."""
        assert self.maker is not None
        makers = self.rules.side(self.maker)
        return hand_points(self.rules, makers, tricks, self.alone, self.defender is not None)

    @property
    def is_decided(self) -> bool:
        """Whether cards remain to be played, but cannot change the points."""
        if self.phase is not Phase.PLAY or self.maker is None:
            return False
        won = self.tricks_won[self.rules.side(self.maker)]
        return self.points_if(won) == self.points_if(won + HAND_SIZE - len(self.tricks))

    @property
    def score_after(self) -> Score:
        return tuple(old + new for old, new in zip(self.score, self.points, strict=True))

    @property
    def next_dealer(self) -> int:
        is_thrown_in = self.is_over and self.maker is None
        deals_again = self.made(Verb.REDEAL) or (self.rules.hands and is_thrown_in)
        return self.dealer if deals_again else self.rules.left_of(self.dealer)

    def _advance(self, move: Move) -> Self:
        """The public effect of a move that is known to be legal."""
        seat = self.turn
        assert seat is not None
        state = replace(self, log=(*self.log, Turn(seat, self.phase, move)))
        match move.verb:
            case Verb.FARM:
                return state
            case Verb.REDEAL:
                return replace(state, phase=Phase.OVER, turn=None)
            case Verb.NAME:
                return replace(state, phase=Phase.ROUND_ONE, named=move.suit)
            case Verb.DEFEND:
                return replace(state, defender=seat)._pick_up()
            case Verb.PASS if self.phase is Phase.DEFEND:
                return state._declined(seat)
            case Verb.PASS:
                return state._passed(seat)
            case Verb.CALL:
                return state._called(seat, move)
            case Verb.DISCARD:
                return state._exchange()
            case Verb.GIVE:
                return replace(state, phase=Phase.DISCARD, turn=self.maker)
            case _:
                return state._played(Play(seat, move.card))

    def _passed(self, seat: int) -> Self:
        left = self.rules.left_of(seat)
        if seat != self.dealer:
            return replace(self, turn=left)
        if self.phase is Phase.ROUND_ONE:
            return replace(self, phase=Phase.ROUND_TWO, turn=left, turned_down=True)
        return replace(self, phase=Phase.OVER, turn=None)

    def _called(self, seat: int, move: Move) -> Self:
        state = replace(self, trump=move.suit, maker=seat, alone=move.alone)
        if move.alone and self.rules.defend_alone:
            return replace(state, phase=Phase.DEFEND, turn=self.rules.left_of(seat))
        return state._pick_up()

    def _declined(self, seat: int) -> Self:
        was_last = self.rules.left_of(seat) == self.maker
        return self._pick_up() if was_last else replace(self, turn=self.rules.partner(seat))

    def _pick_up(self) -> Self:
        assert self.maker is not None
        taker = None if self.turned_down else self.taker_after(self.maker, self.alone)
        if taker is None or self.sits_out(taker):
            return self._exchange()
        return replace(self, phase=Phase.DISCARD, turn=taker, taker=taker)

    def _exchange(self) -> Self:
        """Partner's best if it is due, and otherwise the first lead."""
        assert self.maker is not None
        partner = self.rules.partner(self.maker)
        if partner is not None and self.owes_card(partner):
            return replace(self, phase=Phase.GIVE, turn=partner)
        return replace(self, phase=Phase.PLAY, turn=self._first_leader(self.maker))

    def _first_leader(self, maker: int) -> int:
        if self.rules.first_lead == "maker":
            return maker
        after_loner = self.alone and self.rules.loner_lead == "left_of_loner"
        return self.next_active(maker if after_loner else self.dealer)

    def _played(self, play: Play) -> Self:
        trick = (*self.trick, play)
        if len(trick) < len(self.active_seats):
            return replace(self, trick=trick, turn=self.next_active(play.seat))
        tricks = (*self.tricks, trick)
        if len(tricks) == HAND_SIZE:
            return replace(self, tricks=tricks, trick=(), phase=Phase.OVER, turn=None)
        return replace(self, tricks=tricks, trick=(), turn=winning_play(trick, self.trump).seat)

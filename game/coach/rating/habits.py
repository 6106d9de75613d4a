"""The habits that the coach looks for, each with its lesson and its puzzles."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.coach.skills import Skill
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase, Play, winning_play
from game.engine.view import View


@dataclass(frozen=True)
class PossibleMove:
    """A move that a seat could make, in the terms that habits are stated in."""

    view: View
    move: Move

    def calls(self, phase: Phase) -> bool:
        return self.view.phase is phase and self.move.verb == Verb.CALL

    def passes(self, phase: Phase) -> bool:
        return self.view.phase is phase and self.move == PASS

    @property
    def goes_alone(self) -> bool:
        return self.move.verb == Verb.CALL and self.move.alone

    @property
    def takes_partner(self) -> bool:
        return self.move.verb == Verb.CALL and not self.move.alone

    @property
    def place(self) -> int:
        """In the bidding: 1 is left of the dealer, and 0 is the dealer."""
        assert self.view.turn is not None
        return (self.view.turn - self.view.dealer) % self.view.rules.players

    @property
    def leads(self) -> bool:
        return self.move.verb == Verb.PLAY and not self.view.trick

    @property
    def follows(self) -> bool:
        return self.move.verb == Verb.PLAY and bool(self.view.trick)

    @property
    def is_making(self) -> bool:
        return self._is_ours(self.view.maker)

    @property
    def is_trump(self) -> bool:
        return self.move.card.is_trump(self.view.trump)

    @property
    def height(self) -> int:
        return self.move.card.height(self.view.trump)

    @property
    def wins(self) -> bool:
        """Whether the card beats those in the trick so far."""
        return self.move.card.beats(self._winner.card, self.view.trump)

    @property
    def partner_is_winning(self) -> bool:
        return self._is_ours(self._winner.seat)

    @property
    def _winner(self) -> Play:
        return winning_play(self.view.trick, self.view.trump)

    def _is_ours(self, seat: int | None) -> bool:
        assert seat is not None and self.view.turn is not None
        return self.view.rules.side(seat) == self.view.rules.side(self.view.turn)


@dataclass(frozen=True)
class Habit:
    key: str  # stored with each game's grades
    sentence: str  # with no full stop
    lesson: str  # a lesson's key
    theme: Skill  # of the puzzles
    shows: Callable[[PossibleMove, PossibleMove], bool]  # given a move, and the best move
    part_of: str = ""  # the key of a wider habit


def _in_seat(habit: Habit, place: int, sentence: str) -> Habit:
    def shows(made: PossibleMove, best: PossibleMove) -> bool:
        has_that_name = place == 0 or made.view.rules.players == 4
        return has_that_name and made.place == place and habit.shows(made, best)

    key = f"{habit.key}-{place}"
    return replace(
        habit, key=key, sentence=sentence, lesson="your-seat", shows=shows, part_of=habit.key
    )


ONE, TWO = Phase.ROUND_ONE, Phase.ROUND_TWO
SEATS = {1: "first seat", 2: "second seat", 3: "third seat"}

ORDERS_UP = Habit(
    "orders-up",
    "You order up too often",
    "ordering-up",
    Skill.ORDERING_UP,
    lambda made, best: made.calls(ONE) and best.passes(ONE),
)
PASSES = Habit(
    "passes",
    "You pass hands that are worth ordering up",
    "ordering-up",
    Skill.ORDERING_UP,
    lambda made, best: made.passes(ONE) and best.calls(ONE),
)
BIDDING = (
    ORDERS_UP,
    *(_in_seat(ORDERS_UP, n, f"You order up too often from {seat}") for n, seat in SEATS.items()),
    _in_seat(ORDERS_UP, 0, "You pick up too often as dealer"),
    PASSES,
    *(_in_seat(PASSES, n, f"You pass too often from {seat}") for n, seat in SEATS.items()),
    _in_seat(PASSES, 0, "You turn the card down too often as dealer"),
    Habit(
        "calls-in-two",
        "You call too often in round two",
        "round-two",
        Skill.ROUND_TWO,
        lambda made, best: made.calls(TWO) and best.passes(TWO),
    ),
    Habit(
        "passes-in-two",
        "You pass too often in round two",
        "reading-the-bids",
        Skill.ROUND_TWO,
        lambda made, best: made.passes(TWO) and best.calls(TWO),
    ),
    Habit(
        "wrong-suit",
        "You often name the wrong suit in round two",
        "next-and-score",
        Skill.ROUND_TWO,
        lambda made, best: made.calls(TWO) and best.calls(TWO) and made.move.suit != best.move.suit,
    ),
    Habit(
        "misses-loners",
        "You miss chances to go alone",
        "alone",
        Skill.GOING_ALONE,
        lambda made, best: made.takes_partner and best.goes_alone,
    ),
    Habit(
        "rash-loners",
        "You go alone when you need your partner",
        "alone",
        Skill.GOING_ALONE,
        lambda made, best: made.goes_alone and best.takes_partner,
    ),
    Habit(
        "discards",
        "You often discard the wrong card",
        "discard",
        Skill.DISCARDING,
        lambda made, best: made.move.verb == Verb.DISCARD,
    ),
)
LEADING = (
    Habit(
        "holds-trump",
        "You lead trump too seldom when your side has called",
        "leading",
        Skill.LEADING,
        lambda made, best: made.leads and made.is_making and best.is_trump and not made.is_trump,
    ),
    Habit(
        "spends-trump",
        "You lead trump when you should keep it",
        "counting-trump",
        Skill.LEADING,
        lambda made, best: made.leads and made.is_making and made.is_trump and not best.is_trump,
    ),
    Habit(
        "trump-in-defence",
        "You lead trump too often when defending",
        "defending",
        Skill.LEADING,
        lambda made, best: (
            made.leads and not made.is_making and made.is_trump and not best.is_trump
        ),
    ),
    Habit(
        "saves-aces",
        "You hold back aces that you should lead",
        "defending",
        Skill.LEADING,
        lambda made, best: (
            made.leads
            and not (made.is_making or made.is_trump or best.is_trump)
            and best.move.card.rank == "A" != made.move.card.rank
        ),
    ),
)
FOLLOWING = (
    Habit(
        "trumps-high",
        "You use a high trump where a low one would do",
        "defending",
        Skill.DEFENDING,
        lambda made, best: (
            made.follows and made.is_trump and best.is_trump and made.height > best.height
        ),
    ),
    Habit(
        "takes-partners",
        "You take tricks that your partner was winning",
        "partner",
        Skill.MAKING,
        lambda made, best: made.follows and made.partner_is_winning and made.wins and not best.wins,
    ),
    Habit(
        "lets-tricks-go",
        "You let tricks go that you should take",
        "trump",
        Skill.DEFENDING,
        lambda made, best: (
            made.follows and not made.partner_is_winning and best.wins and not made.wins
        ),
    ),
    Habit(
        "never-ducks",
        "You take tricks too soon when defending",
        "ducking",
        Skill.DEFENDING,
        lambda made, best: (
            made.follows
            and not (made.is_making or made.partner_is_winning or best.wins)
            and made.wins
        ),
    ),
    Habit(
        "throws-away",
        "You often throw away the wrong card",
        "partners-throw",
        Skill.DEFENDING,
        lambda made, best: made.follows and not (made.wins or best.wins or made.is_trump),
    ),
)
HABITS = (*BIDDING, *LEADING, *FOLLOWING)

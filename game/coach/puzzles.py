"""Positions to solve: a person's own mistakes, and drills with a clear answer."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from game.ai import book
from game.ai.book.bidding import weigh_calls
from game.ai.book.play_facts import PlayFacts
from game.ai.book.weights import weights_for
from game.coach import reasons
from game.coach.appraisal import Appraisal, appraise
from game.engine.dealing import deal
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.renaming import RENAMINGS, renamed_move, renamed_view
from game.engine.rules import Rules
from game.engine.view import View

DRILLS: Mapping[str, Callable[[View], bool]] = {
    "bids": lambda view: view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO),
    "leads": lambda view: view.phase is Phase.PLAY and not view.trick and len(view.cards) > 2,
    "discards": lambda view: view.phase is Phase.DISCARD,
}
# Most passes are too easy for a drill. One is asked only if some call has this chance.
TEMPTING = 0.35
DEALS = 20  # looked through for a position that is worth an appraisal


@dataclass(frozen=True)
class Puzzle:
    view: View
    appraisal: Appraisal
    accepted: tuple[Move, ...]  # the best first
    is_drill: bool = False

    def reason(self, move: Move) -> reasons.Reason:
        """A drill's right cards all have the same reason, so they are not compared."""
        return reasons.explain(
            self.view, move, None if self.is_drill and move.cards else self.appraisal
        )


def find_drill(kind: str, rules: Rules, seed: int, calls: bool = True) -> Puzzle | None:
    """Appraise one position, and return it as a drill if its answer is clear.

    `calls` says whether a bid's answer is to be a call or a pass.
    """
    chooser = random.Random(seed)
    for number in range(DEALS):
        views = [
            view
            for view in _choices(rules, seed, number, chooser.choice(rules.seats))
            if DRILLS[kind](view) and (kind != "bids" or _is_wanted_bid(view, calls))
        ]
        if views:
            view = chooser.choice(views)
            return as_drill(view, appraise(view))
    return None


def as_drill(view: View, appraisal: Appraisal) -> Puzzle | None:
    """None unless the right moves share one idea, the book agrees, and all others are mistakes."""
    best = appraisal.best.move
    accepted = (best, *(option.move for option in appraisal.rivals))
    wrong = [option for option in appraisal.options if option.move not in accepted]
    if not wrong or not all(option.is_mistake for option in wrong):
        return None
    if not all(_is_same_idea(view, best, move) for move in accepted[1:]):
        return None
    if book.choose(view) not in accepted:  # the lessons teach the book's conventions
        return None
    puzzle = Puzzle(view, appraisal, accepted, is_drill=True)
    return puzzle if puzzle.reason(best).is_specific else None


def _choices(rules: Rules, seed: int, number: int, dealer: int) -> Iterator[View]:
    """Seat 0's decisions in a hand that is played by the book."""
    hand = deal(rules, seed, number, dealer)
    while not hand.is_over:
        view = hand.view(hand.turn)
        if view.seat == 0 and len(view.legal_moves()) > 1 and not view.is_decided:
            yield view
        hand = hand.after(book.choose(view))


def _is_wanted_bid(view: View, calls: bool) -> bool:
    move = book.choose(view)
    if calls:
        return move.verb == Verb.CALL
    weighed = weigh_calls(view, weights_for(view.rules))
    return move == PASS and any(call.outlook.makes >= TEMPTING for call in weighed)


def _is_same_idea(view: View, best: Move, other: Move) -> bool:
    if len(best.cards) != 1 or len(other.cards) != 1:
        return False
    facts = PlayFacts(view)
    if other.card in facts.equals(best.card):
        return True
    ideas = {reasons.explain(view, move).idea for move in (best, other)}
    return facts.suit(best.card) == facts.suit(other.card) and len(ideas) == 1


def disguised(view: View, move: Move, number: int) -> tuple[View, Move]:
    """The same problem with every suit changed. Each number looks unlike the last.

    The table is turned to put the solver in seat 0, where names and colours are the usual ones.
    """
    assert view.seat is not None
    changes = [each for each in RENAMINGS if all(old != new for old, new in each.items())]
    renaming = changes[number % len(changes)]
    return renamed_view(view, renaming, -view.seat), renamed_move(move, renaming)


def from_mistake(view: View, move: Move, number: int) -> Puzzle | None:
    """The position with its suits changed. None if a new appraisal finds the move close to best."""
    view, move = disguised(view, move, number)
    appraisal = appraise(view)
    made = appraisal.of(move)
    if made.is_close:
        return None
    fair = (o.move for o in appraisal.options if not o.is_mistake and o.loss < made.loss)
    return Puzzle(view, appraisal, tuple(fair))

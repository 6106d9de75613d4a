"""Positions to solve, and what makes one a good puzzle."""

from dataclasses import dataclass

from game.ai import book
from game.ai.book.play_facts import PlayFacts
from game.coach import reasons
from game.coach.appraisal import Appraisal, appraise
from game.coach.temptations import tempting_moves
from game.engine.moves import Move
from game.engine.renaming import RENAMINGS, renamed_move, renamed_view
from game.engine.view import View

CLEAR_LOSS = 0.06  # in points: the least by which every wrong move must trail


@dataclass(frozen=True)
class Puzzle:
    view: View
    appraisal: Appraisal
    accepted: tuple[Move, ...]  # the best first
    is_drill: bool = False
    tempting: Move | None = None  # a mistake that a learner might well make

    def reason(self, move: Move) -> reasons.Reason:
        """A drill's right cards all have the same reason, so they are not compared."""
        is_shared = self.is_drill and len(self.accepted) > 1
        return reasons.explain(self.view, move, None if is_shared else self.appraisal)


def solve(view: View) -> Puzzle:
    return _drill(view, appraise(view))


def _drill(view: View, appraisal: Appraisal) -> Puzzle:
    best = appraisal.best.move
    accepted = (best, *(option.move for option in appraisal.rivals))
    mistakes = (move for move in tempting_moves(view, best) if appraisal.of(move).is_mistake)
    return Puzzle(view, appraisal, accepted, is_drill=True, tempting=next(mistakes, None))


def as_drill(view: View, appraisal: Appraisal) -> Puzzle | None:
    """None unless one idea is clearly right, the book agrees, and a mistake is tempting."""
    puzzle = _drill(view, appraisal)
    best, *equals = puzzle.accepted
    wrong = [option for option in appraisal.options if option.move not in puzzle.accepted]
    if puzzle.tempting is None or any(option.loss < CLEAR_LOSS for option in wrong):
        return None
    if any(appraisal.of(move).is_unsure or not _is_same_idea(view, best, move) for move in equals):
        return None
    if book.choose(view) not in puzzle.accepted:  # the lessons teach the book's conventions
        return None
    reason = puzzle.reason(best)
    return puzzle if reason.is_specific and not reason.says_tie else None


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

"""Imagined deals that show how a move goes wrong. They are made from the seat's view alone."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.appraisal import Appraisal
from game.engine.hand import Hand
from game.engine.moves import REDEAL, Move, Verb
from game.engine.view import View

LAYOUTS = 600
MOST_EXAMPLES = 4


class NoExample(Enum):
    """Why a move has none."""

    BEST = auto()
    TIED = auto()
    REDEAL = auto()  # one of the two moves throws these cards in
    BLIND = auto()  # the suit is named before the cards are seen


class Example(NamedTuple):
    """One deal played twice. Each line is the hand now, and then after every move to its end."""

    chance: float  # that the two moves end as they do here
    line: tuple[Hand, ...]
    better_line: tuple[Hand, ...]


class Examples(NamedTuple):
    deals: tuple[Example, ...]  # the first goes wrong in the commonest way
    worse: float  # the chance that the move does worse than the better one, in any way


def why_no_example(appraisal: Appraisal, move: Move) -> NoExample | None:
    option, best = appraisal.of(move), appraisal.best
    if option is best:
        return NoExample.BEST
    if move.verb == Verb.NAME:
        return NoExample.BLIND
    if REDEAL in (move, best.move):
        return NoExample.REDEAL
    return NoExample.TIED if option.is_close and not option.is_unsure else None


def find_examples(view: View, move: Move, better: Move, layouts: int = LAYOUTS) -> Examples:
    """The same question always gets the same deals."""
    # Imported here, so that the window can hold examples without loading numpy.
    from game.coach.playouts import Playouts

    playouts = Playouts(view, move, better, layouts)
    # A way that is twice as common gets about twice as many of the examples.
    ranked = sorted(
        (-chance / turn, chance, row)
        for chance, rows in playouts.ways_wrong(MOST_EXAMPLES)
        for turn, row in enumerate(rows, 1)
    )
    deals = tuple(
        Example(chance, playouts.replay(row, move), playouts.replay(row, better))
        for _, chance, row in ranked[:MOST_EXAMPLES]
    )
    return Examples(deals, playouts.worse)

"""Dealing hands until one holds a puzzle, and judging how hard it is."""

import random
from collections.abc import Iterator

from game.ai import book, habits
from game.ai.book.play_facts import PlayFacts
from game.coach import puzzles, reasons
from game.coach.difficulty import Difficulty
from game.coach.puzzles import Puzzle
from game.coach.reasons.bid_facts import SOUND
from game.coach.skills import Skill, skill_of
from game.coach.temptations import tempting_moves
from game.engine.dealing import deal
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase
from game.engine.rules import Rules
from game.engine.view import View

DEALS = 20  # looked through for a position that is worth an appraisal
BIDS = (Skill.ORDERING_UP, Skill.ROUND_TWO, Skill.GOING_ALONE)
# In points: how far the next best move trails. The nearer it is, the harder to tell apart.
WIDE_GAP, NARROW_GAP = 0.3, 0.16


def find_puzzle(theme: Skill, rules: Rules, seed: int, is_bold: bool) -> Puzzle | None:
    """Appraise one likely position, and return it if it makes a good puzzle.

    `is_bold` asks for a bid whose answer is to call or to go alone, rather than to hold back.
    """
    for view, move in _decisions(rules, seed):
        if not _may_be(theme, view) or (theme in BIDS and _is_bold(theme, move) != is_bold):
            continue
        equals = PlayFacts(view).equals(move.card) if move.cards else []
        tempting = [m for m in tempting_moves(view, move) if not set(m.cards) & set(equals)]
        if not tempting or theme_of(view, move, tempting[0]) is not theme:
            continue
        if not reasons.explain(view, move).is_specific:
            continue
        view, _ = puzzles.disguised(view, move, seed)  # this brings the solver to seat 0
        puzzle = puzzles.as_drill(view, puzzles.solve(view).appraisal)
        if puzzle and puzzle.tempting:
            return puzzle if theme_of(view, puzzle.accepted[0], puzzle.tempting) is theme else None
        return None
    return None


def theme_of(view: View, right: Move, tempting: Move) -> Skill:
    return skill_of(view, tempting, right)


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    """A step for each gap that the next best move is within, and one if Casual misses it.

    A bid that goes against the cards is never easy, however far ahead it is.
    """
    gap = min(o.loss for o in puzzle.appraisal.options if o.move not in puzzle.accepted)
    fools_casual = habits.play_with(habits.CASUAL, puzzle.view) not in puzzle.accepted
    steps = (gap < WIDE_GAP) + (gap < NARROW_GAP) + fools_casual
    least = Difficulty.MEDIUM if _goes_against_the_cards(puzzle) else Difficulty.EASY
    return Difficulty(min(max(steps, least), Difficulty.HARD))


def _goes_against_the_cards(puzzle: Puzzle) -> bool:
    """A pass on a hand that would make its call, such as a trap; or a call that should fail."""
    best = puzzle.appraisal.best
    if best.move.verb == Verb.CALL:
        return (best.made or 0) < 0.5
    calls = (option for option in puzzle.appraisal.options if option.move.verb == Verb.CALL)
    return any((call.made or 0) >= SOUND for call in calls)


def _may_be(theme: Skill, view: View) -> bool:
    if theme in BIDS:
        return view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO)
    return view.phase is (Phase.DISCARD if theme is Skill.DISCARDING else Phase.PLAY)


def _is_bold(theme: Skill, move: Move) -> bool:
    return move.alone if theme is Skill.GOING_ALONE else move.verb == Verb.CALL


def _decisions(rules: Rules, seed: int) -> Iterator[tuple[View, Move]]:
    """Every seat's decisions in hands played by the book, with its moves, in no order."""
    chooser = random.Random(seed)
    for number in range(DEALS):
        # No side is near enough to the game for the score to decide the answer.
        most = 0 if rules.hands else max(0, rules.target - 5)
        score = tuple(chooser.randint(0, most) for _ in range(rules.sides))
        hand, found = deal(rules, seed, number, chooser.choice(rules.seats), score), []
        while not hand.is_over:
            view = hand.view(hand.turn)
            move = book.choose(view)
            is_open = len(view.legal_moves()) > 1 and not view.is_decided
            if is_open and move.verb not in (Verb.FARM, Verb.REDEAL):
                found.append((view, move))
            hand = hand.after(move)
        yield from chooser.sample(found, len(found))

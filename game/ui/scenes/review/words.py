"""What the review says about a move and its grade."""

from game.coach.grading import Grade, Verdict
from game.coach.option import REAL_MISTAKE
from game.engine.cards import Card
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.public_state import Phase, PublicState
from game.text.grade_words import GRADE_WORDS, points
from game.text.phrases import within_a_sentence
from game.text.player_names import PlayerNames
from game.text.table_words import move_words
from game.ui.toolkit.theme import GRADE_COLOURS

GREEN, RED, GREY = GRADE_COLOURS["best"], GRADE_COLOURS["blunder"], (214, 212, 202)
GRADES = {grade: (GRADE_WORDS[grade.value], GRADE_COLOURS[grade.value]) for grade in Grade}
SCALE = "Each figure is an estimate."
UNKNOWN_CARDS = "A card marked ? is one that the file does not give."
NOT_FINISHED = "No hand is finished, so there is no result to explain."
GRADING_FAILED = "Some moves got no grade. Reopen the review to try again."
SPLIT_TO_COME = "Once every move is graded, luck and play are told apart here."


def why_ungraded(table: PublicState) -> tuple[str, str]:
    """For a move that was no decision."""
    if table.phase is Phase.NAME:
        return "Blind choice", "The dealer names a suit for the joker before looking at any card."
    if table.is_decided:
        return "Nothing at stake", "The points were already settled, so any card would do."
    return "Forced", "The rules allowed no other move."


def why_unknown(names: PlayerNames, hand: Hand, hidden: frozenset[Card]) -> str:
    """For a move whose player knew a card that the record does not."""
    assert hand.turn is not None
    name, discard = names.name(hand.turn), hand.made(Verb.DISCARD)
    name = "you" if hand.turn == names.you else name
    if not hidden.isdisjoint(hand.held[hand.turn]):
        missing = f"all the cards that {name} held"
    elif discard and discard.seat == hand.turn and discard.move.card in hidden:
        missing = f"the card that {name} discarded"
    else:
        missing = f"every card that {name} had seen"
    return (
        f"The file does not give {missing}. A move is graded by what its player knew,"
        " and the coach will not guess."
    )


def advice(verdict: Verdict) -> str:
    """The coach's move, to go within a sentence."""
    return within_a_sentence(move_words(verdict.view, verdict.appraisal.best.move))


def why_graded(verdict: Verdict) -> str:
    """Why the move got its grade. Empty if the figures beside it make that plain."""
    appraisal, loss = verdict.appraisal, verdict.loss
    highest = max(option.value for option in appraisal.options)
    rules, digits = verdict.view.rules, 2 if verdict.view.rules.hands else 3
    match verdict.grade:
        case Grade.BEST if round(highest, digits) > round(appraisal.of(verdict.move).value, digits):
            return (
                "This is the coach’s own choice. Another did better in a second trial,"
                " but not by enough to be sure."
            )
        case Grade.BEST:
            return ""
        case Grade.GOOD:
            return f"The coach would {advice(verdict)}, but the two are too close to call."
        case Grade.UNSURE:
            return (
                f"The coach would {advice(verdict)}. That may be a good deal better, but the"
                " figures are too rough to be sure."
            )
    cost = f"{verdict.cost:.1%}" if verdict.cost >= 0.001 else "under 0.1%"
    stake = points(loss) + f", or {cost} of the chance of winning" * (not rules.hands)
    if verdict.grade is Grade.SLIP and loss >= REAL_MISTAKE:
        return f"It may have cost {stake}, but the figures are rough."
    return f"It cost {stake}."

"""What the report says."""

from typing import NamedTuple

from game.coach.option import REAL_MISTAKE
from game.coach.rating.scale import BOT_PLACES
from game.coach.report import BestDecision, Report
from game.coach.review import Review, Step
from game.engine.cards import Card
from game.engine.public_state import Phase
from game.text.grade_words import GRADE_WORDS, given_away, points, points_figure
from game.text.move_stories import moment_of, past_tense
from game.text.phrases import capitalised, counted, within_a_sentence
from game.text.player_names import PlayerNames
from game.text.table_words import move_words

GRADING_FAILED = "Some moves got no grade. Open this game’s review from History to try again."
NO_BEST = "No decision stood out this time."
NO_ERRORS = "None. The coach found no move that was sure to be better."
NO_DECISIONS = "None, as there was no decision to grade."


class ReportEntry(NamedTuple):
    """A decision in the report."""

    step: Step
    title: str
    detail: str
    figure: str
    grade: str  # a key of `GRADE_WORDS`
    card: Card  # that was played or put down, or else the up-card

    @property
    def label(self) -> str:
        return GRADE_WORDS[self.grade]


def headline(report: Report, names: PlayerNames, seat: int) -> str:
    rating = report.rating
    if rating is None:
        return "Played with help" if report.grades.decisions else "No decision to grade"
    if rating.loss - rating.margin > max(BOT_PLACES.values()):
        return "A game to learn from"
    return f"{names.name(seat)} played like {rating.level.capitalize()}"


def measure(report: Report) -> str:
    if report.rating:
        return given_away(report.rating.loss)
    return "Every decision had a hint or an undo." if report.grades.decisions else ""


def caution(report: Report) -> str:
    """How far the scale can be trusted."""
    if not report.rating:
        return ""
    if not report.grades.is_rated:
        return "Not rated: the cards were seen."
    if report.rating.left_out:
        return f"It leaves out {counted(report.rating.left_out, 'move')} with a hint or undo."
    if report.rating.margin > max(BOT_PLACES.values()):
        return "Too few hands to be sure of the level."
    return "One game gives only a rough idea."


def sound_decisions(report: Report) -> str:
    total = report.grades.decisions
    return f"Decisions with no error: {total - len(report.errors)} of {total}"


def error_entry(review: Review, step: Step) -> ReportEntry:
    made = review.verdicts[step]
    better = within_a_sentence(move_words(made.view, made.appraisal.best.move))
    cost = f"−{points(made.loss)}"
    if not made.is_mistake and made.loss >= REAL_MISTAKE:
        cost = f"perhaps −{points_figure(made.loss)}"  # only rough figures made it no mistake
    return _entry(review, step, f"Better: {better}", cost)


def best_entry(review: Review, best: BestDecision) -> ReportEntry:
    other = within_a_sentence(move_words(review.verdicts[best.step].view, best.instead.move))
    instead = f"{best.level.capitalize()} would {other}" if best.level else f"Next best: {other}"
    return _entry(review, best.step, instead, f"+{points(best.gain)}")


def _entry(review: Review, step: Step, remark: str, figure: str) -> ReportEntry:
    made = review.verdicts[step]
    deed = past_tense(made.view, made.move)
    when = f"Hand {step.hand + 1}"
    if made.view.phase is Phase.PLAY:
        when += f", {moment_of(made.view).lower()}"
    title, (card, *_) = capitalised(deed), (*made.move.cards, made.view.upcard)
    return ReportEntry(step, title, f"{when} · {remark}", figure, made.grade.value, card)

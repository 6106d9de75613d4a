"""Writing a game to a file: a `.euchre` record, or EGN with the coach's grades."""

from pathlib import Path

from game.ai import book
from game.coach.grading import Grade, Verdict
from game.coach.review import Review, Step
from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.records import egn, files
from game.records.errors import RecordError, StoreError
from game.records.record import Record

# EGN's labels run from [!!] to [??]. It has none for a move that is merely the best.
GREAT_PLAY = "[!] "
LABELS = {Grade.SLIP: "[?!] ", Grade.MISTAKE: "[?] ", Grade.BLUNDER: "[??] "}


def refusal(record: Record, suffix: str) -> RecordError | None:
    """Why this game cannot be written as that kind of file, if so."""
    try:
        (egn.encode if suffix.lower() == egn.SUFFIX else files.record_text)(record)
    except RecordError as error:
        return error
    return None


class Export:
    """Raises `StoreError` at once for a name or a game that cannot be written, before any grading.

    A screen calls `work` every frame until it is true, and then `write`.
    """

    def __init__(self, record: Record, path: Path) -> None:
        self.record, self.path = record, path
        if path.suffix.lower() not in files.SUFFIXES:
            endings = " or ".join(files.SUFFIXES)
            raise StoreError(f"cannot write {path}: the file's name must end in {endings}")
        if reason := refusal(record, path.suffix):
            raise StoreError(f"cannot write {path}: {reason}")
        self._is_egn = path.suffix.lower() == egn.SUFFIX
        # A hand that is still in play gets no grades, as in the review.
        self.review = Review(record) if self._is_egn and record.game.hands[0].is_over else None

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return self.review.progress if self.review else 1.0

    def work(self, thinker: Thinker) -> bool:
        """Grade in the background, and say whether all is ready."""
        if self.review:
            self.review.work(thinker)
        return not (self.review and self.review.waiting)

    def text(self) -> str:
        """What the file will hold, with the grades made so far."""
        if not self._is_egn:
            return files.record_text(self.record)
        verdicts: dict[Step, Verdict] = self.review.verdicts if self.review else {}
        helped = {(mark.hand, mark.move) for mark in self.record.marks}
        return egn.encode(
            self.record, {step: _comment(made, step in helped) for step, made in verdicts.items()}
        )

    def write(self) -> None:
        """Whole or not at all. It replaces a file of that name, so ask first."""
        files.write_text(self.path, self.text())


def _comment(verdict: Verdict, had_help: bool) -> str:
    """It names the seat and the move, since a discard shares its place in the file with a call."""
    grade = verdict.grade
    text = f"{grade.value.capitalize()}: {verdict.move} (seat {verdict.seat})."
    if verdict.better:
        return f"{LABELS[grade]}{text} Better: {verdict.better}, by {_cost(verdict, verdict.move)}."
    if grade is Grade.BEST and not had_help:
        # A great play is one that a sound player would miss, at a real cost.
        usual = book.choose(verdict.view)
        if verdict.appraisal.of(usual).is_mistake:
            return f"{GREAT_PLAY}{text} It beats the usual {usual} by {_cost(verdict, usual)}."
    return text


def _cost(verdict: Verdict, move: Move) -> str:
    cost = verdict.appraisal.cost(move)
    if verdict.view.rules.hands:
        return f"{cost:z.2f} points"
    return f"{cost:z.1%} of the chance of the game"

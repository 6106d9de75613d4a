"""Writing a game to a file: a `.euchre` record, or EGN with the coach's grades."""

from pathlib import Path

from game.coach.grading import Grade, Verdict
from game.coach.review import Review, Step
from game.jobs.thinker import Thinker
from game.records import egn, files
from game.records.errors import RecordError, StoreError
from game.records.record import Record

# EGN's labels run from [!!] to [??]. It has none for a move that is merely fine.
LABELS = {Grade.BEST: "[!] ", Grade.SLIP: "[?!] ", Grade.MISTAKE: "[?] ", Grade.BLUNDER: "[??] "}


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
        return egn.encode(self.record, {step: _comment(made) for step, made in verdicts.items()})

    def write(self) -> None:
        """Whole or not at all. It replaces a file of that name, so ask first."""
        files.write_text(self.path, self.text())


def _comment(verdict: Verdict) -> str:
    """It names the seat and the move, since a discard shares its place in the file with a call."""
    grade = verdict.grade
    text = (
        f"{LABELS.get(grade, '')}{grade.value.capitalize()}: {verdict.move} (seat {verdict.seat})."
    )
    if verdict.better:
        cost = f"{verdict.cost:z.1%} of the chance of the game"
        if verdict.view.rules.hands:
            cost = f"{verdict.cost:z.2f} points"
        text += f" Better: {verdict.better}, by {cost}."
    return text

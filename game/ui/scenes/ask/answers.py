"""The coach's answers, fetched one at a time from the worker process."""

from collections.abc import Sequence

from cachetools import LRUCache

from game.coach import appraisal, asking
from game.coach.asking import Answer, Question
from game.jobs.thinker import Thinker


class Answers:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._found: LRUCache[Question, Answer | None] = LRUCache(200)  # None if thinking failed
        self.is_busy = False

    def work(self, wanted: Sequence[Question]) -> None:
        """Call it every frame, with the most urgent question first."""
        question = next((each for each in wanted if each not in self._found), None)
        # Still busy in the frame that an answer arrives in, so that it gets drawn.
        self.is_busy = question is not None
        if question is None:
            return
        try:
            if found := self._thinker.ask(asking.answer, question, appraisal.LAYOUTS):
                self._found[question] = found
        except Exception:  # the worker has logged it
            self._found[question] = None

    def to(self, question: Question) -> Answer | None:
        return self._found.get(question)

    def has_failed(self, question: Question) -> bool:
        return question in self._found and self._found[question] is None

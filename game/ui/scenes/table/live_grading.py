"""Grading a game while it is played, so that its report is ready when it ends."""

from concurrent.futures import Future

from game.coach.grading import Verdict, judge
from game.coach.review import Decision, Review, decisions_in
from game.engine.hand import Hand
from game.jobs.thinker import Thinker
from game.match import Match


class LiveGrading:
    """Grades leave it only in a review, which holds no hand that is still in play."""

    def __init__(self, thinker: Thinker, match: Match) -> None:
        self._thinker, self._match = thinker, match
        self._hands: list[tuple[Hand, list[Decision]]] = []  # as they stood at the last look
        self._jobs: dict[Decision, Future[Verdict]] = {}
        thinker.drop_spare_work()  # of any game that was left unfinished

    def update(self) -> None:
        """Queue the decisions made since the last call, and drop any that were undone.

        It looks at one hand a call, so that a game that is resumed holds up no frame.
        """
        hands, seen = self._match.hands_for_grading(), self._hands
        pairs = enumerate(zip(hands, seen, strict=False))
        same = next((n for n, (hand, (old, _)) in pairs if hand is not old), len(seen))
        if same >= len(hands):
            return
        now = [decision for _, decision in decisions_in(hands[same], self._match.people)]
        for _, before in seen[same:]:
            for decision in set(before).difference(now):
                if job := self._jobs.pop(decision, None):
                    job.cancel()
        seen[same:] = [(hands[same], now)]
        for decision in now:
            if decision not in self._jobs:
                self._jobs[decision] = self._thinker.in_spare_time(judge, *decision)

    def review(self) -> Review:
        """Of the finished hands."""
        review = Review(self._match.finished_record())
        review.take_over(self._jobs)
        return review

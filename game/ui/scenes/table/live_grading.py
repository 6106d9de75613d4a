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
        hand, since, kept = hands[same], None, list[Decision]()
        if same == len(seen) - 1 and _leads_to(seen[same][0], hand):
            since, kept = seen.pop()  # replaying the whole hand at every move would hold up a frame
        new = [decision for _, decision in decisions_in(hand, self._match.people, since=since)]
        for _, before in seen[same:]:
            for decision in set(before).difference(new):
                if job := self._jobs.pop(decision, None):
                    job.cancel()
        seen[same:] = [(hand, kept + new)]
        for decision in new:
            if decision not in self._jobs:
                self._jobs[decision] = self._thinker.in_spare_time(judge, *decision)

    def review(self) -> Review:
        """Of the finished hands."""
        review = Review(self._match.finished_record())
        review.take_over(self._jobs)
        return review


def _leads_to(earlier: Hand, hand: Hand) -> bool:
    is_same_deal = (earlier.dealt, earlier.score) == (hand.dealt, hand.score)
    return is_same_deal and earlier.log == hand.log[: len(earlier.log)]

"""What a review holds, how it is graded, and playing on from it."""

from dataclasses import replace

import pytest

from game.coach.review import BATCH, Review, Step
from game.engine import EuchreError
from game.match import Match
from game.records.record import Mark, Player
from game.storage.database import Database
from tests.support.games import BOTS, records


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        yield database


@pytest.fixture
def record():
    """Two hands are over, and the third is in play."""
    return next(r for r in records(4) if len(r.game.hands) == 3 and r.game.hand.log)


class Broken:
    def __init__(self):
        self.jobs = []

    def ask(self, function, questions):
        self.jobs.append([view.seat for view, _, _ in questions])
        raise RuntimeError("the process has gone")


def test_the_hand_in_play_is_never_given_out(database, record):
    given = Match.from_record(database, record).finished_record()
    assert given.game.hands == Review(record).hands == record.game.hands[:2]
    assert given.game.seed != record.game.seed
    with pytest.raises(EuchreError, match="no hand is finished"):
        Review(records(4)[3])


def test_people_are_graded_first_in_small_jobs_and_a_failure_ends(record):
    review, thinker = Review(record), Broken()
    while review.waiting:
        review.work(thinker)
    is_bot = [seat != 0 for job in thinker.jobs for seat in job]
    assert is_bot == sorted(is_bot) and len(set(is_bot)) == 2
    assert len(is_bot) == len(review.decisions) and max(map(len, thinker.jobs)) == BATCH
    assert not review.is_graded and review.split(0) is None


def test_playing_on_stores_a_marked_game_with_new_deals(database, record):
    record = replace(record, marks=(Mark("hint", 0, 0, 1), Mark("hint", 0, 1, 9)))
    game_id, review = database.add(record), Review(record)
    for step in (Step(1, 2), review.steps[-1]):
        new = database.load(database.add(review.play_from(step, 0, seed=99)))
        assert new.game.hands == record.game.rewound(*step).hands
        assert new.marks[-1] == Mark("undo", 0, *step)
        assert len(new.marks) == (2 if step == (1, 2) else 3)
    assert new.game.next_hand().hand.dealt != record.game.hand.dealt
    assert database.load(game_id) == record


def test_among_bots_you_take_the_seat_that_you_follow(record):
    new = Review(replace(record, players=BOTS)).play_from(Step(0, 0), 2, seed=99)
    assert [player.is_person for player in new.players] == [False, False, True, False]


def test_a_files_odd_names_and_levels_are_made_fit_to_show(record):
    odd = (Player(" "), Player("a\0b", "x\0"), Player("You", "expert"), Player("Nora"))
    assert Review(replace(record, players=odd)).players == (
        Player("Player 1"),
        Player("Walt", "steady"),
        Player("Nora 2", "expert"),
        Player("Nora"),
    )

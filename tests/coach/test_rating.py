"""The rating, its stored grades, and the habits behind the next step."""

import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace as replaced

from game.ai import book
from game.ai import habits as bots
from game.coach import review as reviewing
from game.coach.appraisal import Appraisal
from game.coach.grading import Verdict
from game.coach.lessons import all_lessons
from game.coach.option import Option
from game.coach.rating.grader import Grader, grades_of, store
from game.coach.rating.grades import KIND, RECENT, Grades, HabitSum, SkillSum, recent
from game.coach.rating.habits import HABITS
from game.coach.rating.next_step import costliest, next_step, proven
from game.coach.rating.scale import BOT_PLACES, rate, rating_of
from game.coach.review import Review
from game.coach.skills import Skill
from game.engine.game import Game
from game.match.match import Match
from game.records import record_format
from game.records.record import Mark, Player, Record
from game.storage.database import Database
from tests.support.games import PLAYERS, STANDARD, having
from tools.bench.check_rating import GIVEN

LOSS = 0.3


def by_the_book(view, move, layouts=0):
    """Stands in for the search: every move but the book's loses the same."""
    best = book.choose(view)
    moves = sorted(view.legal_moves(), key=lambda move: move != best)
    options = (Option(each, 0, 0, None, None, LOSS * (each != best), 0.01) for each in moves)
    return Verdict(view, move, Appraisal(tuple(options)))


@cache
def played(habits, seed=1, rules=STANDARD):
    """Zoë, in seat 0, has these habits. The others play by the book."""
    game = Game.start(rules, seed)
    while not game.is_over:
        if (seat := game.hand.turn) is None:
            game = game.next_hand()
        else:
            game = game.after(bots.play_with(() if seat else habits, game.hand.view(seat)))
    return Record(game, PLAYERS)


def graded(record):
    review = Review(record, bots=False)
    review.verdicts = {step: by_the_book(*made) for step, made in review.decisions.items()}
    return review


def rated(record, marks=()):
    return rate([grades_of(graded(replace(record, marks=tuple(marks))), 0)])


def a_game(lost=0.0, name="Zoë", **habits):
    habits = {key.replace("_", "-"): HabitSum(*sums) for key, sums in habits.items()}
    return Grades(name, 10, skills={Skill.LEADING: SkillSum(30, 30, lost, lost**2)}, habits=habits)


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as opened:
        yield opened


@pytest.mark.parametrize("rules", [STANDARD, having(hands=8)])
def test_the_rating_is_the_points_given_away_a_hand(rules):
    review = graded(played(bots.BEGINNER, rules=rules))
    grades, wrong = grades_of(review, 0), len(review.errors(0))
    rating = rate([grades])
    assert wrong and (grades.mistakes, grades.decisions) == (wrong, len(review.decisions))
    assert rating.loss == pytest.approx(LOSS * wrong / len(review.hands))
    assert list(rating.skills) == list(Skill)
    assert rated(played((), rules=rules)).loss == 0


def test_more_games_narrow_the_margin_and_end_the_provisional_rating():
    one, many = rate([a_game(1)]), rate([a_game(1)] * 9)
    assert one.loss == pytest.approx(many.loss) and many.margin < one.margin / 2.5
    assert one.is_provisional and not many.is_provisional
    assert rate([a_game(0)]).margin > 0 and rate([]) is None


@pytest.mark.parametrize("level", BOT_PLACES)
def test_the_level_is_the_nearest_bot(level):
    assert rate([a_game(10 * BOT_PLACES[level] + 0.1)]).level == level


@pytest.mark.parametrize("kind", ["hint", "undo"])
def test_a_move_with_help_is_left_out(kind):
    record = played(bots.BEGINNER)
    steps = graded(record).errors(0)
    rating = rated(record, [Mark(kind, 0, *step) for step in steps])
    assert (rating.loss, rating.left_out) == (0, len(steps))
    assert rated(record, [Mark(kind, 1, *step) for step in steps]) == rated(record)
    assert rated(record, [Mark(kind, 0, *step) for step in graded(record).decisions]) is None


def test_hints_do_not_improve_a_rating():
    def game(bids_counted):
        bids = SkillSum(100, bids_counted, 0.1 * bids_counted)
        return Grades("", 100, skills={Skill.ORDERING_UP: bids, Skill.LEADING: SkillSum(200, 200)})

    alone, helped = rate([game(100)]), rate([game(50)])
    assert helped.loss == pytest.approx(alone.loss, rel=0.05)
    assert helped.margin > alone.margin


def test_a_move_that_the_tutor_stopped_counts_as_it_was_tried():
    record = played(())
    step, made = list(graded(record).verdicts.items())[5]
    stopped = Mark("hint", 0, *step, tried=made.appraisal.options[-1].move)
    saved = record_format.decode(record_format.encode(replace(record, marks=(stopped,))))
    assert rated(saved, saved.marks).loss == pytest.approx(LOSS / len(record.game.hands))
    assert rated(record, [Mark("hint", 0, *step), stopped]).loss == 0
    assert rated(record, [stopped, Mark("undo", 0, 0, 1)]).loss == 0


def test_open_hands_and_deals_seen_before_count_for_no_rating(database):
    record = played(bots.BEGINNER)
    review = graded(record)
    for unrated in (
        replace(record, open_hands=True),
        replace(record, marks=(Mark("undo", 0, 0, 0),)),
        replace(record, game=replace(record.game, seed=2)),
    ):
        store(database, database.add(unrated), graded(unrated))
    assert rating_of(database, "Zoë") is None
    store(database, database.add(record), review)
    assert rating_of(database, "zoË") == rated(record)


def test_undoing_the_first_move_of_a_game_leaves_out_that_move_alone(database):
    record = replace(played(()), players=(PLAYERS[1], PLAYERS[0], *PLAYERS[2:]))  # she bids first
    match = Match.from_record(database, replace(record, game=record.game.rewound(0, 1)))
    match.undo(1)
    undone = grades_of(graded(replace(record, marks=database.load(match.game_id).marks)), 1)
    assert undone.is_rated and rate([undone]).left_out == 1


def test_only_a_persons_own_recent_games_count(database):
    record = replace(played(()), game=played(()).game.rewound(0, 0))
    for game in [a_game(9), *[a_game(1)] * RECENT, a_game(9, "Bo")]:
        database.put_stats(KIND, database.add(record), {0: game})
    assert len(recent(database, "Zoë")) == RECENT
    assert rating_of(database, "Zoë").loss == pytest.approx(0.1)
    assert rating_of(database, "Bo").loss == pytest.approx(0.9)


def test_stored_grades_stay_readable(database):
    row = ["Zoë", 10, 1, 2, 0, {"leading": [8, 7, 2.1, 0.9]}, {"holds-trump": [7, 7, 2.1]}, True]
    for _ in range(2):
        database.put_stats(KIND, database.add(played(())), {"0": row})
    assert rating_of(database, "Zoë").loss == pytest.approx(0.24)
    step = next_step(database, "Zoë")
    assert (step.lesson, step.theme, step.times) == ("leading", "leading", 14)


@pytest.fixture
def grade_latest(monkeypatch):
    class AtOnce:
        def ask(self, work, *arguments):
            return work(*arguments)

    def grade(database):
        grader = Grader(database)
        grader.queue_latest()
        while grader.waiting:
            grader.work(AtOnce())
        return grader

    monkeypatch.setattr(reviewing, "_graded", lambda decision: by_the_book(*decision))
    return grade


def test_games_stored_by_the_first_release_count(tmp_path, grade_latest):
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "release-0.1.db", tmp_path / "euchre.db")
    with Database(tmp_path) as database:
        finished = database.page("finished", 0, RECENT)
        hers = {game.id for game in finished if Player("Zoë") in game.players}
        assert not grade_latest(database).failed
        assert len(hers) > 1 and set(recent(database, "Zoë")) == hers
        assert rating_of(database, "Zoë").games == len(hers)


def test_each_stored_game_is_graded_once(database, grade_latest):
    record = played(bots.BEGINNER)
    game_id = database.add(record)
    grader = grade_latest(database)
    assert rating_of(database, "Zoë") == rated(record)
    again = Grader(database)
    again.queue([game_id])
    assert not again.waiting and again.graded == grader.graded


@pytest.mark.parametrize(
    ("habit", "key"),
    [
        (bots.afraid_to_go_alone, "misses-loners"),
        (bots.waits_for_three_trumps, "passes"),
        (bots.discards_the_lowest, "discards"),
        (bots.hoards_trump, "holds-trump"),
        (bots.saves_the_ace, "saves-aces"),
    ],
)
def test_a_bots_habit_is_the_one_that_is_found(habit, key):
    games = [grades_of(graded(played((habit,), seed)), 0) for seed in range(3)]
    lapses = {h.key: sum(g.habits.get(h.key, HabitSum()).times for g in games) for h in HABITS}
    assert max(lapses, key=lapses.get).startswith(key)


@pytest.mark.parametrize(
    ("level", "habits"), [("beginner", bots.BEGINNER), ("casual", bots.CASUAL)]
)
def test_the_weaker_levels_are_told_only_of_habits_that_they_have(level, habits):
    games = [grades_of(graded(played(habits, seed)), 0) for seed in range(4)]
    found = {step.habit.part_of or step.habit.key for step in proven(games)}
    assert found and found <= GIVEN[level]


def test_nothing_is_said_until_the_evidence_is_enough():
    assert costliest([a_game(misses_loners=(5, 5, 3.0))]) is None  # one game
    assert costliest([a_game(misses_loners=(1, 1, 1.5))] * 2) is None  # two chances
    assert costliest([a_game(misses_loners=(2, 2, 3.0))] * 4).habit.key == "misses-loners"
    assert costliest([a_game(misses_loners=(10, 1, 1.0))] * RECENT) is None  # mere lapses
    assert costliest([a_game(discards=(1, 1, 0.04))] * RECENT) is None  # too cheap to mind


def test_the_costliest_habit_is_chosen_and_names_its_seat():
    game = a_game(discards=(3, 3, 0.3), orders_up=(3, 2, 1.0), orders_up_3=(1, 1, 0.8))
    assert costliest([game] * 10).sentence == "You order up too often from third seat"
    spread = replaced(game, habits=game.habits | {"orders-up-3": HabitSum(1, 1, 0.3)})
    assert costliest([spread] * 10).sentence == "You order up too often"


def test_every_habit_has_its_own_key():
    assert len({habit.key for habit in HABITS}) == len(HABITS)


def test_every_habit_leads_to_a_lesson_and_every_theme_has_a_habit():
    assert {habit.lesson for habit in HABITS} <= {lesson.key for lesson in all_lessons()}
    assert {habit.theme for habit in HABITS} == set(Skill)


def test_the_next_step_is_light_enough_for_the_menu():
    code = "import sys, game.coach.rating.next_step; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

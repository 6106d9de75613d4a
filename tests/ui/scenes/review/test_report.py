"""The report on a game, and the grading during play that makes it ready."""

import shutil
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.ai import levels
from game.coach import review as coach_review
from game.coach.appraisal import Appraisal
from game.coach.grading import Verdict
from game.coach.option import Option
from game.coach.rating.grades import recent
from game.coach.report import report_on
from game.coach.review import Review
from game.match import Match
from game.records.record import Mark
from game.storage.database import Database
from game.ui import routes
from game.ui.cards.snapshot import Zone
from game.ui.report.words import caution
from game.ui.scenes.review.layout import ReviewLayout
from game.ui.scenes.review.scene import ReviewScene
from game.ui.scenes.review.snapshots import open_snapshot
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.live_grading import LiveGrading
from game.ui.toolkit.controls import Look
from tests.support.games import STANDARD, having, records
from tests.support.tours.review import played


def quick_judge(view, move, layouts):
    """The last legal move is best, and the others cost more the more cards the seat holds."""
    *others, best = view.legal_moves()
    loss = 0.09 * len(view.cards)
    worse = (Option(each, 0.5 - loss / 10, 1, None, None, loss, 0.01) for each in others)
    return Verdict(view, move, Appraisal((Option(best, 0.5, 1, None, None, 0, 0), *worse)))


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(coach_review, "_graded", lambda decision: quick_judge(*decision))
    monkeypatch.setattr("game.ui.scenes.table.live_grading.judge", quick_judge)


def graded(record):
    review = Review(record)
    for step in list(review.waiting):
        review.grade(step)
    return review


class Queue:
    """A thinker that does its work only when told to."""

    def __init__(self):
        self.jobs = []

    def drop_spare_work(self):
        self.jobs.clear()

    def in_spare_time(self, work, *args):
        self.jobs.append((Future(), work, args))
        return self.jobs[-1][0]

    def finish(self):
        for future, work, args in self.jobs:
            if not future.done():
                future.set_result(work(*args))


def test_a_report_lists_every_error_worst_first_and_agrees_with_its_counts():
    record = played(STANDARD, 5, 4)
    assert report_on(Review(record), 0) is None
    review = graded(record)
    report = report_on(review, 0)
    losses = [review.verdicts[step].loss for step in report.errors]
    assert losses == sorted(losses, reverse=True) and len(set(losses)) > 2
    assert sorted(report.errors) == review.errors(0)
    assert len(losses) == report.grades.slips + report.grades.mistakes + report.grades.blunders
    assert report.rating.loss == pytest.approx(sum(losses) / 4, abs=0.001)


def test_the_best_decision_beats_a_bot_and_had_no_hint():
    record = played(STANDARD, 5, 8)
    review = graded(record)
    best = report_on(review, 0).best
    made = review.verdicts[best.step]
    assert made.seat == 0 and made.loss == 0 and best.gain == best.instead.loss > 0
    assert levels.choose(best.level, made.view) == best.instead.move
    hinted = graded(replace(record, marks=(Mark("hint", 0, *best.step),)))
    assert report_on(hinted, 0).best.step != best.step


def test_grading_follows_a_resumed_game_and_an_undo_and_keeps_the_hand_in_play_back():
    record = next(r for r in records(4) if len(r.game.hands) == 3 and len(r.game.hand.plays) > 8)
    queue, match = Queue(), Match(record)
    grading = LiveGrading(queue, match)
    for _ in range(4):
        grading.update()
    assert len(queue.jobs) == len(Review(record, unfinished=True).decisions)
    match.undo(0)
    grading.update()
    kept = {args for future, _, args in queue.jobs if not future.cancelled()}
    assert kept == set(Review(match.record_for_log(), unfinished=True).decisions.values())
    assert len(kept) < len(queue.jobs)
    queue.finish()
    review = grading.review()
    assert len(review.hands) == 2 and review.verdicts == graded(record).verdicts


def test_grading_move_by_move_asks_for_each_decision_once_and_drops_those_undone():
    record = next(r for r in records(4) if len(r.game.hands) == 2 and len(r.game.hand.plays) == 1)
    queue, match = Queue(), Match(record)
    grading = LiveGrading(queue, match)
    for step in range(14):
        if step == 9:
            match.undo(0)
        elif step > 1:
            match.submit(match.turn, match.view(match.turn).legal_moves()[-1], match.move_number)
        grading.update()
        kept = [args for future, _, args in queue.jobs if not future.cancelled()]
        wanted = Review(match.record_for_log(), unfinished=True).decisions.values()
        assert step == 0 or kept == list(wanted)
    assert len(kept) < len(queue.jobs)


@pytest.mark.parametrize("fate", ["cancel", "fail"])
def test_what_was_not_graded_during_play_is_graded_afterwards(driver, fate):
    queue = Queue()
    grading = LiveGrading(queue, Match(played(STANDARD, 5, 1)))
    grading.update()
    lost = queue.jobs[0][0]
    lost.cancel() if fate == "cancel" else lost.set_exception(RuntimeError())
    queue.finish()
    review = grading.review()
    assert len(review.waiting) == 1
    review.work(driver.thinker)
    assert review.is_graded


def finish(driver, record):
    driver.manager.change_setting("think_ahead", True)
    driver.manager.go(routes.Table(Match.resume(driver.database, driver.database.add(record))))
    for _ in record.game.hands:
        driver.rest()
    while not isinstance(driver.manager.scene, GameOverScene):
        driver.key(pygame.K_RETURN)
        driver.rest()
    return driver.manager.scene


def test_a_game_ends_on_its_report_and_each_line_opens_its_reason(driver):
    end = finish(driver, played(having(target=5), 5, 99))
    assert end.review.is_graded and end.focused().key == "rematch"
    driver.rest()
    report = end.panel.report
    assert recent(driver.database, "You") == {end.match.game_id: report.grades}
    opened = []
    for key in (control.key for control in end.controls() if control.look is Look.ROW):
        driver.click(key)
        scene = driver.manager.scene
        assert isinstance(scene, ReviewScene) and scene.asks_why
        opened.append(scene.step)
        driver.click("close")
    assert opened == [report.best.step, *report.errors[:6]]
    driver.click("page-forward")
    driver.click("error:0")
    assert driver.manager.scene.step == report.errors[6]


def test_each_person_in_a_hot_seat_game_has_a_report(driver):
    end = finish(driver, played(having(target=5), 5, 99, ["Ann", "steady", "Cy", "Di"]))
    driver.rest()
    assert [c.label for c in end.controls() if c.look is Look.CHOICE] == ["Ann", "Cy", "Di"]
    driver.click("seat:3")
    assert list(recent(driver.database, "Di").values()) == [end.panel.report.grades]
    driver.click("error:0")
    scene = driver.manager.scene
    assert scene.seat == scene.review.mover(scene.step) == 3


def test_a_record_with_no_finished_hand_has_no_report(driver):
    driver.manager.open(routes.Report(records(4)[0]))
    assert len(driver.manager.scenes) == 1 and "no hand is finished" in driver.manager.notice


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_name_plate_in_the_review_covers_a_card(driver, players, text_size):
    driver.manager.change_setting("text_size", text_size)
    review = Review(played(having(players=players), 5, 2))
    layout = ReviewLayout(FRect(0, 0, 1024, 640), players)
    for step in review.steps:
        snapshot = open_snapshot(review, step, 0)
        plates = [layout.plate_of(seat, snapshot) for seat in review.rules.seats]
        faces = (slot for slot in snapshot.slots if slot.zone is not Zone.PILE)
        cards = [layout.pose(slot, snapshot).rect for slot in faces]
        assert all(plate.collidelist(cards) < 0 for plate in plates), step


@pytest.mark.parametrize("fixture", ["release-0.1.db", "version-1.db", "version-2.db"])
def test_games_stored_by_earlier_versions_have_reports(driver, tmp_path, fixture):
    (home := tmp_path / "earlier").mkdir()
    shutil.copy(Path(__file__).parents[3] / "fixtures" / fixture, home / "euchre.db")
    with Database(home) as database:
        stored = [database.load(game.id) for game in database.page("finished", 0, 9)]
    assert stored
    for record in stored:
        driver.manager.open(routes.Report(record))
        scene = driver.manager.scene
        while scene.is_moving:
            scene.update(0)
        driver.rest()
        report = scene.panel.report
        assert report.grades.hands == len(record.game.hands) and report.rating
        driver.click("error:0")
        assert driver.manager.scene.step == report.errors[0]
        driver.manager.go(routes.Menu())


def test_the_report_says_when_a_game_counts_for_no_rating():
    record = played(STANDARD, 5, 1)
    usual, face_up = (graded(replace(record, open_hands=on)) for on in (False, True))
    assert "Not rated" in caution(report_on(face_up, 0))
    assert "Not rated" not in caution(report_on(usual, 0))

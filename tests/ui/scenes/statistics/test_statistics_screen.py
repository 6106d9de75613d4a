"""The statistics screen, and the grading that goes on behind it."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

import pygame
import pytest

from game.coach.appraisal import Appraisal
from game.coach.grading import Verdict, decisions, judge
from game.coach.option import Option
from game.coach.rating.grades import KIND, GameGrades
from game.coach.rating.scale import BOT_PLACES, Rating
from game.records.record import Mark, Player, Record
from game.storage.database import StoreError
from game.storage.rule_sets import save_set
from game.ui.scenes.review.report import ReportScene
from game.ui.scenes.statistics.chart import trend
from game.ui.scenes.statistics.drawing import percent
from game.ui.scenes.statistics.rating import verdict
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.games import BOTS, PLAYERS, drawn_game, having, positions
from tests.support.tours.statistics import made_up, show

GAME = list(positions(1, having(target=5)))[-1]
RECORD = Record(GAME, PLAYERS)
HELPED = replace(RECORD, marks=(Mark("hint", 0, 0, 0),))


@pytest.fixture
def asked(monkeypatch):
    """A quick coach, for whom a call is a mistake, a pass a slip and any card the best."""
    seats = []

    def answer(question):
        view, move, _ = question
        seats.append(view.seat)
        loss = {"call": 0.2, "pass": 0.05}.get(move.verb, 0)
        option = Option(move, 0.5, 0.5, None, None, loss, 0.001)
        other = next(legal for legal in view.legal_moves() if legal != move)
        best = [replace(option, move=other, loss=0)] * bool(loss)
        return Verdict(view, move, Appraisal((*best, option)))

    monkeypatch.setattr("game.coach.review._graded", answer)
    return seats


class Sums(NamedTuple):
    hands: int
    lost: float
    decisions: int
    errors: int


def summed(grades):
    lost = round(sum(skill.lost for skill in grades.skills.values()), 2)
    errors = grades.slips + grades.mistakes + grades.blunders
    return Sums(grades.hands, lost, grades.decisions, errors)


def counted_by_verb(hands, seat):
    verbs = [move.verb for h in hands for _, view, move in decisions(h) if view.seat == seat]
    passes, calls = verbs.count("pass"), verbs.count("call")
    return Sums(len(hands), round(0.05 * passes + 0.2 * calls, 2), len(verbs), passes + calls)


def words(driver):
    lines, draw = [], Canvas.text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Canvas, "text", lambda *a, **k: (lines.append(a[1]), draw(*a, **k)))
        driver.picture()
    return lines


def idle(driver):
    driver.until(lambda: not driver.manager.is_moving)


def stored(driver):
    games = driver.database.stats(KIND, GameGrades).items()
    return {game: {seat: summed(each) for seat, each in seats.items()} for game, seats in games}


def test_bots_alone_leave_it_empty_and_idle(driver):
    driver.database.add(Record(GAME, BOTS))
    scene = show(driver)
    assert "Nothing to count yet" in words(driver) and not scene.is_moving
    driver.key(pygame.K_ESCAPE)
    assert driver.manager.scene is not scene


def test_only_people_are_graded_and_only_once(driver, asked):
    game_id = driver.database.add(Record(GAME, (Player("Zoë"), Player("Ann"), *BOTS[2:])))
    assert show(driver).is_moving
    driver.click("tab:progress")
    assert "Grading… 1 game to go" in words(driver)
    idle(driver)
    expected = {seat: counted_by_verb(GAME.hands, seat) for seat in (0, 1)}
    assert stored(driver) == {game_id: expected} and set(asked) == {0, 1}
    assert f"{expected[0].lost / len(GAME.hands):.2f}" in words(driver)
    assert not show(driver).is_moving


def test_the_real_coach_gives_the_reviews_grades(driver, monkeypatch):
    monkeypatch.setattr("game.coach.review.LAYOUTS", 20)
    game_id = driver.database.add(RECORD)
    show(driver)
    idle(driver)
    mine = [(v, move) for hand in GAME.hands for _, v, move in decisions(hand) if v.seat == 0]
    verdicts = [judge(view, move, 20) for view, move in mine]
    found = driver.database.stats(KIND, GameGrades)[game_id][0]
    assert found.mistakes + found.blunders == sum(verdict.is_mistake for verdict in verdicts) > 0
    lost = sum(skill.lost for skill in found.skills.values())
    assert lost == pytest.approx(sum(v.appraisal.of(v.move).loss for v in verdicts), abs=4e-3)


def test_another_ending_to_a_game_is_not_graded(driver, asked):
    other = list(positions(2, GAME.rules))[-1]
    game = replace(other.rewound(0, 99), seed=77)
    while not game.is_over:
        game = game.next_hand() if game.hand.is_over else game.after(game.hand.legal_moves()[0])
    game_id = driver.database.add(Record(game, PLAYERS))
    show(driver)
    idle(driver)
    assert game_id not in stored(driver) and driver.manager.scene.people


def test_the_newest_go_first_and_games_off_the_chart_never(driver, asked, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.statistics.progress.CHARTED", 2)
    monkeypatch.setattr("game.ui.scenes.statistics.scene.RECENT", 2)
    driver.database.add(Record(GAME, (Player("Ann"), *BOTS[1:])))
    _, second, third = (driver.database.add(RECORD) for _ in range(3))
    show(driver)
    driver.until(lambda: stored(driver))
    assert list(stored(driver)) == [third]
    idle(driver)
    assert list(stored(driver)) == [second, third]


def test_changing_person_mid_game_keeps_the_grades_apart(driver, asked):
    ann = driver.database.add(Record(GAME, (BOTS[0], Player("Ann"), *BOTS[2:])))
    driver.database.add(RECORD)
    show(driver)
    driver.until(lambda: asked)
    driver.click("person")
    driver.click("person:ann")
    idle(driver)
    assert stored(driver) == {ann: {1: counted_by_verb(GAME.hands, 1)}}
    assert "Ann’s record" in words(driver)


def test_a_coach_that_fails_stores_nothing_and_goes_idle(driver, monkeypatch):
    monkeypatch.setattr("game.coach.review._graded", lambda question: 1 / 0)
    driver.database.add(RECORD)
    show(driver)
    driver.click("tab:progress")
    idle(driver)
    assert stored(driver) == {} and "1 game could not be graded" in words(driver)


def test_grades_that_cannot_be_saved_are_still_shown(driver, asked, monkeypatch):
    def refuse(*_):
        raise StoreError("the disk is full")

    driver.database.add(RECORD)
    monkeypatch.setattr(driver.database, "put_stats", refuse)
    show(driver)
    driver.click("tab:progress")
    idle(driver)
    assert "the disk is full" in driver.manager.notice and "The last game" in words(driver)


def test_games_from_before_the_tallies_are_counted(driver, asked, monkeypatch):
    monkeypatch.setattr("game.storage.recount.BATCH", 2)
    for _ in range(4):
        driver.database.add(RECORD)
    with closing(sqlite3.connect(driver.database.path)) as connection, connection:
        connection.execute("DELETE FROM tallies")
    show(driver)
    assert "Counting older games… 2 to go" in words(driver)
    idle(driver)
    assert f"{4 * (GAME.winner == 0)} of 4 games" in words(driver)


def test_released_figures_show_before_any_game_is_counted_again(driver, asked, monkeypatch):
    for _ in range(4):
        driver.database.add(RECORD)
    with closing(sqlite3.connect(driver.database.path)) as connection, connection:
        connection.execute(
            "UPDATE tallies SET kind = 'results', value = json_remove(value, '$[2][0][6]')"
            " WHERE kind = 'results-2' AND game < 4"
        )
    monkeypatch.setattr("game.storage.recount.Recount.work", lambda self: None)
    scene = show(driver)
    expected = {f"{4 * (GAME.winner == 0)} of 4 games", "Counting older games… 3 to go"}
    assert expected <= set(words(driver))
    assert scene.pages["defence"].figures.hands == len(GAME.hands)


def test_games_with_help_can_be_left_out(driver, asked):
    for record in (RECORD, HELPED, HELPED):
        driver.database.add(record)
    scene, won = show(driver), GAME.winner == 0
    idle(driver)
    assert f"{3 * won} of 3 games" in words(driver)
    assert [dot.game.person.helped for dot in scene.pages["progress"].dots] == [False, True, True]
    driver.click("helped")
    assert {f"{1 * won} of 1 game", "2", "left out"} <= set(words(driver))
    assert len(scene.pages["progress"].dots) == 1


@pytest.mark.parametrize("record", [HELPED, Record(GAME.rewound(1, 0), PLAYERS)])
def test_every_tab_has_words_for_no_games(driver, asked, record):
    driver.database.add(record)
    show(driver)
    driver.click("helped")
    assert "No games yet" in words(driver)
    driver.click("tab:calls")
    assert "No loners yet" in words(driver)
    driver.click("tab:defence")
    assert "No loners yet" in words(driver)
    driver.click("tab:progress")
    driver.click_at(driver.manager.rect.center)
    idle(driver)
    assert "No game to grade yet" in words(driver)


def test_a_dot_leads_to_that_games_review_from_that_persons_seat(driver):
    players = (Player("Ann"), Player("Zoë"), *BOTS[2:])
    games = [list(positions(seed, GAME.rules))[-1] for seed in range(3)]
    for game in games:
        game_id = driver.database.add(Record(game, players))
        driver.database.put_stats(KIND, game_id, {1: made_up("Zoë", 0.25)})
    scene = show(driver)
    scene.show("zoë")
    driver.click("tab:progress")
    driver.click_at(scene.pages["progress"].chart(scene.body).point(0, 0.25))
    driver.click("newer")
    assert "0.25 points a hand" in words(driver)
    driver.click("review")
    review = driver.manager.scene
    assert isinstance(review, ReportScene)
    assert (review.review.hands, review.panel.seat) == (games[1].hands, 1)


def test_the_chart_names_each_day_once(driver):
    for _ in range(3):
        driver.database.put_stats(KIND, driver.database.add(RECORD), {0: made_up("Zoë", 0.23)})
    with closing(sqlite3.connect(driver.database.path)) as link, link:
        link.execute("UPDATE games SET started = '2020-03-0' || (id / 3 + 4) || 'T12:00:00'")
    show(driver)
    driver.click("tab:progress")
    said = words(driver)
    assert said.count("4 Mar 2020") == said.count("5 Mar 2020") == 1
    assert f"{'Won' if GAME.winner == 0 else 'Lost'} on 5 Mar 2020" in said
    assert {"0.23", "points a hand", "3 slips, 2 mistakes, 1 blunder", "Casual"} <= set(said)


def test_many_people_and_many_rules_can_all_be_reached(driver, asked):
    for number in range(14):
        driver.database.add(Record(GAME, (Player(f"Cousin {number:02}"), *BOTS[1:])))
    names = ("joker", "no_trump", "super_euchre", "defend_alone", "win_by_two", "ace_no_face")
    for name in names:
        rules = GAME.rules.with_switches({name: True})
        save_set(driver.database, name, rules)
        game = list(positions(1, rules))[-1]
        driver.database.add(Record(game, (Player("cousin 13"), *BOTS[1:])))
    show(driver)
    first = set(words(driver))
    driver.click("more-rules")
    assert not {*names, "Standard"} <= first
    assert {*names, "Standard"} <= first | set(words(driver))
    for key in ("person", "page-back", "person:cousin 00"):
        driver.click(key)
    assert "Cousin 00’s record" in words(driver)


def test_each_size_of_table_has_its_own_seats(driver, asked):
    for players in (4, 2):
        game = list(positions(1, having(players=players, target=15)))[-1]
        driver.database.add(Record(game, PLAYERS[:players]))
    show(driver)
    driver.click("tab:calls")
    assert {"Dealer’s partner", "Loners tried"} <= set(words(driver))
    driver.click("players:2")
    assert not {"Dealer’s partner", "Loners tried"} & set(words(driver))


def test_the_trend_pools_the_last_ten_games():
    losses = trend([made_up("Zoë", 0.8, hands=5), *[made_up("Zoë", 0.1)] * 10])
    assert [losses[n] for n in (0, 1, 9, 10)] == pytest.approx([0.8, 5 / 15, 13 / 95, 0.1])
    assert trend([made_up("Zoë", -0.1), made_up("Zoë", 0.2)]) == pytest.approx([0, 0.05])


@pytest.mark.parametrize(
    ("games", "loss", "verdict"),
    [
        (1, BOT_PLACES["casual"], "Provisional: too early to tell"),
        (6, BOT_PLACES["steady"], "Closest to the Steady bot"),
        (20, 3 * BOT_PLACES["beginner"], "Working up to the Beginner bot"),
    ],
)
def test_the_rating_names_a_bot_and_every_skill(driver, games, loss, verdict):
    for _ in range(games):
        driver.database.put_stats(KIND, driver.database.add(RECORD), {0: made_up("Zoë", loss)})
    driver.click("record")
    driver.click("rating")
    said = words(driver)
    assert {verdict, "Zoë", *map(str.capitalize, BOT_PLACES)} <= set(said)
    assert any(line.startswith(f"{loss:.2f} points given away a hand, give or") for line in said)
    assert said[said.index("Leading") + 1] == f"{loss / 4:.2f}"


def test_a_game_with_no_grades_is_graded_and_then_rated(driver, asked):
    driver.database.add(RECORD)
    show(driver, "rating")
    assert {"No rating yet", "Grading… 1 game to go"} <= set(words(driver))
    idle(driver)
    assert any(line.startswith("Provisional") for line in words(driver))


def test_open_hands_give_no_rating_and_no_dot(driver, asked):
    driver.database.add(replace(RECORD, open_hands=True))
    scene = show(driver, "rating")
    idle(driver)
    assert "No rating yet" in words(driver) and scene.progress.dots == []


def test_rounding_never_claims_all_or_none():
    cases = [(0, 0), (0, 9), (1, 999), (2, 3), (998, 999), (9, 9)]
    assert [percent(*case) for case in cases] == ["–", "0%", "1%", "67%", "99%", "100%"]


def test_a_draw_is_told_apart_from_a_loss(driver, asked):
    driver.database.add(drawn_game())
    show(driver)
    idle(driver)
    assert words(driver).count("0 of 1, 1 drawn") == 3
    driver.click("tab:progress")
    assert any(line.startswith("Drawn on") for line in words(driver))


def test_no_bot_is_named_while_the_band_covers_all_four():
    rating = Rating(BOT_PLACES["steady"], 0.36, {}, games=1, hands=4, left_out=0)
    assert verdict(rating) == "Provisional: too early to tell"
    assert verdict(replace(rating, margin=0.1)) == "Provisional: closest to the Steady bot"

"""The review, by mouse and keys."""

import random
from dataclasses import replace
from functools import partial

import pygame
import pytest

from game.coach.review import Review, Step
from game.match import Match
from game.ui import routes
from game.ui.cards.snapshot import Zone
from game.ui.scenes.review.note_card import FigureRow
from game.ui.scenes.review.scene import ReviewScene
from game.ui.scenes.review.snapshots import open_snapshot
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.scenes.table.score_sheet import HEADINGS, ROW, ScoreSheetScene
from tests.support.games import STANDARD, having, random_rules, records
from tests.support.tours.review import crowded, played, show


def resume(driver, record):
    driver.manager.go(routes.Table(Match.resume(driver.database, driver.database.add(record))))
    driver.rest()


@pytest.mark.parametrize("seed", range(12))
def test_every_card_is_open_under_any_rules(seed):
    rules = random_rules(random.Random(seed))
    review = Review(records(seed, rules)[-1])
    for step in review.steps[:120]:
        slots = [
            slot for slot in open_snapshot(review, step, 0).slots if slot.zone is not Zone.PILE
        ]
        shown, hand = [slot.card for slot in slots], review.position(step)
        swept = [] if hand.is_over else [play.card for trick in hand.tricks for play in trick]
        assert sorted(shown + swept) == sorted(rules.deck), step


@pytest.mark.parametrize(
    ("verb", "switches"),
    [
        ("name", {"joker": True, "players": 3}),
        ("farm", {"farmers_hand": "swap", "players": 2}),
        ("redeal", {"ace_no_face": True}),
        ("give", {"partners_best": True, "defend_alone": True}),
    ],
)
def test_a_house_rules_move_is_graded_and_drawn(driver, verb, switches):
    found = (r for seed in range(200) for r in records(seed, having(**switches)))
    record = next(r for r in found if r.game.hand.is_over and r.game.hand.made(verb))
    scene, last = show(driver, record), len(record.game.hands) - 1
    hand = record.game.hand
    step = Step(last, hand.log.index(hand.made(verb)))
    scene.go(step)
    driver.until(lambda: step not in scene.review.waiting)
    assert (step in scene.review.verdicts) == (verb != "name")
    for key in (pygame.K_w, pygame.K_END, pygame.K_s):
        before = pygame.image.tobytes(driver.picture(), "RGB")
        driver.key(key)
        is_same = pygame.image.tobytes(driver.picture(), "RGB") == before
        assert is_same == (key == pygame.K_w and verb == "name")


def test_keys_and_clicks_move_through_the_game(driver):
    record = played(STANDARD, 5, 2)
    game = record.game.next_hand()
    while game.hand.turn is not None:  # seat 0 goes alone on whatever it holds
        game = game.after(game.hand.legal_moves()[-1 if game.hand.turn == 0 else 0])
    scene = show(driver, replace(record, game=game))
    assert scene.step == min(s for s in scene.review.decisions if scene.review.mover(s) == 0)
    driver.key(pygame.K_HOME)
    for key, step in (
        (pygame.K_LEFT, (0, 0)),
        (pygame.K_RIGHT, (0, 1)),
        (pygame.K_RETURN, (0, 2)),
        (pygame.K_PAGEDOWN, scene.review.first_decision(0, 1)),
        (pygame.K_HOME, (0, 0)),
    ):
        driver.key(key)
        assert scene.step == step
    scene.go(Step(1, 0))
    driver.key(pygame.K_LEFT)
    assert scene.step == (0, len(scene.review.hands[0].log))
    driver.until(lambda: not scene.is_moving)
    driver.click("error")
    mistake = scene.step
    assert scene.review.verdicts[mistake].better and scene.review.mover(mistake) == 0
    driver.key(pygame.K_HOME)
    driver.click_at(scene.chart.point(scene.layout.plot, mistake))
    assert scene.step == mistake
    reached = set()
    for _ in scene.focusable():
        driver.key(pygame.K_DOWN)
        reached.add(scene.focused().key)
    assert reached == {control.key for control in scene.focusable()}
    driver.click("play")
    assert driver.table.controller.viewing.view().log == scene.review.position(mistake).view(0).log


def test_the_pause_menu_and_the_score_sheet_review_finished_hands_only(driver):
    game = records(4)
    resume(driver, next(r for r in game if r.game.hand.turn == 0))
    driver.key(pygame.K_ESCAPE)
    assert not driver.control("review").enabled
    resume(driver, next(r for r in game if len(r.game.hands) == 4 and r.game.hand.turn == 0))
    driver.click("menu")
    driver.click("review")
    assert (len(driver.manager.scene.review.hands), driver.manager.scene.step.hand) == (3, 2)
    driver.click("close")
    driver.click("sheet")
    body = driver.manager.scene.body
    driver.click_at((body.centerx, body.y + HEADINGS + ROW * 1.5))
    assert driver.manager.scene.step.hand == 1


def test_a_finished_game_is_reviewed_and_its_turning_points_can_be_clicked(driver):
    resume(driver, records(4)[-1])
    while not isinstance(driver.manager.scene, GameOverScene):
        driver.key(pygame.K_RETURN)
        driver.rest()
    driver.rest()
    driver.click("review")
    scene = driver.manager.scene
    assert isinstance(scene, ReviewScene) and scene.chart.turns
    for step in scene.chart.turns:
        driver.click_at(scene.chart.flags(scene.layout.plot)[step].center)
        assert scene.step == step
    driver.key(pygame.K_END)
    assert not driver.control("play").enabled
    driver.key(pygame.K_RETURN)
    assert isinstance(driver.manager.scene, GameOverScene)


def test_a_finished_game_is_reviewed_from_the_menu(driver):
    oldest, other = records(4), records(2)[-1]
    for record in (oldest[-1], *[other] * 6, oldest[0], oldest[1]):
        driver.database.add(record)
    driver.manager.go(routes.Menu())
    driver.rest()
    places = [control.rect for control in driver.manager.scene.controls()]
    assert all(driver.manager.rect.contains(place) for place in places)
    assert all(len(place.collidelistall(places)) == 1 for place in places)
    for key in ("record", "history", "only:finished", "last", "review"):
        driver.click(key)
    assert driver.manager.scene.review.hands == oldest[-1].game.hands
    for key in ("moves", "close", "back"):
        driver.click(key)
    assert driver.manager.scene.listing.chosen.id == 1


@pytest.mark.parametrize(("count", "firsts"), [(5, [0]), (9, [0]), (11, [0, 2]), (19, [0, 1, 10])])
def test_every_page_of_a_long_score_sheet_is_full(driver, count, firsts):
    match = Match.resume(driver.database, driver.database.add(records(4)[-1]))
    sheet, hands = ScoreSheetScene(driver.manager, match, None), range(count)
    assert sheet.pager.count(hands) == len(firsts)
    for sheet.pager.page, first in enumerate(firsts):
        assert sheet.pager.shown(hands) == hands[first : first + 9]


def test_a_long_note_is_paged_and_a_step_goes_back_to_the_first_page(driver):
    driver.manager.change_setting("text_size", "largest")
    next(name for name in crowded(driver) if name == "review-long-note")
    scene = driver.manager.scene
    step, options = scene.step, scene.review.verdicts[scene.step].appraisal.options
    rows = [part for page in scene.pages for part in page if isinstance(part, FigureRow)]
    assert len(scene.pages) == 2 and len(rows) == len(options)
    for turn, page in ((partial(driver.click, "more"), 1), (partial(driver.key, pygame.K_r), 0)):
        turn()
        assert scene.page == page
    for key in (pygame.K_r, pygame.K_LEFT, pygame.K_RIGHT):
        driver.key(key)
    assert (scene.step, scene.page) == (step, 0)


def test_a_mark_takes_a_shaky_click_from_afar_but_a_drag_passes_it(driver):
    scene = show(driver, played(STANDARD, 5, 2))
    driver.until(lambda: not scene.is_moving)
    mistake = min(scene.chart.errors)  # no other mark lies to its left
    x, y = scene.chart.point(scene.layout.plot, mistake)
    driver.mouse(pygame.MOUSEBUTTONDOWN, (x - 20, y))
    driver.mouse(pygame.MOUSEMOTION, (x - 23, y))
    assert scene.step == mistake
    driver.mouse(pygame.MOUSEMOTION, (x + 15, y))
    assert (dragged_to := scene.step) > mistake
    driver.key(pygame.K_F1)  # the button is let go over the help
    driver.key(pygame.K_ESCAPE)
    driver.mouse(pygame.MOUSEMOTION, scene.layout.plot.midright)
    assert scene.step == dragged_to

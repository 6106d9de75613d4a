"""No slip of a finger shows anyone's cards, and nobody misses a trick or a result."""

import random

import pygame
import pytest

from game.ai import book
from game.engine.public_state import Phase
from game.ui import routes
from game.ui.cards.snapshot import Zone
from game.ui.scenes.table.game_over import GameOverScene
from game.ui.table.status import Wait
from game.ui.toolkit.controls import Look
from tests.support.monkey.recording import RecordingCanvas
from tests.ui.table.test_hot_seat import FOUR, STANDARD, hands_on_show, lift, to_lead

TWO_AND_BOTS = ["Ann", "steady", "Ben", "steady"]


def waits_for(driver):
    return driver.table.controller.wait


def on_screen(driver):
    """The faces of the cards, and all the words."""
    manager, usual = driver.manager, driver.manager.canvas
    manager.canvas = canvas = RecordingCanvas(usual.surface)
    canvas.watch(manager, paints=False)
    manager.canvas = usual
    faces, lines = canvas.layers[manager.scene]
    return faces, " ".join(lines)


def holds_the_right(played):
    def is_wanted(view):
        may_play = view.is_my_turn and len(view.trick) == played and len(view.cards) > 3
        moves = view.legal_moves() if may_play and not view.alone else ()
        return any(move.card.is_right_bower(view.trump) for move in moves)

    return is_wanted


def ends_the_fourth_trick(view):
    return view.is_my_turn and len(view.tricks) == len(view.trick) == 3 and not view.is_decided


@pytest.mark.parametrize("pause", [0.1, 1, 60])
@pytest.mark.parametrize("by", ["click", "enter"])
def test_playing_a_card_twice_does_not_show_the_next_hand(driver, by, pause):
    driver.reach(STANDARD, to_lead, FOUR)
    lift(driver)
    middle = (driver.table.layout.x, driver.table.layout.cover.bottom - 43)
    for _ in range(3):
        driver.click_at(middle) if by == "click" else driver.key(pygame.K_RETURN)
        driver.manager.update(pause)
        assert len(driver.match.public_view().plays) == 1 and not hands_on_show(driver)


@pytest.mark.parametrize("played", [2, 3])
def test_winning_a_trick_does_not_bring_the_cards_up_again(driver, played):
    driver.reach(STANDARD, holds_the_right(played), TWO_AND_BOTS)
    lift(driver)
    driver.click(f"play J{driver.table.view.trump}")
    driver.settle()
    assert driver.match.turn == 0 and not hands_on_show(driver)
    assert "Back to Ann" in on_screen(driver)[1]


def test_space_does_nothing_but_lift_the_cover(driver):
    driver.reach(STANDARD, to_lead, FOUR)
    for _ in range(3):
        driver.key(pygame.K_SPACE)
        driver.rest()
    assert hands_on_show(driver) == {0} and not driver.match.public_view().plays
    driver.key(pygame.K_ESCAPE)
    for _ in range(3):
        driver.rest()
        driver.key(pygame.K_SPACE)
    assert driver.manager.scene.title == "Paused" and not hands_on_show(driver)


@pytest.mark.parametrize("pause", [0.4, 60])
def test_space_on_continue_and_then_again_does_not_lift_the_first_cover(driver, pause):
    driver.reach(STANDARD, to_lead, FOUR)
    driver.manager.go(routes.Menu())
    driver.rest()
    driver.key(pygame.K_SPACE)
    driver.manager.update(pause)
    for _ in range(2):
        driver.key(pygame.K_SPACE)
        driver.rest()
    assert waits_for(driver) is Wait.COVER and "looking away" in driver.manager.notice
    driver.manager.update(1)
    driver.key(pygame.K_SPACE)
    assert hands_on_show(driver) == {0}


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT])
def test_a_key_with_cmd_ctrl_or_alt_is_not_the_plain_key(driver, mod):
    driver.reach(STANDARD, to_lead, FOUR)
    for shown in (set(), {0}):
        for key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_1, pygame.K_c, pygame.K_m):
            driver.send(pygame.KEYDOWN, key=key, mod=mod)
            driver.send(pygame.KEYUP, key=key, mod=mod)
        assert hands_on_show(driver) == shown and driver.manager.settings.sound
        driver.key(pygame.K_SPACE)
        driver.rest()


@pytest.mark.parametrize("before", ["a dialog", "the menu", "a held trick"])
def test_the_button_keeps_away_from_the_click_that_brought_the_cover(driver, before):
    driver.manager.change_setting("hold_tricks", True)
    driver.reach(STANDARD, holds_the_right(3), FOUR)
    usual = driver.spot("reveal")
    if before == "a held trick":
        lift(driver)
        driver.key(pygame.K_RETURN)
        driver.settle()
    elif before == "a dialog":
        driver.key(pygame.K_F1)
        driver.mouse(pygame.MOUSEMOTION, usual)
        driver.manager.close()
    else:
        driver.mouse(pygame.MOUSEMOTION, usual)
        driver.manager.go(routes.ResumeGame(driver.match.game_id))
    for _ in range(3):
        driver.manager.update(1)
        driver.click_at(usual)
    assert waits_for(driver) is Wait.COVER
    driver.click("reveal")
    assert hands_on_show(driver)


def test_a_double_click_on_the_button_leaves_it_where_it_is(driver):
    driver.reach(STANDARD, to_lead, FOUR)
    usual = driver.spot("reveal")
    for _ in range(2):
        driver.click_at(usual)
        driver.rest()
    driver.key(pygame.K_RETURN)
    assert driver.spot("reveal") == usual


@pytest.mark.parametrize("setting", [("play_last", False), ("real_cards", True)])
def test_the_last_trick_plays_itself_whatever_the_settings(driver, setting):
    driver.manager.change_setting(*setting)
    driver.reach(STANDARD, lambda view: len(view.tricks) == 4, FOUR)
    driver.settle()
    assert waits_for(driver) is Wait.RESULT


def test_the_result_waits_for_everyone_and_each_recap_has_the_points(driver):
    driver.reach(STANDARD, ends_the_fourth_trick, FOUR)
    lift(driver)
    driver.key(pygame.K_RETURN)
    driver.settle()
    for _ in range(3):
        driver.manager.update(60)
    ended = driver.table.view
    assert waits_for(driver) is Wait.RESULT
    assert on_screen(driver)[0] >= {str(card) for _, card in ended.plays[-8:]}
    driver.click("next")
    points = max(ended.points)
    scorers = driver.table.names.side(ended.points.index(points))
    for _ in FOUR:
        assert f"{FOUR[ended.maker]} called" in on_screen(driver)[1]
        lift(driver)
        assert f"{points} point{'s' * (points > 1)} to {scorers}" in on_screen(driver)[1]
        driver.key(pygame.K_p)
        driver.settle()


class Family:
    """Plays a game by every kind of input, and makes each input again and again."""

    def __init__(self, driver, seed):
        self.driver, self.pick = driver, random.Random(seed)
        self.shown, self.lifts, self.kinds = set(), 0, set()

    def watch(self):
        """Cards may go down at any time, but never come up."""
        slots = self.driver.table.snapshot.slots  # an undone card is public as it flies back
        now = {slot.seat for slot in slots if slot.zone is Zone.HAND and slot.card}
        assert now <= self.shown
        self.shown = now

    def wait(self):
        def is_ready():
            self.watch()
            return self.driver.manager.scene.focused() and not self.driver.manager.is_input_blocked

        self.driver.until(is_ready, step=0.31)

    def repeat(self, kind, gesture):
        self.kinds.add(kind)
        for pause in self.pick.sample([0, 0.1, 0.4, 1, 30], 3):
            if self.driver.match.is_over:
                break
            gesture()
            self.watch()
            self.driver.manager.update(pause)
            self.watch()

    def throw(self, start):
        self.driver.mouse(pygame.MOUSEBUTTONDOWN, start)
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self.driver.mouse(kind, self.usual_button)

    def use(self, key):
        driver, pick = self.driver, self.pick
        control, spot = driver.control(key), driver.spot(key)
        gestures = {
            "click": lambda: driver.click_at(spot),
            "enter": lambda: driver.key(pygame.K_RETURN),
        }
        if control.look is Look.CARD:
            number = pygame.K_1 + [c.key for c in driver.table_scene.input.move_controls()].index(
                key
            )
            gestures |= {"drag": lambda: self.throw(spot), "number": lambda: driver.key(number)}
        driver.manager.scene.focus = key
        self.repeat(*pick.choice(list(gestures.items())))

    def interrupt(self):
        driver = self.driver
        match self.pick.randrange(4):
            case 0:
                self.repeat("undo", lambda: driver.key(pygame.K_u))
            case 1:
                driver.key(self.pick.choice([pygame.K_ESCAPE, pygame.K_F1, pygame.K_s]))
            case 2:
                driver.send(pygame.WINDOWFOCUSLOST)
                driver.send(pygame.WINDOWFOCUSGAINED)
                assert not hands_on_show(driver)
            case 3:
                driver.manager.go(routes.ResumeGame(driver.match.game_id))
                assert not hands_on_show(driver)

    def lift(self):
        driver, view = self.driver, self.driver.table.view
        self.usual_button = driver.spot("reveal")
        if view.tricks and self.lifts % 5 == 0:
            assert on_screen(driver)[0] >= {str(card) for _, card in view.tricks[-1]}
        self.shown, self.lifts = {view.turn}, self.lifts + 1
        for _ in range(2):
            if self.lifts % 2:
                driver.key(pygame.K_SPACE)
            else:
                driver.click_at(self.usual_button)
            driver.rest()
        driver.settle()
        assert hands_on_show(driver) == self.shown and driver.match.public_view() == view

    def play(self):
        driver = self.driver
        while self.wait() or not driver.match.is_over:
            scene, wait = driver.manager.scene, waits_for(driver)
            assert not isinstance(scene, GameOverScene)
            if scene is not driver.table_scene:
                keys = [control.key for control in scene.controls()]
                self.use(next(key for key in ("agree", "resume", "back") if key in keys))
            elif self.pick.random() < 0.06:
                self.interrupt()
            elif wait is Wait.COVER:
                self.lift()
            elif wait is Wait.MOVE:
                move = book.choose(driver.table.view)
                driver.table.turn.offer(driver.table.view, move)
                self.use(str(move))
            else:
                self.use("next" if wait is Wait.RESULT else "sweep")


@pytest.mark.parametrize(
    ("seats", "speed"),
    [
        (FOUR[:2], "instant"),
        (FOUR[:3], "fast"),
        (FOUR, "instant"),
        (TWO_AND_BOTS, "fast"),
    ],
)
def test_in_a_whole_game_only_lifting_the_cover_brings_cards_up(driver, seats, speed):
    driver.manager.change_setting("speed", speed)
    driver.manager.change_setting("hold_tricks", len(seats) == 3)
    driver.start(STANDARD.with_switches({"players": len(seats), "target": 5}), 6, seats)
    family = Family(driver, seed=len(seats))
    family.play()
    assert family.lifts > 20 and family.kinds >= {"click", "enter", "drag", "number"}


@pytest.mark.parametrize("text_size", ["normal", "largest"])
@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (2560, 1080), (800, 1400)])
def test_the_covers_button_lies_where_no_card_or_bid_button_was(driver, size, text_size):
    driver.resize(size)
    driver.manager.change_setting("text_size", text_size)
    for phase in (Phase.ROUND_TWO, Phase.DISCARD):
        driver.reach(STANDARD, lambda v, phase=phase: v.is_my_turn and v.phase is phase, FOUR)
        button = driver.control("reveal").rect
        lift(driver)
        table = driver.table
        cards = [s for s in table.snapshot.slots if s.zone is Zone.HAND]
        taken = [table.layout.pose(slot, table.snapshot).rect for slot in cards]
        taken += [control.rect for control in driver.table_scene.controls()]
        assert button.collidelist([*taken, *table.layout.result_buttons]) < 0

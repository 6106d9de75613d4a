"""The real window's loop: what it paints, when, and what it waits for. Nothing here is timed."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pygame
import pytest

from game.match import Match
from game.storage.settings import load_settings
from game.ui import routes
from game.ui.app import loop as loops
from game.ui.app.loop import Loop
from game.ui.table.status import Wait
from game.ui.toolkit.paint import card_renderer, frame, shapes, svg
from game.ui.toolkit.paint.canvas import Canvas
from tests.support.driver import seated
from tests.support.games import STANDARD
from tests.support.phone_people import join_all, open_table

SIZE, DESKTOP = (1100, 700), (1920, 1080)


class Clock:
    seconds = 0.0

    def perf_counter(self):
        return self.seconds


@pytest.fixture
def loop(driver, monkeypatch):
    monkeypatch.setattr(loops, "time", clock := Clock())
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [DESKTOP])
    loop = Loop(pygame.Window(size=SIZE), driver.manager)
    loop.startup_tasks, loop.draws, draw = [], 0, driver.manager.draw

    def counted():
        loop.draws += 1
        draw()

    def step(seconds=0.05):
        clock.seconds += seconds
        loop.frame()
        # Wait for whatever is being rendered.
        loop.renderer.background.shutdown()
        loop.renderer.close()
        loop.renderer.background = ThreadPoolExecutor(1)

    driver.manager.draw, loop.step = counted, step
    yield loop
    loop.window.destroy()


def settle(loop):
    for _ in range(500):
        before = loop.draws
        loop.step()
        if loop.draws == before and not loop.renderer.is_busy:
            return
    pytest.fail("the loop never rests")


def post(kind, **details):
    pygame.event.post(pygame.Event(kind, details))


def press(key):
    post(pygame.KEYDOWN, key=key, mod=0)
    post(pygame.KEYUP, key=key, mod=0)


def shown(loop):
    return pygame.image.tobytes(loop.window.get_surface(), "RGB")


def painted_afresh(loop):
    manager, surface = loop.manager, loop.window.get_surface().copy()
    usual, manager.canvas = manager.canvas, Canvas(surface)
    manager.draw()
    manager.canvas = usual
    return pygame.image.tobytes(surface, "RGB")


def test_painting_only_the_changes_gives_the_same_pixels_as_painting_all(driver, loop, monkeypatch):
    settle(loop)
    monkeypatch.setattr(frame.Frame, "_picture", Canvas._picture)
    monkeypatch.setattr(frame.Frame, "slow_picture", Canvas.slow_picture)
    driver.manager.change_setting("speed", "fast")
    driver.start(STANDARD, 1)
    for number in range(400):
        press({60: pygame.K_ESCAPE, 70: pygame.K_ESCAPE}.get(number, pygame.K_F5))
        if driver.table.controller.wait is Wait.MOVE and driver.manager.scene is driver.table_scene:
            press(pygame.K_RETURN)
        loop.step(0.09)
        assert shown(loop) == painted_afresh(loop), number
        if (
            number > 70
            and driver.table.view.tricks
            and not driver.table.controller.timeline.is_busy
        ):
            break
    assert driver.table.view.tricks


def test_a_table_that_waits_for_a_phone_draws_nothing_until_the_phone_wakes_it(driver, loop):
    players = seated(STANDARD, ["Ann", "Bo", "Cy", "Di"])
    open_table(driver, Match.start(driver.database, STANDARD, players, 1), range(4))
    phones, manager = join_all(driver), driver.manager
    settle(loop)
    before = loop.draws
    loop.step(60)
    assert loop.draws == before and not manager.woken.is_set()
    request = {"type": "move", "number": manager.lobby.table._number, "move": "pass"}
    phones[driver.match.turn].socket.send(json.dumps(request))
    assert manager.woken.wait(10)
    loop.step(0)
    assert driver.match.move_number == 1 and loop.draws > before
    manager.lobby.close()


def test_a_rough_frame_is_smoothed_and_then_nothing_is_drawn(driver, loop):
    driver.manager.change_setting("card_back", "waves")
    driver.reach(STANDARD, lambda view: view.is_my_turn and view.trick)
    loop.step()
    assert driver.manager.canvas.is_rough
    settle(loop)
    assert shown(loop) == painted_afresh(loop)
    draws = loop.draws
    for _ in range(100):
        loop.step()
    assert loop.draws == draws


def test_a_click_shows_in_the_frame_that_hears_it(driver, loop):
    settle(loop)
    loop.step(1)
    before, place = shown(loop), [driver.manager.canvas.pixels(n) for n in driver.spot("settings")]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=place, button=1)
    loop.step()
    assert type(driver.manager.scene).__name__ == "SettingsScene" and shown(loop) != before


def test_minimised_it_draws_nothing_though_the_game_goes_on(driver, loop):
    driver.manager.change_setting("speed", "normal")
    driver.start(STANDARD, 1)
    loop.step()
    post(pygame.WINDOWMINIMIZED)
    draws = loop.draws
    for _ in range(200):
        loop.step(0.1)
    assert loop.draws == draws and driver.table.controller.wait is Wait.MOVE
    post(pygame.WINDOWRESTORED)
    settle(loop)
    assert shown(loop) == painted_afresh(loop)


def test_no_card_is_rendered_during_a_drag_and_the_size_is_remembered(driver, loop, monkeypatch):
    driver.reach(STANDARD, lambda view: view.is_my_turn and view.trick)
    settle(loop)
    with monkeypatch.context() as patch:
        rendered = []
        patch.setattr(card_renderer, "_rendered", lambda *args: rendered.append(args))
        for step in range(1, 20):
            loop.window.size = (SIZE[0] + 30 * step, SIZE[1] + 20 * step)
            post(pygame.WINDOWSIZECHANGED)
            loop.step(0.02)
        assert not rendered and load_settings(driver.database).window_size is None
    settle(loop)
    assert shown(loop) == painted_afresh(loop)
    assert load_settings(driver.database).window_size == loop.window.size


@pytest.mark.parametrize("size", [(1, 1), (1, 700), (1100, 1), loops.LEAST_DRAWN])
def test_a_game_goes_on_in_a_window_of_any_size_and_comes_back_whole(driver, loop, size):
    driver.start(STANDARD, seed=1)
    resize(loop, size)
    for _ in range(20):
        post(pygame.MOUSEMOTION, pos=(0, 0))
        loop.step()
    assert driver.table.view.is_my_turn
    press(pygame.K_F1)
    settle(loop)
    resize(loop, SIZE)
    assert shown(loop) == painted_afresh(loop)


def resize(loop, size, *events):
    """Returns the size that is then stored."""
    loop.window.size = size
    for kind in (*events, pygame.WINDOWSIZECHANGED):
        post(kind)
    for _ in range(2):
        post(pygame.USEREVENT)
        loop.step(0.2)
    settle(loop)
    return load_settings(loop.manager.database).window_size


def test_a_window_that_fills_the_screen_opens_as_large_as_the_screen_allows(loop):
    loop._draw = lambda: None
    assert resize(loop, (1150, 720)) == (1150, 720)
    assert resize(loop, DESKTOP) is None  # the Mac's green button, which sends no event of its own
    assert resize(loop, (1150, 720)) == (1150, 720)
    assert resize(loop, (1850, 1016), pygame.WINDOWMAXIMIZED) is None  # beside a dock
    assert resize(loop, (1150, 720), pygame.WINDOWRESTORED) == (1150, 720)


def test_motion_is_even_where_the_monotonic_clock_is_coarse(driver, loop):
    clock, steps = loops.time, []
    clock.monotonic = lambda: clock.seconds // 0.015625 * 0.015625  # as on Windows
    driver.manager.update, driver.manager.draw = steps.append, lambda: None
    for _ in range(30):
        post(pygame.USEREVENT)
        loop.step(1 / 60)
    assert steps == pytest.approx([1 / 60] * 30)


def test_the_screen_stays_on_only_while_a_game_goes_on_untouched(driver, loop):
    driver.manager.change_setting("speed", "normal")
    driver.manager.draw = lambda: None
    driver.start(STANDARD, 1)
    loop.step()
    assert pygame.display.get_allow_screensaver()
    loop.step(60)
    assert driver.manager.is_moving and not pygame.display.get_allow_screensaver()
    driver.settle()
    driver.until(lambda: not driver.manager.is_moving)
    loop.step(60)
    assert not pygame.display.get_allow_screensaver()  # someone on a phone may be thinking
    loop.step(600)
    assert pygame.display.get_allow_screensaver()


def test_a_scene_at_rest_is_not_asked_whether_it_moves(driver, loop, monkeypatch):
    settle(loop)
    asked = []
    monkeypatch.setattr(
        type(driver.manager), "is_moving", property(lambda m: bool(asked.append(m)))
    )
    loop.step()
    assert not asked
    press(pygame.K_F5)
    loop.step()
    assert asked


def test_text_input_is_on_only_in_a_field(driver, loop, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    driver.manager.draw = lambda: None
    Loop(loop.window, driver.manager).renderer.close()
    loop.step()
    assert calls == ["off"]
    driver.manager.open(routes.Glossary())
    driver.manager.scene.focus = "find"
    press(pygame.K_F5)
    loop.step()
    field = driver.control("find").rect
    assert calls[1].collidepoint([driver.manager.canvas.pixels(n) for n in field.center])
    press(pygame.K_ESCAPE)
    loop.step()
    assert calls[2:] == ["on", "off"]


LATE_IMPORTS = (
    *("numpy", "multiprocessing", "argparse", "psutil", "asyncio", "prism", "game.ai.book"),
    *("game.coach", "game.match", "game.ui.table", "game.phones.server", "game.stats.statistics"),
    *("game.ui.toolkit.reflow", "game.ui.speech.scene_text", "game.text.spoken"),
    *("hashlib", "game.storage.backups", "game.engine.public_state", "game.stats"),
)
FIRST_FRAME = f"""
import gc, sys
from game.cli import main
from game.ui.app.loop import Loop

def run(loop):
    loop.frame()
    print([name for name in {LATE_IMPORTS} if name in sys.modules], gc.isenabled())
    loop.manager.quit()

Loop.run = run
main([])
"""


def test_the_first_frame_waits_for_no_bot_and_no_other_screen(driver, tmp_path):
    environment = os.environ | {"EUCHRE_HOME": str(tmp_path / "new")}
    said = subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=environment, text=True)
    assert said.endswith("[] True\n")


@pytest.mark.parametrize(("side", "least"), [(100, 1), (1000, 2)])
def test_a_cache_keeps_the_latest_pictures_within_its_room_but_never_too_few(side, least):
    cache = shapes.picture_cache(megabytes=0.1, least=least)
    for key in "abc":
        cache[key] = pygame.Surface((side, side), pygame.SRCALPHA)
        cache.get("a")
    assert set(cache) == {"a", "c"}


@pytest.mark.parametrize("size", [(300, 90), (120, 30), (20, 200), (9, 9)])
def test_a_box_that_is_stretched_looks_like_one_rendered_whole(driver, size):
    how = (size, 15, (6, 30, 20, 222), (255, 200, 90), 2)
    boxes = (shapes.rounded_box(*how), svg.picture(size, shapes.Box(*how[1:]).drawing(size)))
    one, other = (pygame.image.tobytes(box.premul_alpha(), "RGBA") for box in boxes)
    assert max(abs(a - b) for a, b in zip(one, other, strict=True)) < 40


def test_a_box_has_its_edge_and_its_fill(driver):
    box = shapes.rounded_box((60, 40), 8, (0, 0, 255), (255, 0, 0), 2)
    assert (box.get_at((30, 0)), box.get_at((30, 20))) == ((255, 0, 0, 255), (0, 0, 255, 255))


@pytest.mark.parametrize("height", [180, 228, 229, 500])
def test_a_tall_box_in_strips_is_the_same_box(driver, height):
    how = ((300, height), 15, (6, 30, 20, 222), (255, 200, 90), 2)
    whole, pieced = (pygame.Surface(how[0]) for _ in range(2))
    whole.blit(shapes.rounded_box(*how))
    strips = shapes.strips(how[0], shapes.Box(*how[1:]))
    pieced.blits([(strip, (0, down)) for strip, down in strips])
    assert pygame.image.tobytes(pieced, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_notice_that_has_been_read_goes_at_a_key(driver):
    driver.manager.notify("Hello")
    driver.key(pygame.K_DOWN)
    assert driver.manager.notice
    driver.manager.update(3.5)
    driver.key(pygame.K_DOWN)
    assert not driver.manager.notice


def test_a_notice_given_after_a_long_sleep_is_still_shown(driver):
    driver.manager.scene.update = lambda seconds: driver.manager.notify("Hello")
    driver.manager.update(60)
    assert driver.manager.notice == "Hello"

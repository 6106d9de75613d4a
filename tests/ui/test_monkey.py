"""The monkey finds nothing wrong; and it does find each kind of fault when one is planted."""

import gc
import logging
import mmap
import random
import subprocess
import sys
import weakref
from collections import Counter
from pathlib import Path

import pygame
import pytest

from game.ai import levels
from game.engine import PRESETS
from game.match import Match
from game.match.daily.par import Par
from game.match.viewing import Viewing
from game.records.challenge.comparison import Comparison
from game.records.errors import StoreError
from game.storage import backups
from game.ui import routes
from game.ui.app.manager import SceneManager
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.review.report import ReportScene
from game.ui.scenes.settings import scene as settings
from game.ui.scenes.table.pause import PauseScene
from game.ui.scenes.table.scene import TableScene
from game.ui.table import controller, lines
from game.ui.table.narrator import TableNarrator
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.scene import Scene
from tests.support.challenges import anns_game, sent
from tests.support.driver import seated
from tests.support.monkey import Fault, errands, memory
from tests.support.monkey.player import Monkey
from tests.support.monkey.run import missed, run, start_monkey
from tests.support.monkey.steering import Explorer
from tests.support.nights import step
from tests.support.seeds import sampled

STANDARD = PRESETS["standard"]
SHARED = ["Ann", "Ben", "Cy", "Di"]


@pytest.fixture(autouse=True)
def remembered():
    """Nothing is, so that a run here is the same as one from the command line."""


@pytest.fixture(autouse=True)
def quick_hints():
    """The monkey has its own."""


@pytest.fixture(autouse=True)
def export_folders():
    """The monkey's are inside its own folder. It could write to no other."""


@pytest.mark.parametrize("seed", sampled(range(1, 3), 1))
def test_ten_thousand_events_reach_every_scene_and_find_no_fault(seed):
    report = run(10_000, seed, extra=30_000)
    assert report.missed == []
    assert report.events.total() >= 10_000
    assert {"DropFile", "MouseWheel", "TextInput", "WindowFocusLost"} <= set(report.events)


def test_the_same_seed_gives_the_same_run():
    def trace(seed):
        with start_monkey(seed) as monkey:
            monkey.play_a_game(events=200)
            window = monkey.window
            games = [window.manager.database.load(s.id) for s in window.manager.database.history()]
            return window.events, window.scenes, games, window.manager.database.history()

    assert trace(3) == trace(3) != trace(4)


def test_nothing_outside_its_folder_can_be_written_or_listed(tmp_path):
    with start_monkey(0) as monkey:
        assert Path.home() == monkey.window.folder
        Path("inside").touch()
        for attempt in (
            (tmp_path / "file").touch,
            (tmp_path / "folder").mkdir,
            lambda: Path("inside").replace(tmp_path / "file"),
            lambda: list(tmp_path.iterdir()),
            lambda: subprocess.run([sys.executable, "-V"]),
        ):
            with pytest.raises(PermissionError):
                attempt()
    assert list(tmp_path.iterdir()) == []
    assert not monkey.window.folder.exists()


def at_a_table(monkey, seats=None):
    manager = monkey.window.manager
    manager.go(routes.Table(Match.start(manager.database, STANDARD, seated(STANDARD, seats), 5)))
    for _ in range(100):
        monkey.window.wait(2)


def finds(words):
    return pytest.raises(Fault, match=rf"^seed 7, event \d+: {words}")


def test_a_crash_is_caught(monkeypatch):
    monkeypatch.setattr(TableScene, "paint", lambda scene, canvas: 1 / 0)
    with finds("a crash: ZeroDivisionError"), start_monkey(7) as monkey:
        monkey.play_a_game()


def test_a_logged_error_is_caught(monkeypatch):
    monkeypatch.setattr(
        SceneManager, "play_sound", lambda *_: logging.getLogger("game.ui").error("no sound")
    )
    with finds("the game logged an error: no sound"), start_monkey(7) as monkey:
        at_a_table(monkey)


def test_a_bot_that_fails_is_caught_though_the_game_would_go_on(monkeypatch):
    monkeypatch.setattr(levels, "bot", lambda level: lambda view: 1 / 0)
    with finds("the game logged an error: thinking failed"), start_monkey(7) as monkey:
        monkey.play_a_game()


def test_a_scene_with_no_focus_is_caught(monkeypatch):
    monkeypatch.setattr(MenuScene, "controls", lambda scene: [])
    with finds("a dead end: in MenuScene .* nothing moves"), start_monkey(7) as monkey:
        monkey.go_to_menu()
        monkey.window.wait(1)  # the menu needs a frame to find its next steps


def test_a_table_that_waits_for_ever_is_caught(monkeypatch):
    monkeypatch.setattr(Match, "advance", lambda match: False)
    with finds("a dead end: in TableScene .* nothing happens"), start_monkey(7) as monkey:
        monkey.play_a_game()


def test_a_game_with_no_way_to_the_menu_is_caught(monkeypatch):
    controls = PauseScene.controls
    monkeypatch.setattr(PauseScene, "controls", lambda scene: controls(scene)[:1])
    with finds("a dead end: there is no way"), start_monkey(7) as monkey:
        at_a_table(monkey)
        monkey.go_to_menu()


def test_a_scene_never_reached_is_named(monkeypatch):
    monkeypatch.setattr(settings, "Attic", type("Attic", (Scene,), {}), raising=False)
    with start_monkey(7) as monkey:
        wanted = {"Attic", "solo games", "days", "backups restored", "things said"}
        assert wanted <= set(missed(monkey.window))
        assert "WelcomeScene" not in missed(monkey.window)


def test_a_control_on_a_busy_scene_is_not_put_off_for_those_that_are_never_there():
    explorer, goals = Explorer(random.Random(0)), Counter()
    deal, learn, rare = (
        Control(key, pygame.FRect(), "", list) for key in ("deal", "learn", "rare")
    )
    for _ in range(500):
        explorer.note("Menu", "Menu", deal)
    for _ in range(40):
        explorer.see("Menu", [deal, learn], ())
        explorer.see("Table", [rare], (("Menu", "deal"),))
        goal, _ = explorer.set_out()
        goals[goal[1]] += 1
        if goal[1] == "rare":
            explorer.forget(goal)
        else:
            explorer.note("Menu", "Menu", learn)
    assert goals == {"learn": 30, "rare": 10}


def test_a_backup_that_fails_is_caught(monkeypatch):
    def fail():
        raise StoreError("has no room")

    monkeypatch.setattr(backups, "writer", lambda *_: fail)
    with finds("WaitingScene says .*has no room"), start_monkey(7) as monkey:
        errands.back_up_and_restore(monkey)


def test_it_finds_its_way_through_a_game_with_text_at_twice_the_size():
    with start_monkey(7) as monkey:
        monkey.window.manager.change_setting("text_size", "double")
        monkey.set_up = lambda kind: None
        monkey.play_a_game(events=300)
        assert monkey.window.totals["hands"]
        monkey.go_to_menu()


@pytest.mark.parametrize("text_size", ["normal", "double"])
def test_a_bots_cards_on_show_are_caught(monkeypatch, text_size):
    monkeypatch.setattr(Viewing, "view", lambda viewing: viewing._match.view(1))
    with finds("a leak: TableScene shows"), start_monkey(7) as monkey:
        monkey.window.manager.change_setting("text_size", text_size)
        at_a_table(monkey)


@pytest.mark.parametrize("text_size", ["normal", "double"])
def test_a_hidden_card_in_words_is_caught(monkeypatch, text_size):
    def name_a_hidden_card(*_):
        return monkey.window.manager.base.match._game.hand.kitty[0].label

    monkeypatch.setattr(lines, "plain_line", name_a_hidden_card)
    with finds("a leak: TableScene names a hidden card"), start_monkey(7) as monkey:
        monkey.window.manager.change_setting("text_size", text_size)
        at_a_table(monkey)


def test_a_hidden_card_said_aloud_is_caught(monkeypatch):
    def name_a_hidden_card(_):
        return [monkey.window.manager.base.match._game.hand.kitty[0].label]

    monkeypatch.setattr(TableNarrator, "task", name_a_hidden_card)
    with finds("a leak: the voice names"), start_monkey(7) as monkey:
        monkey.window.manager.change_setting("speech", True)
        at_a_table(monkey)


def after_one_hand(monkey, route):
    match = monkey.window.manager.base.match
    while not match.finished_hands():
        step(match)
    monkey.window.manager.open(route(match, lambda: None))
    for _ in range(3):
        monkey.window.wait(10)
    monkey.window.resize(theme.SMALLEST, 1)  # which is always drawn


def test_a_par_that_runs_a_hand_ahead_is_caught(monkeypatch):
    begin = Par.__init__
    with finds("a leak: ParScene was given a deal that is yet"), start_monkey(7) as monkey:
        monkey.go_to_menu()
        monkey.press("daily", "play")
        monkeypatch.setattr(Par, "__init__", lambda par, t, day, n: begin(par, t, day, n + 1))
        after_one_hand(monkey, routes.DailyPar)


def test_a_review_of_a_friends_later_hands_is_caught(monkeypatch):
    monkeypatch.setattr(Comparison, "senders_record", lambda own: own.challenge.senders_record())
    with finds("a leak: ReviewScene was given a deal that is yet"), start_monkey(7) as monkey:
        monkey.window.manager.open(routes.FriendsCode(sent(anns_game())))
        monkey.window.wait(1)
        monkey.press("start")
        after_one_hand(monkey, routes.HandComparison)
        monkey.press("theirs")


def test_a_hand_shown_before_its_cover_is_lifted_is_caught(monkeypatch):
    monkeypatch.setattr(Viewing, "needs_cover", False)
    with finds("a leak: TableScene shows"), start_monkey(7) as monkey:
        at_a_table(monkey, SHARED)


def test_a_hand_left_open_in_an_unwatched_window_is_caught(monkeypatch):
    with finds("a leak: TableScene shows"), start_monkey(7) as monkey:
        at_a_table(monkey, SHARED)
        monkey.gestures.key(pygame.K_SPACE)
        monkey.window.wait(2)
        monkeypatch.setattr(controller.TableController, "cover", lambda controller: None)
        monkey.window.send(pygame.WINDOWFOCUSLOST)


def test_a_review_of_the_hand_in_play_is_caught():
    with finds("a leak: ReportScene was given a hand"), start_monkey(7) as monkey:
        window = monkey.window
        window.send(pygame.DROPFILE, file="finished.euchre")
        scene = window.manager.scene
        assert isinstance(scene, ReportScene)
        at_a_table(monkey)
        scene.review.hands += (window.manager.base.match._game.hand,)
        window.manager.open(scene)
        window.wait(0)


def test_the_last_page_and_the_last_scene_read_aloud_do_not_count_as_growth():
    with start_monkey(7) as monkey:
        monkey.choose_settings(is_double=True, speaks=True)
        monkey.press("settings")
        scene = weakref.ref(monkey.window.manager.scene)
        assert isinstance(scene(), settings.SettingsScene)
        for name, value in (("text_size", "normal"), ("speech", False)):
            monkey.window.manager.change_setting(name, value)
        monkey.go_to_menu()
        monkey.window.forget_the_last()
        gc.collect()
        assert scene() is None


def hoard_of_objects():
    return [[] for _ in range(20_000)]


def hoard_of_pixels():
    pixels = mmap.mmap(-1, 70 << 20)  # fresh from the system, whatever earlier tests have freed
    pixels.write(b"x" * len(pixels))
    return pixels


@pytest.mark.parametrize("hoard", [hoard_of_objects, hoard_of_pixels])
def test_growth_in_memory_is_caught(monkeypatch, hoard):
    if hoard is hoard_of_pixels and not memory.sample(0).megabytes:
        pytest.skip("this system does not tell its resident size")
    kept = []

    def activity(monkey):
        kept.append(hoard())
        monkey.window.wait(0)

    monkeypatch.setattr(errands, "ROUND", [activity])
    monkeypatch.setattr(Monkey, "go_to_menu", lambda monkey: None)
    with finds("memory grew"):
        run(16, seed=7)

import weakref

import pytest
from pygame import Rect

from game.engine import Rules
from game.ui import routes
from game.ui.app import freeing
from game.ui.app.freeing import Freeing


@pytest.fixture
def releases(monkeypatch):
    calls = []
    monkeypatch.setattr(freeing, "release_memory", lambda: calls.append(True))
    return calls


def test_a_game_that_is_left_is_freed_after_the_next_frame(driver, releases):
    driver.start(Rules(), 1)
    left, frees = weakref.ref(driver.manager.scene), Freeing(0)
    frees.follow(driver.manager.scenes, True, [], 0)
    driver.manager.go(routes.Menu())
    frees.follow(driver.manager.scenes, True, [], 0)
    assert left() is None and releases


@pytest.mark.parametrize(
    ("is_moving", "painted", "count"), [(False, [], 12), (True, [], 4), (True, [Rect()], 2)]
)
def test_memory_is_released_less_often_while_there_is_more_to_draw(
    driver, releases, is_moving, painted, count
):
    driver.manager.go(routes.Menu())
    frees = Freeing(0)
    for step in range(1250):
        frees.follow(driver.manager.scenes, is_moving, painted, step / 100)
    assert len(releases) == count

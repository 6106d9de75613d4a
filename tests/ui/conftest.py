from functools import lru_cache

import pytest

from game.coach import measuring
from game.ui.toolkit.paint import card_renderer, felt
from tests.support.driver import Driver

# Slow things that depend on their arguments alone. The game keeps few of them, to save memory.
REMEMBERED = [
    (module, name, lru_cache(count)(getattr(module, name)))
    for module, name, count in (
        (card_renderer, "_rendered", 120),
        (felt, "felt", 6),
        (measuring, "measure", 1024),
    )
]


@pytest.fixture(autouse=True)
def remembered(monkeypatch):
    for module, name, remembering in REMEMBERED:
        monkeypatch.setattr(module, name, remembering)


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 60)
    monkeypatch.setattr("game.coach.review.LAYOUTS", 60)
    monkeypatch.setattr("game.coach.review.BOT_LAYOUTS", 16)


@pytest.fixture
def hasty_coach(monkeypatch, quick_hints):
    """For tests that need hints and grades, but not good ones. The Expert is hasty too."""
    for name in ("appraisal.LAYOUTS", "review.LAYOUTS", "review.BOT_LAYOUTS"):
        monkeypatch.setattr(f"game.coach.{name}", 2)
    monkeypatch.setattr("game.ai.expert.player.LOOKS", ())
    monkeypatch.setattr(measuring, "_look_closer", lambda *_: None)


@pytest.fixture(autouse=True)
def export_folders(monkeypatch, tmp_path_factory):
    """No test writes to the real ones."""
    usual = {name: tmp_path_factory.mktemp(name) for name in ("Documents", "Desktop")}
    monkeypatch.setattr("game.paths.usual_folders", lambda: usual)
    return usual


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    """So that every computer draws the same."""
    monkeypatch.setattr("pygame.font.match_font", lambda *_: None)


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    driver.database.close()

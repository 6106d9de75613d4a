import pytest

from tests.support.driver import Driver


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 60)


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

import pytest

from tools.driver import Driver


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr("game.coach.appraisal.LAYOUTS", 60)


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    driver.database.close()

import pytest

from tools.driver import Driver


@pytest.fixture
def driver(tmp_path):
    driver = Driver(tmp_path)
    yield driver
    driver.database.close()

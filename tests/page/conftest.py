import pytest

from tests.support.browser import AXE, CHROMIUM, chromium, phone


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("the phones' page needs chromium on the PATH")
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    with phone(browser) as opened:
        yield opened


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        pytest.skip("the accessibility check needs Node, and `npm ci` to have been run")

"""Phones in a real Chromium, for the tests and the screenshots."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

ROOT = Path(__file__).parents[2]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
AXE = ROOT / "node_modules/axe-core/axe.min.js"
SIZES = ((320, 568), (390, 844), (844, 390), (568, 320), (820, 1180))
PATIENCE_MS = 30_000
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        yield browser
        browser.close()


@contextmanager
def phone(browser: Browser, size: tuple[int, int] = SIZES[1], scale: int = 1) -> Iterator[Page]:
    """A page with its own storage. A script's error or a breach of the security policy fails."""
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        has_touch=True,
        reduced_motion="reduce",
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes")
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        yield page
        # The browser also logs each try to reach a laptop that is away.
        assert [error for error in errors if "WebSocket connection to" not in error] == []


def resize(page: Page, size: tuple[int, int]) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})


def layout_faults(page: Page) -> list[str]:
    """Once the page has come to rest."""
    return page.evaluate(Path(__file__).with_name("layout_faults.js").read_text("utf-8"))


def accessibility_faults(page: Page) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((all) => all.violations)")
    return [f"{fault['id']}: {node['html']}" for fault in found for node in fault["nodes"]]


def button(page: Page, name: str):
    return page.get_by_role("button", name=name, exact=True)


def choose(page: Page, move: str) -> None:
    """With two taps for a card, and one for anything else."""
    target = page.locator(f'button[data-move="{move}"]')
    if move.split()[0] in ("play", "discard", "give"):
        target.tap()
    target.tap()

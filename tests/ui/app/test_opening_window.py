"""Opening the window, with each system's habits imitated."""

import locale
import os

import pygame
import pytest

from game.ui.app import window as windows
from game.ui.app.window import first_size, least_size, open_window, room_for


@pytest.fixture
def system(driver, monkeypatch):
    """Call it with SDL's name for a system, and the size that SDL gives for the screen."""
    monkeypatch.setattr(os, "environ", os.environ.copy())
    repeat = pygame.key.get_repeat()

    def imitate(name, desktop=(1920, 1080)):
        monkeypatch.setattr(pygame.display, "get_driver", lambda: name)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])

    yield imitate
    pygame.key.set_repeat(*repeat)


@pytest.mark.parametrize("name", ["windows", "cocoa", "wayland"])
def test_a_locale_that_cannot_be_set_again_does_not_stop_the_window(system, monkeypatch, name):
    def setlocale(category, wanted=None):
        if wanted and not wanted.isascii():
            raise locale.Error("unsupported locale setting")
        return "Turkish_Türkiye.1254"

    system(name)
    monkeypatch.setattr(locale, "setlocale", setlocale)
    window = open_window()
    windows.set_plain_title(window)
    assert window.title == "Euchre Table"
    window.destroy()


@pytest.mark.parametrize("start", [windows.has_display, lambda: open_window().destroy()])
def test_sdl_has_its_hints_before_the_display_starts(system, monkeypatch, start):
    hints, seen = ["SDL_WINDOWS_DPI_SCALING", "SDL_VIDEO_ALLOW_SCREENSAVER", "SDL_IME_SHOW_UI"], []
    for name in hints:
        os.environ.pop(name, None)
    monkeypatch.setattr(pygame.display, "init", lambda: seen.extend(map(os.environ.get, hints)))
    start()
    assert seen[:3] == ["1", "1", "1"]


@pytest.mark.parametrize(
    ("name", "desktop", "density", "room"),
    [
        ("windows", (1366, 768), 1, (1366, 688)),
        ("windows", (1920, 1080), 1.5, (1280, 640)),
        ("cocoa", (1440, 900), 2, (1440, 820)),
    ],
)
def test_room_is_left_for_the_title_bar_and_taskbar(
    system, monkeypatch, name, desktop, density, room
):
    system(name, desktop)
    monkeypatch.setattr(windows, "density", lambda window: density)
    assert room_for(None) == room


@pytest.mark.parametrize(
    ("room", "remembered", "size", "least"),
    [
        ((1920, 1000), (1300, 800), (1300, 800), (1024, 640)),
        ((1366, 688), (2400, 1300), (1366, 688), (1024, 640)),
        ((1920, 1000), (5, -5), (1024, 640), (1024, 640)),
        ((1024, 520), None, (1024, 520), (1024, 520)),
    ],
)
def test_the_window_opens_as_it_was_left_if_that_fits(room, remembered, size, least):
    assert (first_size(room, remembered), least_size(room)) == (size, least)


@pytest.mark.parametrize(
    ("remembered", "is_maximised"), [(None, True), ((1920, 1080), True), ((1300, 800), False)]
)
def test_the_first_window_is_as_large_as_the_screen_allows(
    system, monkeypatch, remembered, is_maximised
):
    class Window(pygame.Window):
        is_maximised = False

        def maximize(self):
            self.is_maximised = True

    system("cocoa")
    monkeypatch.setattr(pygame, "Window", Window)
    window = open_window(remembered)
    assert window.is_maximised == is_maximised
    assert window.size == ((1920, 1000) if is_maximised else remembered)
    window.destroy()

"""The window itself: whether there can be one, its size, and full screen."""

import locale
import os

import pygame

from game.paths import asset
from game.ui.toolkit import theme

TITLE = "Euchre Table"
Size = tuple[int, int]


def has_display() -> bool:
    """With no display SDL falls back to a driver that shows nothing, and raises no error."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def least_size(desktop: Size) -> Size:
    """Large enough that no target is under 44 pixels, unless the screen itself is too small."""
    return min(theme.SMALLEST[0], desktop[0]), min(theme.SMALLEST[1], desktop[1] - 40)


def first_size(desktop: Size, remembered: Size | None) -> Size:
    """As it was left, if that fits today's screen."""
    (width, height), least = theme.SMALLEST, least_size(desktop)
    scale = min(0.86 * desktop[0] / width, 0.84 * desktop[1] / height, 1.5)
    size = remembered or (round(width * scale), round(height * scale))
    return max(least[0], min(size[0], desktop[0])), max(least[1], min(size[1], desktop[1]))


def open_window(remembered: Size | None = None) -> pygame.Window:
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # X11 takes pixels as they are. Loading OpenGL to pass them on costs time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    desktop = pygame.display.get_desktop_sizes()[0]
    size = first_size(desktop, remembered)
    window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    window.get_surface()  # SDL may make the window afresh for this
    _set_plain_title(window)
    window.minimum_size = least_size(desktop)
    pygame.key.set_repeat(400, 50)
    return window


def set_icon(window: pygame.Window) -> None:
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))


def _set_plain_title(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL gives the title an encoding that older X11 tools cannot read."""
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = ""  # an unchanged title would not be sent again
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, usual)

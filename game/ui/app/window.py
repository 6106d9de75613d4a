"""The window itself: whether there can be one, its size, and full screen."""

import os

import pygame

from game.paths import asset
from game.ui.toolkit import theme
from game.ui.toolkit.paint.felt import felt

TITLE = "Euchre Table"
Size = tuple[int, int]
BARS = 80  # the height of a title bar and a taskbar, in points
# SDL reads these when the display starts.
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches the picture on a dense screen
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
}


def _start_display() -> None:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


def has_display() -> bool:
    """With no display SDL falls back to a driver that shows nothing, and raises no error."""
    try:
        _start_display()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def density(window: pygame.Window) -> float:
    """The surface's pixels per point of the window: 2 on a dense screen."""
    return window.get_surface().get_width() / window.size[0]


def room_for(window: pygame.Window) -> Size:
    """The largest window that the main screen can show whole, in points."""
    # SDL measures the screen in pixels on Windows, and in points elsewhere.
    return _room(density(window) if pygame.display.get_driver() == "windows" else 1)


def _room(pixels: float = 1) -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    return round(width / pixels), round(height / pixels) - BARS


def fills_screen(window: pygame.Window) -> bool:
    """As after the Mac's green button, which SDL does not report as full screen."""
    room = room_for(window)
    return window.size[0] >= room[0] and window.size[1] >= room[1]


def least_size(room: Size) -> Size:
    """Large enough that no target is under 44 pixels, unless the screen itself is too small."""
    return min(theme.SMALLEST[0], room[0]), min(theme.SMALLEST[1], room[1])


def first_size(room: Size, remembered: Size | None) -> Size:
    """As it was left, if that fits today's screen."""
    size, least = remembered or room, least_size(room)
    return max(least[0], min(size[0], room[0])), max(least[1], min(size[1], room[1]))


def open_window(remembered: Size | None = None) -> pygame.Window:
    _start_display()
    pygame.font.init()
    if pygame.display.get_driver() == "x11":
        # X11 takes pixels as they are. Loading OpenGL to pass them on costs time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # Hidden at first, since only a window can tell how dense the screen is. It is made at its
    # likely size because SDL waits for the system after each change of size or place.
    likely, centre = first_size(_room(), remembered), pygame.WINDOWPOS_CENTERED
    window = pygame.Window(TITLE, likely, centre, hidden=True, resizable=True, allow_high_dpi=True)
    window.get_surface()  # SDL may make the window afresh for this
    room = room_for(window)
    size = first_size(room, remembered)
    window.minimum_size = least_size(room)
    if size != window.size:
        window.size, window.position = size, centre
    if size == room:
        window.maximize()  # only the system knows where its bars and docks are
    window.show()
    pygame.event.pump()  # to learn the size that it was given
    pygame.key.set_repeat(400, 50)
    return window


def lay_felt(surface: pygame.Surface, colour: str) -> None:
    """For a thread, while the game loads. The first writing to so much memory is slow."""
    size = surface.get_size()
    pygame.transform.scale(felt(size, colour), size, surface)  # `blit` would keep the GIL


def set_icon(window: pygame.Window) -> None:
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))


def set_plain_title(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL gives the title an encoding that older X11 tools cannot read."""
    if pygame.display.get_driver() != "x11":
        return
    import locale  # after the first frame

    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = ""  # an unchanged title would not be sent again
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, usual)

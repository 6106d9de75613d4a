"""The window and the main loop."""

import locale
import os
import time

import pygame

from game.paths import asset
from game.session.review import Review
from game.session.session import Session
from game.session.thinker import Thinker
from game.store.database import Database
from game.ui import theme
from game.ui.paint.canvas import Canvas
from game.ui.review.scene import ReviewScene
from game.ui.school.welcome import ask_if_new
from game.ui.stage import Stage

TITLE = "Euchre Table"
FRAMES_A_SECOND = 60
IDLE_MILLISECONDS = 500  # so that a notice can fade and Ctrl-C is heard
LONGEST_FRAME = 0.1  # after a stall, motion goes on from where it was


def has_display() -> bool:
    """With no display SDL falls back to a driver that shows nothing, and raises no error."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def open_window() -> pygame.Window:
    pygame.display.init()
    pygame.font.init()
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1.0, min(0.86 * width / theme.SMALLEST[0], 0.84 * height / theme.SMALLEST[1], 1.5))
    size = (round(theme.SMALLEST[0] * scale), round(theme.SMALLEST[1] * scale))
    window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
    window.get_surface()  # SDL may make the window afresh for this
    _set_plain_title(window)
    window.minimum_size = (800, 500)
    window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), (128, 128)))
    pygame.key.set_repeat(400, 50)
    return window


def _set_plain_title(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL gives the title an encoding that older X11 tools cannot read."""
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = ""  # an unchanged title would not be sent again
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, usual)


def run(
    database: Database,
    session: Session | None = None,
    speed: str | None = None,
    review: Review | None = None,
) -> None:
    """Show the menu, a game or a review, until the window closes or bots alone have finished."""
    window, thinker = open_window(), Thinker()
    try:
        stage = Stage(window.get_surface(), database, thinker, speed)
        stage.audio.open()
        if session:
            stage.show_table(session)
        else:
            stage.show_menu()
            if review:
                stage.open(ReviewScene(stage, review))
            else:
                ask_if_new(stage)
        while stage.running:
            try:
                loop(window, stage)
            except Exception as error:
                stage.recover(error)
    finally:
        thinker.close()
        window.destroy()
        pygame.mixer.quit()


def _draw(window: pygame.Window, stage: Stage) -> None:
    stage.canvas = Canvas(window.get_surface())
    stage.draw()
    window.flip()


def loop(window: pygame.Window, stage: Stage) -> None:
    clock, then = pygame.Clock(), time.monotonic()
    full_screen, stale = False, True
    while stage.running:
        if stage.settings.full_screen != full_screen:
            full_screen = stage.settings.full_screen
            if full_screen:
                window.set_fullscreen(desktop=True)
            else:
                window.set_windowed()
        if stale:
            _draw(window, stage)
        stage.thinker.warm_up()  # only after a frame, so that the window opens no later for it
        clock.tick(FRAMES_A_SECOND)

        moving, notice = stage.is_moving, stage.notice
        events = [] if moving else [pygame.event.wait(IDLE_MILLISECONDS)]
        events = [event for event in events + pygame.event.get() if event.type != pygame.NOEVENT]
        now = time.monotonic()
        # Time first: motion that an event starts must not be charged for the wait before it.
        stage.update(min(now - then, LONGEST_FRAME) if moving else now - then)
        then = now
        density = window.get_surface().get_width() / window.size[0]
        for event in events:
            stage.handle(event, density)
        stale = moving or bool(events) or notice != stage.notice

"""A message box, for an error that ends a program with no terminal."""

import sys

import pygame

from game.ui.app.window import TITLE, has_display, set_icon
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.shapes import rounded_box

HEADING = f"{TITLE} had to stop"
WIDTH, MARGIN, TOP, BUTTON = 680, 28, 76, (160, 48)  # pixels
WORDS = theme.Type(theme.REGULAR, 21, 21)
CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE)


def show(reason: str) -> None:
    """Wait until it has been read."""
    if not has_display():
        return
    if sys.platform == "linux":
        # SDL's box has tiny type there, and does not open without X11's old fonts.
        _show_our_own(reason)
    else:
        # With no escape button, Windows ignores Esc and the box's own cross.
        message = f"{HEADING}:\n\n{reason}"
        pygame.display.message_box(TITLE, message, message_type="error", escape_button=0)


def _show_our_own(reason: str) -> None:
    pygame.font.init()
    lines = text.wrap(reason, WORDS, WIDTH - 2 * MARGIN)
    height = round(TOP + len(lines) * WORDS.line) + BUTTON[1] + 2 * MARGIN
    button = pygame.Rect((0, 0), BUTTON).move_to(bottomright=(WIDTH - MARGIN, height - MARGIN))
    window = pygame.Window(TITLE, (WIDTH, height))
    set_icon(window)
    while True:
        _draw(window.get_surface(), lines, button)
        window.flip()
        if _closes(pygame.event.wait(), button):
            window.destroy()
            return


def _closes(event: pygame.Event, button: pygame.Rect) -> bool:
    if event.type == pygame.KEYDOWN:
        return event.key in CLOSING_KEYS
    if event.type == pygame.MOUSEBUTTONUP:
        return event.button == pygame.BUTTON_LEFT and button.collidepoint(event.pos)
    return event.type in (pygame.QUIT, pygame.WINDOWCLOSE)


def _draw(surface: pygame.Surface, lines: tuple[str, ...], button: pygame.Rect) -> None:
    def drawn(words: str, style: theme.Type, ink: theme.Colour = theme.IVORY) -> pygame.Surface:
        return text.render(words, style.font, round(style.size), ink)

    surface.fill(theme.SHEET)
    surface.blit(drawn(HEADING, theme.HEADING), (MARGIN, MARGIN))
    for number, words in enumerate(lines):
        surface.blit(drawn(words, WORDS), (MARGIN, TOP + number * WORDS.line))
    surface.blit(rounded_box(BUTTON, theme.RADIUS, theme.GOLD), button)
    label = drawn("Close", theme.LABEL, theme.INK)
    surface.blit(label, label.get_rect(center=button.center))

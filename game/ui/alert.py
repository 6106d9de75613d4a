"""A message box, for an error that ends a program with no terminal."""

import sys

import pygame

from game.ui import theme
from game.ui.paint import text
from game.ui.paint.shapes import rounded_box
from game.ui.window import TITLE, has_display, set_icon

HEADING = f"{TITLE} had to stop"
WIDTH, MARGIN, BUTTON = 680, 28, (160, 48)  # pixels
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
        pygame.display.message_box(TITLE, f"{HEADING}:\n\n{reason}", message_type="error")


def _show_our_own(reason: str) -> None:
    pygame.font.init()
    picture, button = _drawn(reason)
    window = pygame.Window(TITLE, picture.get_size())
    set_icon(window)
    while True:
        window.get_surface().blit(picture)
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


def _drawn(reason: str) -> tuple[pygame.Surface, pygame.Rect]:
    """The box, and where its button is."""

    def line(words: str, style: theme.Type, ink: theme.Colour = theme.IVORY) -> pygame.Surface:
        return text.render(words, style.font, round(style.size), ink)

    lines = [line(words, WORDS) for words in text.wrap(reason, WORDS, WIDTH - 2 * MARGIN)]
    top = 2 * MARGIN + theme.HEADING.line
    button = pygame.Rect(
        (WIDTH - MARGIN - BUTTON[0], top + len(lines) * WORDS.line + MARGIN), BUTTON
    )
    picture = pygame.Surface((WIDTH, button.bottom + MARGIN))
    picture.fill(theme.SHEET)
    picture.blit(line(HEADING, theme.HEADING), (MARGIN, MARGIN))
    picture.blits([(words, (MARGIN, top + n * WORDS.line)) for n, words in enumerate(lines)])
    picture.blit(rounded_box(BUTTON, theme.RADIUS, theme.GOLD), button)
    label = line("Close", theme.LABEL, theme.INK)
    picture.blit(label, label.get_rect(center=button.center))
    return picture, button

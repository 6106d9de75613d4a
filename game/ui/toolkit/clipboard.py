"""The system's clipboard, which may be missing or hold no text."""

import pygame


def copy(words: str) -> bool:
    """Whether it worked."""
    try:
        pygame.scrap.put_text(words)
    except (pygame.error, NotImplementedError):
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, UnicodeError):
        return ""

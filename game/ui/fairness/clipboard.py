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


def is_shortcut(key: int, letter: int) -> bool:
    """Whether this key is a letter with Ctrl, or with Command on a Mac."""
    return key == letter and bool(pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI))

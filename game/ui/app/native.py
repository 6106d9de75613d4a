"""Two savings on Linux that Python and pygame have no call for. Elsewhere both do without."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import pygame


def give_back_memory() -> None:
    """The GNU C library keeps what pictures have freed, some 20 MB, until it is asked."""
    if sys.platform == "linux":
        import ctypes  # the menu does not wait for it

        with suppress(AttributeError, OSError):
            ctypes.CDLL(None).malloc_trim(0)


def show_patches(window: pygame.Window, patches: Sequence[pygame.Rect]) -> None:
    """Like `window.flip`, which hands X11 every pixel however few have changed."""
    if sdl := _sdl():
        import ctypes

        inside = [patch.clip(window.get_surface().get_rect()) for patch in patches]
        numbers = [number for patch in inside if patch for number in patch]
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        places = (ctypes.c_int * len(numbers))(*numbers)
        if sdl.SDL_UpdateWindowSurfaceRects(handle, places, len(numbers) // 4) == 0:
            return
    window.flip()


@cache
def _sdl() -> Any:
    """The very SDL that pygame has loaded, reached through one of pygame's own modules."""
    if pygame.display.get_driver() == "x11" and pygame.get_sdl_version()[0] == 2:
        import ctypes

        with suppress(AttributeError, OSError):
            sdl = ctypes.CDLL(pygame.base.__file__)
            sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
            return sdl
    return None

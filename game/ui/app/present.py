"""Handing a frame's pixels to the display."""

import sys
from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect


def present(window: pygame.Window, patches: list[Rect]) -> None:
    """Handing over a whole large window takes longer than drawing most frames does."""
    whole = window.get_surface().get_rect()
    inside = [part for patch in patches if (part := patch.clip(whole))]
    if inside and sys.platform == "linux" and whole not in inside:
        _patch_updater()(window, inside)
    elif inside:
        window.flip()


@cache
def _patch_updater() -> Callable[[pygame.Window, list[Rect]], None]:
    """`pygame.Window` lacks this call of SDL's, which on Linux its library leads to."""
    import ctypes  # here, so that the menu does not wait for it

    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p

    def update(window: pygame.Window, patches: list[Rect]) -> None:
        rects = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        sdl.SDL_UpdateWindowSurfaceRects(handle, rects, len(patches))

    return update

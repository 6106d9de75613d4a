"""Giving freed memory back to the system."""

import sys
from contextlib import suppress


def release_memory() -> None:
    """The GNU C library keeps that of freed pictures and arrays until it is asked."""
    if sys.platform == "linux":
        import ctypes  # here, so that the menu does not wait for it

        with suppress(AttributeError, OSError):  # other C libraries have no such call
            ctypes.CDLL(None).malloc_trim(0)

"""Loading the server's libraries, which takes several frames, away from the window's thread."""

import threading
from functools import cache
from importlib import import_module


@cache
def preload() -> threading.Thread:
    """Once the thread has ended, importing the server or the QR codes costs nothing."""
    thread = threading.Thread(target=_load, name="phones-preload")
    thread.start()
    return thread


def _load() -> None:
    for name in ("lobby", "qr", "listener"):
        import_module(f"game.phones.{name}")

"""Euchre Game Notation, the public format for recorded games. See docs/egn.md."""

from game.store.egn.reading import decode
from game.store.egn.writing import encode

SUFFIX = ".egn"

__all__ = ["SUFFIX", "decode", "encode"]

"""Euchre Game Notation, the public format for recorded games. See docs/developers/egn.md."""

from game.records.egn.parsing import refuse_binary
from game.records.egn.reading import decode
from game.records.egn.writing import encode

SUFFIX = ".egn"

__all__ = ["SUFFIX", "decode", "encode", "refuse_binary"]

"""A hand as a player writes it down from their own seat: see docs/developers/typed-hands.md."""

from game.records.typed_hand.lines import MAX_BYTES, TypedHandError, as_text
from game.records.typed_hand.reading import read
from game.records.typed_hand.writing import write

__all__ = ["MAX_BYTES", "TypedHandError", "as_text", "read", "write"]

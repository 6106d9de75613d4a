"""The rules of Euchre. The names here are public; the modules behind them are not."""

from typing import TYPE_CHECKING

from game.engine.errors import EuchreError, IllegalMove
from game.engine.moves import Move
from game.engine.rules import PRESETS, Rules

if TYPE_CHECKING:
    from game.engine.hand import Hand
else:

    def __getattr__(name: str) -> type:
        """`Hand` loads when it is first asked for, so that the menu does not wait for it."""
        if name != "Hand":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game.engine.hand import Hand

        return Hand


__all__ = ["PRESETS", "EuchreError", "Hand", "IllegalMove", "Move", "Rules"]

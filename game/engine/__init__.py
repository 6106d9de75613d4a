"""The rules of Euchre. The names here are public; the modules behind them are not."""

from game.engine.errors import EuchreError, IllegalMove
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.rules import PRESETS, Rules

__all__ = ["PRESETS", "EuchreError", "Hand", "IllegalMove", "Move", "Rules"]

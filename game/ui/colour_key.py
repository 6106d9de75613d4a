"""What “red” and “black” mean, for someone who plays with the four-colour deck."""

import re

from game.ui import appearance

KEY = "Red is ♥♦, black is ♠♣."
COLOUR = re.compile(r"\b(red|black|colours?)\b", re.IGNORECASE)


def colour_key(said: str) -> str:
    """To go under words of the coach. Empty unless they need it."""
    return KEY if appearance.current.four_colour and COLOUR.search(said) else ""

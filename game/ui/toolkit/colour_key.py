"""What “red” and “black” mean, for someone who plays with the four-colour deck."""

import re

from game.ui.toolkit import appearance

KEY = "Count ♥♦ as the red suits, and ♠♣ as black."
COLOUR = re.compile(r"\b(red|black|colours?)\b", re.IGNORECASE)


def colour_key(said: str) -> str:
    """To go under words of the coach. Empty unless they need it."""
    return KEY if appearance.current.four_colour and COLOUR.search(said) else ""


def with_pairs(said: str) -> str:
    """For a line that has no room for the key."""
    return said.replace("colour", "colour pair (♥♦ or ♠♣)") if colour_key(said) else said

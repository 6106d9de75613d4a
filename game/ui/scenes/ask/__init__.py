"""Ask about a hand: enter what one seat knew, and get the hint or the grades."""

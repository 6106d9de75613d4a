"""What the engine refuses. Every message is one line, fit to show to a player."""


class EuchreError(ValueError):
    """Bad input of any kind."""


class NotationError(EuchreError):
    """Text that is not a card or a move."""


class RulesError(EuchreError):
    """An unknown switch or value, or switches that cannot go together."""


class DealError(EuchreError):
    """Cards, a seat or a score that no deal could give."""


class IllegalMove(EuchreError):
    """A readable move that is not allowed now."""

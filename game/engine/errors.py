"""What the engine refuses. Every message is one line, fit to show to a player."""


class EuchreError(ValueError):
    """Bad input of any kind."""


class NotationError(EuchreError):
    """Text that is not a card or a move."""


class RulesError(EuchreError):
    """An unknown switch or value."""


class RulesConflict(RulesError):
    """Two switches that cannot go together."""

    def __init__(self, message: str, switches: tuple[str, str], reason: str) -> None:
        super().__init__(message)
        self.switches, self.reason = switches, reason


class DealError(EuchreError):
    """Cards, a seat or a score that no deal could give."""


class IllegalMove(EuchreError):
    """A readable move that is not allowed now."""

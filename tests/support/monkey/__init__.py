"""A seeded monkey that uses the game at random, and checks that nothing goes wrong."""


class Fault(AssertionError):
    """The game crashed, stuck, showed a hidden card or grew."""

"""How motion starts and stops. Each turns a share of the time into a share of the way."""


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return 1 - (1 - share) ** 3 * (1 + 3 * share)


def spring(share: float) -> float:
    """It goes a little past the end, and comes back."""
    left = min(1, max(0, share)) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2

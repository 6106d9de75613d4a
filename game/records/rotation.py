"""Who sits where in each round: everyone partners everyone once, and opposes everyone twice."""

Seats = tuple[int, ...]  # the players' numbers, clockwise, so that partners are two apart

FIRST_ROUND: dict[int, tuple[Seats, ...]] = {
    8: ((7, 4, 0, 5), (1, 2, 3, 6)),
    12: ((11, 4, 0, 5), (1, 2, 10, 8), (3, 6, 7, 9)),
}
SIZES = tuple(FIRST_ROUND)


def most_rounds(size: int) -> int:
    return size - 1


def seating(size: int, round_: int) -> tuple[Seats, ...]:
    """The tables of a round, counted from 0. The highest number stays, and the others move on."""
    last = size - 1
    return tuple(
        tuple(number if number == last else (number + round_) % last for number in table)
        for table in FIRST_ROUND[size]
    )

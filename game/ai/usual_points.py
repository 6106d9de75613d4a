"""How a hand usually scores, before it is dealt. This needs no numpy."""

from game.engine.rules import Rules
from game.engine.scoring import TRICKS_TO_MAKE, Score, hand_points, tricks_to_make

# How hands end in self-play, in thousandths: for each side, counting from the dealer's left, its
# calls with no trick, one or two, three or four, and five; then the same for its loners.
SHARES = {
    "four": ((2, 58, 116, 24, 0, 3, 36, 18), (2, 121, 371, 93, 0, 6, 93, 56)),
    "four, and the caller picks up": (
        (26, 244, 354, 54, 1, 29, 171, 79),
        (0, 7, 20, 5, 0, 2, 7, 2),
    ),
    "three": ((0, 33, 131, 33), (0, 35, 91, 13), (3, 193, 380, 89)),
    "two": ((1, 48, 104, 43), (1, 144, 457, 202)),
}
SHARE_TRICKS = (0, 1, 3, 5)  # a number of tricks for each of those four
OVERTIME = 8  # points past the target, after which a level game counts as even


def _shares_name(rules: Rules) -> str:
    if rules.has_partners:
        return "four, and the caller picks up" if rules.picker == "caller" else "four"
    return "three" if rules.players == 3 else "two"


def usual_points(rules: Rules, dealer: int) -> dict[Score, int]:
    """Each side's points for a hand, with how many hands in about a thousand end so."""
    shares: dict[Score, int] = {}
    # Where loners are barred or must march, those hands are mostly played with a partner.
    usual_loners = rules.may_go_alone and tricks_to_make(rules, alone=True) == TRICKS_TO_MAKE
    for step, row in enumerate(SHARES[_shares_name(rules)], 1):
        for kind, share in enumerate(row):
            points = hand_points(
                rules, rules.side(dealer + step), SHARE_TRICKS[kind % 4], kind > 3 and usual_loners
            )
            shares[points] = shares.get(points, 0) + share
    return shares

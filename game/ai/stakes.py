"""What a hand's points are worth: the chance of winning the game from the score they make."""

from functools import cache

from game.ai.hand_value import ENDINGS, Outlook
from game.engine.scoring import hand_points
from game.engine.view import View

# A hand's usual results for one side, and how often the dealer's side gets each in self-play.
SWINGS = (-4, -2, -1, 1, 2, 4)
DEALERS_SHARES = (0.02, 0.14, 0.15, 0.49, 0.14, 0.06)


@cache
def _chance(we_need: int, they_need: int, we_deal: bool) -> float:
    if we_need <= 0 or they_need <= 0:
        return float(we_need < they_need)
    shares = DEALERS_SHARES if we_deal else DEALERS_SHARES[::-1]
    return sum(
        share * _chance(we_need - max(swing, 0), they_need - max(-swing, 0), not we_deal)
        for swing, share in zip(SWINGS, shares, strict=True)
    )


def needs(view: View) -> tuple[int, int]:
    """The points that this seat's side needs for the game, and that its nearest rival does."""
    assert view.seat is not None
    left = [max(view.rules.target - points, 1) for points in view.score]
    ours = left.pop(view.rules.side(view.seat))
    return ours, min(left)


def they_need_one(view: View) -> bool:
    return needs(view)[1] == 1


def game_chance(view: View, swing: int) -> float:
    """The chance of the game if this hand gives us so many points, or them so many below 0."""
    assert view.seat is not None
    rules, (we_need, they_need) = view.rules, needs(view)
    we_deal = rules.side(rules.left_of(view.dealer)) == rules.side(view.seat)
    return _chance(we_need - max(swing, 0), they_need - max(-swing, 0), we_deal)


def call_swings(view: View, alone: bool) -> list[int]:
    """What each of `ENDINGS` gives the caller, or below 0 the defenders."""
    points = (hand_points(view.rules, 0, tricks, alone) for tricks in ENDINGS)
    return [ours - max(theirs) for ours, *theirs in points]


def call_points(view: View, outlook: Outlook, alone: bool) -> float:
    return sum(p * swing for p, swing in zip(outlook, call_swings(view, alone), strict=True))


def call_worth(view: View, outlook: Outlook, alone: bool) -> float:
    swings = call_swings(view, alone)
    return sum(p * game_chance(view, swing) for p, swing in zip(outlook, swings, strict=True))


def loner_can_gain(view: View) -> bool:
    """Whether any result alone would do more for the game than the same result with partner."""
    pairs = zip(call_swings(view, True), call_swings(view, False), strict=True)
    return any(game_chance(view, alone) > game_chance(view, helped) for alone, helped in pairs)

"""What a hand's points are worth: the chance of winning the game from the score they make."""

from functools import cache

from game.ai.book.hand_value import ENDINGS, Outlook
from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules
from game.engine.scoring import Score, hand_points, winning_side
from game.engine.view import View

# A swing is the points that a hand gives us, or below 0 the points that it gives them.
# A hand's usual swings, and how often the dealer's side gets each in self-play.
SWINGS = (-4, -2, -1, 1, 2, 4)
DEALERS_SHARES = (0.02, 0.14, 0.15, 0.49, 0.14, 0.06)
# The same for any one of three players.
CUTTHROAT_SWINGS = (-3, -2, -1, 1, 2, 3)
CUTTHROAT_SHARES = (0.10, 0.08, 0.41, 0.20, 0.16, 0.05)
OVERTIME = 8  # a game still open this far past the target is called even

Short = tuple[int, ...]  # how far each side is from the target: ours, then the nearest rival's


def usual_swings(rules: Rules) -> tuple[int, ...]:
    return CUTTHROAT_SWINGS if rules.players == 3 else SWINGS


def swing(points: Score, side: int) -> int:
    return points[side] or -max(points)


def _after(short: Short, swing: int) -> list[Short]:
    """The equally likely scores after a swing. Of three, a euchre's even points go to two."""
    ours, gain = short[0] - max(swing, 0), abs(swing)
    if len(short) == 2:
        return [(ours, short[1] - max(-swing, 0))]
    _, near, far = short
    match (gain % 2 == 0) + (swing < 0):  # how many of the rivals score
        case 0:
            return [(ours, near, far)]
        case 1:
            return [(ours, near - gain, far), (ours, *sorted((near, far - gain)))]
        case _:
            return [(ours, near - gain, far - gain)]


def _chance_after(short: Short, swing: int, we_deal: bool, lead: int) -> float:
    scores = _after(short, swing)
    return sum(_chance(score, we_deal, lead) for score in scores) / len(scores)


@cache
def _chance(short: Short, we_deal: bool, lead: int) -> float:
    first, second, *third = sorted(short)
    if first <= 0 and second - first >= lead:
        return float(short[0] == first)
    if first < -OVERTIME:
        return 1 / len(short)
    if third:
        usual = zip(CUTTHROAT_SWINGS, CUTTHROAT_SHARES, strict=True)
    else:
        usual = zip(SWINGS, DEALERS_SHARES if we_deal else DEALERS_SHARES[::-1], strict=True)
    return sum(share * _chance_after(short, n, not we_deal, lead) for n, share in usual)


def _short(view: View) -> Short:
    assert view.seat is not None
    # Past the target only the gaps between the sides matter.
    short = [max(view.rules.target, *view.score) - points for points in view.score]
    if winning_side(view.rules, view.score) is not None:
        short = [max(points, 1) for points in short]  # a position set up by hand
    return short.pop(view.rules.side(view.seat)), *sorted(short)


def _lead(view: View) -> int:
    return 2 if view.rules.win_by_two else 1


def needs(view: View) -> tuple[int, int]:
    """The points that this seat's side needs for the game, and that its nearest rival does."""
    ours, near, *far = _short(view)
    return max(ours, ours - near + _lead(view)), max(near, near - min([ours, *far]) + _lead(view))


def they_need_one(view: View) -> bool:
    return needs(view)[1] == 1


def _has_deal(view: View, dealer: int) -> bool:
    assert view.seat is not None
    return view.rules.side(dealer) == view.rules.side(view.seat)


def game_chance(view: View, swing: int) -> float:
    """The chance of the game if this hand ends with this swing."""
    we_deal = _has_deal(view, view.rules.left_of(view.dealer))
    return _chance_after(_short(view), swing, we_deal, _lead(view))


def redeal_chance(view: View) -> float:
    """The chance of the game if the same dealer deals again."""
    return _chance(_short(view), _has_deal(view, view.dealer), _lead(view))


def call_swings(view: View, alone: bool) -> list[int]:
    """What each of `ENDINGS` gives the caller."""
    return [swing(hand_points(view.rules, 0, tricks, alone), 0) for tricks in ENDINGS]


def defence_swings(view: View, alone: bool) -> list[int]:
    """What each of `ENDINGS`, in their own tricks, gives the defenders against a loner."""
    return [swing(hand_points(view.rules, 0, HAND_SIZE - n, True, alone), 1) for n in ENDINGS]


def call_points(view: View, outlook: Outlook, alone: bool) -> float:
    return sum(p * swing for p, swing in zip(outlook, call_swings(view, alone), strict=True))


def worth(view: View, outlook: Outlook, swings: list[int]) -> float:
    return sum(p * game_chance(view, swing) for p, swing in zip(outlook, swings, strict=True))


def loner_can_gain(view: View) -> bool:
    """Whether any result alone would do more for the game than the same result with partner."""
    pairs = zip(call_swings(view, True), call_swings(view, False), strict=True)
    return any(game_chance(view, alone) > game_chance(view, helped) for alone, helped in pairs)

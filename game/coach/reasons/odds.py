"""What the appraisal adds to a reason: how the moves compare, in the game's own terms."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.ai.book import results
from game.coach.appraisal import Appraisal
from game.coach.option import Option
from game.coach.reasons.wording import contrast, listed_cards, often
from game.engine.cards import SUIT_NAMES, Card
from game.engine.moves import Move, Verb
from game.engine.view import View

VISIBLE = 0.015  # the least gap between two chances that shows as a percentage
MOVE_NAMES = {
    Verb.PASS: "passing",
    Verb.REDEAL: "a redeal",
    Verb.FARM: "a swap",
    Verb.DEFEND: "defending alone",
}


def move_name(move: Move, instead_of: Move) -> str:
    """A move as the subject of a sentence, worded to show how it differs from `instead_of`."""
    if move.verb in MOVE_NAMES:
        return "another swap" if move.verb == instead_of.verb else MOVE_NAMES[move.verb]
    if move.cards:
        return f"the {move.card.label}"
    if move.suit == instead_of.suit:
        return "going alone" if move.alone else "keeping your partner"
    return f"calling {SUIT_NAMES[move.suit]}{' alone' * move.alone}"


def comparison(move: Move, appraisal: Appraisal, equals: Sequence[Card]) -> str:
    """The better move, or else a tied one that is more than an equal card. Empty if neither."""
    option, best = appraisal.of(move), appraisal.best.move
    if not option.is_close:
        return f"{move_name(best, move)} {'is' if option.is_mistake else 'looks a little'} better"
    # A move that is far behind, but noisy, is not called a tie.
    best_few = takewhile(lambda each: each.is_tied, appraisal.options)
    close = (each.move for each in best_few if each is not option)
    tied = [other for other in close if not set(other.cards) & set(equals)]
    if not tied:
        return ""
    if len(move.cards) != 1:
        return f"{move_name(tied[0], move)} is about as good"
    if len(tied) > 2 and len(appraisal.tied_with(move)) == len(appraisal.options) - 1:
        return "any other card is about as good"
    return f"the {listed_cards([other.card for other in tied[:2]], 'or')} is about as good"


class ResultChance(NamedTuple):
    """A result of the hand, and its chance after each of two moves."""

    words: str
    chance: float
    other: float
    worth: float  # against the result that it usually replaces
    given_up: str = ""  # its name, if a bid can rule it out


def _result_chances(view: View, option: Option, other: Option) -> Iterator[ResultChance]:
    def worth(result: int, instead_of: int) -> float:
        return results.result_value(view, result) - results.result_value(view, instead_of)

    swept, euchre, point, march = results.call_results(view, view.alone)
    lone = results.call_results(view, alone=True)[-1]
    # In each pair, the endings after this move and after the other.
    (a, b), (c, d) = (option.ours, other.ours), (option.theirs, other.theirs)
    yield ResultChance("you would be euchred", a.euchred, b.euchred, worth(euchre, point))
    yield ResultChance("you would take no trick", a.no_trick, b.no_trick, worth(swept, euchre))
    yield ResultChance(
        "you would euchre them",
        c.euchred,
        d.euchred,
        worth(-euchre, -point),
        "your chance to euchre them",
    )
    yield ResultChance("they would take no trick", c.no_trick, d.no_trick, worth(-swept, -euchre))
    marches = a.march + a.lone_march, b.march + b.lone_march
    if view.maker is None and (a.lone_march or b.lone_march):
        yield ResultChance(
            "your side would make a loner",
            a.lone_march,
            b.lone_march,
            worth(lone, point),
            "your side's chance of a loner",
        )
    yield ResultChance("you would take all five tricks", *marches, worth(march, point))
    yield ResultChance("they would take all five tricks", c.march, d.march, worth(-march, -point))
    yield ResultChance(
        "their loner would take all five", c.lone_march, d.lone_march, worth(-lone, -point)
    )
    if view.maker is None:
        yield ResultChance("you would score", option.scores, other.scores, worth(point, -point))


def cost(view: View, option: Option, better: Option) -> str:
    """`you would be euchred one time in three, not one in ten`: the change that costs most."""
    if Verb.REDEAL in (option.move.verb, better.move.verb):
        return ""
    losses = {
        change: change.worth * (change.other - change.chance)
        for change in _result_chances(view, option, better)
        if abs(change.other - change.chance) > VISIBLE
    }
    worst = max(losses, key=losses.__getitem__, default=None)
    if worst is None or losses[worst] <= 0:
        return ""
    if worst.given_up and view.maker is None and not worst.chance:
        return f"you give up {worst.given_up}, which comes off {often(worst.other)}"
    return f"{worst.words} {contrast(worst.chance, worst.other)}"


def value_lost(view: View, move: Move, appraisal: Appraisal) -> str:
    """What a worse move gives up, when no one result accounts for it."""
    mine, best = appraisal.of(move).value, appraisal.best.value
    if view.rules.hands:
        if best - mine < 0.01:
            return "That makes almost no difference to your points."
        return f"That gives up {best - mine:.2f} points on average."
    for digits in (0, 1):
        low, high = (f"{chance:.{digits}%}" for chance in (mine, best))
        if mine < best and low != high:
            return f"That lowers your chance of winning the game from {high} to {low}."
    return "That makes almost no difference to your chance of winning the game."

"""What the appraisal adds to a reason: the odds, and how the other moves compare."""

from collections.abc import Sequence

from game.coach.appraisal import Appraisal
from game.coach.option import Option
from game.coach.reasons.wording import listed, percent
from game.engine.cards import SUIT_NAMES, Card
from game.engine.moves import Move, Verb
from game.engine.view import View

CLOSE = "it is a close choice, though"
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


def call_odds(option: Option, is_chosen: bool, for_the_march: bool) -> str:
    assert option.made is not None and option.march is not None
    if for_the_march:
        return f"alone, you take all five {percent(option.march)} of the time"
    if is_chosen:
        return f"the call succeeds {percent(option.made)} of the time"
    call = f"calling {SUIT_NAMES[option.move.suit]}{' alone' * option.move.alone}"
    return f"{call} would succeed {percent(option.made)} of the time"


def comparisons(
    move: Move, appraisal: Appraisal | None, equals: Sequence[Card], said: str
) -> list[str]:
    """A better move, or a close one, or the card's equals. The fullest wording comes first.

    A close move that has been `said` already, such as a card to keep, is not named again.
    """
    same = []
    if equals:
        cards = f"your {listed([move.card, *equals])} are equals"
        same = [f"{cards}: no card still in play ranks between them", cards]
    if appraisal is None:
        return same
    option, best = appraisal.of(move), appraisal.best.move
    if not option.is_close:
        if set(best.cards) & set(equals):
            return same
        return [f"{move_name(best, move)} {'is' if option.is_mistake else 'looks a little'} better"]
    close = [o.move for o in (appraisal.best, *appraisal.rivals) if o.move != move]
    rivals = [other for other in close if not set(other.cards) & set(equals)]
    if not rivals:
        return same
    if len(move.cards) != 1:
        name = move_name(rivals[0], move)
        return [CLOSE] if name in said else [f"{name} is about as good", CLOSE]
    if len(close) == len(appraisal.options) - 1 > 1:
        return ["it makes little difference here, though", CLOSE]
    cards_left = [other.card for other in rivals if other.card.label not in said]
    return (
        [f"the {listed(cards_left[:2], 'or')} is about as good", CLOSE] if cards_left else [CLOSE]
    )


def value_lost(view: View, move: Move, appraisal: Appraisal) -> str:
    """What a worse move gives up, when no simple idea accounts for it."""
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

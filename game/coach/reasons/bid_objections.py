"""What is wrong with a worse bid. Each function returns "" if there is no simple answer."""

from dataclasses import replace

from game.ai.book import results
from game.coach.appraisal import Appraisal
from game.coach.reasons.bid_facts import gains_most_without_a_march
from game.coach.reasons.odds import cost
from game.coach.reasons.wording import often, percent
from game.engine.cards import SUIT_NAMES
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View

LIKELY = 0.45  # a euchre this likely needs no comparing with what follows a pass
LONER = 0.14  # the chance of their loner at which a player thinks of a block


def against_bid(view: View, move: Move, appraisal: Appraisal) -> str:
    mine, best = appraisal.of(move), appraisal.best
    if best.move.verb in (Verb.FARM, Verb.REDEAL) and move.verb in (Verb.PASS, Verb.CALL):
        return "That keeps low cards when you could change them."
    if best.move.alone and move == replace(best.move, alone=False):
        *_, helped, _ = results.call_results(view, alone=False)
        *_, alone, march = results.call_results(view, alone=True)
        if gains_most_without_a_march(view, best):
            return f"With your partner, three tricks earn {helped}, against {alone} alone."
        if (marches := best.ours.lone_march) >= 0.1:
            chance = often(marches)
            return f"That gives up your loner, worth {march} points, which comes off {chance}."
    call = (
        f"If you {'go alone in' if move.alone else 'call'} {SUIT_NAMES[move.suit]}"
        if move.suit
        else ""
    )
    if move.verb == Verb.CALL and best.move == PASS and mine.ours.euchred > LIKELY:
        price = _price_of_a_euchre(view, move)
        if not move.alone and best.theirs.lone_march > LONER:
            price += ": too much to pay for blocking a loner"
        return f"{call}, you would be euchred {often(mine.ours.euchred)}, {price}."
    if move.verb not in (Verb.PASS, Verb.CALL) or not (price := cost(view, mine, best)):
        return ""
    if move.alone and move == replace(best.move, alone=True) and not results.loner_can_gain(view):
        return f"At this score going alone gains nothing, and {price}."
    return f"{call or 'If you pass'}, {price}."


def _price_of_a_euchre(view: View, call: Move) -> str:
    worst, euchre, *_ = results.call_results(view, call.alone)
    if results.points_needed(view)[1] <= -euchre:
        return "which ends the game"
    return f"which gives them {'at least ' * (worst != euchre)}{-euchre} points"


def against_defence(move: Move, appraisal: Appraisal) -> str:
    alone, helped = appraisal.of(move).euchred, appraisal.best.euchred
    if not move.alone or alone is None or helped is None or helped - alone < 0.01:
        return ""
    return (
        f"On your own you euchre the loner {percent(alone)} of the time, "
        f"against {percent(helped)} with your partner."
    )

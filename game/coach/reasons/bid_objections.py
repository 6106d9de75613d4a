"""What is wrong with a worse bid. Each function returns "" if there is no simple answer."""

from game.ai.book import results
from game.coach.appraisal import Appraisal
from game.coach.reasons.bids import LIKELY, SAFE, CallOptions
from game.coach.reasons.wording import percent
from game.engine.cards import SUIT_NAMES
from game.engine.moves import PASS, Move, Verb
from game.engine.view import View


def against_bid(view: View, move: Move, appraisal: Appraisal) -> str:
    mine, best = appraisal.of(move), appraisal.best
    if best.move.verb in (Verb.FARM, Verb.REDEAL) and move == PASS:
        return "That keeps a poor hand when you could change it."
    if mine.made is None or mine.march is None:
        if best.made is None:
            return ""
        if CallOptions(view, appraisal).is_block(best.move):
            return "That leaves them free to go alone."
        return "That passes up a good call." if best.made >= LIKELY else ""
    # Say that the odds are for going alone, or they seem to contradict those with a partner.
    call = f"{'Going alone in' if move.alone else 'Calling'} {SUIT_NAMES[move.suit]}"
    if best.made is None:
        if mine.made >= SAFE:
            return ""
        if move == CallOptions(view, appraisal).likeliest:  # the reason to pass quotes its odds
            return f"{call} is too likely to be euchred."
        return f"{call} is euchred {percent(1 - mine.made)} of the time."
    if move.suit != best.move.suit:
        if round(mine.made * 100) >= round(best.made * 100):
            return ""
        return f"{call} succeeds {percent(mine.made)} of the time, and there is a safer call."
    if not move.alone:
        return "That misses a chance to go alone."
    if not results.loner_can_gain(view):
        return "That sends your partner away for no extra reward."
    return (
        f"{call} takes all five tricks {percent(mine.march)} of the time, "
        f"and is euchred {percent(1 - mine.made)} of the time."
    )


def against_defence(move: Move, appraisal: Appraisal) -> str:
    alone, helped = appraisal.of(move).euchred, appraisal.best.euchred
    if not move.alone or alone is None or helped is None or helped - alone < 0.01:
        return ""
    return (
        f"On your own you euchre the loner {percent(alone)} of the time, "
        f"against {percent(helped)} with your partner."
    )

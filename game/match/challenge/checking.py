"""Whether the bots of a challenge played as ours do.

Anyone can write a code in which the bots throw the game. But a bot always makes the same move in
the same position, so each can be asked again.
"""

from functools import lru_cache

from game.ai import cast
from game.engine.claims import certain_leads
from game.engine.hand import Hand
from game.records.challenge.challenge import Challenge


@lru_cache(256)
def odd_bot(challenge: Challenge, number: int) -> list[int]:
    """The seat of the first bot in this hand to make another move than ours would; or no seat.

    It is a list, since to `Thinker.ask` None means not yet.
    Cards that cannot change the points are not checked, since a match may play them by itself.
    """
    played = challenge.game.hands[number]
    hand = played.rewound(0)
    for seat, _, move in played.log:
        view, bot = hand.view(seat), challenge.bots[seat]
        if hand.is_decided:
            break
        if bot is None:
            if _is_claim(played, hand, seat):
                break
        elif bot.bot and cast.choose(bot.bot, view) != move:
            return [seat]
        hand = hand.after(move)
    return []


def _is_claim(played: Hand, now: Hand, seat: int) -> bool:
    """Whether the seat was sure of every trick that is left, and took them."""
    leads = certain_leads(now.view(seat))
    side = now.rules.side(seat)
    return bool(leads) and played.tricks_won[side] - now.tricks_won[side] == len(leads)

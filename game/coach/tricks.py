"""Why a trick was won."""

from game.engine.cards import JOKER, SUIT_NAMES, Suit
from game.engine.public_state import Trick, winning_play


def why_won(trick: Trick, trump: Suit) -> str:
    """The end of a sentence that begins with who took it."""
    card, led = winning_play(trick, trump).card, trick[0].card.effective_suit(trump)
    suit = SUIT_NAMES[led].removesuffix("s")
    if card == JOKER:
        return "the Joker is the highest trump of all"
    if card.is_right_bower(trump):
        return f"the {card.label} is the right bower, the top jack"
    if card.is_left_bower(trump):
        return f"the {card.label} is the left bower, a trump above the ace"
    rivals = (
        sum(play.card.effective_suit(trump) == card.effective_suit(trump) for play in trick) - 1
    )
    if card.is_trump(trump):
        if rivals:
            return f"the {card.label} was the highest trump played"
        return f"the {card.label} was the only trump" + f", and beats any {suit}" * (led != trump)
    if rivals:
        return f"the {card.label} was the highest {suit}, and nobody trumped"
    return f"nobody followed the {card.label} or trumped it"

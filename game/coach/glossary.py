"""One-line explanations for a beginner: Euchre's own words, and why a trick was won."""

import re
from collections.abc import Collection

from game.engine.cards import HAND_SIZE, JOKER, SUIT_NAMES, Suit
from game.engine.public_state import Trick, winning_play
from game.engine.rules import Rules
from game.engine.scoring import tricks_to_make

# A term, how to spot it in a text, and what it means.
TERMS = (
    ("Trump", r"\btrump", "the suit that beats all the others for this hand"),
    ("Order it up", r"order it up", "make the turned card’s suit trump"),
    ("Assist", r"\bassist", "order the turned card up to your partner, the dealer"),
    ("Bowers", r"\bbower", "the two jacks of trump’s colour, which are its best cards"),
    ("Going alone", r"\balone\b|\bloner", "playing without your partner, for a bigger prize"),
    ("Stuck", r"\bstuck\b", "a dealer who has the last word, and may not pass"),
    (
        "Next",
        r"\b(call\w*|in|is|as|reverse) next\b",
        "the other suit of the turned-down card’s colour",
    ),
    ("Euchred", r"\beuchre", "the side that named trump took fewer than three tricks"),
    ("March", r"\bmarch", "taking all five tricks"),
    ("Makers", r"\bmakers?\b", "the side that named trump"),
    ("Void", r"\bvoid", "holding no card of a suit, so that you may trump it"),
    ("Kitty", r"\bkitty", "the cards that are left over after the deal"),
    ("Stopper", r"\bstopper", "a card that can take one trick, and so spoil a march"),
    ("Block", r"\bblock", "a call made to fail, so that they cannot go alone"),
)
# What differs where a loner must take every trick.
MUST_MARCH = {"Euchred": "the makers took fewer than three tricks, or a loner fewer than five"}


def first_new_term(text: str, seen: Collection[str], rules: Rules) -> tuple[str, str] | None:
    """A term in this text that has not been explained yet, and its meaning."""
    must_march = tricks_to_make(rules, alone=True) == HAND_SIZE
    for term, pattern, meaning in TERMS:
        if term not in seen and re.search(pattern, text, re.IGNORECASE):
            return term, MUST_MARCH.get(term, meaning) if must_march else meaning
    return None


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

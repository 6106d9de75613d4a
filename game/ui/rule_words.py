"""The rules in words. They come from the switches, and the points from the engine."""

from game.engine.cards import HAND_SIZE
from game.engine.rules import Rules
from game.engine.scoring import TRICKS_TO_MAKE, hand_points

PRESET_WORDS = {
    "standard": ("Standard", "24 cards, nine to ace. The dealer picks up the turned card."),
    "thirty-two": (
        "Thirty-two",
        "32 cards, seven to ace. The caller picks up, any suit may be named in round two, "
        "and the penalties are doubled.",
    ),
}


def in_force(rules: Rules) -> list[str]:
    lowest = {"7": "seven", "8": "eight", "9": "nine"}[rules.deck[0].rank]
    suits = "any suit" if rules.round_two_suits == "any" else "any suit but the one turned down"
    return [
        f"The first side to reach {rules.target} points wins.",
        f"The deck has {rules.deck_size} cards, {lowest} to ace. Each player gets five.",
        f"After a call in round one, the {rules.picker} picks up the turned card and discards.",
        f"In round two a player may name {suits}.",
        "The dealer is stuck: if everyone else passes twice, the dealer must name trump."
        if rules.stick_the_dealer
        else "If everyone passes twice, the hand is thrown in and the deal moves on.",
        "A caller may go alone, and the partner then sits the hand out.",
    ]


def scoring(rules: Rules) -> list[tuple[str, int]]:
    """Each way to score, with its points."""
    lines = []
    for alone in (False, True) if rules.has_partners else (False,):
        who = "A loner takes" if alone else "The makers take"
        events = {TRICKS_TO_MAKE: f"{who} 3 or 4", HAND_SIZE: f"{who} all 5"}
        events[1] = "Euchring a loner" if alone else "Euchring the makers"
        if rules.super_euchre:
            events[0] = "… who take" + "s" * alone + " no trick"
        lines += [(words, max(hand_points(rules, 0, n, alone))) for n, words in events.items()]
    return lines

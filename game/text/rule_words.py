"""The rules in words. They come from the switches, and the points from the engine."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import HAND_SIZE, Card, Suit
from game.engine.errors import RulesConflict
from game.engine.rules import SWITCHES, Rules
from game.engine.scoring import TRICKS_TO_MAKE, hand_points, tricks_to_make
from game.engine.switches import Group, Option, Value
from game.text.phrases import NUMBERS, listed


class PresetWords(NamedTuple):
    title: str
    summary: str


PRESET_WORDS = {
    "standard": PresetWords("Standard", "24 cards, nine to ace. The dealer picks up."),
    "thirty-two": PresetWords("Thirty-two", "32 cards, the caller picks up, higher stakes."),
    "british": PresetWords("British", "The joker is top trump. Game to 11."),
}
AIMS = {
    2: "You play against one other player. Each hand has five tricks. "
    "Whoever names trump, the maker, must take three, or be euchred.",
    3: "Everyone keeps their own score. Each hand has five tricks. Whoever names trump, "
    "the maker, must take three against the other two, or be euchred.",
    4: "You and the player opposite are partners. Each hand has five tricks. "
    "The side that names trump, the makers, must take three, or be euchred.",
}


def set_title(name: str) -> str:
    """A preset's or a saved set's name, as it is shown."""
    return PRESET_WORDS[name].title if name in PRESET_WORDS else name


def rules_title(name: str, players: int = 0) -> str:
    """For a stored game. Rules with no name are house rules; `players` is told unless it is 0."""
    title = set_title(name) or "House rules"
    return f"{title}, {NUMBERS[players]} players" if players else title


def switches_in(group: Group) -> list[str]:
    return [name for name, switch in SWITCHES.items() if switch.group is group]


def heading(rules: Rules, switch: str) -> str:
    """A switch's title, with the rule that leaves it unused, if one does."""
    title = SWITCHES[switch].title
    for other, values, _ in SWITCHES[switch].unused:
        if getattr(rules, other) in values:
            return f"{title} (not used with {chosen(rules, other).phrase})"
    return title


def chosen(rules: Rules, switch: str) -> Option:
    return SWITCHES[switch].options[getattr(rules, switch)]


def differences(rules: Rules, base: Rules) -> list[str]:
    return [chosen(rules, s).phrase for s in SWITCHES if getattr(rules, s) != getattr(base, s)]


@lru_cache(128, typed=True)  # asked of every button, in every frame
def refusal(rules: Rules, switch: str, value: Value) -> str:
    """What the engine has against this change, as the end of a sentence; empty if nothing."""
    try:
        rules.with_switches({switch: value})
    except RulesConflict as conflict:
        (other,) = set(conflict.switches) - {switch}
        return f"cannot go with {chosen(rules, other).phrase}: {conflict.reason}."
    return ""


def refusals(rules: Rules, switch: str) -> str:
    """Why some of a switch's choices are greyed out; empty if none is."""
    labels: dict[str, list[str]] = {}
    for value, option in SWITCHES[switch].options.items():
        if why := refusal(rules, switch, value):
            labels.setdefault(why, []).append(f"“{option.label}”")
    return " ".join(f"{listed(refused)} {why}" for why, refused in labels.items())


def in_force(rules: Rules) -> list[str]:
    """A sentence for each switch that has an effect, apart from those that `scoring` shows."""
    sentences = []
    for name, switch in SWITCHES.items():
        if switch.group is Group.POINTS or rules.why_unused(name):
            continue
        if getattr(rules, name) != switch.off:
            # A rule that can be left out is known by its name.
            title = "" if switch.off is None else f"{switch.title}: "
            sentences.append(title + chosen(rules, name).sentence)
        elif name == "stick_the_dealer":  # the one rule whose absence needs explaining
            then = "the same player deals again" if rules.hands else "the deal moves on"
            sentences.append(f"If everyone passes twice, nobody scores and {then}.")
    return sentences


def scoring(rules: Rules) -> list[tuple[str, int]]:
    """Each way to score, with its points."""
    lines = []

    def add(words: str, tricks: int, alone: bool, lone_defender: bool = False) -> None:
        lines.append((words, max(hand_points(rules, 0, tricks, alone, lone_defender))))

    def euchre(words: str, alone: bool, lone_defender: bool = False) -> None:
        add(words, 1, alone, lone_defender)
        if rules.super_euchre:
            add("… by taking all 5", 0, alone, lone_defender)

    makers = "The makers take" if rules.has_partners else "The maker takes"
    add(f"{makers} 3 or 4", TRICKS_TO_MAKE, False)
    add(f"{makers} all 5", HAND_SIZE, False)
    euchre("A euchre" + ", to each defender" * (rules.sides > 2), False)
    if rules.may_go_alone:
        if tricks_to_make(rules, alone=True) == TRICKS_TO_MAKE:
            add("A loner takes 3 or 4", TRICKS_TO_MAKE, True)
        add("A loner takes all 5", HAND_SIZE, True)
        euchre("Euchring a loner", True)
    if rules.defend_alone:
        euchre("A lone defender’s euchre", True, True)
    return lines


def basics(rules: Rules) -> list[tuple[str, str]]:
    """How to play, under headings."""
    bidding = (
        "One card is turned up, and each player may order its suit as trump, or pass. "
        "If all pass, each may name a suit."
    )
    trick = (
        "Follow the suit that was led if you can; otherwise play anything. The highest "
        "trump wins, or else the highest card of the suit led. The winner leads next."
    )
    return [
        ("The aim", AIMS[rules.players]),
        ("Naming trump", bidding + " With a very strong hand, go alone." * rules.may_go_alone),
        ("Playing a trick", trick),
    ]


def bowers(rules: Rules) -> str:
    place = "the highest card after the joker" if rules.joker else "the highest card"
    return (
        f"The jack of trump, the right bower, is {place}. Next comes the other jack of that "
        "colour, the left bower. It is a trump, and no longer belongs to its printed suit. "
        "In the other suits, aces are high."
    )


def suit_in_order(rules: Rules, suit: Suit, trump: Suit) -> list[Card]:
    """From high to low."""
    cards = [card for card in rules.deck if card.effective_suit(trump) == suit]
    return sorted(cards, key=lambda card: card.height(trump), reverse=True)

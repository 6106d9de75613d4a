"""The crib sheet: one page of HTML to print, worded from a table's own rules."""

from collections.abc import Iterable
from html import escape
from string import Template

from game.coach import renege
from game.engine.cards import JOKER, RED_SUITS, SUIT_NAMES, SUITS, Card, Suit
from game.engine.rules import Rules
from game.paths import asset
from game.text import rule_words

FEW_ITEMS = 18  # with more rules and ways to score than this, the type is smaller


def crib_sheet(rules: Rules, name: str) -> str:
    """A whole page, which needs no other file. `name` is that of the set of rules."""
    in_force, scoring = rule_words.in_force(rules), rule_words.scoring(rules)
    aim, _, trick = (words for _, words in rule_words.basics(rules))
    texts = {
        "name": name,
        "size": "roomy" if len(in_force) + len(scoring) <= FEW_ITEMS else "tight",
        "aim": aim,
        "bowers": rule_words.bowers(rules),
        "trick": trick,
        "renege": renege.penalty_in_brief(rules),
    }
    return Template(asset("crib-sheet.html").read_text(encoding="utf-8")).substitute(
        {key: escape(words) for key, words in texts.items()},
        trumps="".join(_trump_row(rules, suit) for suit in SUITS),
        steps=_items(_steps(rules)),
        rules=_items(in_force),
        tips=_items(_tips(rules)),
        points="".join(f"<tr><td>{escape(event)}<td>{points}" for event, points in scoring),
    )


def _items(sentences: Iterable[str]) -> str:
    return "".join(f"<li>{escape(sentence)}" for sentence in sentences)


def _trump_row(rules: Rules, trump: Suit) -> str:
    cells = "".join(_cell(card, trump) for card in rule_words.suit_in_order(rules, trump, trump))
    return f"<tr><th>{SUIT_NAMES[trump].capitalize()}{cells}"


def _cell(card: Card, trump: Suit) -> str:
    classes = " ".join(["red"] * (card.suit in RED_SUITS) + ["bower"] * card.is_bower(trump))
    # The mark after a suit's sign keeps a browser from drawing it as an emoji.
    mark = "" if card == JOKER else "&#xFE0E;"
    return f'<td class="{classes}">{card.label}{mark}'


def _steps(rules: Rules) -> list[str]:
    other = "any" if rules.round_two_suits == "any" else "another"
    last = "The dealer may not pass." if rules.stick_the_dealer else "If all pass, throw it in."
    return [
        "Deal five cards each, clockwise, in threes and twos. Turn up the top card of the rest.",
        "Round one: from the dealer’s left, each player passes or orders that suit up as trump.",
        f"Round two: if all pass, turn it down. Each may name {other} suit. {last}",
        "Play five tricks, and score. The deal then moves to the left.",
    ]


def _tips(rules: Rules) -> list[str]:
    tips = [
        "Once trump is named, move the left bower in with your trumps.",
        "When you called and hold the top trump, lead it.",
        "On defence, lead an ace of a side suit rather than a trump.",
    ]
    if rules.has_partners:
        tips.append("Count on your partner for one trick, and don’t trump their ace.")
    return tips

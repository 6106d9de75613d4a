"""The values in a typed hand: a seat, a score, rules, cards and bids."""

import re
from collections.abc import Iterator

from game.engine.cards import NO_TRUMP, SIGNS_AS_LETTERS, Card, Cards, Suit
from game.engine.errors import NotationError
from game.engine.moves import DEFEND_ALONE, PASS, REDEAL, Move, Verb
from game.engine.rules import PRESETS, Rules

SEPARATORS = re.compile(r"[\s,;/|.!()\[\]-]+")
ORDINALS = ("first", "second", "third", "fourth")
SEAT = re.compile(
    rf"(?:seat ?|s)?(?:(?P<number>[0-9])(?:st|nd|rd|th)?|(?P<word>{'|'.join(ORDINALS)}|dealer))"
    r"(?: seat)?\.?",
    re.IGNORECASE | re.ASCII,
)
SCORE = re.compile(r"[0-9]{1,3}(?:(?: ?(?:-+|to|[,:/]) ?| )[0-9]{1,3})+\.?", re.IGNORECASE)
CARD = re.compile(r"(?:10|[789tjqka])[cdhs♣♦♥♠]|joker|xx", re.IGNORECASE | re.ASCII)

_SUIT = r"(?:clubs?|diamonds?|hearts?|spades?|no ?trumps?|nt|[cdhsn])"
_ORDER = r"(?:(?:order|pick)(?:s|ed)?(?: ?it)?(?: ?up)?|assist(?:s|ed)?)"
_ALONE = r"(?:(?:go |goes |going |went )?alone)"
# Each word of a bid is followed by one space.
BID = re.compile(
    rf"""(?P<passes>(?:pass(?:es|ed)?|p|turn(?:s|ed)?(?: it)? down) )"""
    rf"|(?P<redeal>redeal )"
    rf"|(?P<defends>defend(?:s|ed)? alone )"
    rf"|(?:swap|farm) (?P<swapped>(?:\S+ ){{3}})"
    rf"|name[sd]? (?P<named>{_SUIT}) "
    rf"|(?=\S)(?P<first>{_ALONE} (?:in )?)?(?P<order>{_ORDER} )?"
    rf"(?:(?:call(?:s|ed)? )?(?P<suit>{_SUIT}) )?(?P<last>{_ALONE} )?"
)


def seat(text: str, rules: Rules) -> int:
    """From 0, left of the dealer."""
    number = 0
    if found := SEAT.fullmatch(text):
        word = (found["word"] or "").lower()
        if word:
            number = rules.players if word == "dealer" else ORDINALS.index(word) + 1
        else:
            number = int(found["number"])
    if number - 1 not in rules.seats:
        raise NotationError(
            f"{quoted(text)} is not a seat: write 1 for the dealer's left, up to"
            f" {rules.players} for the dealer"
        )
    return number - 1


def score(text: str, rules: Rules) -> tuple[int, ...]:
    """Our side's first."""
    numbers = re.findall(r"[0-9]+", text) if SCORE.fullmatch(text) else []
    if len(numbers) != rules.sides:
        like = "yours and then clockwise, like 4-6-2" if rules.sides > 2 else "us-them, like 4-6"
        raise NotationError(f"{quoted(text)} is not a score: write {like}")
    return tuple(map(int, numbers))


def rules(text: str) -> Rules:
    """A preset's name, or changes to the standard rules, or both."""
    words = re.sub(r" ?= ?", "=", text.lower()).replace(",", " ").replace(";", " ").split()
    base = PRESETS[words.pop(0)] if words and words[0] in PRESETS else PRESETS["standard"]
    if odd := next((word for word in words if "=" not in word), None):
        raise NotationError(
            f"{quoted(odd)} is not a rule: write one of {', '.join(PRESETS)}, and then any"
            " changes, like target=7"
        )
    return base.with_switches(dict(word.split("=", 1) for word in words))


def cards(text: str) -> Cards:
    found: list[Card] = []
    for word in filter(None, SEPARATORS.split(re.sub(r"(?<=\w) (?=[♣♦♥♠])", "", text))):
        if CARD.sub("", word):
            raise NotationError(
                f"{quoted(word)} is not a card: write a rank and a suit, like J♥, JH or 10C"
            )
        found += (Card.parse(re.sub("(?i)joker", "XX", card)) for card in CARD.findall(word))
    return tuple(found)


def bids(text: str) -> Iterator[tuple[str, Move]]:
    """Each as it was typed, and its move. A call of the up-card's suit may come with no suit."""
    rest = SEPARATORS.sub(" ", f"{text} ".translate(SIGNS_AS_LETTERS)).lower().lstrip()
    while rest:
        found = BID.match(rest)
        if not found or not found[0]:
            raise NotationError(
                f"{quoted(rest.split()[0])} is not a bid: write pass, order or a suit,"
                " and alone after a call"
            )
        yield found[0].strip(), _bid(found)
        rest = rest[found.end() :]


def _bid(found: re.Match[str]) -> Move:
    for group, move in (("passes", PASS), ("redeal", REDEAL), ("defends", DEFEND_ALONE)):
        if found[group]:
            return move
    if found["swapped"]:
        return Move.parse(f"farm {found['swapped']}")
    suit = Suit((found["named"] or found["suit"] or "")[:1].upper())
    if found["named"]:
        if suit == NO_TRUMP:
            raise NotationError("the joker cannot stand for no trump")
        return Move(Verb.NAME, suit=suit)
    return Move(Verb.CALL, suit=suit, alone=bool(found["first"] or found["last"]))


def quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else f"{text[:30]}…")

"""Reading a sentence of the coach's: each phrase is a claim to be tested, or known advice.

In a phrase, <card>, <cards>, <suit>, <n> and <%> stand for values, which its test is given after
the position. A word that belongs to no phrase is reported too, so no claim can go untested.
"""

import re
from collections.abc import Callable
from typing import Any

from game.coach.appraisal import Appraisal
from game.engine import Hand, Move
from game.engine.cards import JOKER, SUIT_SIGNS, Card
from tests.support.hints import bid_claims, card_claims, odds_claims
from tests.support.hints.face_up import FaceUp

LONGEST = 170
CARD = r"(?:(?:10|[789JQKA])[♣♦♥♠]|Joker)"
CARDS = f"{CARD}(?:(?:, | and | or ){CARD})*"
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
LARGER = {"twelve": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50}
COUNT = rf"(?:\d+|{'|'.join((*LARGER, *NUMBERS))})"
SIGNS = {sign: suit for suit, sign in SUIT_SIGNS.items()}
JOINING_WORDS = {"and", "so", "but", "though", "while", "when", "that"}


def _card(text: str) -> Card:
    return JOKER if text == "Joker" else Card.parse(text[:-1] + SIGNS[text[-1]])


def _suit(o: FaceUp, text: str) -> str:
    return o.trump if text.lower().startswith("trump") else text[0].upper()


def _high(o: FaceUp, text: str) -> list[Card]:
    """The cards that these words could mean."""
    _, word, *rest = text.split()
    if word == "higher":
        return o.of(_suit(o, rest[0]), o.rules.deck)
    if rest:
        is_meant = Card.is_left_bower if word == "left" else Card.is_right_bower
        return [card for card in o.rules.deck if is_meant(card, o.trump)]
    return [_card(word)]


def _percent(text: str) -> float:
    return 100 if text == "over 99%" else 0 if text == "under 1%" else float(text[:-1])


def _count(text: str) -> int:
    return int(text) if text.isdigit() else LARGER.get(text) or NUMBERS.index(text.lower())


def _chance(text: str) -> odds_claims.Chance:
    if text.startswith("almost"):
        return odds_claims.Chance(text == "almost always", 0.005)
    if "%" in text:
        return odds_claims.Chance(_percent(text.removesuffix(" of the time")) / 100, 0.01)
    return odds_claims.Chance(_count(text.split()[0]) / _count(text.split()[-1]), 0.025)


SLOTS: dict[str, tuple[str, Callable[[FaceUp, str], Any]]] = {
    "card": (CARD, lambda o, text: _card(text)),
    "cards": (
        CARDS,
        lambda o, text: [_card(card) for card in re.findall(CARD, text)],
    ),
    "mine": (rf"your {CARD}(?: \(the left bower\))?", lambda o, text: _card(text.split()[1])),
    "high": (rf"the (?:{CARD}|right bower|left bower)|a higher \w+", _high),
    "who": (card_claims.WHO, card_claims.seats_named),
    "suit": ("(?:no trump|club|diamond|heart|spade|trump)s?", _suit),
    "n": (COUNT, lambda o, text: _count(text)),
    "often": (
        rf"almost (?:never|always)|{COUNT}(?: times?)? in {COUNT}"
        r"|(?:over |under )?\d+%(?: of the time)?",
        lambda o, text: _chance(text),
    ),
    "points": (r"\d+\.\d\d", lambda o, text: float(text)),
    "%": (r"(?:over |under )?[\d.]+%", lambda o, text: _percent(text)),
    "move": (
        "passing|a redeal|a swap|another swap|(?:defending|going) alone|keeping your partner"
        "|calling (?:no trump|[a-z]+s)(?: alone)?",
        lambda o, text: o.moves_named(text.lower()),
    ),
    "holding": (
        rf"no trump at all|no ace or king|(?:only )?(?:{COUNT} trumps?(?: \([^)]*\)| and no bower"
        rf"|(?: with|,) (?:both bowers|the right bower|the left bower \({CARD}\)))?|the {CARDS})"
        f"(?:, plus the {CARDS})?",
        lambda o, text: _holding(text),
    ),
}


def _holding(text: str) -> bid_claims.Holding:
    first, _, second = text.partition(" plus ")
    cards, aces = ([_card(card) for card in re.findall(CARD, part)] for part in (first, second))
    word = text.removeprefix("only ").split()[0]
    bowers = re.search("(both|right|left|no) bower", text)
    size = NUMBERS.index(word) if word in NUMBERS else len(cards)
    return bid_claims.Holding(size, bowers[1] if bowers else "", cards, aces)


def _compiled(phrase: str) -> tuple[re.Pattern[str], list[str]]:
    slots = re.findall(r"<([\w%]+)>", phrase)
    pattern = re.sub(r"<([\w%]+)>", lambda slot: f"({SLOTS[slot[1]][0]})", phrase)
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE), slots


CLAIMS = [
    (*_compiled(phrase), test)
    for phrase, test in (card_claims.CLAIMS | bid_claims.CLAIMS | odds_claims.CLAIMS).items()
]
ADVICE = re.compile("|".join((*card_claims.ADVICE, *bid_claims.ADVICE)), re.IGNORECASE)


def false_claims(hand: Hand, move: Move, appraisal: Appraisal, text: str) -> list[str]:
    """The phrases of a text about this move that are false, or that cannot be tested."""
    o, false = FaceUp(hand, move, appraisal), []
    if len(text) > LONGEST or len(re.findall(r"\.(?: |$)", text)) not in (1, 2, 3):
        false.append("not two short sentences and a remark")
    if not hand.rules.has_partners and "partner" in text:
        false.append("nobody has a partner")
    left = text = text.replace("our ally", "our partner").replace("own ally", "own partner")
    for pattern, slots, test in CLAIMS:
        for found in pattern.finditer(text):
            values = [
                v and SLOTS[slot][1](o, v) for slot, v in zip(slots, found.groups(), strict=True)
            ]
            if not test(o, *values):
                false.append(f"false: {found[0]}")
            left = left[: found.start()] + " " * len(found[0]) + left[found.end() :]
    words = re.findall(r"\w+", ADVICE.sub(" ", left).lower())
    if not JOINING_WORDS.issuperset(words):
        false.append(f"untested: {' '.join(words)}")
    return false

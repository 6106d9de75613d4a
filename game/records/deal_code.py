"""Deal codes: one hand's cards, or all of a game's deals, in a few letters to read aloud.

A code is one number in base 28: a first letter for its kind and version, the contents, and three
letters of check. Codes are public, so what a first letter means must never change.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.engine.cards import HAND_SIZE, Cards, without
from game.engine.errors import EuchreError, RulesError
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.rules import PRESETS, SWITCHES, Rules
from game.match.session import Session, fresh_seed
from game.records.record import Record
from game.storage.database import Database
from game.storage.setup import Setup

ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY"
LOOK_ALIKES = str.maketrans("OILZSGBU", "0112568V")
BASE = len(ALPHABET)
ONE_HAND, ALL_DEALS = "H", "A"
CHECK_LETTERS = 3
PRIME = 21943  # a code is a multiple of this, which no wrong letter or swapped pair leaves it
SHORTEST, LONGEST = 16, 32
SHORT_RULES = (PRESETS["standard"], PRESETS["thirty-two"])
SEEDS = 2**64
SWAPPED = 3  # the cards under the up-card that a farmer's hand takes
IN_A_MESSAGE = re.compile(r"\b[0-9A-Z]{4}(?:-[0-9A-Z]{4}){3,}(?:-[0-9A-Z]{1,3})?\b", re.IGNORECASE)

Digit = tuple[int, int]  # a value, and how many values there could have been


class CodeError(EuchreError):
    """Text that is not a deal code."""


@dataclass(frozen=True, slots=True)
class DealCode:
    """What a code holds: a seed for every deal, or else one hand."""

    rules: Rules
    seat: int  # the sharer's
    seed: int | None = None
    hand: Hand | None = None


def for_hand(hand: Hand, seat: int) -> str:
    """The cards themselves, so that the code tells nothing of any other deal."""
    rules = hand.rules
    digits = [*_rule_digits(rules), ((hand.dealer - seat) % rules.players, rules.players)]
    seats = (hand.dealt[rules.left_of(seat, step)] for step in rules.seats)
    deck = rules.deck
    for cards, size in zip(((hand.upcard,), *seats, hand.kitty), _sizes(rules), strict=True):
        places = sorted(map(deck.index, cards[:size]))
        number = sum(math.comb(place, count) for count, place in enumerate(places, 1))
        digits.append((number, math.comb(len(deck), size)))
        deck = without(deck, cards[:size])
    return _spelled(ONE_HAND, digits)


def for_game(record: Record, seat: int) -> str | None:
    """None unless the game is over and its seed dealt every hand."""
    game, rules = record.game, record.game.rules
    if (
        game.winner is None
        or not game.follows_its_seed
        or not -SEEDS // 2 <= game.seed < SEEDS // 2
    ):
        return None
    digits = [*_rule_digits(rules), (seat, rules.players), (game.seed % SEEDS, SEEDS)]
    return _spelled(ALL_DEALS, digits)


def read(text: str) -> DealCode:
    """Raises `CodeError`, in words for the person who typed it."""
    kind, contents = _checked(text)
    try:
        rules = _read_rules(contents)
    except RulesError:
        raise CodeError("This code holds rules that cannot go together.") from None
    if kind == ALL_DEALS:
        seat, seed = contents.take(rules.players), contents.take(SEEDS)
        shared = DealCode(rules, seat, seed=seed - SEEDS * (seed >= SEEDS // 2))
    else:
        shared = DealCode(rules, 0, hand=_read_hand(rules, contents))
    if contents.left:
        raise CodeError("This is not a code that the game gave out.")
    return shared


def found_in(message: str) -> str:
    """The code in pasted text, which may have a greeting round it."""
    matches = [match for match in IN_A_MESSAGE.findall(message) if len(match) < 2 * LONGEST]
    return matches[-1] if matches else " ".join(message.split())


def start(database: Database, shared: DealCode, setup: Setup) -> Session:
    """A stored game with the usual players, moved round until the first has the sharer's seat."""
    rules, setup = shared.rules, replace(setup)
    setup.use(rules)
    steps = setup.people[0] - shared.seat
    players = tuple(setup.players[rules.left_of(seat, steps)] for seat in rules.seats)
    if shared.hand is None:
        return Session.start(database, rules, players, shared.seed)
    record = Record(Game(fresh_seed(), (shared.hand,)), players)
    return Session(database, database.add(record), record)


@dataclass
class _Contents:
    left: int

    def take(self, values: int) -> int:
        self.left, value = divmod(self.left, values)
        return value


def _sizes(rules: Rules) -> list[int]:
    """The up-card, the hands, and as much of the kitty as can come into play."""
    return [1, *[HAND_SIZE] * rules.players, SWAPPED * (rules.farmers_hand == "swap")]


def _rule_digits(rules: Rules) -> list[Digit]:
    forms = len(SHORT_RULES) + 1
    if rules in SHORT_RULES:
        return [(SHORT_RULES.index(rules), forms)]
    switches = [(each.index(getattr(rules, name)), len(each)) for name, each in SWITCHES.items()]
    return [(len(SHORT_RULES), forms), *switches]


def _read_rules(contents: _Contents) -> Rules:
    if (form := contents.take(len(SHORT_RULES) + 1)) < len(SHORT_RULES):
        return SHORT_RULES[form]
    switches: dict[str, Any] = {n: each[contents.take(len(each))] for n, each in SWITCHES.items()}
    return Rules(**switches)


def _read_hand(rules: Rules, contents: _Contents) -> Hand:
    dealer, deck = contents.take(rules.players), rules.deck
    groups: list[Cards] = []
    for size in _sizes(rules):
        number, cards = contents.take(math.comb(len(deck), size)), []
        for count in range(size, 0, -1):
            place = max(n for n in range(len(deck)) if math.comb(n, count) <= number)
            number -= math.comb(place, count)
            cards.append(deck[place])
        groups.append(tuple(cards))
        deck = without(deck, cards)
    (upcard,), *hands, kitty = groups
    return Hand.from_cards(rules, dealer, hands, upcard, kitty)


def _spelled(kind: str, digits: Sequence[Digit]) -> str:
    number = 0
    for value, values in reversed(digits):
        number = number * values + value
    code = kind + _letters(number, SHORTEST - 1 - CHECK_LETTERS)
    code += _letters(-_number(code) * BASE**CHECK_LETTERS % PRIME, CHECK_LETTERS)
    return "-".join(code[first : first + 4] for first in range(0, len(code), 4))


def _checked(text: str) -> tuple[str, _Contents]:
    plain = unicodedata.normalize("NFKC", text).upper().translate(LOOK_ALIKES)
    code = "".join(letter for letter in plain if letter.isalnum())
    if len(code) < SHORTEST:
        raise CodeError(f"A code has at least {SHORTEST} letters and digits; this has {len(code)}.")
    if len(code) > LONGEST:
        raise CodeError("This is too long to be a deal code.")
    if strange := [letter for letter in code if letter not in ALPHABET]:
        raise CodeError(f"No code has the letter {strange[0]} in it.")
    if _number(code) % PRIME:
        raise CodeError("A letter is wrong, missing or out of order. Please check each one.")
    if code[0] not in (ONE_HAND, ALL_DEALS):
        raise CodeError("This code is from a newer version: update Euchre Table.")
    return code[0], _Contents(_number(code[1:-CHECK_LETTERS]))


def _letters(number: int, least: int) -> str:
    letters = ""
    while number or len(letters) < least:
        number, digit = divmod(number, BASE)
        letters = ALPHABET[digit] + letters
    return letters


def _number(letters: str) -> int:
    return sum(ALPHABET.index(each) * BASE**power for power, each in enumerate(reversed(letters)))

"""Deal codes: one hand's cards, or all of a game's deals, in a few letters to read aloud.

Codes are public, so what a first letter means must never change.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cards import HAND_SIZE, Cards, without
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.records import code_letters, code_rules
from game.records.code_letters import NEWER_VERSION, CodeError, Contents, Digit
from game.records.record import PRACTICE, Player, Record

# First letters: for the rules of the first release, and for rules with any later setting.
ONE_HAND, ALL_DEALS = "HC", "AD"
KINDS = (*ONE_HAND, *ALL_DEALS)
SEEDS = 2**64
SWAPPED = 3  # the cards under the up-card that a farmer's hand takes


@dataclass(frozen=True, slots=True)
class DealCode:
    """What a code holds: a seed for every deal, or else one hand."""

    rules: Rules
    seat: int  # the sharer's
    seed: int | None = None
    hand: Hand | None = None

    def new_record(self, players: Sequence[Player], first: int, spare_seed: int) -> Record:
        """A practice game, the players moved round until `players[first]` has the sharer's seat.

        `spare_seed` deals the hands that come after a single shared hand.
        """
        rules = self.rules
        seed = spare_seed if self.seed is None else self.seed
        game = Game(seed, (self.hand,)) if self.hand else Game.start(rules, seed)
        steps = first - self.seat
        seated = tuple(players[rules.left_of(seat, steps)] for seat in rules.seats)
        return Record(game, seated, occasion=PRACTICE)


def for_hand(hand: Hand, seat: int) -> str:
    """The cards themselves, so that the code tells nothing of any other deal."""
    rules = hand.rules
    digits = [((hand.dealer - seat) % rules.players, rules.players)]
    seats = (hand.dealt[rules.left_of(seat, step)] for step in rules.seats)
    deck = code_rules.deck(rules)
    for cards, size in zip(((hand.upcard,), *seats, hand.kitty), _sizes(rules), strict=True):
        places = sorted(map(deck.index, cards[:size]))
        number = sum(math.comb(place, count) for count, place in enumerate(places, 1))
        digits.append((number, math.comb(len(deck), size)))
        deck = without(deck, cards[:size])
    return _spelled(ONE_HAND, rules, digits)


def for_game(record: Record, seat: int) -> str | None:
    """None unless the game is over and its seed dealt every hand."""
    game = record.game
    if not game.is_over or not game.follows_its_seed:
        return None
    return for_seed(game.rules, game.seed, seat) if -SEEDS // 2 <= game.seed < SEEDS // 2 else None


def for_seed(rules: Rules, seed: int, seat: int) -> str:
    return _spelled(ALL_DEALS, rules, [(seat, rules.players), (seed % SEEDS, SEEDS)])


def read(text: str) -> DealCode:
    """Raises `CodeError`, in words for the person who typed it."""
    kind, contents = code_letters.checked(text)
    if kind not in KINDS:
        raise CodeError(NEWER_VERSION)
    rules = code_rules.read(contents, has_later=kind in (ONE_HAND[1], ALL_DEALS[1]))
    if kind in ALL_DEALS:
        seat, seed = contents.take(rules.players), contents.take(SEEDS)
        shared = DealCode(rules, seat, seed=seed - SEEDS * (seed >= SEEDS // 2))
    else:
        shared = DealCode(rules, 0, hand=_read_hand(rules, contents))
    if contents.left:
        raise CodeError("This is not a code that the game gave out.")
    return shared


def _spelled(kinds: str, rules: Rules, digits: Sequence[Digit]) -> str:
    kind = kinds[bool(code_rules.later_settings(rules))]
    return code_letters.spelled(kind, [*code_rules.digits(rules), *digits])


def _sizes(rules: Rules) -> list[int]:
    """The up-card, the hands, and as much of the kitty as can come into play."""
    return [1, *[HAND_SIZE] * rules.players, SWAPPED * (rules.farmers_hand in ("swap", "go_under"))]


def _read_hand(rules: Rules, contents: Contents) -> Hand:
    dealer, deck = contents.take(rules.players), code_rules.deck(rules)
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

"""A challenge as a code. Reading one replays every move, so its score is never taken on trust.

Codes are public, so nothing here may be changed or reordered. Append to `BOTS` and `PORTRAITS`.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from game.ai.cast import CAST
from game.engine.cards import HAND_SIZE, Cards, without
from game.engine.dealing import deal, first_dealer
from game.engine.errors import DealError, EuchreError
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.records import code_rules
from game.records.challenge import letters
from game.records.challenge.challenge import LONGEST_NAME, Challenge
from game.records.code_letters import CodeError, Contents, Digit
from game.records.record import Occasion, Player, Record
from game.records.seating import BOT_NAMES, DAILY_NAMES, clean_name

BOTS = (
    None,  # a person
    *("beginner", "casual", "steady", "expert"),
    *("theo", "pearl", "mabel", "gus", "otis", "walt", "edie", "ravi", "nora", "june", "vera"),
)
PORTRAITS = (None, "face1", "face2", "face3", "face4", "face5", "face6", "face7", "face8")
BOT_VALUES, PORTRAIT_VALUES = 64, 32  # which leave room for later ones
FIRST_DAY, DAYS = date(1900, 1, 1), 2**17
NAME_BYTES = 4 * LONGEST_NAME + 1
SEED_BITS = 256
POINTS = 256
MOST_HANDS = 100
ALTERED = "This challenge was altered after it was made"


def write(challenge: Challenge) -> str:
    """Raises `CodeError` for a game that no code can carry."""
    digits = [*_header(challenge), *_play(challenge.game)]
    if len(challenge.game.hands) > MOST_HANDS or any(not 0 <= d < base for d, base in digits):
        raise CodeError("This game does not fit in a message.")
    return letters.spelled(digits)


@lru_cache(32)
def read(text: str) -> Challenge:
    """The challenge in a code, or in a message that has one. Raises `CodeError`."""
    contents = letters.contents_of(letters.found_in(text))
    rules = code_rules.read(contents, has_later=bool(contents.take(2)))
    seat = contents.take(rules.players)
    whos = [None if each == seat else _read_bot(contents) for each in rules.seats]
    had_hints, had_undo, open_hands, is_daily = (bool(contents.take(2)) for _ in range(4))
    bots = tuple(map(_bot, whos, DAILY_NAMES if is_daily else BOT_NAMES))
    day = FIRST_DAY + timedelta(contents.take(DAYS)) if is_daily else None
    portrait = dict(enumerate(PORTRAITS)).get(contents.take(PORTRAIT_VALUES))
    name = _read_name(contents)
    try:
        game = _replayed(rules, contents)
    except DealError as error:
        raise CodeError(f"{ALTERED}: {error}.") from None
    return Challenge(game, seat, name, bots, day, had_hints, had_undo, open_hands, portrait)


def taken_up(occasion: Occasion | None) -> Challenge | None:
    """The challenge that a game answers. A file from elsewhere may name one that cannot be read."""
    if occasion and occasion.kind == "challenge":
        with suppress(CodeError):
            return read(occasion.key)
    return None


def with_next_hand(record: Record) -> Game:
    """The game with its next hand dealt: the sender's, if it answers a challenge."""
    challenge = taken_up(record.occasion)
    if challenge and challenge.is_met_by(record):
        return challenge.with_next_hand(record.game)
    return record.game.next_hand()


def _header(challenge: Challenge) -> Iterator[Digit]:
    rules, day = challenge.game.rules, challenge.day
    yield bool(code_rules.later_settings(rules)), 2
    yield from code_rules.digits(rules)
    yield challenge.seat, rules.players
    for seat, bot in enumerate(challenge.bots):
        if seat != challenge.seat:
            yield _bot_number(bot), BOT_VALUES
    for flag in (challenge.had_hints, challenge.had_undo, challenge.open_hands, day is not None):
        yield flag, 2
    if day:
        yield (day - FIRST_DAY).days, DAYS
    portrait = challenge.portrait
    yield PORTRAITS.index(portrait) if portrait in PORTRAITS else 0, PORTRAIT_VALUES
    name = challenge.name.encode()
    yield len(name), NAME_BYTES
    yield from ((byte, 256) for byte in name)


def _bot_number(bot: Player | None) -> int:
    who = bot.bot if bot else None
    if who not in BOTS:
        raise CodeError(f"This version has no bot called {who!r}, so the game cannot be sent.")
    return BOTS.index(who)


def _read_bot(contents: Contents) -> str | None:
    if (number := contents.take(BOT_VALUES)) >= len(BOTS):
        raise CodeError(letters.NEWER_VERSION)
    return BOTS[number]


def _bot(who: str | None, plain_name: str) -> Player | None:
    """A code does not carry the name of a bot that is no character."""
    if who is None:
        return None
    return Player.of_character(who) if who in CAST else Player(plain_name, who)


def _read_name(contents: Contents) -> str:
    written = bytes(contents.take(256) for _ in range(contents.take(NAME_BYTES)))
    try:
        return clean_name(written.decode())[:LONGEST_NAME] if written else ""
    except (UnicodeError, EuchreError):
        raise CodeError(f"{ALTERED}: the sender’s name cannot be read.") from None


@lru_cache(1)
def _play(game: Game) -> tuple[Digit, ...]:
    """Kept, since a message is written again for each letter of the sender's name."""
    return tuple(_deals_and_moves(game))


def _deals_and_moves(game: Game) -> Iterator[Digit]:
    rules, first, size = game.rules, game.hands[0], abs(game.seed)
    yield from [(game.seed < 0, 2), (size.bit_length(), SEED_BITS), (size, 2 ** size.bit_length())]
    starts = [hand.rewound(0) for hand in game.hands]
    is_seeded = [hand == _seed_deal(game.seed, n, hand) for n, hand in enumerate(starts)]
    is_plain = all(is_seeded) and starts[0] == Game.start(rules, game.seed).hand
    yield is_plain, 2
    if not is_plain:
        yield first.dealer, rules.players
        yield from ((points, POINTS) for points in first.score)
    for hand, played, from_seed in zip(starts, game.hands, is_seeded, strict=True):
        if not is_plain:
            yield from_seed, 2
        if not from_seed:
            yield from _cards(hand)
        for move in played.moves:
            choices = _choices(hand)
            yield choices.index(move), len(choices)
            hand = hand.after(move)


def _replayed(rules: Rules, contents: Contents) -> Game:
    sign = -1 if contents.take(2) else 1
    seed = sign * contents.take(2 ** contents.take(SEED_BITS))
    is_plain = contents.take(2)
    dealer = first_dealer(rules, seed) if is_plain else contents.take(rules.players)
    score = tuple(0 if is_plain else contents.take(POINTS) for _ in range(rules.sides))
    hands: list[Hand] = []
    while not hands or not Game(seed, tuple(hands)).is_over:
        if is_plain or contents.take(2):
            hand = deal(rules, seed, len(hands), dealer, score)
        else:
            hand = _read_cards(rules, contents, dealer, score)
        while choices := _choices(hand):
            hand = hand.after(choices[contents.take(len(choices))])
        hands.append(hand)
        if not contents.left or len(hands) > MOST_HANDS:
            raise CodeError(f"{ALTERED}: its moves stop in hand {len(hands)}, before the end.")
        dealer, score = hand.next_dealer, hand.score_after
    if contents.left != 1:
        raise CodeError(f"{ALTERED}: its moves go on after the game is over.")
    return Game(seed, tuple(hands))


def _choices(hand: Hand) -> list[Move]:
    """By their notation, which records have frozen, so that the engine's order may change."""
    return sorted(hand.legal_moves(), key=str)


def _seed_deal(seed: int, number: int, like: Hand) -> Hand:
    return deal(like.rules, seed, number, like.dealer, like.score)


def _cards(hand: Hand) -> Iterator[Digit]:
    deck = code_rules.deck(hand.rules)
    for card in (*(card for cards in hand.dealt for card in cards), hand.upcard, *hand.kitty):
        yield deck.index(card), len(deck)
        deck = without(deck, (card,))


def _read_cards(rules: Rules, contents: Contents, dealer: int, score: Score) -> Hand:
    deck = list(code_rules.deck(rules))
    cards: Cards = tuple(deck.pop(contents.take(len(deck))) for _ in range(len(deck)))
    hands = [cards[seat * HAND_SIZE :][:HAND_SIZE] for seat in rules.seats]
    upcard, *kitty = cards[rules.players * HAND_SIZE :]
    return Hand.from_cards(rules, dealer, hands, upcard, kitty, score)

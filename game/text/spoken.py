"""Cards and sentences as a screen reader should say them."""

import re
from collections.abc import Iterable

from game.engine.cards import JOKER, NO_TRUMP, SUIT_NAMES, SUIT_SIGNS, Card, Suit
from game.engine.public_state import PublicState, winning_play
from game.text import table_words
from game.text.player_names import PlayerNames

RANK_NAMES = dict(
    zip("789TJQKA", ("seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"), strict=True)
)
SIGN_NAMES = {sign: SUIT_NAMES[suit] for suit, sign in SUIT_SIGNS.items()}


def card_name(card: Card, trump: Suit = Suit.NONE) -> str:
    """As in "jack of hearts, right bower"."""
    if card == JOKER:
        return "joker, the highest trump"
    name = f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
    if side := bower(card, trump):
        return f"{name}, {side.lower()} bower"
    return f"{name}, trump" if card.suit == trump else name


def bower(card: Card, trump: Suit) -> str:
    return "Right" if card.is_right_bower(trump) else "Left" if card.is_left_bower(trump) else ""


def aloud(words: str) -> str:
    """With every card and suit sign spelt out."""
    words = re.sub(r"\b(10|[789JQKA])[♣♦♥♠]", lambda found: card_name(Card.parse(found[0])), words)
    words = re.sub(r"[♣♦♥♠] (?=Clubs|Diamonds|Hearts|Spades)", "", words)
    words = re.sub(r"(?<=[♣♦♥♠])(?=[♣♦♥♠])| & ", " and ", words)
    words = re.sub(r"(?<=\d)–(?=\d)", " to ", re.sub(" +· +", ", ", words))
    return re.sub(r"[♣♦♥♠]", lambda found: SIGN_NAMES[found[0]], words)


def sentences(*parts: str) -> str:
    """Those that are not empty, each with a stop at its end."""
    return " ".join(
        part if part.rstrip("”")[-1:] in ".!?…:," else f"{part}." for part in parts if part
    )


def holding(who: str, cards: Iterable[Card], trump: Suit | None = None) -> str:
    """`who` has its verb, as in "You hold"."""
    return f"{who}: {'; '.join(card_name(card, trump or Suit.NONE) for card in cards)}"


def goal(state: PublicState, hand_number: int) -> str:
    rules = state.rules
    if rules.hands:
        return f"Hand {hand_number} of {rules.hands}" * bool(hand_number)
    return f"Game to {rules.target}" + ", win by two" * rules.win_by_two


def score(state: PublicState, names: PlayerNames, hand_number: int) -> str:
    return sentences(f"Score: {_by_side(state.score_after, names)}", goal(state, hand_number))


def tricks_won(state: PublicState, names: PlayerNames) -> str:
    return f"Tricks: {_by_side(state.tricks_won, names)}" if state.trump else ""


def _by_side(figures: tuple[int, ...], names: PlayerNames) -> str:
    sides = sorted(range(len(figures)), key=lambda side: names.you not in names.seats(side))
    return ", ".join(
        f"{names.side(side).replace(' & ', ' and ')} {figures[side]}" for side in sides
    )


def trump(state: PublicState, names: PlayerNames, hides_bids: bool = False) -> str:
    upcard = table_words.upcard_note(state, names)
    if not state.trump:
        return sentences("Trump is not chosen yet", names.does(state.dealer, "deal"), upcard)
    suit = f"{SUIT_NAMES[state.trump].capitalize()} are trump"
    about = () if hides_bids else (table_words.caller_note(state, names), upcard)
    return sentences("There is no trump" if state.trump == NO_TRUMP else suit, *about)


def trick(state: PublicState, names: PlayerNames) -> str:
    """The trick on the table, or else the last one."""
    plays = state.trick or (state.tricks[-1] if state.tricks else ())
    if not plays:
        return "No card has been played yet."
    cards = (
        f"{names.name(seat)} {'played' if number else 'led'} the {card.label}"
        for number, (seat, card) in enumerate(plays)
    )
    best = winning_play(plays, state.trump).seat
    if state.trick:
        return sentences(*cards, f"{names.does(best, 'hold')} the trick so far")
    return sentences("The last trick", *cards, f"{names.name(best)} took it")

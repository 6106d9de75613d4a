"""How the cards in play came to differ from those dealt, in sentences."""

from game.engine.cards import Card
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.text import table_words
from game.text.player_names import PlayerNames
from game.text.table_words import card_list


def exchanges(hand: Hand, names: PlayerNames, guessed: frozenset[Card]) -> list[str]:
    lines = [] if hand.taker is not None else [f"The {table_words.upcard_note(hand, names)}."]
    for turn in hand.log:
        name, move = names.name(turn.seat), turn.move
        cards = "a card" if guessed & set(move.cards) else f"the {card_list(move.cards)}"
        if move.verb == Verb.FARM:
            lines.append(f"{name} swapped {cards} with the kitty.")
        elif move.verb == Verb.GIVE:
            lines.append(f"{name} passed {cards} across.")
        elif move.verb == Verb.DISCARD:
            picked = turn is hand.made(Verb.DISCARD) and turn.seat == hand.taker
            taking = f"picked up the {hand.upcard.label} and " * picked
            lines.append(f"{name} {taking}discarded {cards}.")
    return lines

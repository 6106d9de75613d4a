"""What a game adds to its people's statistics."""

from game.engine.dealing import deal
from game.engine.hand import Hand
from game.store.record import Record


def own_hands(record: Record) -> list[Hand]:
    """The finished hands that the game's seed deals: not those copied from another game."""
    game = record.game
    return [
        hand
        for number, hand in enumerate(game.hands)
        if hand.is_over and hand.dealt == deal(game.rules, game.seed, number, hand.dealer).dealt
    ]

"""Playing a file's deals again, move by move."""

from game.engine import EuchreError, Move, Rules
from game.engine.checks import checked_score
from game.engine.game import Game
from game.engine.hand import Hand
from game.engine.scoring import Score
from game.records.errors import RecordError
from game.records.written_deal import WrittenDeal


def replayed_game(
    rules: Rules, seed: int, start: list[int] | None, deals: list[WrittenDeal]
) -> Game:
    game = Game(seed, ())
    score = checked_score(rules, start)
    for number, deal in enumerate(deals, 1):
        if game.hands and (reason := why_no_next_deal(game, deal.dealer)):
            raise RecordError(f"deal {number}: {reason}")
        game = Game(seed, (*game.hands, _replayed_hand(rules, score, deal, number)))
        score = game.score
    return game


def why_no_next_deal(game: Game, dealer: int) -> str:
    """Why a file cannot go on with a deal by this seat; empty if it can."""
    if not game.hand.is_over:
        return "the deal before it is not finished"
    if game.is_over:
        rules = game.rules
        length = f"{rules.hands} hands" if rules.hands else f"{rules.target} points"
        return f"the game was already over: it is a game of {length}"
    if dealer != game.next_dealer:
        return f"the dealer must be seat {game.next_dealer}, not seat {dealer}"
    return ""


def _replayed_hand(rules: Rules, score: Score, deal: WrittenDeal, number: int) -> Hand:
    try:
        hand = Hand.from_cards(rules, deal.dealer, deal.hands, deal.upcard, deal.kitty, score)
    except EuchreError as error:
        raise RecordError(f"deal {number}: {error}") from None
    for count, text in enumerate(deal.moves, 1):
        place = f"deal {number}, move {count}"
        try:
            move = Move.parse(text)
            place += f" ({move})" if hand.is_over else f" ({move}) by seat {hand.turn}"
            hand = hand.after(move)
        except EuchreError as error:
            raise RecordError(f"{place}: {error}") from None
    return hand

"""Three players: the two defenders are allies for a hand, but rivals for the game."""

from game.ai.book.advice import convention
from game.ai.book.reading import PlayFacts
from game.engine.cards import HAND_SIZE, Card
from game.engine.scoring import TRICKS_TO_MAKE, winning_side


def _winner_if(table: PlayFacts, tricks: int) -> int | None:
    """Who wins the game if the caller takes so many tricks."""
    view = table.view
    score = tuple(map(sum, zip(view.score, view.points_if(tricks), strict=True)))
    return winning_side(view.rules, score)


@convention(
    "Let the caller make it",
    "A euchre would win the game for the other defender, so try to lose tricks: play the {card}.",
)
def let_the_caller_make_it(table: PlayFacts) -> Card | None:
    if table.view.rules.players != 3 or table.making or table.lost >= TRICKS_TO_MAKE:
        return None
    if _winner_if(table, 1) != table.partner or _winner_if(table, TRICKS_TO_MAKE) is not None:
        return None
    if not table.won and _winner_if(table, HAND_SIZE) is not None:
        return None  # the march must be stopped first
    if table.view.trick and table.best.seat == table.maker:
        losing = [card for card in table.legal if card not in table.takers]
        return losing[-1] if losing else table.legal[-1]
    return table.legal[0]

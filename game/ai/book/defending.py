"""Whether to defend alone against a loner."""

from game.ai.book import house_weights, stakes
from game.ai.book.advice import Advice, Convention
from game.ai.book.bid_reasons import odds
from game.ai.book.hand_value import defence_features, outlook
from game.engine.cards import NO_TRUMP
from game.engine.moves import DEFEND_ALONE, PASS
from game.engine.view import View


def defend(view: View) -> Advice:
    if view.trump == NO_TRUMP:
        why = "With no trump you cannot trump in, and partner may stop a suit that you cannot."
        return Advice(PASS, Convention("Two against one", why))
    lone, helped = (
        outlook(defence_features(view, alone), alone, house_weights.DEFENCE)
        for alone in (True, False)
    )
    lone_swings, swings = stakes.defence_swings(view, True), stakes.defence_swings(view, False)
    if stakes.needs(view)[0] <= swings[2]:
        why = "A euchre with partner's help would win the game, so defending alone gains nothing."
        return Advice(PASS, Convention("Two points will do", why))
    euchres = f"On your own you euchre the loner {odds(lone.makes)}"
    if stakes.worth(view, lone, lone_swings) > stakes.worth(view, helped, swings):
        why = f"{euchres}, and that scores {lone_swings[2]} instead of {swings[2]}."
        return Advice(DEFEND_ALONE, Convention("Double the euchre", why))
    why = f"{euchres}, and partner may hold a trick that you need."
    return Advice(PASS, Convention("Two against one", why))

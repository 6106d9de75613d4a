"""Every move of a hand so far, as one seat saw it."""

from game.engine.cards import SUIT_NAMES
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn
from game.engine.view import View
from game.text.move_stories import past_tense_of
from game.text.player_names import PlayerNames
from game.text.table_words import card_list


def hand_log(view: View, names: PlayerNames) -> list[str]:
    """A move only ever adds lines at the end."""
    lines = [f"{names.name(view.dealer)} dealt, and turned up the {view.upcard.label}."]
    played = 0
    for turn in view.log:
        is_lead = played % len(view.active_seats) == 0
        lines.append(f"{names.name(turn.seat)} {_what_was_done(view, turn, is_lead)}.")
        if turn.phase is Phase.PLAY:
            played += 1
            trick, rest = divmod(played, len(view.active_seats))
            if not rest:
                lines.append(f"{names.name(view.trick_winners[trick - 1])} took the trick.")
    return lines


def _what_was_done(view: View, turn: Turn, is_lead: bool) -> str:
    move = turn.move
    if move.is_hidden:
        return "gave a card" if move.verb == Verb.GIVE else "discarded a card"
    if move.verb == Verb.FARM:
        return f"swapped {card_list(move.cards)} with the kitty"
    if move.verb == Verb.PASS and turn.phase is Phase.ROUND_ONE and turn.seat == view.dealer:
        return f"turned {SUIT_NAMES[view.turned_suit]} down"
    return past_tense_of(move, turn.phase, is_lead)

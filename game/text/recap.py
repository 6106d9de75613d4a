"""What a person missed while the laptop was with the others."""

from collections.abc import Sequence
from itertools import takewhile

from game.engine.cards import SUIT_NAMES
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn, winning_play
from game.engine.view import View
from game.text.phrases import counted, listed
from game.text.player_names import PlayerNames
from game.text.table_words import card_list

MOST_LINES = 6


def recap(view: View, names: PlayerNames, earlier_hands: Sequence[View] = ()) -> list[str]:
    """What has happened since the viewer's last move: any points scored, and then the moves."""
    moves = _moves(view, names)
    if _has_moved(view.seat, view) or not earlier_hands:
        return moves[-MOST_LINES:]
    # The partner of a loner may have had no turn at all.
    sat_out = [*takewhile(lambda hand: not _has_moved(view.seat, hand), earlier_hands[::-1])]
    return [_points(earlier_hands[-1 - len(sat_out) :], names), *moves[2 - MOST_LINES :]]


def _has_moved(seat: int | None, hand: View) -> bool:
    return any(turn.seat == seat for turn in hand.log)


def _points(hands: Sequence[View], names: PlayerNames) -> str:
    totals = map(sum, zip(*(hand.points for hand in hands), strict=True))
    scored = [f"{counted(n, 'point')} to {names.side(side)}" for side, n in enumerate(totals) if n]
    when = "Last hand" if len(hands) == 1 else f"Last {len(hands)} hands"
    return f"{when}: {', '.join(scored) or 'no score'}."


def _moves(view: View, names: PlayerNames) -> list[str]:
    """The public moves since the viewer's own last one in this hand, oldest first."""
    own = [number for number, turn in enumerate(view.log) if turn.seat == view.seat]
    since = own[-1] if own else -1
    lines = [] if own else [f"{_who(view, names, view.dealer)} turned up the {view.upcard.label}."]
    passers: list[int] = []
    played = 0
    for number, turn in enumerate(view.log):
        played += turn.phase is Phase.PLAY
        turns_down = turn.phase is Phase.ROUND_ONE and turn.seat == view.dealer
        if number > since and turn.move.verb == Verb.PASS and not turns_down:
            passers.append(turn.seat)
            continue
        if passers:
            lines.append(f"{listed([*map(names.name, passers)])} passed.")
            passers = []
        if number > since:
            lines += _move_line(view, names, turn, played)
        trick, rest = divmod(played, len(view.active_seats))
        if number >= since and since < len(view.log) - 1 and turn.phase is Phase.PLAY and not rest:
            seat, card = winning_play(view.tricks[trick - 1], view.trump)
            lines.append(f"{_who(view, names, seat)} won a trick with {card.label}.")
    if passers:
        lines.append(f"{listed([*map(names.name, passers)])} passed.")
    return lines


def _who(view: View, names: PlayerNames, seat: int) -> str:
    return "You" if seat == view.seat else names.name(seat)


def _move_line(view: View, names: PlayerNames, turn: Turn, played: int) -> list[str]:
    name, move = names.name(turn.seat), turn.move
    match move.verb:
        case Verb.PASS:
            return [f"{name} turned it down."]
        case Verb.CALL:
            return [f"{name} called {SUIT_NAMES[move.suit]}{', alone' * move.alone}."]
        case Verb.NAME:
            return [f"{name} named {SUIT_NAMES[move.suit]}."]
        case Verb.DEFEND:
            return [f"{name} defends alone."]
        case Verb.FARM:
            return [f"{name} swapped {card_list(move.cards)}."]
        case Verb.GIVE:
            return [f"{name} gave a card."]
        case Verb.DISCARD if turn is view.made(Verb.DISCARD) and turn.seat == view.taker:
            return [f"{name} picked up {view.upcard.label}."]
        case Verb.PLAY:
            place = (played - 1) % len(view.active_seats)
            led = view.plays[played - 1 - place].card.effective_suit(view.trump)
            if move.card.effective_suit(view.trump) != led:
                return [f"{name} had no {SUIT_NAMES[led]}: {move.card.label}."]
            return [] if place else [f"{name} led {move.card.label}."]
        case _:
            return []

"""Positions that are the same but for the names of the suits, and moves that do the same."""

from game.engine.cards import Card, Cards
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, winning_play
from game.engine.renaming import RENAMINGS, Renaming, renamed_card, renamed_move, renamed_view
from game.engine.view import View


def _first_in_order(view: View) -> list[Renaming]:
    """The renamings that spell the position first. There are several if two suits are alike."""
    found = list(RENAMINGS)
    parts: list[Cards | Move] = [(view.upcard,), view.dealt, *view.moves]
    for part in (*parts, *((card,) for card in view.received)):
        if len(found) > 1:
            spelled = [
                str(renamed_move(part, renaming))
                if isinstance(part, Move)
                else str(sorted(str(renamed_card(card, renaming)) for card in part))
                for renaming in found
            ]
            found = [r for r, words in zip(found, spelled, strict=True) if words == min(spelled)]
    return found


def standard_form(view: View) -> tuple[View, Renaming]:
    """The one position that stands for all its renamings, and the renaming that leads back."""
    there = min(_first_in_order(view), key=lambda r: [renamed_card(c, r) for c in view.dealt])
    steps = view.rules.players - 1 - view.dealer
    return renamed_view(view, there, steps), {new: old for old, new in there.items()}


def equal_moves(view: View, usual: Move) -> dict[Move, Move]:
    """For each legal move of a standard form, the one that stands for all that do the same.

    That is `usual` if it is among them. Otherwise it is the highest card to lead or to give, and
    the lowest to follow with or to discard.
    """
    moves = view.legal_moves()
    is_top_first = view.phase is Phase.GIVE or (view.phase is Phase.PLAY and not view.trick)
    mirrors = _first_in_order(view)  # they only swap suits that nothing tells apart
    between = _cards_that_matter(view) if view.trump else set()

    def likeness(move: Move) -> object:
        if move.verb not in (Verb.PLAY, Verb.DISCARD, Verb.GIVE):
            return str(move)
        suit = move.card.effective_suit(view.trump)
        rivals = (card for card in between if card.effective_suit(view.trump) == suit)
        return suit, sum(card.beats(move.card, view.trump) for card in rivals)

    def preference(move: Move) -> tuple[bool, int]:
        height = move.card.height(view.trump) if len(move.cards) == 1 else 0
        return move != usual, -height if is_top_first else height

    kinds = {move: frozenset(likeness(renamed_move(move, r)) for r in mirrors) for move in moves}
    first = {kinds[move]: move for move in sorted(moves, key=preference)[::-1]}
    return {move: first[kinds[move]] for move in moves}


def _cards_that_matter(view: View) -> set[Card]:
    """Those that another player may yet play, and the one that is winning the trick."""
    others = (seat for seat in view.active_seats if seat != view.seat)
    cards = {card for seat in others for card in view.could_hold(seat)}
    if view.trick:
        cards.add(winning_play(view.trick, view.trump).card)
    return cards

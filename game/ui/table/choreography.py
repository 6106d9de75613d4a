"""The beats that show a deal or a move."""

from collections import Counter
from dataclasses import replace

from game.engine.cards import HAND_SIZE
from game.engine.dealing import packets
from game.engine.table import Phase
from game.engine.view import View
from game.ui.table.shot import Moment, Shot, Slot, Zone, backs, shot_of
from game.ui.table.timeline import Beat

TRICK_REST = 0.95


def deck_shot(view: View, bottom: int, zone: Zone = Zone.DECK) -> Shot:
    return Shot(view, bottom, Moment.DEAL, tuple(backs(zone, view.dealer, len(view.rules.deck))))


def deal_beats(view: View, bottom: int) -> list[Beat]:
    deck, final = deck_shot(view, bottom), shot_of(view, bottom)
    beats = [
        Beat(deck, 0.35),
        Beat(deck_shot(view, bottom, Zone.CUT), 0.14, sound="shuffle"),
        Beat(deck, 0.42, stagger=0.7),
    ]
    dealt: Counter[int] = Counter()
    for seat, size in packets(view.rules, view.dealer):
        dealt[seat] += size
        hands = [Slot(Zone.HAND, s, n, HAND_SIZE) for s in dealt for n in range(dealt[s])]
        slots = (*deck.slots[: -len(hands)], *hands)
        beats.append(Beat(replace(deck, slots=slots), 0.17, sound="deal", stagger=0.25))
    covered = tuple(s._replace(card=None) if s.zone is Zone.KITTY else s for s in final.slots)
    return [*beats, Beat(replace(deck, slots=covered)), Beat(final, 0.32, 0.15, "flip")]


def move_beats(before: Shot, view: View) -> list[Beat]:
    """From the table as it stood, to the view after one more move."""
    turn, final = view.log[-1], shot_of(view, before.bottom)
    if turn.move.cards or turn.move.is_hidden:
        return _card_beats(final) if turn.phase is Phase.PLAY else [Beat(final, 0.4, sound="play")]
    spoken = replace(before, bids=(*before.bids, turn))
    if turn.move.verb == "call":
        return [Beat(spoken, 0, 0.65, "call"), Beat(final, 0.5, sound="flip")]
    if view.turned_down != before.view.turned_down:
        return [Beat(spoken, 0, 0.6, "knock"), Beat(final, 0.4, sound="flip")]
    return [Beat(final, 0.22, sound="knock")]


def _card_beats(final: Shot) -> list[Beat]:
    view = final.view
    if view.trick:
        return [Beat(final, 0.28, sound="play")]
    full = shot_of(view, final.bottom, hold_trick=True)
    swept = replace(full, slots=final.slots)
    beats = [Beat(full, 0.28, TRICK_REST, "play"), Beat(swept, 0.4, sound="sweep", stagger=0.15)]
    return [*beats, Beat(final, 0, sound=_result_sound(view))]


def _result_sound(view: View) -> str:
    if not view.is_over or view.maker is None:
        return ""
    return "call" if view.points[view.rules.side(view.maker)] else "euchre"

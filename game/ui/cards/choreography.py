"""The steps that show a deal or a move."""

from collections import Counter
from dataclasses import replace

from game.engine.cards import HAND_SIZE
from game.engine.dealing import packets
from game.engine.moves import Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.ui.cards.snapshot import (
    USUAL,
    HandStyle,
    Moment,
    Slot,
    TableSnapshot,
    Zone,
    backs,
    snapshot_of,
    sorted_again,
    stack,
)
from game.ui.cards.timeline import AnimationStep

TRICK_REST = 0.95


def deck_snapshot(view: View, bottom: int, zone: Zone = Zone.DECK) -> TableSnapshot:
    return TableSnapshot(
        view, bottom, Moment.DEAL, tuple(backs(zone, view.dealer, len(view.rules.deck)))
    )


def deal_steps(view: View, bottom: int, style: HandStyle = USUAL) -> list[AnimationStep]:
    deck = replace(deck_snapshot(view, bottom), style=style)
    final = snapshot_of(view, bottom, style=style)
    steps = [
        AnimationStep(deck, 0.35),
        AnimationStep(
            replace(deck_snapshot(view, bottom, Zone.CUT), style=style), 0.14, sound="shuffle"
        ),
        AnimationStep(deck, 0.42, stagger=0.7),
    ]
    dealt: Counter[int] = Counter()
    for seat, size in packets(view.rules, view.dealer):
        dealt[seat] += size
        hands = [Slot(Zone.HAND, s, n, HAND_SIZE) for s in dealt for n in range(dealt[s])]
        slots = (*deck.slots[: -len(hands)], *hands)
        steps.append(AnimationStep(replace(deck, slots=slots), 0.17, sound="deal", stagger=0.25))
    covered = tuple(s._replace(card=None) if s.zone is Zone.KITTY else s for s in final.slots)
    return [
        *steps,
        AnimationStep(sorted_again(replace(deck, slots=covered))),
        AnimationStep(final, 0.32, 0.15, "flip"),
    ]


def move_steps(before: TableSnapshot, view: View, style: HandStyle = USUAL) -> list[AnimationStep]:
    """From the table as it stood, to the view after one more move."""
    turn, final = view.log[-1], snapshot_of(view, before.bottom, style=style)
    if turn.move.verb in (Verb.FARM, Verb.REDEAL):
        return _showing_steps(before, final)
    if turn.move.cards or turn.move.is_hidden:
        return (
            _card_steps(final)
            if turn.phase is Phase.PLAY
            else [AnimationStep(final, 0.4, sound="play")]
        )
    spoken = replace(before, bids=(*before.bids, turn))
    if turn.move.verb != Verb.PASS:
        return [AnimationStep(spoken, 0, 0.65, "call"), AnimationStep(final, 0.5, sound="flip")]
    if view.phase != before.view.phase:
        return [AnimationStep(spoken, 0, 0.6, "knock"), AnimationStep(final, 0.4, sound="flip")]
    return [AnimationStep(final, 0.22, sound="knock")]


def _showing_steps(before: TableSnapshot, final: TableSnapshot) -> list[AnimationStep]:
    """A poor hand is laid on the table; a farmer's three then go under, and three come back."""
    seat, _, move = turn = final.view.log[-1]
    cards = move.cards or final.view.shown
    held = [slot.card for slot in before.slots if (slot.zone, slot.seat) == (Zone.HAND, seat)]
    kept = [card for card in held if card not in cards][: HAND_SIZE - len(cards)]
    others = [slot for slot in before.slots if (slot.zone, slot.seat) != (Zone.HAND, seat)]
    slots = (*others, *stack(Zone.HAND, seat, kept), *stack(Zone.SHOWN, seat, cards))
    shown = replace(before, moment=Moment.SHOW, slots=slots, bids=(*before.bids, turn))
    steps = [AnimationStep(shown, 0.4, 1.8, "flip")]
    if move.verb == Verb.FARM:
        kitty = [slot.card for slot in others if slot.zone is Zone.KITTY]
        rest = [slot for slot in slots if slot.zone not in (Zone.KITTY, Zone.SHOWN)]
        under = (*stack(Zone.KITTY, 0, [None, None, None, *kitty]), *rest)
        steps.append(AnimationStep(replace(shown, slots=under), 0.4, 0.1, "sweep"))
    return [*steps, AnimationStep(final, 0.45, sound="deal", stagger=0.3)]


def reveal_steps(covered: TableSnapshot, view: View) -> list[AnimationStep]:
    """The table turns to the viewer before their hand is turned face up."""
    assert view.seat is not None
    turn = [AnimationStep(replace(covered, bottom=view.seat), 0.42)] * (view.seat != covered.bottom)
    final = snapshot_of(view, view.seat, style=covered.style)
    return [*turn, AnimationStep(final, 0.2, sound="flip")]


def _card_steps(final: TableSnapshot) -> list[AnimationStep]:
    view = final.view
    if view.trick:
        return [AnimationStep(final, 0.28, sound="play")]
    full = snapshot_of(view, final.bottom, hold_trick=True, style=final.style)
    swept = replace(full, slots=final.slots)
    steps = [
        AnimationStep(full, 0.28, TRICK_REST, "play", may_hold=True),
        AnimationStep(swept, 0.4, sound="sweep", stagger=0.15),
    ]
    return [*steps, AnimationStep(final, 0)]

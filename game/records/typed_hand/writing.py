"""Writes what a seat knows as a typed hand."""

from collections.abc import Iterable

from game.engine.cards import SUIT_NAMES, Card
from game.engine.moves import Verb
from game.engine.public_state import Phase, Turn
from game.engine.rules import PRESETS, Rules
from game.engine.switches import spell
from game.engine.view import View
from game.records.typed_hand.lines import Label
from game.records.typed_hand.seats import own_score, own_seat

CARD_VERBS = (Verb.DISCARD, Verb.GIVE, Verb.PLAY)


def write(view: View) -> str:
    """Whoever dealt, seats are counted from the dealer's left."""
    rules, seat = view.rules, view.seat
    assert seat is not None

    def own(verb: Verb) -> str:
        return _cards(t.move.card for t in view.log if t.seat == seat and t.move.verb == verb)

    tricks = (_cards(play.card for play in trick) for trick in (*view.tricks, view.trick) if trick)
    values = {
        Label.RULES: _rules(rules),
        Label.SEAT: str(own_seat(view) + 1),
        Label.SCORE: "-".join(map(str, own_score(view))),
        Label.UP: view.upcard.label,
        Label.HAND: _cards(view.dealt),
        Label.BIDS: ", ".join(_bid(turn) for turn in view.log if turn.move.verb not in CARD_VERBS),
        Label.RECEIVED: _cards(view.received),
        Label.DISCARD: own(Verb.DISCARD),
        Label.GAVE: own(Verb.GIVE),
        Label.PLAY: "\n      ".join(tricks),
    }
    return "".join(f"{label}: {value}\n" for label, value in values.items() if value)


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def _rules(rules: Rules) -> str:
    """The nearest preset and the changes to it. Nothing for the standard rules."""

    def changes(preset: str) -> list[str]:
        base = PRESETS[preset].switches
        return [f"{name}={spell(v)}" for name, v in rules.switches.items() if v != base[name]]

    nearest = min(PRESETS, key=lambda preset: len(changes(preset)))
    return ", ".join([nearest, *changes(nearest)]) if rules.changed_switches else ""


def _bid(turn: Turn) -> str:
    move = turn.move
    match move.verb:
        case Verb.CALL:
            call = "order" if turn.phase is Phase.ROUND_ONE else SUIT_NAMES[move.suit]
            return call + " alone" * move.alone
        case Verb.NAME:
            return f"name {SUIT_NAMES[move.suit]}"
        case Verb.FARM:
            return f"swap {_cards(move.cards)}"
        case _:
            return str(move)

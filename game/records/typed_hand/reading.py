"""Replays a typed hand through the engine, to get what its seat knew."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace

from game.engine import checks
from game.engine.cards import HAND_SIZE, JOKER, Card, Cards, without
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import Score, winning_side
from game.engine.view import View
from game.records.typed_hand import lines, seats, words
from game.records.typed_hand.lines import Label, Line, TypedHandError

Lines = Mapping[Label, list[Line]]
EXAMPLES = {Label.SEAT: "2", Label.UP: "9♥", Label.HAND: "J♥ J♦ A♥ K♣ 9♣"}
CARD_LABELS = {Phase.DISCARD: Label.DISCARD, Phase.GIVE: Label.GAVE, Phase.PLAY: Label.PLAY}


def read(
    text: str,
    rules: Rules | None = None,
    switches: Mapping[str, object] | None = None,
    *,
    needs_turn: bool = False,
) -> View:
    """The dealer is the last seat. Raises `EuchreError`.

    `rules` take the place of a Rules line, and `switches` change either. With `needs_turn`, a
    hand that stops at another seat's turn is refused.
    """
    found = lines.split(text)
    if not found:
        raise TypedHandError("there is no hand in it: it needs lines for Seat, Up and Hand")
    typed_rules = PRESETS["standard"]
    for line in found.get(Label.RULES, ()):
        with line.blamed():
            typed_rules = words.rules(line.value)
    replay = _Replay(found, (rules or typed_rules).with_switches(switches or {}))
    replay.run()
    if needs_turn:
        replay.check_turn()
    return replay.view


def _needed(found: Lines, label: Label) -> Line:
    if label not in found:
        raise TypedHandError(f"there is no {label} line: add one like '{label}: {EXAMPLES[label]}'")
    return found[label][0]


def _cards(line: Line, rules: Rules, count: int | None = None, seen: Cards = ()) -> Cards:
    with line.blamed():
        cards = words.cards(line.value)
        if line.label in (Label.UP, Label.HAND, Label.RECEIVED):
            checks.check_cards(rules, (*seen, *cards))
        for card in cards:
            checks.check_cards(rules, (card,))
    if count is not None and len(cards) != count:
        wanted = "one card" if count == 1 else "the five cards first dealt to you"
        raise line.error(f"give {wanted}, not {len(cards)}")
    return cards


def _score(found: Lines, rules: Rules) -> Score:
    for line in found.get(Label.SCORE, ()):
        with line.blamed():
            ours_first = words.score(line.value, rules)
        if winning_side(rules, ours_first) is not None:
            raise line.error(f"a game to {rules.target} is already over at {line.value}")
        return ours_first
    return (0,) * rules.sides


class _Replay:
    def __init__(self, found: Lines, rules: Rules) -> None:
        self.found, self.rules = found, rules
        self.line = _needed(found, Label.SEAT)  # the last one that was used
        with self.line.blamed():
            self.seat = words.seat(self.line.value, rules)
        (self.upcard,) = _cards(_needed(found, Label.UP), rules, 1)
        is_blind = self.upcard == JOKER and self.seat == rules.players - 1
        self.hand: Cards = ()
        if not is_blind or Label.HAND in found or Label.BIDS in found:
            self.hand = _cards(_needed(found, Label.HAND), rules, HAND_SIZE, (self.upcard,))
        self.received: Cards = ()
        for line in found.get(Label.RECEIVED, ()):
            self.received = _cards(line, rules, seen=(self.upcard, *self.hand))
        self.score = _score(found, rules)
        self.waiting: dict[Label, deque[tuple[Line, Card]]] = {
            label: deque((ln, card) for ln in found.get(label, ()) for card in _cards(ln, rules))
            for label in CARD_LABELS.values()
        }
        self.view = self._opening()

    def _opening(self, *moves: Move) -> View:
        return seats.opening(self.rules, self.seat, self.score, self.hand, self.upcard, moves)

    @property
    def _due(self) -> Cards:
        """The Received line's cards that no move has brought yet."""
        return without(self.received, self.view.received)

    @property
    def _mover(self) -> str:
        assert self.view.turn is not None
        return "you" if self.view.is_my_turn else f"seat {self.view.turn + 1}"

    def run(self) -> None:
        for line in self.found.get(Label.BIDS, ()):
            with line.blamed():
                bids = list(words.bids(line.value))
            for typed, move in bids:
                self._bid(line, typed, move)
        while self._move_on():
            pass
        self._check_all_used()

    def _bid(self, line: Line, typed: str, move: Move) -> None:
        view, self.line = self.view, line
        if view.is_over or view.phase in CARD_LABELS:
            why = f"seat {view.maker + 1} has called" if view.maker is not None else "it is over"
            raise line.error(f"{typed!r} comes after the end of the bidding: {why}")
        if move.verb == Verb.CALL and not move.suit:
            if view.phase is Phase.ROUND_TWO:
                raise line.error(f"{typed!r} by {self._mover}: all passed once, so name the suit")
            move = replace(move, suit=view.turned_suit)
        with line.blamed(f"{typed!r} by {self._mover}"):
            if view.phase is Phase.NAME and move.verb == Verb.NAME:
                self.view = self._opening(move)  # only now may the dealer see the cards
            else:
                self.view = view.after(move, self._due)

    def _move_on(self) -> bool:
        """Make the next move after the bids, if it is given or goes without saying."""
        view = self.view
        if view.phase is Phase.DEFEND and any(self.waiting.values()):
            self.view = view.after(PASS)
            return True
        if view.phase not in CARD_LABELS:
            return False
        verb = Verb(view.phase.value)
        if view.phase is not Phase.PLAY and not view.is_my_turn:
            if verb == Verb.GIVE and view.maker == self.seat and not self._due:
                return False
            self.view = view.after(Move(verb), self._due)
            return True
        if not (waiting := self.waiting[CARD_LABELS[view.phase]]):
            return False
        self.line, card = waiting.popleft()
        if any(card == play.card for play in view.plays):
            raise self.line.error(f"the {card.label} is played twice")
        with self.line.blamed(f"{card.label} by {self._mover}"):
            self.view = view.after(Move(verb, (card,)))
            self.view.check_enough_cards()
        return True

    def _check_all_used(self) -> None:
        if plays := self.waiting[Label.PLAY]:
            line, card = plays[0]
            raise line.error(f"the {card.label} cannot be played: {self._what_is_next()}")
        for label, verb in ((Label.DISCARD, "discard"), (Label.GAVE, "give")):
            for line, card in self.waiting[label]:
                raise line.error(f"you had no turn to {verb} the {card.label}")
        for card in self._due:
            raise self.found[Label.RECEIVED][0].error(f"no move brings you the {card.label}")

    def check_turn(self) -> None:
        if not self.view.is_over and not self.view.is_my_turn:
            raise self.line.error(f"it is not your turn: {self._what_is_next()}")

    def _what_is_next(self) -> str:
        view = self.view
        match view.phase:
            case Phase.OVER:
                return "the hand is over"
            case Phase.DISCARD:
                return "you must discard first, so add a Discard line"
            case Phase.GIVE if view.is_my_turn:
                return "you must give your partner a card first, so add a Gave line"
            case Phase.GIVE:
                return "your partner gives you a card first, so add a Received line"
            case _ if view.sits_out(self.seat):
                return "you sit this hand out, since your partner is alone"
            case Phase.PLAY:
                return f"{self._mover} is to play, so add that card to Play"
            case _ if view.is_my_turn:
                return "you have yet to bid, so add your bid to Bids"
            case _:
                return f"{self._mover} is to bid, so add every bid to Bids, passes too"

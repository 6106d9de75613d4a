"""One person's turn: the controls that it offers, and what they have chosen so far."""

from collections.abc import Callable
from functools import partial

from game.coach.glossary import Term
from game.coach.reasons.reason import Advice
from game.engine.cards import Card, Cards
from game.engine.moves import PASS, Move, Verb
from game.engine.public_state import Phase
from game.engine.view import View
from game.text.hand_order import Order
from game.text.player_names import PlayerNames
from game.text.prompts import needs_flip
from game.ui.cards.layout import LIFT, Layout
from game.ui.cards.snapshot import TableSnapshot, Zone
from game.ui.cards.sorting import sorted_hand
from game.ui.table.prompts import Prompt, prompt_for
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Pose
from game.ui.toolkit.remember import remember_last


class TurnState:
    """It is private to the viewer, and thrown away when they move or the cards are covered."""

    def __init__(self) -> None:
        self.advice: Advice | None = None
        self.refusal = ""
        self.unconfirmed: Move | None = None
        self.flipped = False  # the prompt shows its second page: lone calls, or swaps
        self.picked: Cards = ()  # for a swap
        self.wants_hint = False
        self.pending: Move | None = None  # chosen, and waiting for the tutor's word
        self.objection = ""  # the tutor's, to the pending move
        self.term: Term | None = None  # a word that is new to this person
        # A frame asks for these several times.
        self._prompt, self._controls = remember_last(prompt_for), remember_last(self._lay_out)

    @property
    def awaits_coach(self) -> bool:
        return self.wants_hint or bool(self.pending and not self.objection)

    def prompt(self, snapshot: TableSnapshot, names: PlayerNames) -> Prompt | None:
        return self._prompt(snapshot.view, names, self.flipped, self.picked)

    def advise(self, view: View, advice: Advice) -> None:
        self.advice = advice
        self.offer(view, advice.move)

    def offer(self, view: View, move: Move) -> None:
        """Bring a move's button onto the prompt."""
        self.flipped = needs_flip(view, move)
        self.picked = move.cards if move.verb == Verb.FARM else ()

    def controls(
        self,
        snapshot: TableSnapshot,
        layout: Layout,
        names: PlayerNames,
        play: Callable[[Move], None],
    ) -> list[Control]:
        return list(self._controls(snapshot, layout, self.prompt(snapshot, names), play))

    def _lay_out(
        self,
        snapshot: TableSnapshot,
        layout: Layout,
        prompt: Prompt | None,
        play: Callable[[Move], None],
    ) -> list[Control]:
        if prompt:
            return prompt.controls(layout, play, self._flip, self._pick)
        verb, controls = snapshot.legal_moves[0].verb, []
        for card, pose in own_cards(snapshot, layout).items():
            move, reach = Move(verb, (card,)), pose.nudged(0, -LIFT / 2).rect.inflate(0, LIFT)
            action = partial(play, move)
            controls.append(
                Control(str(move), reach, card.label, action, Look.CARD, angle=pose.angle)
            )
        return controls

    def _flip(self) -> None:
        self.flipped = not self.flipped

    def _pick(self, card: Card) -> None:
        """A fourth card takes the place of the first."""
        others = tuple(each for each in self.picked if each != card)
        self.picked = others if card in self.picked else (*others, card)[-3:]


def own_cards(snapshot: TableSnapshot, layout: Layout) -> dict[Card, Pose]:
    slots = (
        slot for slot in snapshot.slots if (slot.zone, slot.seat) == (Zone.HAND, snapshot.view.seat)
    )
    return {slot.card: layout.pose(slot, snapshot) for slot in slots if slot.card}


def in_focus_order(snapshot: TableSnapshot, controls: list[Control]) -> list[Control]:
    """Without the cards that are dimmed, and with the safest choice first."""
    if not controls:
        return []
    barred = {str(Move(Verb.PLAY, (card,))) for card in snapshot.barred}
    controls = [control for control in controls if control.key not in barred]
    first = str(PASS)
    if snapshot.legal_moves and snapshot.view.phase is Phase.DISCARD and not snapshot.style.is_real:
        # The low card of the suit that lies farthest from the trumps.
        first = str(Move(Verb.DISCARD, sorted_hand(snapshot.view, Order())[-1:]))
    return sorted(controls, key=lambda control: control.key != first)

"""One person's turn: the controls that it offers, and what they have chosen so far."""

from collections.abc import Callable
from functools import partial

from game.ai.book import Advice
from game.engine.cards import Card
from game.engine.moves import PASS, Move
from game.engine.table import Phase
from game.ui import appearance
from game.ui.controls import Control, Look
from game.ui.paint.canvas import Pose
from game.ui.table.layout import LIFT, Layout
from game.ui.table.prompts import Prompt, needs_flip, prompt_for
from game.ui.table.shot import Shot, Zone
from game.ui.table.sorting import Order, sorted_hand
from game.ui.words import Cast


class Turn:
    """It is private to the viewer, and thrown away when they move or the cards are covered."""

    def __init__(self) -> None:
        self.advice: Advice | None = None
        self.refusal = ""
        self.unconfirmed: Move | None = None
        self.flipped = False
        self.wants_hint = False
        self.pending: Move | None = None  # chosen, and waiting for the tutor's word
        self.objection = ""  # the tutor's, to the pending move
        self.term: tuple[str, str] | None = None  # a new word, and its meaning
        self._asked: object = None
        self._prompt: Prompt | None = None

    def prompt(self, shot: Shot, cast: Cast) -> Prompt | None:
        """Remembered, since a frame asks several times."""
        if self._asked != (asked := (shot.view, self.flipped, appearance.current)):
            self._asked, self._prompt = asked, prompt_for(shot.view, cast, self.flipped)
        return self._prompt

    def advise(self, shot: Shot, advice: Advice) -> None:
        self.advice, self.flipped = advice, needs_flip(shot.view, advice.move)

    def controls(
        self, shot: Shot, layout: Layout, cast: Cast, play: Callable[[Move], None]
    ) -> list[Control]:
        if prompt := self.prompt(shot, cast):
            return prompt.controls(layout, play, self.flipped, self._flip)
        verb, controls = shot.legal_moves[0].verb, []
        for card, pose in own_cards(shot, layout).items():
            move, reach = Move(verb, (card,)), pose.nudged(0, -LIFT / 2).rect.inflate(0, LIFT)
            action = partial(play, move)
            controls.append(
                Control(str(move), reach, card.label, action, Look.CARD, angle=pose.angle)
            )
        return controls

    def _flip(self) -> None:
        self.flipped = not self.flipped


def own_cards(shot: Shot, layout: Layout) -> dict[Card, Pose]:
    slots = (slot for slot in shot.slots if slot.zone is Zone.HAND)
    return {slot.card: layout.pose(slot, shot) for slot in slots if slot.card}


def in_focus_order(shot: Shot, controls: list[Control]) -> list[Control]:
    """Without the cards that may not be played, and with the safest choice first."""
    if not controls:
        return []
    legal = set(map(str, shot.legal_moves))
    controls = [c for c in controls if c.look is not Look.CARD or c.key in legal]
    first = str(PASS)
    if legal and shot.view.phase is Phase.DISCARD:
        # The low card of the suit that lies farthest from the trumps.
        first = str(Move("discard", sorted_hand(shot.view, Order())[-1:]))
    return sorted(controls, key=lambda control: control.key != first)

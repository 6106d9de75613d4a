"""How the player's own cards answer the hand: lifting, dragging and shaking."""

import math

from pygame import Vector2

from game.engine.cards import Card
from game.ui.cards.layout import LIFT
from game.ui.toolkit import appearance
from game.ui.toolkit.paint.canvas import Point, Pose

LIFT_SECONDS = 0.09
SHAKE_SECONDS = 0.4
DRAG_SLACK = 12  # a shaky click is still a click
THROW = 60  # how far up a card must be dragged to be played


class CardDrag:
    def __init__(self) -> None:
        self._lifts: dict[Card, float] = {}
        self._shaken: Card | None = None
        self._shake_left = 0.0
        self._held: Card | None = None
        self._start, self._pull = Vector2(), Vector2()
        self._has_travelled = False

    @property
    def dragged(self) -> Card | None:
        return self._held if self._pull.length() > DRAG_SLACK else None

    @property
    def is_thrown(self) -> bool:
        return self._pull.y < -THROW

    @property
    def is_tap(self) -> bool:
        """Whether the press was a click, and not a drag that was taken back."""
        return not self._has_travelled

    def is_moving(self, raised: Card | None) -> bool:
        return self._shake_left > 0 or self._lifts != ({raised: 1} if raised else {})

    def take(self, card: Card, point: Point) -> None:
        self._held, self._start, self._pull = card, Vector2(point), Vector2()

    def drag(self, point: Point) -> None:
        self._pull = Vector2(point) - self._start
        self._has_travelled |= self._held is not None and self._pull.length() > 3 * DRAG_SLACK

    def let_go(self) -> None:
        self._held, self._has_travelled = None, False

    def shake(self, card: Card) -> None:
        if not appearance.current.reduced_motion:
            self._shaken, self._shake_left = card, SHAKE_SECONDS

    def update(self, seconds: float, raised: Card | None, instant: bool) -> None:
        self._shake_left = max(0, self._shake_left - seconds)
        step = 1 if instant or appearance.current.reduced_motion else seconds / LIFT_SECONDS
        lifts = {card: lift - step for card, lift in self._lifts.items() if lift > step}
        if raised:
            lifts[raised] = min(1, self._lifts.get(raised, 0) + step)
        self._lifts = lifts

    def pose(self, card: Card, resting: Pose) -> Pose:
        pose = resting.nudged(0, -LIFT * self._lifts.get(card, 0))
        if card == self.dragged:
            return Pose(pose.x + self._pull.x, pose.y + self._pull.y, pose.height)
        if card == self._shaken:
            left = self._shake_left / SHAKE_SECONDS
            return pose.nudged(10 * left * math.sin(left * 6 * math.pi), 0)
        return pose

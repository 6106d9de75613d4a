"""The playable table: a component that a game, a lesson and a puzzle each hold."""

from collections.abc import Callable
from typing import Protocol

from pygame import FRect

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.view import View
from game.storage.aids import NO_AIDS, Aids
from game.text.player_names import PlayerNames
from game.ui.cards.board_layout import BoardLayout, board_for
from game.ui.cards.layout import Layout, layout_for
from game.ui.cards.snapshot import TableSnapshot, Zone
from game.ui.cards.sprites import Sprite
from game.ui.cards.timeline import Timeline
from game.ui.table import lines
from game.ui.table.card_drag import CardDrag
from game.ui.table.notes import Line
from game.ui.table.picture import Picture
from game.ui.table.prompts import Prompt
from game.ui.table.status import Status, Wait
from game.ui.table.turn import TurnState, own_cards
from game.ui.toolkit import appearance
from game.ui.toolkit.paint.canvas import Pose
from game.ui.toolkit.scene import Host


class Controller(Protocol):
    """What moves a table's cards. For a match, it is a `TableController`."""

    timeline: Timeline
    is_paused: bool

    @property
    def wait(self) -> Wait: ...

    @property
    def status(self) -> Status: ...

    @property
    def is_moving(self) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def skip(self) -> None: ...


class Table:
    def __init__(
        self,
        host: Host,
        controller: Controller,
        names: PlayerNames,
        adjust_layout: Callable[[Layout], None] | None = None,
    ) -> None:
        self._host, self._adjust_layout = host, adjust_layout
        self.controller, self.names = controller, names
        self.new_turn()

    def new_turn(self) -> None:
        self.turn, self.card_drag = TurnState(), CardDrag()

    @property
    def rules(self) -> Rules:
        return self.names.rules

    @property
    def snapshot(self) -> TableSnapshot:
        return self.controller.timeline.snapshot

    @property
    def view(self) -> View:
        """The position on show, which may lag behind the game while cards move."""
        return self.snapshot.view

    @property
    def layout(self) -> Layout:
        size, players = self._host.rect.size, self.rules.players
        is_double = appearance.current.is_double
        layout = (board_for(size, players) if is_double else layout_for(size, players)).copy()
        if self.snapshot.style.open_hands:
            layout.spread_hands()
        if self._adjust_layout and not is_double:
            self._adjust_layout(layout)
        return layout

    @property
    def side_column(self) -> FRect | None:
        layout = self.layout
        return layout.column if isinstance(layout, BoardLayout) else None

    @property
    def prompt(self) -> Prompt | None:
        is_due = self.controller.wait is Wait.MOVE
        return self.turn.prompt(self.snapshot, self.names) if is_due else None

    def card_poses(self) -> dict[Card, Pose]:
        """Where the viewer's cards are just now, lifted or dragged."""
        resting = own_cards(self.snapshot, self.layout)
        return {card: self.card_drag.pose(card, pose) for card, pose in resting.items()}

    def picture(
        self, chosen: Card | None, aids: Aids = NO_AIDS, explains_tricks: bool = False
    ) -> Picture:
        """Everything that the painter needs for this frame."""
        layout, turn, names, view = self.layout, self.turn, self.names, self.view
        wait, status = self.controller.wait, self.controller.status
        landed = self.controller.timeline.landed
        if note := lines.corner_note(layout, landed, names, turn, wait, status, aids):
            layout.make_room(note.rect)
        if note and turn.objection:
            line = Line(note.overflow, is_urgent=True)
        elif turn.pending:
            line = Line(lines.CHECKING)
        else:
            line = lines.urgent_line(landed, names, turn, wait) or Line(
                lines.plain_line(landed, names, wait, status, explains_tricks),
                aside=lines.WHY_NOT * bool(turn.advice and len(view.legal_moves()) > 1),
            )
        return Picture(
            layout=layout,
            timeline=self.controller.timeline,
            sprites=self._sprites(layout),
            names=names,
            wait=wait,
            status=status,
            aids=aids,
            chosen=chosen,
            advised=turn.advice.move.cards if turn.advice else (),
            advice_tag="Better" if turn.objection else "Hint",
            line=line,
            note=note,
            prompt=None if turn.pending else self.prompt,
        )

    def _sprites(self, layout: Layout) -> list[Sprite]:
        sprites, drag = self.controller.timeline.sprites(layout), self.card_drag
        if self.controller.wait is not Wait.MOVE:
            return sprites
        return [
            sprite._replace(pose=drag.pose(card, sprite.pose), in_flight=card == drag.dragged)
            if (card := sprite.card) and sprite.slot.zone is Zone.HAND
            else sprite
            for sprite in sprites
        ]

"""Keeps the game going: commits each move, then has the timeline show it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.cards import Card
from game.engine.moves import Move
from game.session.session import Session
from game.ui.paint.canvas import Pose
from game.ui.table import choreography
from game.ui.table.shot import Shot, shot_of
from game.ui.table.timeline import Beat, Timeline

if TYPE_CHECKING:
    from game.ui.stage import Stage

BOT_PAUSE = 0.5  # the same whatever the bot holds
RESULT_SECONDS = 3.2  # with the last trick's rest and sweep, under five in all


class Director:
    def __init__(self, stage: "Stage", session: Session) -> None:
        self.stage, self.session = stage, session
        self.is_finished = False
        self._waited = 0.0
        view, bottom = session.view(), session.viewer or 0
        self.timeline = Timeline(shot_of(view, bottom), stage.sound)
        if not view.log:
            self.timeline.cut_to(choreography.deck_shot(view, bottom))
            self._show(choreography.deal_beats(view, bottom)[1:])

    @property
    def shot(self) -> Shot:
        return self.timeline.shot

    @property
    def awaits_move(self) -> bool:
        """Whether the viewer is to act, and can see so."""
        return not self.timeline.is_busy and self.shot.view.is_my_turn

    @property
    def shows_result(self) -> bool:
        return not self.timeline.is_busy and self.shot.view.is_over

    @property
    def is_moving(self) -> bool:
        if self.shows_result:
            return self._deals_itself
        return not self.awaits_move

    def update(self, seconds: float) -> None:
        pace = self.stage.pace
        if self.timeline.is_busy:
            if pace:
                self.timeline.update(seconds / pace)
            else:
                self.timeline.skip()
            if self.awaits_move:
                self.stage.guard()  # a click meant to skip must not answer the prompt
            return
        self._waited += seconds
        if self.shows_result:
            # People need time to read at any speed.
            patience = RESULT_SECONDS * (max(1, pace) if self.session.people else pace)
            if self._deals_itself and self._waited >= patience:
                self.move_on()
        elif (move := self.session.bot_move(self.stage.thinker)) and (
            self._waited >= BOT_PAUSE * pace
        ):
            self.play(move)

    def play(self, move: Move, lifted: Mapping[Card, Pose] | None = None) -> None:
        """Raises `IllegalMove`. `lifted` says where the player's cards were let go."""
        self.session.play(move)
        first, *rest = choreography.move_beats(self.shot, self.session.view())
        self._show([replace(first, lifted=lifted or {}), *rest])

    def move_on(self) -> None:
        """Leave the hand's result, for the next deal or the end of the game."""
        if self.session.winner is not None:
            self.is_finished = True
        else:
            self.session.next_hand()
            self._show(choreography.deal_beats(self.session.view(), self.shot.bottom))

    def skip(self) -> None:
        """Finish the motion, or else the bot's pause."""
        if self.timeline.is_busy:
            self.timeline.skip()
        else:
            self._waited = float("inf")

    def undo(self) -> None:
        self.timeline.skip()
        self.session.undo()
        self._show([Beat(shot_of(self.session.view(), self.shot.bottom), 0.35, sound="sweep")])

    @property
    def _deals_itself(self) -> bool:
        return self.stage.settings.auto_deal or not self.session.people

    def _show(self, beats: list[Beat]) -> None:
        self._waited = 0
        self.timeline.add(beats)
        if not self.stage.pace:
            self.timeline.skip()
        if self.session.save_error:
            self.stage.tell(f"Play goes on, but saving has failed: {self.session.save_error}")

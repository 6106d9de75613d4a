"""Keeps the game going: commits each move, then has the timeline show it."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from game.engine.cards import Card
from game.engine.moves import Move
from game.jobs.thinker import Thinker
from game.match import Match
from game.match.auto_play import AutoPlay
from game.storage.settings import Settings
from game.ui.cards import choreography
from game.ui.cards.snapshot import TableSnapshot, snapshot_of
from game.ui.cards.timeline import AnimationStep, Timeline
from game.ui.toolkit.paint.canvas import Pose
from game.ui.toolkit.scene import Host

BOT_PAUSE = 0.5  # the same whatever the bot holds
RESULT_SECONDS = 3.2  # with the last trick's rest and sweep, under five in all
LATE_CLICK = 0.9  # a click on Next hand that comes just too late must not make a bid
LONG_THOUGHT = 2.0  # far longer than any usual one, so saying so tells nothing of the cards
HURRY = 0.45  # of the usual time, for cards that no longer matter


class Wait(Enum):
    """What the table is waiting for."""

    NOTHING = auto()  # cards are moving, or are about to
    COVER = auto()  # the next person, to lift the cover
    MOVE = auto()
    SWEEP = auto()  # a click, to clear the trick
    RESULT = auto()
    END = auto()


class TableController:
    def __init__(self, host: Host, thinker: Thinker, match: Match) -> None:
        self.thinker = thinker
        self.host, self.match, self.pace = host, match, AutoPlay(match)
        self._is_finished = False
        self.is_reading = False  # something on screen needs time: the next deal waits for a click
        self.is_held = False  # this result waits for a click, since someone wants a closer look
        self.trick_rest = choreography.TRICK_REST
        self._waited = self._thought = 0.0
        self._held_back: list[AnimationStep] = []
        view, bottom = match.view(), match.people[0] if match.people else 0
        self.timeline = Timeline(snapshot_of(view, bottom), host.play_sound)
        if not view.log:
            self.timeline.cut_to(choreography.deck_snapshot(view, bottom))
            self._show(choreography.deal_beats(view, bottom)[1:])

    @property
    def settings(self) -> Settings:
        """A lesson has a pace of its own."""
        return self.host.settings

    @property
    def snapshot(self) -> TableSnapshot:
        return self.timeline.snapshot

    @property
    def wait(self) -> Wait:
        view = self.snapshot.view
        if self.timeline.is_busy:
            return Wait.NOTHING
        if self._held_back:
            return Wait.SWEEP
        if view.is_over:
            return Wait.END if self._is_finished else Wait.RESULT
        if self.pace.is_automatic(view, self.settings):
            return Wait.NOTHING
        if view.is_my_turn:
            return Wait.MOVE
        return Wait.COVER if self.match.needs_cover else Wait.NOTHING

    @property
    def is_moving(self) -> bool:
        wait = self.wait
        return wait in (Wait.NOTHING, Wait.END) or (
            wait is Wait.RESULT and self.countdown is not None
        )

    @property
    def is_thinking_long(self) -> bool:
        return self._thought > LONG_THOUGHT and self.match.bot_to_act is not None

    @property
    def countdown(self) -> float | None:
        """The share of the wait that is left before the next deal; None if it waits for a click."""
        if self.is_reading or self.is_held or (self.match.people and not self.settings.auto_deal):
            return None
        # People need time to read at any speed.
        pace = max(1, self.host.pace) if self.match.people else self.host.pace
        return max(0, 1 - self._waited / (RESULT_SECONDS * pace)) if pace else 0

    def update(self, seconds: float) -> None:
        view, settings, was_waiting = self.snapshot.view, self.settings, self.wait
        pace = self.host.pace * (HURRY if self.pace.is_hurrying(view, settings) else 1)
        if self.timeline.is_busy:
            if pace:
                self.timeline.update(seconds / pace)
            else:
                self.timeline.skip()
            if self.wait is not Wait.NOTHING:
                self.host.block_input()  # a click meant to skip must not answer the prompt
            return
        self._waited += seconds
        if was_waiting is Wait.RESULT:
            if self.countdown == 0:
                self.move_on()
                self.host.block_input(LATE_CLICK)
        elif was_waiting is Wait.NOTHING:
            self._thought += seconds
            self._act(is_due=self._waited >= BOT_PAUSE * pace)

    def _act(self, is_due: bool) -> None:
        view = self.snapshot.view
        if self.pace.is_automatic(view, self.settings):
            if is_due:
                self._commit(self.pace.next_move(view))
        elif self.match.person_waiting is not None:
            self.reveal()  # the same person acts again
        elif (move := self.match.bot_move(self.thinker)) and is_due:
            self._commit(move)

    def play(self, move: Move, lifted: Mapping[Card, Pose] | None = None) -> None:
        """The viewer's move. Raises `IllegalMove`. `lifted` says where the cards were let go."""
        self._commit(move, lifted)
        self.pace.reset()

    def claim(self) -> None:
        self.pace.reset()
        self.pace.claim(self.snapshot.view)

    def reveal(self) -> None:
        self.match.reveal()
        self._show(choreography.reveal_beats(self.snapshot, self.match.view()))

    def cover(self) -> None:
        """In hot-seat, turn every hand down at once, even in mid-flight."""
        if self.match.is_hot_seat:
            bottom = self.snapshot.bottom
            self.match.cover()
            self._held_back = []
            self.timeline.cut_to(snapshot_of(self.match.view(), bottom))

    def sweep(self) -> None:
        beats, self._held_back = self._held_back, []
        self._show(beats)

    def move_on(self) -> None:
        """Leave the hand's result, for the next deal or the end of the game."""
        self.pace.reset()
        if self.match.winner is not None:
            self._is_finished = True
        else:
            self.match.next_hand()
            self._show(choreography.deal_beats(self.match.view(), self.snapshot.bottom))

    def skip(self) -> None:
        """Finish the motion, or else the bot's pause."""
        if self.timeline.is_busy:
            self.timeline.skip()
        else:
            self._waited = float("inf")

    def undo(self) -> None:
        self.timeline.skip()
        self._held_back = []
        public, hands = self.match.public_view(), len(self.match.finished_hands())
        self.match.undo()
        if (number := len(self.match.finished_hands())) < hands:
            self.host.notify(f"Back in hand {number + 1}, with the score as it stood then", 4)
        self.pace.pause()
        if self.match.viewer is None:
            self.timeline.cut_to(snapshot_of(public, self.snapshot.bottom))
        self._show(
            [
                AnimationStep(
                    snapshot_of(self.match.view(), self.snapshot.bottom), 0.35, sound="sweep"
                )
            ]
        )

    def _commit(self, move: Move, lifted: Mapping[Card, Pose] | None = None) -> None:
        match, settings, public = self.match, self.settings, self.match.public_view()
        hurrying = self.pace.is_hurrying(public, settings)
        match.play(move)
        beats = []
        if match.viewer != self.snapshot.view.seat:
            # The hand goes face down at a stroke, so no slot or flip can tell anything.
            self.timeline.cut_to(snapshot_of(public, self.snapshot.bottom))
            beats, lifted = [AnimationStep(self.snapshot, 0, 0.12)], None
        first, *rest = choreography.move_beats(self.snapshot, match.view())
        if first.may_hold and not hurrying:
            first = replace(first, rest=self.trick_rest)
        if first.may_hold and settings.hold_tricks and match.people and not hurrying:
            first, rest, self._held_back = replace(first, rest=0), [], rest
            if match.viewer is None:
                match.cover()  # anyone may lean in while the trick waits
        self._show([*beats, replace(first, lifted=lifted or {}), *rest])

    def _show(self, beats: list[AnimationStep]) -> None:
        self._waited, self._thought, self.is_held = 0, 0, False
        self.timeline.add(beats)
        if not self.host.pace:
            self.timeline.skip()
            if self.wait is Wait.COVER:
                self.host.block_input()

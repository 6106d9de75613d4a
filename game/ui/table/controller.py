"""Shows a match: animates each move that it commits, and says when the next may follow."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.engine.cards import Card, Cards, without
from game.engine.moves import Move
from game.engine.view import View
from game.match import Match, MoveMade
from game.match.viewing import Viewing
from game.storage.settings import Settings
from game.ui.cards import choreography
from game.ui.cards.snapshot import HandStyle, Moment, TableSnapshot, snapshot_of
from game.ui.cards.timeline import AnimationStep, Timeline
from game.ui.table.countdown import Countdown
from game.ui.table.result_show import with_result
from game.ui.table.status import Status, Wait
from game.ui.toolkit.paint.canvas import Pose
from game.ui.toolkit.scene import Host

BOT_PAUSE = 0.5  # the same whatever the bot holds
LATE_CLICK = 0.9  # a click on Next hand that comes just too late must not make a bid
LONG_THOUGHT = 2.0  # far longer than any usual one, so saying so tells nothing of the cards
FINISHING_PACE = 0.45  # of the usual time, for cards that no longer matter


class TableController:
    def __init__(
        self, host: Host, match: Match, settings: Callable[[], Settings] | None = None
    ) -> None:
        """`settings` are read afresh every frame. By default they are the player's own."""
        self._host, self.match = host, match
        self._settings = settings or (lambda: host.settings)
        self.viewing = Viewing(match)
        match.listeners.append(self._show_move)  # after the viewing's, which may hide a hand
        self.is_paused = False
        self.countdown = Countdown(match, self.viewing)
        self.trick_rest = choreography.TRICK_REST
        self.leave_result: Callable[[], None] = self.move_on  # when the countdown ends
        self._is_finished = False
        self._waited = self._thought = 0.0
        self._move_number = match.move_number  # of the position on show
        self._lifted: Mapping[Card, Pose] = {}
        self._arranged: Cards = ()
        self._earlier_hands = tuple(match.finished_hands())
        self._sweep_steps: list[AnimationStep] = []  # kept back while a trick waits for a click
        self._apply_settings()
        style = self._style
        view, bottom = self.viewing.view(), match.people[0] if match.people else 0
        self.timeline = Timeline(snapshot_of(view, bottom, style=style), host.play_sound)
        if not view.log:
            self.timeline.cut_to(choreography.deck_snapshot(view, bottom))
            self._show(choreography.deal_steps(view, bottom, style)[1:])

    @property
    def snapshot(self) -> TableSnapshot:
        return self.timeline.snapshot

    @property
    def _style(self) -> HandStyle:
        return HandStyle(self._settings().real_cards, self.match.open_hands(), self._arranged)

    @property
    def holds_trick(self) -> bool:
        return bool(self._sweep_steps) and not self.timeline.is_busy

    @property
    def wait(self) -> Wait:
        view = self.snapshot.view
        if self.timeline.is_busy:
            return Wait.NOTHING
        if view.is_over and not self._sweep_steps:
            return Wait.END if self._is_finished else Wait.RESULT
        if self.is_paused:
            return Wait.READING
        if self._sweep_steps:
            return Wait.SWEEP
        if self.match.is_automatic:
            return Wait.NOTHING
        if view.is_my_turn:
            return Wait.MOVE
        if self.match.turn in self.match.on_phones:
            return Wait.PHONE
        return Wait.COVER if self.viewing.needs_cover else Wait.NOTHING

    @property
    def is_moving(self) -> bool:
        wait = self.wait
        return wait in (Wait.NOTHING, Wait.END) or (
            wait is Wait.RESULT and self._share_left is not None
        )

    @property
    def _share_left(self) -> float | None:
        return self.countdown.share_left(self._waited, self._host.pace, self._settings().auto_deal)

    @property
    def offers_finish(self) -> bool:
        is_due = self._settings().offer_claim and self.wait is Wait.MOVE
        return is_due and self.match.can_finish(self.viewer)

    @property
    def status(self) -> Status:
        match = self.match
        return Status(
            countdown=self._share_left,
            is_thinking_long=self._thought > LONG_THOUGHT and match.bot_to_act is not None,
            is_finishing=match.auto_play.is_finishing(self.timeline.landed.view),
            claimer=match.auto_play.claimer,
            is_hot_seat=self.viewing.is_hot_seat,
            is_passed_round=self.viewing.is_passed_round,
            is_same_person=self.viewing.last_viewer == match.turn,
            earlier_hands=self._earlier_hands,
            offers_finish=self.offers_finish,
            hand_number=match.hand_number,
        )

    def update(self, seconds: float) -> None:
        self._apply_settings()
        is_finishing = self.match.auto_play.is_finishing(self.snapshot.view)
        pace = self._host.pace * (FINISHING_PACE if is_finishing else 1)
        if self.timeline.is_busy:
            if self.timeline.result_age is not None:
                self.countdown.arriving += seconds
            self.timeline.update(seconds, pace)
            if self.wait not in (Wait.NOTHING, Wait.PHONE):
                self._host.block_input()  # a click meant to skip must not answer the prompt
            return
        if self.snapshot.style.is_real != self._settings().real_cards:
            shown = self.snapshot
            is_held = shown.moment is Moment.TRICK
            self.timeline.cut_to(snapshot_of(shown.view, shown.bottom, is_held, self._style))
        wait = self.wait
        if self._host.is_speaking:  # the next move or deal waits until the last has been heard
            if wait is Wait.NOTHING:
                self.match.think()
            return
        self._waited += seconds
        if wait is Wait.RESULT and self._share_left == 0:
            self.leave_result()
            self._host.block_input(LATE_CLICK)
        elif wait is Wait.NOTHING:
            self._thought += seconds
            if self.viewing.person_waiting is not None and not self.match.is_automatic:
                self.reveal()  # the game has no covers
            elif self._waited >= BOT_PAUSE * pace:
                self.match.advance()
            else:
                self.match.think()

    def play(self, move: Move, lifted: Mapping[Card, Pose] | None = None) -> None:
        """The viewer's move. Raises `IllegalMove`. `lifted` says where the cards were let go."""
        self._lifted = lifted or {}
        try:
            self.match.submit(self.viewer, move, self._move_number)
        finally:
            self._lifted = {}

    def arrange(self, cards: Cards) -> None:
        """With real cards, put the viewer's in this order."""
        self._arranged = without(self._arranged, cards) + cards
        self.timeline.cut_to(self._at_rest(self.snapshot.view))

    def claim(self) -> None:
        self.match.claim(self.viewer, self._move_number)

    def finish(self) -> None:
        self.match.finish(self.viewer, self._move_number)

    def reveal(self) -> None:
        self.viewing.reveal()
        self._show(choreography.reveal_steps(self.snapshot, self.viewing.view()))

    def cover(self) -> None:
        """In hot-seat, turn every hand down at once, even in mid-flight."""
        if self.viewing.is_hot_seat:
            self.viewing.cover()
            self._sweep_steps = []
            self.timeline.cut_to(self._at_rest(self.viewing.view()))

    def sweep(self) -> None:
        steps, self._sweep_steps = self._sweep_steps, []
        self._show(steps)

    def move_on(self) -> None:
        """Leave the hand's result, for the next deal or the end of the game."""
        if self.match.is_over:
            self._is_finished = True
        else:
            self.match.next_hand()
            self._earlier_hands = tuple(self.match.finished_hands())
            self._arranged = ()
            view, bottom = self.viewing.view(), self.snapshot.bottom
            self._show(choreography.deal_steps(view, bottom, self._style))

    def skip(self) -> None:
        """Finish the motion, or else the bot's pause."""
        if self.timeline.is_busy:
            self.timeline.skip()
        else:
            self._waited = float("inf")

    def undo(self, seat: int) -> None:
        match, viewing = self.match, self.viewing
        self.timeline.skip()
        self._sweep_steps = []
        public, hands = match.public_view(), len(match.finished_hands())
        if match.undo_voters(seat) or viewing.viewer is None:
            viewing.cover()
        match.undo(seat)
        self._earlier_hands = tuple(match.finished_hands())
        if len(self._earlier_hands) < hands:
            notice = f"Back in hand {match.hand_number}, with the score as it stood then"
            self._host.notify(notice, 4)
        if viewing.viewer is None:
            self.timeline.cut_to(self._at_rest(public))
        earlier = self._at_rest(viewing.view())
        self._show([AnimationStep(earlier, 0.35, sound="sweep")])

    @property
    def viewer(self) -> int:
        """The seat whose cards show. Ask only while the table waits for a move."""
        assert self.viewing.viewer is not None
        return self.viewing.viewer

    def _at_rest(self, view: View) -> TableSnapshot:
        return snapshot_of(view, self.snapshot.bottom, style=self._style)

    def _apply_settings(self) -> None:
        settings, auto_play = self._settings(), self.match.auto_play
        is_wanted = settings.play_last and not settings.real_cards
        auto_play.play_last = is_wanted or self.viewing.is_passed_round
        auto_play.play_forced = settings.play_forced and not settings.real_cards
        auto_play.finish_decided = settings.finish_decided

    def _show_move(self, made: MoveMade) -> None:
        viewing, lifted, steps = self.viewing, self._lifted, []
        if viewing.viewer != self.snapshot.view.seat:
            # The hand goes face down in one frame, so no slot or flip can tell anything.
            self.timeline.cut_to(self._at_rest(made.before))
            steps, lifted = [AnimationStep(self.snapshot, 0, 0.12)], {}
        # A phone may move while cards are still in flight.
        first, *rest = choreography.move_steps(self.timeline.last, viewing.view(), self._style)
        if made.after.is_over:
            rest[-1] = with_result(rest[-1], self.match.people)
        if first.may_hold and not made.is_finishing:
            first = replace(first, rest=self.trick_rest)
            if self._settings().hold_tricks and self.match.people and not self.match.on_phones:
                first, rest, self._sweep_steps = replace(first, rest=0), [], rest
        self._show([*steps, replace(first, lifted=lifted), *rest])

    def _show(self, steps: list[AnimationStep]) -> None:
        self._waited = self._thought = 0
        self.countdown.reset()
        self._move_number = self.match.move_number
        self.timeline.add(steps)
        if not self._host.pace:
            self.timeline.skip()
            if self.wait is Wait.COVER:
                self._host.block_input()

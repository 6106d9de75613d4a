"""The table in words, for the speech. It goes by the cards that have landed."""

from collections.abc import Callable
from dataclasses import replace

from game.coach import glossary
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.public_state import Phase
from game.engine.view import View
from game.text import spoken, table_words
from game.text.hand_log import hand_log
from game.text.phrases import within_a_sentence
from game.text.result_words import result_of
from game.ui.cards.snapshot import Moment, TableSnapshot, Zone
from game.ui.table import lines
from game.ui.table.cover import HOW_TO_LIFT
from game.ui.table.status import Wait
from game.ui.table.table import Table
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.narration import Question

NOT_READ = "Your cards are not read aloud while other people are at the table"


class TableNarrator:
    def __init__(
        self,
        table: Table,
        is_overheard: Callable[[], bool] = lambda: False,
        explains_tricks: Callable[[], bool] = lambda: False,
    ) -> None:
        self._table = table
        self._names = replace(table.names, shorten=str)  # a voice has room for any name
        self._is_overheard, self._explains_tricks = is_overheard, explains_tricks
        self.hides_bids = False  # from a learner who has not met bidding yet
        self._told: View | None = None  # as a spectator saw it
        self._held: tuple[int | None, set[Card]] = (None, set())
        self._remarks: list[str] = []
        self._standing: tuple[object, list[str]] = (None, [])

    @property
    def is_overheard(self) -> bool:
        return self._is_overheard()

    @property
    def _landed(self) -> TableSnapshot:
        return self._table.controller.timeline.landed

    @property
    def _view(self) -> View:
        """All that may be said of the hand."""
        return self._landed.view.for_spectator() if self.is_overheard else self._landed.view

    def news(self) -> list[str]:
        if self._landed.moment is Moment.DEAL:
            self._told = None
            return []
        news = [*self._events(), *self._new_cards(), *self._new_remarks(), *self._new_standing()]
        return [line for line in news if line]

    def everything(self) -> list[str]:
        if self._landed.moment is Moment.DEAL:
            return ["The cards are being dealt"]
        story = self._story(self._view, 0)
        known = (Question.SCORE, Question.TRUMP, Question.HAND)
        return [*(line for q in known for line in self.answer(q)), *story, *self.standing()]

    def answer(self, question: Question) -> list[str]:
        view, names = self._view, self._names
        if question is Question.SCORE:
            number = self._table.controller.status.hand_number
            return [spoken.score(view, names, number), spoken.tricks_won(view, names)]
        if self._landed.moment is Moment.DEAL:
            return ["The cards are being dealt"]
        if question is Question.TRUMP:
            return [spoken.trump(view, names, self.hides_bids)]
        if question is Question.TRICK:
            return [spoken.trick(view, names)]
        return [NOT_READ] if self.is_overheard else self._hands() or ["You hold no cards"]

    def name_of(self, control: Control) -> str | None:
        """Among other players, even the number of choices would tell of the cards."""
        if self.is_overheard and self._table.view.seat is not None:
            is_public = self._table.controller.wait in (Wait.RESULT, Wait.SWEEP)
            return None if is_public else ""
        if control.look is not Look.CARD:
            return None if control.label else "Press Tab to choose"
        card, view = Move.parse(control.key).card, self._table.view
        return spoken.card_name(card, view.trump) if self._marks_trump else card.label

    # What has happened

    def _events(self) -> list[str]:
        view, told = self._view, self._told
        public = self._told = view.for_spectator()
        if public == told:
            return []
        names = self._names
        is_same_deal = told and (told.dealer, told.upcard) == (view.dealer, view.upcard)
        if told and is_same_deal and public.log[: len(told.log)] == told.log:
            events = self._story(view, len(hand_log(told, names)))
            if view.trump and not told.trump and not view.plays:
                events.append(spoken.trump(view, names, hides_bids=True))
                events += [table_words.upcard_note(view, names)] * (view.taker is not None)
            if len(view.tricks) > len(told.tricks) and self._explains_tricks():
                events.append(glossary.why_won(view.tricks[-1], view.trump).capitalize())
            return events
        # A new deal, or a hand that is joined in the middle: continued, or after Undo.
        self._held = (None, set())
        if not view.trump:
            return self._story(view, 0)
        known = (Question.TRUMP, *[Question.TRICK] * bool(view.plays))
        joined = [line for question in known for line in self.answer(question)]
        return [*joined, spoken.tricks_won(view, names) * bool(view.tricks)]

    def _new_remarks(self) -> list[str]:
        """These are said once, when they become true."""
        status, before = self._table.controller.status, self._remarks
        self._remarks = [
            NOT_READ * self.is_overheard,
            table_words.finishing(self._names, status.claimer) * status.is_finishing,
            table_words.aside(self._view, self._names) * bool(self._view.trump),
        ]
        return [remark for remark in self._remarks if remark not in before]

    def _story(self, view: View, start: int) -> list[str]:
        if self.hides_bids:
            start = max(start, 1 + sum(turn.phase is not Phase.PLAY for turn in view.log))
        return hand_log(view, self._names)[start:]

    # The cards in hand

    @property
    def _marks_trump(self) -> bool:
        return not self._landed.style.is_real

    def _hands(self) -> list[str]:
        """From left to right, as the number keys count them. An open game has more than one."""
        view, said = self._view, []
        for seat in sorted(view.rules.seats, key=lambda seat: seat != view.seat):
            cards = [s.card for s in self._landed.slots if s[:2] == (Zone.HAND, seat) and s.card]
            is_named = seat != view.seat or self._names.you is None
            who = self._names.does(seat, "hold") if is_named else "You hold"
            if cards:
                said.append(spoken.holding(who, cards, view.trump if self._marks_trump else None))
        return said

    def _new_cards(self) -> list[str]:
        if self.is_overheard or self._landed.moment is not Moment.TURN:
            return []
        view, (seat, before) = self._view, self._held
        self._held = (view.seat, {*view.cards})
        is_new = seat != view.seat or self._held[1] - before
        return self._hands()[:1] if view.cards and is_new else []

    # What the table is waiting for

    def _new_standing(self) -> list[str]:
        standing, (moment, before) = self.standing(), self._standing
        self._standing = (self._told, standing)
        return [line for line in standing if moment != self._told or line not in before]

    def standing(self) -> list[str]:
        """The result, the question or the advice that is on show."""
        table, view = self._table, self._view
        wait, names, status = table.controller.wait, self._names, table.controller.status
        if self._landed.moment is Moment.RESULT:
            result = result_of(view, names)
            score = spoken.score(view, names, status.hand_number)
            term = [] if self.is_overheard else self._urgent()
            return [result.headline, result.story, result.points, score, *term]
        if view.turn is None:
            return []
        if wait is Wait.COVER:
            return [f"Pass to {names.players[view.turn].name}", HOW_TO_LIFT]
        if wait is Wait.PHONE or (wait is Wait.MOVE and self.is_overheard):
            is_you = view.turn == names.you
            return ["Your turn" if is_you else f"{names.name(view.turn)}’s turn"]
        if self.is_overheard:
            return []
        if wait is Wait.MOVE:
            return [*self.task(), *self._advice(), *self._urgent()]
        return self._urgent()

    def task(self) -> list[str]:
        if prompt := self._table.prompt:
            labels = [button.label for row in prompt.rows for button in row]
            return [prompt.title, prompt.detail, f"Choices: {'; '.join(labels)}"]
        is_settled = self._table.controller.status.offers_finish
        settled = "The points are settled: Finish plays the rest for you" * is_settled
        return [lines.instruction(self._landed, self._names), settled]

    def _advice(self) -> list[str]:
        turn, view = self._table.turn, self._view
        if not turn.advice:
            return []
        move = within_a_sentence(table_words.move_words(view, turn.advice.move))
        if turn.objection and turn.pending:
            made = table_words.move_words(view, turn.pending)
            return [f"The tutor asks: {made}?", turn.objection, f"Better: {move}", turn.advice.why]
        return [f"Hint: {move}", turn.advice.why]

    def _urgent(self) -> list[str]:
        table = self._table
        line = lines.urgent_line(self._landed, self._names, table.turn, Wait.NOTHING)
        return [line.words] if line else []

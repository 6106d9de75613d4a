"""The screen's controls, and what each does to the state."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.cards import Card
from game.engine.errors import EuchreError
from game.engine.public_state import Phase
from game.text import table_words
from game.text.grade_words import GRADE_WORDS
from game.text.typed_hand_words import moment
from game.ui.scenes.ask import bids, words
from game.ui.scenes.ask.answers import Answers
from game.ui.scenes.ask.entry import ROUNDS, Entry
from game.ui.scenes.ask.layout import BUTTON, AskLayout
from game.ui.scenes.ask.state import AskState
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look, label_columns
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.paint import text

NO_CARD_DUE = "To change a card, first choose it in your hand above."
BID_PADDING = 44  # round a label, where there is room


class Buttons:
    def __init__(self, state: AskState, layout: AskLayout) -> None:
        self.state, self.layout = state, layout

    def _try(self, choose: Callable[[Card], None], card: Card) -> None:
        try:
            choose(card)
        except EuchreError as error:
            self.state.refusal = f"{error}."

    def _adjust(self, change: Callable[..., Entry], *args: int) -> None:
        """Change the seat or the score. A card that is being changed stays chosen."""
        self.state.use(change(*args), self.state.changing)

    def deck(self) -> Iterator[Control]:
        is_needed = self.state.changing or self.state.entry.wants_a_card
        if not self.state.shows_grades:
            for card, pose in self.layout.deck_poses().items():
                choose = partial(self._try, self.state.choose_from_deck, card)
                control = Control(f"card:{card}", pose.rect, card.label, choose, Look.CARD)
                yield control if is_needed else replace(control, enabled=False, refusal=NO_CARD_DUE)

    def own_cards(self) -> Iterator[Control]:
        for card, pose in self.layout.own_poses(self.state).items():
            choose = partial(self._try, self.state.choose_own, card)
            yield Control(f"own:{card}", pose.rect, card.label, choose, Look.CARD)

    def seats(self) -> Iterator[Control]:
        entry = self.state.entry
        labels = [*(str(seat) for seat in entry.rules.seats[1:]), "Dealer"]
        for seat, place in enumerate(label_columns(self.layout.seats, labels)):
            choose, on = partial(self._adjust, entry.with_seat, seat), seat == entry.seat
            yield Control(f"seat:{seat + 1}", place, labels[seat], choose, Look.CHOICE, on=on)

    def scores(self) -> Iterator[Control]:
        for side, place in enumerate(self.layout.scores):
            less, more = columns(place, [BUTTON, Space(), BUTTON])
            yield self._score_button(f"less:{side}", less, "−", side, -1)
            yield self._score_button(f"more:{side}", more, "+", side, 1)

    def _score_button(self, key: str, place: FRect, label: str, side: int, step: int) -> Control:
        entry = self.state.entry
        points = entry.score[side] + step
        button = Control(key, place, label, partial(self._adjust, entry.with_points, side, points))
        try:
            entry.with_points(side, points)
        except EuchreError as error:
            return replace(button, enabled=False, refusal=f"{error}." if points >= 0 else "")
        return button

    def plates(self) -> Iterator[Control]:
        """During the bidding, a click on a seat passes for everyone before it."""
        entry, view = self.state.entry, self.state.entry.view
        if view and view.phase in ROUNDS:
            for seat, place in enumerate(self.layout.plates):
                go = partial(self._go_to_bid, entry, seat, view.turned_down)
                yield Control(f"plate:{seat}", place, "", go, Look.CARD)

    def _go_to_bid(self, entry: Entry, seat: int, round_two: bool) -> None:
        self.state.use(entry.passed_to(seat, round_two))

    def bids(self) -> Iterator[Control]:
        state, view = self.state, self.state.entry.view
        if view is None or state.changing or view.is_over or state.entry.wants_a_card:
            return
        offered = bids.offered(state.entry, state.alone)
        has_alone = view.phase is Phase.ROUND_TWO and view.rules.may_go_alone
        labels = [bid.label for bid in offered] + ["Alone"] * has_alone
        row = self.layout.prompt
        left = row.x + text.width(words.prompt(state), theme.SUBHEADING) + 16
        wanted = sum(text.width(label, theme.LABEL) + BID_PADDING for label in labels)
        places = label_columns(FRect(left, row.y, min(wanted, row.right - left), row.h), labels)
        for bid, place in zip(offered, places, strict=False):
            yield Control(bid.key, place, bid.label, partial(state.use, bid.entry), Look.CHOICE)
        if has_alone:
            yield Control(
                "alone", places[-1], "Alone", state.toggle_alone, Look.CHOICE, on=state.alone
            )

    def change(self) -> Iterator[Control]:
        """The Change a card button, for when choosing one of your own cards would play it."""
        state, view = self.state, self.state.entry.view
        if view and (state.changing or view.is_over or state.entry.wants_a_card):
            label = "Done" if state.changing else "Change a card"
            yield Control("change", self.layout.change_button, label, state.toggle_changing)

    def grades(self, answers: Answers) -> Iterator[Control]:
        state = self.state
        places = self.layout.grade_places(len(state.decisions))
        for number, decision in enumerate(state.decisions if state.shows_grades else ()):
            assert decision.made is not None
            answer = answers.to(decision)
            grade = "No grade" if answers.has_failed(decision) else "Grading…"
            if answer and answer.grade:
                grade = GRADE_WORDS[answer.grade.value]
            yield Control(
                f"decision:{number}",
                places[number],
                table_words.move_words(decision.view, decision.made),
                partial(state.look_at, decision),
                Look.CHOICE,
                f"{moment(decision.view)}: {grade.lower()}",
                on=decision == state.looked_at,
            )

"""What the screen is showing: the entry, the card being changed, and the decision looked at."""

from game.coach.asking import Question, own_decisions
from game.engine.cards import Card
from game.engine.view import View
from game.ui.scenes.ask.entry import Entry


class AskState:
    def __init__(self, entry: Entry) -> None:
        self.alone = False  # whether the suits of round two are calls to go alone
        self.use(entry)

    def use(self, entry: Entry, changing: Card | None = None) -> None:
        self.entry, self.changing = entry, changing
        view = entry.view
        self.decisions = list(own_decisions(view)) if view and view.is_over else []
        self.refusal = ""  # why the card last chosen cannot come next
        self.looked_at: Question | None = None
        self.alone = self.alone and bool(view and view.turned_down and not view.trump)

    @property
    def view(self) -> View | None:
        """The position on show."""
        return self.looked_at.view if self.looked_at else self.entry.view

    @property
    def question(self) -> Question | None:
        view = self.entry.view
        return self.looked_at or (Question(view) if view and view.is_my_turn else None)

    @property
    def shows_grades(self) -> bool:
        """The grades take the deck's place."""
        return bool(self.decisions) and self.changing is None

    def choose_from_deck(self, card: Card) -> None:
        """Raises `EuchreError`. A changed card stays chosen, so that several can be tried."""
        if self.changing:
            self.use(self.entry.exchanged(self.changing, card), changing=card)
        else:
            self.use(self.entry.with_card(card))

    def choose_own(self, card: Card) -> None:
        """Play it if a card is due from this seat, and otherwise start or stop changing it."""
        view = self.entry.view
        if not self.changing and (view is None or (view.is_my_turn and self.entry.wants_a_card)):
            self.use(self.entry.with_card(card))
        else:
            self.use(self.entry, changing=None if card == self.changing else card)

    def toggle_changing(self) -> None:
        self.use(self.entry, changing=None if self.changing else self.entry.hand[0])

    def toggle_alone(self) -> None:
        self.alone = not self.alone

    def look_at(self, decision: Question) -> None:
        self.looked_at = None if decision == self.looked_at else decision

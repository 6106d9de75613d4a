"""The two lists that open over the screen: rules to choose from, and kept hands."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.rules import Rules
from game.engine.view import View
from game.records.typed_hand.seats import own_score, own_seat
from game.storage.database import Database
from game.storage.kept_hands import KeptHand, delete_hand, kept_hands
from game.text.typed_hand_words import moment
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import FOOT, Dialog, QuestionScene
from game.ui.toolkit.layout import FILL, columns, rows
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host, reporting_errors
from game.ui.toolkit.widgets import draw_note

PER_PAGE = 6
RULES_ROW, HAND_ROW, GAP = 46, 64, 8
HOUSE_RULES = "For other house rules, save a set under New game."
NONE_KEPT = "No hands are kept yet. Enter one, and choose Keep."


class RuleListScene(Dialog):
    title = "Which rules?"

    def __init__(
        self, host: Host, sets: Mapping[str, Rules], chosen: str, choose: Callable[[Rules], None]
    ) -> None:
        super().__init__(host)
        self.sets, self.chosen, self.choose = sets, chosen, choose
        self.pager = Pager(self, PER_PAGE)
        self._rows = min(PER_PAGE, len(sets)) + 1  # the last is for a note
        self.size = (560, self.head + self._rows * (RULES_ROW + GAP) - GAP + FOOT)

    def controls(self) -> list[Control]:
        titles, places = list(self.sets), rows(self.body, self._rows, GAP)
        buttons = [
            Control(
                f"set:{titles.index(title)}",
                place,
                text.shorten(title, theme.LABEL, place.w - 12),
                partial(self._choose, title),
                Look.CHOICE,
                on=title == self.chosen,
            )
            for title, place in self.pager.placed(titles, places)
        ]
        return [*buttons, self.back_button(), *self.pager.buttons(titles, "Earlier", "Later")]

    def _choose(self, title: str) -> None:
        self.back()
        self.choose(self.sets[title])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_note(canvas, HOUSE_RULES, rows(self.body, self._rows, GAP)[-1], theme.MUTED)


class KeptHandsScene(Dialog):
    title = "Kept hands"

    def __init__(self, host: Host, database: Database, show: Callable[[View], None]) -> None:
        super().__init__(host)
        self.database, self.show = database, show
        self.pager = Pager(self, PER_PAGE)
        self.hands: list[KeptHand] = []
        self._load()
        self._rows = max(1, min(PER_PAGE, len(self.hands)))
        self.size = (820, self.head + self._rows * (HAND_ROW + GAP) - GAP + FOOT)

    def _load(self) -> None:
        with reporting_errors(self.host, "Your kept hands could not be read"):
            self.hands = kept_hands(self.database)

    def controls(self) -> list[Control]:
        controls = []
        listed = self.pager.placed(self.hands, rows(self.body, self._rows, GAP))
        for number, (hand, row) in enumerate(listed):
            wide, narrow = columns(row, [FILL, 110], 8)
            reopen, ask = partial(self._open, hand), partial(self._ask_to_delete, hand)
            controls += [
                Control(f"open:{number}", wide, _cards(hand.view), reopen, note=_details(hand)),
                Control(f"delete:{number}", narrow, "Delete", ask),
            ]
        return [*controls, self.back_button(), *self.pager.buttons(self.hands, "Newer", "Older")]

    def _open(self, hand: KeptHand) -> None:
        self.back()
        self.show(hand.view)

    def _ask_to_delete(self, hand: KeptHand) -> None:
        question, delete = f"{_cards(hand.view)}.", partial(self._delete, hand)
        self.host.open(
            QuestionScene(self.host, "Delete this hand?", question, "Keep it", "Delete", delete)
        )

    def _delete(self, hand: KeptHand) -> None:
        with reporting_errors(self.host, "The hand could not be deleted"):
            delete_hand(self.database, hand.text)
        self.focus = ""
        self._load()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.hands:
            draw_note(canvas, NONE_KEPT, self.body, theme.MUTED)


def _cards(view: View) -> str:
    hand = " ".join(card.label for card in view.dealt) or "No cards seen"
    return f"{hand}, with the {view.upcard.label} up"


def _details(hand: KeptHand) -> str:
    view, day = hand.view, hand.day
    seat = "Dealer" if view.seat == view.dealer else f"Seat {own_seat(view) + 1}"
    score = "–".join(map(str, own_score(view)))
    stage = "Whole hand" if view.is_over else moment(view)
    return f"{seat}  ·  {score}  ·  {stage}  ·  {day.day} {day:%b %Y}"

"""Where everything goes: settings on top, the hand beside the answer, and the deck below."""

from pygame import FRect

from game.engine.cards import JOKER, SUITS, Card, Cards, Suit
from game.engine.rules import Rules
from game.ui.scenes.ask.state import AskState
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Size, Space, columns, grid, inset, rows
from game.ui.toolkit.paint.canvas import Pose, centred
from game.ui.toolkit.paint.cards import ASPECT

BUTTON, GAP, HEADING = theme.SMALLEST_TARGET, 8, 24
HAND_CARD, DECK_CARD = 118, 84
DECK_ROWS = ((Suit.HEARTS, Suit.SPADES), (Suit.DIAMONDS, Suit.CLUBS))
SUIT_GAP = 18
GRADE_COLUMNS = 4


class AskLayout:
    def __init__(self, window: FRect, rules: Rules) -> None:
        self.rules = rules
        page = inset(centred(window.center, min(window.w, 1140), 640), theme.MARGIN, 8)
        sizes: list[Size] = [BUTTON, FILL, BUTTON, 2 * DECK_CARD + 6, BUTTON]
        top, middle, self.prompt, self.deck, self.footer = rows(page, [Space(22), *sizes], GAP)
        self.seats, *self.scores, self.rules_button = columns(
            top, [290, *[136] * rules.sides, FILL], 22
        )
        (self.change_button,) = columns(self.prompt, [Space(), theme.grown(150, 176)])
        table, self.note = columns(middle, [FILL, theme.grown(400, 440)], 14)
        cards, plates = rows(table, [Space(HEADING), HAND_CARD, FILL], GAP + 2)
        self.hand, self.upcard = columns(cards, [FILL, theme.grown(104, 122)], 6)
        self.plates = columns(plates, rules.players, 6)
        self.note_words, self.note_buttons = rows(inset(self.note, 12, 8), [FILL, BUTTON], 2)

    def own_poses(self, state: AskState) -> dict[Card, Pose]:
        """The seat's cards in order, and the up-card."""
        entry, view = state.entry, state.view
        cards = (*entry.hand, *(view.received if view else ()))
        trump = Suit.NONE
        if view:  # a suit on offer is sorted as if it were trump
            trump = view.trump if view.trump or view.turned_down else view.turned_suit
        poses = dict(zip(_in_order(cards, trump), self.slots(len(cards)), strict=False))
        if entry.upcard:
            poses[entry.upcard] = self.upcard_pose
        return poses

    def slots(self, count: int) -> list[Pose]:
        return _spread(self.hand, max(count, 5), HAND_CARD, gap=4)

    @property
    def upcard_pose(self) -> Pose:
        return Pose(*self.upcard.center, HAND_CARD)

    def deck_poses(self) -> dict[Card, Pose]:
        deck = self.deck
        poses: dict[Card, Pose] = {}
        if self.rules.joker:
            deck, spare = columns(deck, [FILL, DECK_CARD * ASPECT], SUIT_GAP)
        ranks = self.rules.deck_size // len(SUITS)
        widest = ranks * (DECK_CARD * ASPECT + 12)
        for row, suits in zip(rows(deck, 2, 6), DECK_ROWS, strict=True):
            row = centred(row.center, min(row.w, 2 * widest + 2 * SUIT_GAP), row.h)
            for place, suit in zip(columns(row, 2, SUIT_GAP), suits, strict=True):
                cards = [card for card in reversed(self.rules.deck) if card.suit == suit]
                place = centred(place.center, min(place.w, widest - 12), place.h)
                poses |= dict(zip(cards, _spread(place, ranks, DECK_CARD, gap=12), strict=True))
        if self.rules.joker:
            poses[JOKER] = Pose(*spare.center, DECK_CARD)
        return poses

    def grade_places(self, count: int) -> list[FRect]:
        across = max(GRADE_COLUMNS, (count + 1) // 2)
        return grid(self.deck, 2, across, GAP)


def _in_order(cards: Cards, trump: Suit) -> list[Card]:
    suits = [trump, *(suit for row in DECK_ROWS for suit in row), Suit.JOKER]
    return sorted(cards, key=lambda c: (suits.index(c.effective_suit(trump)), -c.height(trump)))


def _spread(row: FRect, count: int, height: float, gap: float) -> list[Pose]:
    """From the left. They overlap if the row is too short."""
    width = height * ASPECT
    step = min(width + gap, (row.w - width) / (count - 1))
    return [Pose(row.x + width / 2 + n * step, row.centery, height) for n in range(count)]

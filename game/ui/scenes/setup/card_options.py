"""How a new game's cards are shown: as real cards, with open hands, or shared by partners."""

from functools import partial

from pygame import FRect

from game.records.record import FaceUp
from game.storage.setup import Setup
from game.ui.scenes.setup.rule_choice import RuleChoice
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.dialog import FOOT, MARGIN, Dialog
from game.ui.toolkit.layout import inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

REAL_CARDS = (
    "Practice for a real table. No card is sorted, dimmed or marked. If you fail to follow suit, "
    "the game stops you and explains. On your turn to play, drag a card sideways to move it, or "
    "hold Shift and press Left or Right."
)
OPEN_HANDS = (
    "For teaching. Everyone’s cards lie face up, but the bots and the hints do not look. Such a "
    "game counts for no rating."
)
WITH_PHONES = "A hand on a phone is private. For open hands, seat everyone on this laptop."
SHARE = "We are partners and share our cards"
SHARING = (
    "For two people who sit opposite each other, against bots. Both your hands lie face up, with "
    "no covers. A hint sees only one hand, and the game counts for no rating."
)
NOT_PARTNERS = (
    "Seat two people opposite each other at this laptop, and bots in the other two seats."
)
NOTES = (REAL_CARDS, OPEN_HANDS, SHARING)
SWITCH, INDENT, GAP = 50, 16, 8


def in_brief(is_real: bool, is_open: FaceUp) -> str:
    if is_open == "partners":
        return "real and shared" if is_real else "shared"
    if is_real:
        return "real and open" if is_open else "real cards"
    return "open hands" if is_open else "as usual"


class CardOptionsScene(Dialog):
    title = "The cards"

    def __init__(self, host: Host, setup: Setup, choice: RuleChoice) -> None:
        super().__init__(host)
        self.setup, self._choice = setup, choice
        width = theme.grown(860, 960)
        room = width - 2 * (MARGIN + INDENT)
        notes = (text.paragraph_height(note, theme.BODY, room) + 14 for note in NOTES)
        self._heights = [height for note in notes for height in (SWITCH, note)]
        self.size = (width, self.head + sum(self._heights) + 5 * GAP + FOOT)

    def _places(self) -> list[FRect]:
        return rows(self.body, self._heights, GAP)

    def controls(self) -> list[Control]:
        real, face_up, shared = self._places()[::2]
        toggle_real = partial(self.host.toggle_setting, "real_cards")
        is_real, is_open = self.host.settings.real_cards, self.setup.is_open
        return [
            self.back_button("Done"),
            Control("real_cards", real, "Real cards", toggle_real, Look.SWITCH, on=is_real),
            Control(
                "open_hands",
                face_up,
                "Open hands",
                self._toggle_open,
                Look.SWITCH,
                on=is_open is True,
                enabled=not self.setup.phones,
                refusal=WITH_PHONES if self.setup.phones else "",
            ),
            Control(
                "partners_share",
                shared,
                SHARE,
                self._toggle_sharing,
                Look.SWITCH,
                on=self.setup.is_open == "partners",
                enabled=self.setup.may_share,
                refusal="" if self.setup.may_share else NOT_PARTNERS,
            ),
        ]

    def _toggle_sharing(self) -> None:
        self.setup.partners_share, self.setup.open_hands = self.setup.is_open != "partners", False
        self._choice.store()

    def _toggle_open(self) -> None:
        self.setup.open_hands = not self.setup.open_hands
        self._choice.store()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for words, place in zip(NOTES, self._places()[1::2], strict=True):
            room = inset(place, INDENT)
            canvas.paragraph(words, room.topleft, room.w, ink=theme.MUTED)

"""Who has what? A grid of the cards that matter against the places where they may be."""

from pygame import FRect

from game.coach.holdings import Holder, Holdings, suit_in_question, who_has_what
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.ui.cards.card_layer import face_of
from game.ui.scenes.advice import words
from game.ui.scenes.advice.pending_answer import PendingAnswer
from game.ui.toolkit import theme
from game.ui.toolkit.dialog import END_BUTTON, FOOT, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import ASPECT
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_note

CARDS, ROW, CELL = 112, 90, 44  # heights
NAMES, WIDEST_CELL = 140, 110
LIKELY = 0.5
NOTE = "Estimated from the bids and the play. The coach has not seen anyone’s cards."


class HoldingsScene(Dialog):
    title = "Who has what?"
    covers_hands = False
    is_private = True
    head = 66

    def __init__(self, host: Host, thinker: Thinker, view: View, names: list[str]) -> None:
        super().__init__(host)
        self.view, self.names = view, names
        self.work = self.pending = PendingAnswer(self, thinker, who_has_what, view)
        self.size = (WHOLE_SHEET[0], self.head + CARDS + ROW * view.rules.players + FOOT)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not (holdings := self.pending.answer):
            self.pending.draw(canvas)
            return
        top, *lines = rows(self.body, [CARDS, *[ROW] * len(holdings.holders)], 0)
        for card, cell in zip(holdings.cards, _cells(top, holdings), strict=True):
            height = min(CARDS - 12, cell.w / ASPECT)
            pose = Pose(cell.centerx, top.bottom - 8 - height / 2, height)
            if not canvas.reflows:  # at double size, each chance names its card
                canvas.card(face_of(card, suit_in_question(self.view)), pose)
        for holder, line in zip(holdings.holders, lines, strict=True):
            self._draw_holder(canvas, holder, line, holdings)
        draw_note(canvas, NOTE, columns(self.footer, [Space(END_BUTTON), FILL])[0], theme.MUTED)

    def _draw_holder(self, canvas: Canvas, holder: Holder, line: FRect, holdings: Holdings) -> None:
        cells = _cells(line.move(0, 6), holdings)
        canvas.box(line.inflate(20, -4).move(0, -2), theme.STRIPE, 8)
        name, role, ink, clues = "The kitty", "", theme.IVORY, "Not dealt, or discarded"
        if (seat := holder.seat) is not None:
            name, ink = self.names[seat], theme.SIDES[self.view.rules.side(seat)]
            role, clues = words.place_at_table(self.view, seat), _clues(holder, line.w - NAMES)
        upper, lower = line.y + 6 + CELL / 2, line.y + CELL + 24
        canvas.text(name, (line.x, upper), theme.LABEL, ink, room=NAMES - 6)
        canvas.text(role, (line.x, lower), theme.SMALL, theme.MUTED)
        canvas.text(clues, (line.x + NAMES, lower), theme.SMALL, theme.IVORY)
        for card, chance, cell in zip(holdings.cards, holder.chances, cells, strict=True):
            canvas.mark_block(cell.inflate(2, 4), card.label)
            _draw_chance(canvas, chance, cell)


def _cells(line: FRect, holdings: Holdings) -> list[FRect]:
    _, room = columns(line.move_to(h=CELL), [NAMES, FILL], 0)
    count = len(holdings.cards)
    return columns(room.move_to(w=min(room.w, count * WIDEST_CELL)), count, 4)


def _clues(holder: Holder, room: float) -> str:
    """As many as there is room for."""
    lines = (words.clue_line(holder.clues[:count]) for count in range(len(holder.clues), -1, -1))
    return next(line for line in lines if text.width(line, theme.SMALL) <= room)


def _draw_chance(canvas: Canvas, chance: float | None, cell: FRect) -> None:
    if chance is None:
        canvas.text("No", cell.center, theme.SMALL, theme.MUTED, "center")
        return
    is_likely = chance >= LIKELY
    canvas.box(cell, theme.IVORY if is_likely else theme.WELL, 8)
    ink = theme.INK if is_likely else theme.IVORY
    canvas.text(words.percent(chance), cell.move(0, -5).center, theme.LABEL, ink, "center")
    track = FRect(cell.x + 6, cell.bottom - 10, cell.w - 12, 5)
    canvas.progress(track, chance, theme.MUTED if is_likely else theme.BUTTON, ink)

"""One player's score card: a line for each round, and a box for each hand."""

from itertools import accumulate

from pygame import FRect

from game.match.night.standings import CardLine, score_card, standings
from game.records.night import HANDS, Night
from game.text.phrases import counted, ordinal
from game.ui.scenes.night.drawing import draw_face
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas

RULED, THIS_ROUND = (200, 186, 152), (252, 222, 148)
TALLEST_LINE = 60
WIDTHS: list[Size] = [66, Space(6), FILL, *[35] * HANDS, 62, 72, 56]
PARTNER = "Partner"
HEADINGS = ("Round", PARTNER, *map(str, range(1, HANDS + 1)), "Points", "Against", "Total")


def side_and_card(area: FRect) -> list[FRect]:
    return columns(area, [232, FILL])


def buttons_place(area: FRect) -> FRect:
    """For turning to another player's card."""
    return rows(inset(side_and_card(area)[0], 12, 12), [Space(), theme.BUTTON_HEIGHT])[0]


class CardPage:
    def __init__(self, night: Night, player: int) -> None:
        self._night, self.player = night, player
        self.lines = score_card(night, player)
        self._standing = next(s for s in standings(night) if s.player == player)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        side, card = side_and_card(area)
        self._owner(canvas, side)
        totals = accumulate(line.points for line in self.lines)
        if canvas.reflows:
            places = rows(inset(card, 12), len(self.lines), 0)
            for line, total, place in zip(self.lines, totals, places, strict=True):
                self._line_in_words(canvas, line, total, place)
            return
        canvas.box(card, theme.PAPER, 10, RULED)
        head, body = rows(inset(card, 12, 6), [32, FILL], 0)
        for heading, cell in zip(HEADINGS, columns(head, WIDTHS, 0), strict=True):
            anchor = "midleft" if heading == PARTNER else "center"
            canvas.text(heading, getattr(cell, anchor), theme.CAPTION, theme.INK_SOFT, anchor)
        height = min(TALLEST_LINE, body.h / len(self.lines))
        places = rows(body, [height] * len(self.lines), 0)
        for line, total, place in zip(self.lines, totals, places, strict=True):
            self._line(canvas, line, total, place)
        if height == TALLEST_LINE:
            canvas.bar(FRect(body.x, places[-1].bottom, body.w, 1), RULED)

    def _owner(self, canvas: Canvas, side: FRect) -> None:
        night, standing, x = self._night, self._standing, side.centerx
        player, room = night.players[self.player], side.w - 20
        canvas.box(side, theme.PANEL, edge=theme.LINE)
        is_leading = bool(night.rounds_played) and standing.place == 1
        if not canvas.reflows:  # where it would push the card out of sight
            draw_face(canvas, player, (x, side.y + 84), 132, "pleased" if is_leading else "calm")
        canvas.text(player.name, (x, side.y + 176), theme.HEADING, anchor="center", room=room)
        points = counted(sum(line.points for line in self.lines), "point")
        canvas.text(points, (x, side.y + 216), theme.NUMBER, theme.GOLD, "center")
        facts = [
            f"{ordinal(standing.place)} of {len(night.players)}",
            f"{counted(sum(len(line.loners) for line in self.lines), 'loner')} made",
            f"{counted(sum(line.is_won for line in self.lines), 'round')} won",
        ]
        for number, fact in enumerate(facts if night.rounds_played else ["No round is finished."]):
            canvas.text(fact, (x, side.y + 256 + 28 * number), theme.BODY, theme.MUTED, "center")

    def _line_in_words(self, canvas: Canvas, line: CardLine, total: int, place: FRect) -> None:
        """At double size there is no room for the columns."""
        night, (title, hands, sums) = self._night, rows(inset(place, 12), 3, 0)
        canvas.box(place, THIS_ROUND if line.table.round == night.rounds_played else theme.PAPER)
        words = f"Round {line.table.round + 1}, with {night.players[line.partner].name}"
        canvas.text(words, title.midleft, theme.LABEL, theme.INK)
        if line.hands:
            scores = (
                f"{n} alone" if h in line.loners else str(n) for h, n in enumerate(line.hands)
            )
            canvas.text(f"Hands: {', '.join(scores)}", hands.midleft, theme.BODY, theme.INK)
            words = f"{counted(line.points, 'point')} to {line.against}. Total: {total}"
            canvas.text(words, sums.midleft, theme.LABEL, theme.RED)

    def _line(self, canvas: Canvas, line: CardLine, total: int, place: FRect) -> None:
        night = self._night
        if line.table.round == night.rounds_played:
            canvas.box(place, THIS_ROUND, 0)
        canvas.bar(place.move_to(h=1), RULED)
        number, partner, *hands, points, against, running = columns(place, WIDTHS, 0)
        for cell in (*hands, points, against, running):
            canvas.bar(cell.move_to(w=1), RULED)
        canvas.text(str(line.table.round + 1), number.center, theme.LABEL, theme.INK_SOFT, "center")
        size, player = min(40, int(place.h) - 4), night.players[line.partner]
        draw_face(canvas, player, (partner.x + size / 2, partner.centery + 0.5), size)
        at, room = (partner.x + size + 8, partner.centery), partner.w - size - 12
        canvas.text(player.name, at, theme.LABEL, theme.INK, room=room)
        if not line.hands:
            return
        for hand, (scored, cell) in enumerate(zip(line.hands, hands, strict=True)):
            if hand in line.loners:
                canvas.box(cell.move_to(size=(30, 30), center=cell.center), None, 15, theme.RED, 2)
            ink = theme.INK if scored else theme.INK_SOFT
            canvas.text(str(scored or "–"), cell.center, theme.LABEL, ink, "center", cell.w - 4)
        canvas.text(str(line.points), points.center, theme.SUBHEADING, theme.INK, "center")
        canvas.text(str(line.against), against.center, theme.BODY, theme.INK_SOFT, "center")
        canvas.text(str(total), running.center, theme.SUBHEADING, theme.RED, "center")

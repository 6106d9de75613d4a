"""The standings, in two columns: each player's place, face, total and latest round."""

from pygame import FRect

from game.match.night import words
from game.match.night.standings import Standing, standings
from game.records.night import Night
from game.records.portraits import Expression
from game.text.phrases import counted
from game.ui.scenes.night.drawing import PERSON_FILL, draw_face, draw_place
from game.ui.toolkit import theme
from game.ui.toolkit.layout import columns, rows
from game.ui.toolkit.paint.canvas import Canvas

GAP = 6
RISEN, FALLEN = theme.GRADE_COLOURS["good"], theme.GRADE_COLOURS["mistake"]
LEAP = 3  # places gained or lost in a round that show on a face


class StandingsPage:
    def __init__(self, night: Night) -> None:
        self._night = night
        self.standings = standings(night)
        played = night.rounds_played
        self._before = {s.player: s for s in standings(night, played - 1)} if played > 1 else {}

    def lines(self, area: FRect) -> list[tuple[Standing, FRect]]:
        half = len(self.standings) // 2
        places = [place for column in columns(area, 2) for place in rows(column, half, GAP)]
        return list(zip(self.standings, places, strict=True))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        for standing, place in self.lines(area):
            self._line(canvas, standing, place)

    def _line(self, canvas: Canvas, standing: Standing, place: FRect) -> None:
        player, before = self._night.players[standing.player], self._before.get(standing.player)
        climb = before.place - standing.place if before else 0
        canvas.box(place, PERSON_FILL if player.is_person else theme.PANEL, 11, theme.LINE)
        y, size = place.centery, min(78, round(place.h) - 12)
        draw_place(canvas, standing.place, (place.x + 30, y))
        draw_face(canvas, player, (place.x + 58 + size / 2, y), size, _expression(standing, climb))
        x, end = place.x + size + 72, place.right - 18
        ink, room = theme.GOLD if player.is_person else theme.IVORY, end - x - 130
        if canvas.reflows:  # figures at the right would not line up
            title = f"{player.name}: {counted(standing.points, 'point')}"
            canvas.text(title, (x, y - 12), theme.SUBHEADING, ink, room=end - x)
            facts = [words.tie_breaks(standing), _change(standing, before, climb)]
            note = "  ·  ".join(filter(None, facts))
            canvas.text(note, (x, y + 13), theme.SMALL, theme.MUTED, room=end - x)
            return
        canvas.text(player.name, (x, y - 12), theme.SUBHEADING, ink, room=room)
        canvas.text(words.tie_breaks(standing), (x, y + 13), theme.SMALL, theme.MUTED)
        canvas.text(str(standing.points), (end, y), theme.NUMBER, theme.IVORY, "midright")
        if before:
            gain = f"+{standing.points - before.points}"
            canvas.text(gain, (end - 66, y - 12 * bool(climb)), theme.LABEL, anchor="midright")
        if climb:
            colour = RISEN if climb > 0 else FALLEN
            canvas.text(_moved(climb), (end - 66, y + 13), theme.CAPTION, colour, "midright")


def _moved(climb: int) -> str:
    return f"up {climb}" if climb > 0 else f"down {-climb}"


def _change(standing: Standing, before: Standing | None, climb: int) -> str:
    if not before:
        return ""
    gain = f"+{standing.points - before.points}"
    return f"{gain}, {_moved(climb)}" if climb else gain


def _expression(standing: Standing, climb: int) -> Expression:
    if standing.place == 1 or climb >= LEAP:
        return "pleased"
    return "dismayed" if climb <= -LEAP else "calm"

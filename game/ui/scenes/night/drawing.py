"""What the night's screens share: the heading, a face in a ring, and a place on a medal."""

from game.records.portraits import Expression, portrait_of
from game.records.record import Player
from game.ui.scenes.night.layout import NightLayout
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait
from game.ui.toolkit.theme import Colour

MEDALS: dict[int, Colour] = {1: theme.GOLD, 2: (208, 214, 222), 3: (226, 162, 110)}
PERSON_FILL = (70, 48, 33)  # of a row or a tile that is a person's


def draw_head(canvas: Canvas, layout: NightLayout, when: str, line: str) -> None:
    head, title = layout.head, "Euchre night"
    canvas.text(title, head.midleft, theme.TITLE)
    at = (head.x + text.width(title, theme.TITLE) + 18, head.centery + 3)
    canvas.text(when, at, theme.SUBHEADING, theme.GOLD)
    canvas.text(line, layout.line.move(0, -1).midleft, theme.BODY, room=layout.line.w)


def draw_face(
    canvas: Canvas,
    player: Player,
    centre: Point,
    size: float,
    expression: Expression = "calm",
    ring: Colour | None = None,
) -> None:
    if ring:
        canvas.disc(centre, size + 8, ring)
    draw_portrait(canvas, portrait_of(player), expression, centre, size)


def draw_place(canvas: Canvas, place: int, centre: Point, size: float = 36) -> None:
    medal = MEDALS.get(place)
    canvas.disc(centre, size, medal or theme.WELL, theme.LINE)
    canvas.text(str(place), centre, theme.LABEL, theme.INK if medal else theme.IVORY, "center")


def role(player: Player) -> str:
    return (player.level or "person").capitalize()

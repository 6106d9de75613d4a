"""Tiles, bars and marks that the pages share. Their heights follow the text size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.text.phrases import counted
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, rows
from game.ui.toolkit.paint import svg, text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.theme import Colour

PAD = 16
BAR = 8
THICKNESS = 3  # of a curve
GOOD = theme.SIDES[0]
COST = theme.GRADE_COLOURS["mistake"]
NOTHING = "–"


class Tile(NamedTuple):
    title: str
    figure: str
    note: str
    is_help: bool = False


def percent(part: int, whole: int) -> str:
    """Never rounded up to 100% or down to 0%."""
    if not whole:
        return NOTHING
    return f"{min(max(round(100 * part / whole), part > 0), 100 - (part < whole)):d}%"


def grading(games: int) -> str:
    return f"Grading… {counted(games, 'game')} to go"


def share_tile(title: str, part: int, whole: int, thing: str) -> Tile:
    note = f"{part:,} of {counted(whole, thing)}" if whole else f"No {thing}s yet"
    return Tile(title, percent(part, whole), note)


def panel(canvas: Canvas, rect: FRect) -> FRect:
    """Draw a panel, and return the room inside it."""
    canvas.box(rect, theme.WELL)
    return rect.inflate(-2 * PAD, -PAD)


def help_mark(canvas: Canvas, centre: Point, size: float = 13, ink: Colour = theme.IVORY) -> None:
    canvas.stamp(_diamond(canvas.pixels(size), ink), centre)


def _tile_height() -> float:
    return theme.CAPTION.line + theme.NUMBER.line + theme.SMALL.line + PAD


def below_tiles(body: FRect) -> FRect:
    return rows(body, [_tile_height(), FILL])[1]


def draw_tiles(canvas: Canvas, body: FRect, tiles: Sequence[Tile]) -> None:
    (row,) = rows(body, [_tile_height()])
    for tile, place in zip(tiles, columns(row, len(tiles)), strict=True):
        _draw_tile(canvas, place, tile)


def _draw_tile(canvas: Canvas, place: FRect, tile: Tile) -> None:
    inner = panel(canvas, place)
    indent, y = 19 * tile.is_help, inner.y + theme.CAPTION.line / 2 + 1
    if tile.is_help:
        help_mark(canvas, (inner.x + 6, y))
    canvas.text(
        tile.title, (inner.x + indent, y), theme.CAPTION, theme.MUTED, room=inner.w - indent
    )
    y += (theme.CAPTION.line + theme.NUMBER.line) / 2 - 1
    canvas.text(tile.figure, (inner.x, y), theme.NUMBER, room=inner.w)
    y += (theme.NUMBER.line + theme.SMALL.line) / 2 - 2
    canvas.text(tile.note, (inner.x, y), theme.SMALL, theme.MUTED, room=inner.w)


def draw_bar(canvas: Canvas, track: FRect, share: float, ink: Colour = GOOD) -> None:
    """The track is only an outline, so that an empty one is not taken for a full one."""
    canvas.box(track, None, BAR, theme.BUTTON_HOVER)
    if share:
        canvas.box(FRect(track.topleft, (max(track.h, track.w * share), track.h)), ink, BAR)


def draw_message(canvas: Canvas, rect: FRect, heading: str, words: str) -> None:
    """In the middle of an empty place."""
    room = min(rect.w - 2 * PAD, 520)
    top = rect.centery - (theme.HEADING.line + text.paragraph_height(words, theme.BODY, room)) / 2
    y = canvas.paragraph(heading, (rect.x, top), rect.w, theme.HEADING, centre=True)
    canvas.paragraph(words, (rect.centerx - room / 2, y + 4), room, ink=theme.MUTED, centre=True)


def _outline(size: tuple[int, int], shape: str, points: str, ink: Colour, width: float) -> Surface:
    return svg.picture(
        size,
        f'<{shape} points="{points}" fill="none" stroke="rgb{ink[:3]}" stroke-width="{width}"'
        ' stroke-linejoin="round" stroke-linecap="round"/>',
    )


@lru_cache(8)
def _diamond(pixels: int, ink: Colour) -> Surface:
    """Hollow, so that nobody takes it for the suit."""
    middle, near, far = pixels / 2, pixels * 0.1, pixels * 0.9
    points = f"{middle},{near} {far},{middle} {middle},{far} {near},{middle}"
    return _outline((pixels, pixels), "polygon", points, ink, pixels / 7)


def draw_curve(canvas: Canvas, points: Sequence[Point], ink: Colour) -> None:
    left, top = (min(lengths) - THICKNESS for lengths in zip(*points, strict=True))
    within = tuple(((x - left) * canvas.scale, (y - top) * canvas.scale) for x, y in points)
    canvas.stamp(_curve(within, ink, THICKNESS * canvas.scale), (left, top), "topleft")


@lru_cache(1)
def _curve(points: tuple[Point, ...], ink: Colour, width: float) -> Surface:
    right, bottom = (round(max(lengths) + width) for lengths in zip(*points, strict=True))
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return _outline((right, bottom), "polyline", path, ink, width)

"""How a game looks in the list and beside it, and how an empty list looks."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.storage.database import Only, Summary, UnreadableGame
from game.ui.scenes.history import words
from game.ui.scenes.history.layout import HistoryLayout
from game.ui.scenes.history.listing import Listing
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.widgets import RADIUS, draw_best_hand

PAD = 14


def draw_list(
    canvas: Canvas,
    layout: HistoryLayout,
    listing: Listing,
    rule_set: Callable[[Rules], str],
    has_focus: bool,
    hovered: int | None,
) -> None:
    today = date.today()
    for place, (game, rect) in enumerate(
        zip(listing.games, layout.rows, strict=False), listing.top
    ):
        chosen = place == listing.place
        _draw_background(canvas, rect, chosen, chosen and has_focus, place == hovered)
        if isinstance(game, UnreadableGame):
            _draw_unreadable(canvas, rect, game, chosen)
        else:
            _draw_game(canvas, rect, game, rule_set(game.rules), today, chosen)
    if listing.last_top and not canvas.reflows:
        thumb = layout.thumb(listing.top / listing.last_top, listing.total)
        canvas.box(centred(layout.bar.center, thumb.w, layout.bar.h), theme.WELL, thumb.w / 2)
        canvas.box(thumb, theme.MUTED, thumb.w / 2)
    count = words.shown_range(listing.top, len(listing.games), listing.total)
    canvas.text(count, layout.count, theme.SMALL, theme.MUTED, "center")


def _draw_background(
    canvas: Canvas, rect: FRect, chosen: bool, focused: bool, hovered: bool
) -> None:
    if focused:
        canvas.box(rect.inflate(6, 6), None, RADIUS + 3, theme.GOLD, 2)
    if chosen:
        canvas.box(rect, theme.IVORY, RADIUS)
    else:
        canvas.box(rect, theme.BUTTON if hovered else theme.STRIPE, RADIUS)


def _draw_game(
    canvas: Canvas, rect: FRect, game: Summary, rule_set: str, today: date, chosen: bool
) -> None:
    ink, soft = (theme.INK, theme.INK_SOFT) if chosen else (theme.IVORY, theme.MUTED)
    upper = rect.centery - theme.SMALL.line / 2 - 2
    lower = rect.centery + theme.LABEL.line / 2 + 2

    result = rect.move_to(w=text.width("10–10–10", theme.SUBHEADING) + 2 * PAD)
    outcome = words.outcome(game)
    is_gold = words.we_won(game) and not chosen
    score_ink, outcome_ink = (theme.GOLD, theme.GOLD) if is_gold else (ink, soft)
    canvas.text(words.score(game), (result.centerx, upper), theme.SUBHEADING, score_ink, "center")
    canvas.text(outcome, (result.centerx, lower), theme.CAPTION, outcome_ink, "center")

    x, right = result.right + 4, rect.right - PAD
    who = words.players(game, right - x)
    day, corner = words.day(game.updated, today), f"{game.updated.astimezone():%H:%M}"
    if text.width(who, theme.LABEL) + PAD + text.width(day, theme.SMALL) <= right - x:
        canvas.text(day, (right, upper), theme.SMALL, ink, "midright")
    else:
        corner = day  # long names push the day down, in place of the time
    canvas.text(corner, (right, lower), theme.SMALL, soft, "midright")
    canvas.text(who, (x, upper), theme.LABEL, ink, room=right - x)

    marks = {mark: text.width(mark, theme.CAPTION) + 16 for mark in words.marks(game)}
    length = f", {words.length(game.rules)}"
    taken = sum(marks.values()) + 6 * len(marks) + text.width(f"{length} {corner}", theme.SMALL)
    rules = text.shorten(rule_set, theme.SMALL, right - PAD - x - taken) + length
    canvas.text(rules, (x, lower), theme.SMALL, soft)
    x += text.width(rules, theme.SMALL) + 12
    for mark, width in marks.items():
        chip = centred((x + width / 2, lower), width, theme.CAPTION.line + 2)
        canvas.box(chip, None, chip.h / 2, soft)
        canvas.text(mark, chip.center, theme.CAPTION, ink, "center")
        x = chip.right + 6


def _draw_unreadable(canvas: Canvas, rect: FRect, game: UnreadableGame, chosen: bool) -> None:
    ink = theme.INK if chosen else theme.MUTED
    canvas.text(f"Game {game.id} is damaged", rect.center, theme.LABEL, ink, "center")


class Details(NamedTuple):
    """What is shown beside the list, about the chosen game."""

    heading: str
    lines: Sequence[str]
    ink: theme.Colour = theme.GOLD


def draw_details(canvas: Canvas, rect: FRect, details: Details) -> None:
    heading, lines, ink = details
    canvas.box(rect, theme.WELL, RADIUS)
    x, room = rect.x + 12, rect.w - 20
    canvas.text(heading, (x, rect.y + 8 + theme.LABEL.line / 2), theme.LABEL, room=room)
    y = rect.y + 9 + theme.LABEL.line
    for line in lines:
        y = canvas.paragraph(line, (x, y), room, theme.SMALL, ink)


def draw_empty_list(canvas: Canvas, rect: FRect, only: Only, error: str) -> None:
    heading, line = ("The games could not be listed", error) if error else words.EMPTY_LIST[only]
    x, y = rect.center
    draw_best_hand(canvas, (x, y + 50), 170, 104, 12)
    canvas.text(heading, (x, y - 14), theme.HEADING, anchor="center")
    canvas.paragraph(line, (rect.x + 40, y + 6), rect.w - 80, theme.BODY, theme.MUTED, centre=True)

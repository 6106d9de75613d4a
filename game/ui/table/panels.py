"""Drawing the score, trump, the message line, the hint and the hand's result."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ai.book import Advice
from game.engine.cards import NO_TRUMP, SUIT_NAMES
from game.engine.view import View
from game.ui import theme
from game.ui.paint import text
from game.ui.paint.canvas import Canvas, Point, centred
from game.ui.table.layout import SCORE_ROW, Layout
from game.ui.table.shot import Moment, Shot
from game.ui.table.tally import tally
from game.ui.theme import Colour, Type
from game.ui.words import Cast

HINT_PADDING = 13


def draw_score(canvas: Canvas, layout: Layout, shot: Shot, cast: Cast) -> None:
    view, rules = shot.view, shot.view.rules
    panel = layout.score_panel(rules.sides)
    canvas.box(panel, theme.PANEL)
    score_x, tricks_x, y = panel.right - 82, panel.right - 32, panel.y + 18
    canvas.text(
        f"GAME TO {rules.target}{', BY TWO' * rules.win_by_two}",
        (panel.x + 14, y),
        theme.CAPTION,
        theme.MUTED,
    )
    canvas.text("Score", (score_x, y), theme.CAPTION, theme.MUTED, "center")
    canvas.text("Tricks", (tricks_x, y), theme.CAPTION, theme.MUTED, "center")
    score = view.score_after if shot.moment is Moment.RESULT else view.score
    has_tally = rules.target == 10 and not rules.win_by_two
    for side in range(rules.sides):
        y = panel.y + 28 + SCORE_ROW * (side + 0.5)
        if has_tally:
            picture = tally(min(10, score[side]), "HSD"[side], canvas.scale)
            canvas.stamp(picture, (panel.x + 120, y), "midleft")
        room = 104 if has_tally else 184
        names = [cast.side(side)]
        if text.width(names[0], theme.LABEL) > room:
            names = [cast.name(seat) for seat in cast.seats(side)]
            # The & goes on whichever line has room for it.
            if len(names) > 1 and len(names[0]) < len(names[1]):
                names[0] += " &"
            elif len(names) > 1:
                names[1] = f"& {names[1]}"
        for line, name in enumerate(names):
            at = (panel.x + 14, y + 19 * (line - (len(names) - 1) / 2))
            canvas.text(name, at, theme.LABEL, theme.SIDES[side], room=room)
        canvas.text(str(score[side]), (score_x, y), theme.NUMBER, anchor="center")
        tricks = str(view.tricks_won[side]) if view.trump else "–"
        canvas.text(tricks, (tricks_x, y), theme.HEADING, theme.MUTED, "center")


def draw_trump(canvas: Canvas, layout: Layout, shot: Shot, cast: Cast) -> None:
    view, panel = shot.view, layout.trump_panel
    canvas.box(panel, theme.PANEL)
    badge = (panel.x + 38, panel.centery)
    if view.trump == NO_TRUMP:
        canvas.disc(badge, 54, theme.IVORY)
        canvas.text("NT", badge, theme.HEADING, theme.INK, "center")
    elif view.trump:
        canvas.disc(badge, 54, theme.IVORY)
        canvas.pip(view.trump, badge, 32)
    else:
        canvas.disc(badge, 54, theme.STRIPE, theme.LINE)
        canvas.text("?", badge, theme.NUMBER, theme.MUTED, "center")
    x, room = panel.x + 74, panel.w - 80
    title = {"": "Bidding", NO_TRUMP: "No trump"}.get(
        view.trump
    ) or f"Trump: {SUIT_NAMES[view.trump]}"
    canvas.text(title, (x, panel.y + 20), theme.SUBHEADING, room=room)
    notes = [cast.caller_note(view), cast.upcard_note(view)]
    if shot.moment is Moment.DEAL:
        notes = [cast.does(view.dealer, "deal")]
    for line, note in enumerate(notes):
        canvas.text(note, (x, panel.y + 44 + 19 * line), theme.SMALL, theme.MUTED, room=room)


def draw_line(canvas: Canvas, at: Point, line: str, urgent: bool = False) -> None:
    if line:
        line = text.shorten(line, theme.LABEL, 640)
        box = centred(at, text.width(line, theme.LABEL) + 32, 30)
        canvas.box(box, theme.IVORY if urgent else theme.PANEL, 15)
        canvas.text(line, box.center, theme.LABEL, theme.INK if urgent else theme.IVORY, "center")


def draw_hint(canvas: Canvas, layout: Layout, move: str, advice: Advice) -> None:
    parts = [
        (move, theme.LABEL, theme.INK),
        (advice.convention.name, theme.CAPTION, theme.INK_SOFT),
        (advice.convention.why, theme.SMALL, theme.INK),
    ]
    _draw_note(canvas, layout.hint, parts, theme.IVORY)


def draw_objection(
    canvas: Canvas, layout: Layout, made: tuple[str, str], better: tuple[str, str], in_middle: bool
) -> None:
    """Each is a move in words, and what there is to say about it."""
    body = theme.BODY if in_middle else theme.SMALL
    parts = [
        (f"{made[0]}?", theme.LABEL, theme.INK),
        (made[1], body, theme.INK),
        (f"Better: {better[0][0].lower()}{better[0][1:]}", theme.LABEL, theme.INK),
        (better[1], body, theme.INK),
    ]
    _draw_note(canvas, layout.prompt if in_middle else layout.hint, parts, theme.IVORY)


def draw_recap(canvas: Canvas, layout: Layout, heading: str, lines: list[str]) -> None:
    parts = [(heading, theme.CAPTION, theme.MUTED)]
    parts += [(line, theme.SMALL, theme.IVORY) for line in lines]
    _draw_note(canvas, layout.hint, parts, theme.PANEL)


def _draw_note(
    canvas: Canvas,
    place: Callable[[float], FRect],
    parts: Sequence[tuple[str, Type, Colour]],
    fill: Colour,
) -> None:
    room = place(0).w - 2 * HINT_PADDING
    height = sum(text.paragraph_height(words, style, room) + 2 for words, style, _ in parts)
    panel = place(height + 18)
    canvas.box(panel, fill)
    y = panel.y + 9
    for words, style, ink in parts:
        y = canvas.paragraph(words, (panel.x + HINT_PADDING, y), room, style, ink) + 2


def draw_cover(canvas: Canvas, layout: Layout, name: str, colour: Colour) -> None:
    """It lies over the hand, so that the public table stays in sight."""
    cover = layout.cover
    canvas.box(cover, theme.SHEET, 20, colour, 2)
    x, room = cover.centerx, cover.w - 40
    canvas.text(f"Pass to {name}", (x, cover.y + 50), theme.TITLE, colour, "center", room)
    canvas.text("Everyone else, look away.", (x, cover.y + 90), ink=theme.MUTED, anchor="center")


def draw_result(
    canvas: Canvas, layout: Layout, table: View, cast: Cast, countdown: float | None
) -> None:
    banner = layout.banner
    scorers = [side for side, points in enumerate(table.points) if points]
    colour = theme.SIDES[scorers[0]] if len(scorers) == 1 else theme.IVORY
    canvas.box(banner, theme.PANEL, 20, colour, 2)
    canvas.text(
        cast.headline(table), (banner.centerx, banner.y + 36), theme.TITLE, colour, "center"
    )
    if countdown:
        canvas.bar(centred((banner.centerx, banner.bottom - 9), 220 * countdown, 3), theme.MUTED)
    story, points = cast.result(table)
    room = banner.w - 32
    top = banner.y + 86 - text.paragraph_height(story, theme.BODY, room) / 2
    canvas.paragraph(story, (banner.x + 16, top), room, centre=True)
    canvas.text(
        points, (banner.centerx, banner.y + 123), theme.LABEL, anchor="center", room=banner.w - 20
    )

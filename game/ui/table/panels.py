"""Drawing the score and trump."""

from pygame import FRect

from game.engine.cards import NO_TRUMP, SUIT_NAMES, SUITS, Suit
from game.engine.rules import Rules
from game.engine.scoring import Score
from game.text import table_words
from game.text.player_names import PlayerNames
from game.ui.cards.layout import Layout
from game.ui.cards.seats import draw_side_mark
from game.ui.cards.snapshot import Moment, TableSnapshot
from game.ui.table.tally import sliding_score, tally
from game.ui.toolkit import theme
from game.ui.toolkit.fitted_names import side_lines
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.theme import Type, grown

PAGE_EDGES, RULING, MARGIN_RULE = (200, 186, 152), (110, 150, 190, 120), (190, 70, 70, 110)
TALLY_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)
ON_MARKER = Type(theme.SERIF, 42, 42)


def draw_score(
    canvas: Canvas,
    layout: Layout,
    snapshot: TableSnapshot,
    names: PlayerNames,
    hand_number: int,
    result_age: float | None,
) -> None:
    view, panel = snapshot.view, layout.score_panel(names.rules.sides)
    rules, row = names.rules, layout.score_row
    tricks = view.tricks_won if view.trump else None
    canvas.reuse(_draw_score, panel, row, names, hand_number, snapshot.score, tricks)
    for side in range(rules.sides) if _has_tally(rules) else ():
        shown = sliding_score(view.score[side], snapshot.score[side], result_age)
        picture = tally(shown, TALLY_SUITS[side], canvas.scale * grown(1, 0.85))
        canvas.stamp(picture, (_tally_x(panel), _row_y(panel, row, rules, side)), "midleft")


def _has_tally(rules: Rules) -> bool:
    return rules.target == 10 and not (rules.win_by_two or rules.hands)


def _tally_x(panel: FRect) -> float:
    return panel.right - grown(180, 179)


def _row_y(panel: FRect, row: float, rules: Rules, side: int) -> float:
    return panel.bottom - 6 - row * (rules.sides - side - 0.5)


def _draw_score(
    canvas: Canvas,
    panel: FRect,
    row: float,
    names: PlayerNames,
    hand_number: int,
    score: Score,
    tricks: Score | None,
) -> None:
    """All but the score cards, which slide."""
    rules = names.rules
    _draw_pad(canvas, panel, row, rules.sides)
    score_x, tricks_x, y = panel.right - grown(80, 88), panel.right - grown(30, 31), panel.y + 16
    canvas.text(game_length(rules, hand_number), (panel.x + 12, y), theme.CAPTION, theme.MUTED)
    canvas.text("Score", (score_x, y), theme.CAPTION, theme.MUTED, "center")
    canvas.text("Tricks", (tricks_x, y), theme.CAPTION, theme.MUTED, "center")
    left = panel.x + (30 if rules.has_partners else 12)
    room = (_tally_x(panel) + 1 if _has_tally(rules) else score_x - 22) - left
    for side in range(rules.sides):
        y = _row_y(panel, row, rules, side)
        if rules.has_partners:
            draw_side_mark(canvas, (panel.x + 18, y), 13, rules, side, theme.SIDE_INKS[side])
        lines = side_lines(names, side, theme.LABEL, room)
        for line, name in enumerate(lines):
            at = (left, y + (theme.LABEL.size + 1) * (line - (len(lines) - 1) / 2))
            canvas.text(name, at, theme.LABEL, theme.SIDE_INKS[side], room=room)
        canvas.text(str(score[side]), (score_x, y), theme.TITLE, theme.INK, "center")
        won = str(tricks[side]) if tricks else "–"
        canvas.text(won, (tricks_x, y), theme.HEADING, theme.INK_SOFT, "center")


def game_length(rules: Rules, hand_number: int) -> str:
    if not rules.hands:
        return f"GAME TO {rules.target}{', BY TWO' * rules.win_by_two}"
    return f"HAND {hand_number} OF {rules.hands}" if hand_number else f"GAME OF {rules.hands} HANDS"


def _draw_pad(canvas: Canvas, pad: FRect, row: float, rows: int) -> None:
    """Ruled paper on a few more leaves, bound along the top."""
    canvas.panel(pad, PAGE_EDGES, 7, None)
    canvas.box(pad.move_to(h=pad.h - 3), theme.PAPER, 7, PAGE_EDGES)
    canvas.box(pad.move_to(h=pad.h - 6), theme.PAPER, 7, PAGE_EDGES)
    top = pad.bottom - 6 - row * rows
    for number in range(1, rows):
        canvas.box(FRect(pad.x + 1, top + row * number, pad.w - 2, 1), RULING, 0)
    for x in (grown(54, 61), grown(106, 115)):
        canvas.box(FRect(pad.right - x, top, 1, row * rows), MARGIN_RULE, 0)
    canvas.panel(pad.move_to(h=top - pad.y), theme.BINDING, 6, None)


def draw_trump(
    canvas: Canvas,
    layout: Layout,
    snapshot: TableSnapshot,
    names: PlayerNames,
    hides_bids: bool = False,
) -> None:
    view, panel = snapshot.view, layout.trump_panel
    marker = panel.move_to(w=panel.h, x=panel.right - panel.h)
    canvas.panel(FRect(panel.x, panel.y + 4, panel.w - panel.h / 2, panel.h - 8), radius=12)
    draw_marker(canvas, marker, view.trump)
    title = trump_title(view.trump)
    x, room = panel.x + 12, panel.w - panel.h - 14
    at = (x, panel.centery if hides_bids else panel.y + grown(23, 21))
    canvas.text(title, at, theme.SUBHEADING, theme.GOLD if view.trump else theme.IVORY, room=room)
    if hides_bids:
        return
    for line, note in enumerate(trump_notes(snapshot, names)):
        at = (x, panel.y + grown(47, 47) + grown(19, 23) * line)
        canvas.text(note, at, theme.SMALL, theme.MUTED, room=room)


def trump_title(trump: Suit) -> str:
    if trump in SUITS:
        return f"Trump: {SUIT_NAMES[trump]}"
    return "No trump" if trump == NO_TRUMP else "Bidding"


def trump_notes(snapshot: TableSnapshot, names: PlayerNames) -> list[str]:
    view = snapshot.view
    if snapshot.moment is Moment.DEAL:
        return [names.does(view.dealer, "deal")]
    return [table_words.caller_note(view, names), table_words.upcard_note(view, names)]


def draw_marker(canvas: Canvas, marker: FRect, trump: Suit) -> None:
    """An ivory counter in a brass rim. It lies face down until trump is named."""
    canvas.panel(marker, theme.BRASS, marker.h / 2, theme.TRIM)
    canvas.disc(marker.center, marker.h - 10, theme.IVORY if trump else theme.BINDING, theme.TRIM)
    letters = theme.doubled(ON_MARKER) if marker.h > 2 * 80 else ON_MARKER
    if trump in SUITS:
        canvas.pip(trump, marker.center, marker.h * 0.62)
    elif trump:
        canvas.text("NT", marker.center, letters, theme.INK, "center")
    else:
        canvas.text("?", marker.center, ON_MARKER, theme.GOLD, "center")

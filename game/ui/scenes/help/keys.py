"""The help's pages of keys."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.widgets import draw_note

AT_THE_TABLE = (
    ("1 to 6", "Play a card, counting from the left"),
    ("P", "Pass"),
    ("H", "Hint, and again for more"),
    ("C", "The coach’s help"),
    ("U", "Undo your last decision"),
    ("L", "Look at the last trick"),
    ("A", "See all hands, once a hand is over"),
    ("S", "Score sheet"),
)
EVERYWHERE = (
    ("Arrows", "Move between cards and buttons"),
    ("Enter", "Take the choice that is lit in gold"),
    ("Esc", "Pause, or go back"),
    ("M", "Mute"),
    ("F1", "This help"),
    ("F11", "Full screen"),
)
IN_A_REVIEW = (
    ("Left, Right", "Step by one move"),
    ("Page Up, Down", "Step by one hand"),
    ("Home, End", "The start, or the end"),
    ("N", "The next error"),
    ("T", "The next turning point"),
    ("W, H", "Why, and why not another"),
    ("R", "Read on in a long note"),
    ("S", "Follow another seat"),
    ("Up, Down", "Choose a button"),
)
IN_THE_HISTORY = (
    ("Up, Down", "Choose a game"),
    ("Page Up, Down", "Move a page; with Shift, ten"),
    ("Home, End", "The newest, or the oldest"),
    ("Right, Left", "To its buttons, and back"),
    ("Delete", "Ask to delete the game"),
)
ASKING = (
    ("J, then H", "Choose a card: here, the J♥"),
    ("T", "A ten, before its suit"),
    ("X", "The joker"),
    ("P", "Pass"),
    ("U", "Take back a step"),
    ("Ctrl-C", "Copy the hand as text"),
    ("Ctrl-V", "Paste a hand"),
)
IN_MORE = (
    ("Up, Down", "Ask why not that move"),
    ("W", "Who has what?"),
    ("S", "Show me an example"),
    ("Left, Right", "Step through the example"),
    ("A", "Another example"),
)
SPEECH = (
    ("F2", "Speech on or off"),
    ("F3", "Read the whole screen"),
    ("F4", "Say that again"),
    ("Ctrl", "Stop the voice"),
    ("Tab", "Go to each choice in turn"),
)
SPEECH_AT_THE_TABLE = (
    ("F5", "Say your hand"),
    ("F6", "Say the trick"),
    ("F7", "Say what is trump"),
    ("F8", "Say the score"),
)
MOUSE = (
    "Click a card or drag it up to the table. Any click or key skips ahead. When people share "
    "the computer, Space only lifts the cover."
)
# For each tab of the help, its two lists by heading.
PAGES: dict[str, dict[str, Sequence[tuple[str, str]]]] = {
    "keys": {"At the table": AT_THE_TABLE, "Everywhere": EVERYWHERE},
    "more": {"In a review": IN_A_REVIEW, "In the history": IN_THE_HISTORY},
    "coach": {"In Ask about a hand": ASKING, "In a hint’s More": IN_MORE},
    "speech": {"Speech": SPEECH, "Speech at the table": SPEECH_AT_THE_TABLE},
}
KEY_HEIGHT = 38


def draw_keys(canvas: Canvas, body: FRect, tab: str) -> None:
    halves = columns(body, 2, gap=30)
    for (heading, keys), half in zip(PAGES[tab].items(), halves, strict=True):
        _draw_list(canvas, half, heading, keys)
    if tab == "keys":
        (note,) = rows(halves[1], [Space(), 88, Space(12)])
        draw_note(canvas, MOUSE, note, theme.MUTED)


def _draw_list(
    canvas: Canvas, column: FRect, heading: str, keys: Sequence[tuple[str, str]]
) -> None:
    canvas.text(heading, (column.x, column.y + 16), theme.HEADING)
    width = max(text.width(key, theme.LABEL) for key, _ in keys) + 24
    lines = rows(column, [Space(46), *[KEY_HEIGHT] * len(keys)], gap=8)
    for (key, meaning), line in zip(keys, lines, strict=True):
        cap, beside = columns(line, [width, FILL], gap=16)
        canvas.box(cap, theme.WELL, 8, theme.LINE)
        canvas.text(key, cap.center, theme.LABEL, anchor="center")
        canvas.text(meaning, beside.midleft, room=beside.w)

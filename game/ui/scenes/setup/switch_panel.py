"""One switch on the rules screen: its name, room for its buttons, and what it does."""

from pygame import FRect

from game.engine.rules import SWITCHES, Rules
from game.text import rule_words
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas


def _places(panel: FRect) -> tuple[FRect, FRect, FRect]:
    """For the name, the buttons and the explanation."""
    (inside,) = columns(panel, [Space(14), FILL, Space(10)])
    top, below = rows(inside, [Space(0.2 * panel.h - 13), theme.SMALLEST_TARGET, FILL], gap=0)
    name, buttons = columns(top, [FILL, theme.grown(340, 384)], gap=8)
    return name, buttons, below


def buttons_place(panel: FRect) -> FRect:
    return _places(panel)[1]


def draw(canvas: Canvas, panel: FRect, rules: Rules, switch: str) -> None:
    name, _, below = _places(panel)
    words, (x, y) = SWITCHES[switch], name.midleft
    canvas.box(panel, theme.STRIPE)
    canvas.text(words.title, (x, y - 12), theme.SUBHEADING, room=name.w)
    canvas.text(words.also, (x, y + 13), theme.SMALL, theme.MUTED, room=name.w)
    parts = [(rule_words.chosen(rules, switch).sentence, theme.BODY, theme.IVORY)]
    if unused := rules.why_unused(switch):
        parts = [(unused, theme.BODY, theme.GOLD)]  # the switch's own sentence would be untrue
    if warning := rule_words.refusals(rules, switch):
        parts.append((warning, theme.SMALL, theme.GOLD))
    heights = [text.paragraph_height(part, style, below.w) for part, style, _ in parts]
    if sum(heights) > below.h:  # the warning matters more
        parts, heights = parts[-1:], heights[-1:]
    y = below.centery - sum(heights) / 2
    for part, style, ink in parts:
        y = canvas.paragraph(part, (x, y), below.w, style, ink)

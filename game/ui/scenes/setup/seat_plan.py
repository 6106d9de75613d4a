"""The seats of a new game, laid out as they will be at the table."""

from pygame import FRect

from game.engine.rules import Rules
from game.records.seating import YOU
from game.storage.setup import Setup
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.layout import Space, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point, centred

WIDTH, HEIGHT, ROW = 220, 130, 44
BOTTOM, LEFT, TOP, RIGHT = (0, 1), (-1, 0), (0, -1), (1, 0)
PLACES: dict[int, tuple[Point, ...]] = {
    2: (BOTTOM, TOP),
    3: (BOTTOM, (-1, -0.6), (1, -0.6)),
    4: (BOTTOM, LEFT, TOP, RIGHT),
}


def panel(plan: FRect, rules: Rules, seat: int) -> FRect:
    across, down = PLACES[rules.players][seat]
    x, y = across * (plan.w - WIDTH) / 2, down * (plan.h - HEIGHT) / 2
    return centred((plan.centerx + x, plan.centery + y), WIDTH, HEIGHT)


def control_places(plan: FRect, rules: Rules, seat: int) -> list[FRect]:
    """Where a seat's name goes, and its choice of a person or a bot."""
    return rows(inset(panel(plan, rules, seat), 8), [Space(29), ROW, ROW], gap=5)


def _partner_of(name: str) -> str:
    if name == YOU:
        return "Your partner"
    room = WIDTH - 18 - text.width("’s partner", theme.CAPTION)
    return f"{text.shorten(name, theme.CAPTION, room)}’s partner"


def draw(canvas: Canvas, plan: FRect, setup: Setup) -> None:
    """Partners share a colour, and a band joins them across the table."""
    rules, players = setup.rules, setup.players
    felt, _ = theme.FELTS[appearance.current.felt]
    canvas.disc(plan.center, 84, felt, theme.LINE)
    if rules.has_partners:
        canvas.box(centred(plan.center, plan.w - 2 * WIDTH, 6), theme.SIDES[1], 0)
        canvas.box(centred(plan.center, 6, plan.h - 2 * HEIGHT), theme.SIDES[0], 0)
    for seat in rules.seats:
        rect, colour = panel(plan, rules, seat), theme.SIDES[rules.side(seat)]
        canvas.box(rect, theme.STRIPE, edge=colour, line=2)
        partner, typed = rules.partner(seat), " ".join(setup.names_for(seat)[seat].split())
        caption = "No partner" if partner is None else _partner_of(players[partner].name)
        if typed not in ("", players[seat].name):
            caption = f"Plays as {players[seat].name}"
        caption = text.shorten(caption, theme.CAPTION, rect.w - 16)
        canvas.text(caption, (rect.centerx, rect.y + 15), theme.CAPTION, colour, "center")

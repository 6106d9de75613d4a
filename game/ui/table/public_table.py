"""The table that everyone watches while the hands are on phones, made to be read from a sofa."""

from typing import NamedTuple

from pygame import FRect

from game.engine.cards import NO_TRUMP, SUIT_NAMES, SUITS, Suit
from game.engine.public_state import Phase
from game.text.player_names import PlayerNames
from game.ui.cards import places
from game.ui.cards.layout import Layout
from game.ui.cards.snapshot import BIDDING, Moment, TableSnapshot
from game.ui.toolkit import theme
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.theme import Type, grown

HEIGHT, MARKER = 96, 72
SIZES = (Type(theme.SERIF, 42, 42), Type(theme.SERIF, 34, 34), Type(theme.SERIF, 26, 26))
UNDER = Type(theme.SEMIBOLD, 22, 23)
TASKS = {Phase.DISCARD: "discard", Phase.NAME: "name trump"}


class Headline(NamedTuple):
    words: str
    under: str
    suit: Suit = Suit.NONE


def headline(snapshot: TableSnapshot, names: PlayerNames, is_away: bool) -> Headline:
    """`is_away` is about the phone of the seat to act."""
    view, trump = snapshot.view, snapshot.view.trump
    if snapshot.moment is Moment.DEAL:
        return Headline(names.does(view.dealer, "deal"), "")
    under = "No trump" if trump == NO_TRUMP else ""
    if trump in SUITS:
        under = f"{SUIT_NAMES[trump].capitalize()} are trump"
    elif not trump and view.turned_suit in SUITS:
        fate = "were turned down" if view.turned_down else "are on offer"
        under = f"{SUIT_NAMES[view.turned_suit].capitalize()} {fate}"
    if snapshot.moment is Moment.TRICK:
        return Headline(f"{names.does(view.trick_winners[-1], 'take')} it", under, trump)
    if view.turn is None:
        return Headline(" – ".join(map(str, view.score_after)), "The score")
    name, is_you = names.name(view.turn), view.turn == names.you
    if is_away:
        return Headline(f"Waiting for {'you' if is_you else name}", "The phone is away", trump)
    task = "bid" if view.phase in BIDDING else "pass a card"
    if view.phase is Phase.PLAY:
        task = "play" if view.trick else "lead"
    return Headline(
        f"{'Your turn' if is_you else name} to {TASKS.get(view.phase, task)}", under, trump
    )


def _panel(layout: Layout) -> FRect:
    """Between the near seat's tricks and the buttons."""
    right = layout.toolbar[0].x - theme.GAP
    left = max(layout.rect.x + layout.plate[0] + 104, 2 * layout.x - right)
    return FRect(left, layout.rect.bottom - theme.MARGIN - HEIGHT, right - left, HEIGHT)


def rearrange(layout: Layout, enlarges_trick: bool) -> None:
    """The near hand is tucked behind its name, like the others, which leaves room."""
    own, *others = layout.places
    corner = (layout.rect.x + theme.MARGIN, layout.rect.bottom - theme.MARGIN)
    near = places.side_place(corner, 1, own.trick, is_open=False)
    seats = [near._replace(button=own.button), *others]
    layout.hand_top = _panel(layout).top
    layout.line_foot = layout.hand_top - 4  # never across the headline
    if enlarges_trick:
        top, by = min(place.trick.rect.top for place in seats), grown(1.2, 1.14)
        drop = 0 if layout.players == 4 else 44  # clear of the kitty

        def larger(card: Pose) -> Pose:
            x, y = layout.x + (card.x - layout.x) * by, top + drop + (card.y - top) * by
            return Pose(x, y, card.height * by, card.angle)

        seats = [place._replace(trick=larger(place.trick)) for place in seats]
    layout.places = tuple(seats)


def draw_headline(canvas: Canvas, layout: Layout, line: Headline) -> None:
    panel = _panel(layout)
    canvas.panel(panel, theme.SHEET, 18)
    room = panel.inflate(-28, 0)
    if line.suit in SUITS:
        marker = (room.x + MARKER / 2, room.centery)
        canvas.disc(marker, MARKER, theme.IVORY, theme.BRASS)
        canvas.pip(line.suit, marker, MARKER * 0.68)
        room = room.move_to(w=room.w - MARKER - 8, right=room.right)
    style = next((size for size in SIZES if text.width(line.words, size) <= room.w), SIZES[-1])
    at = (room.centerx, room.centery - 15 * bool(line.under))
    canvas.text(line.words, at, style, anchor="center", room=room.w)
    canvas.text(line.under, (room.centerx, room.centery + 26), UNDER, theme.GOLD, "center")

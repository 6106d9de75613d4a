"""One play of a hand, as your seat played it: the call, the cards in order, and the points."""

from pygame import FRect

from game.engine.cards import HAND_SIZE, SUIT_NAMES, Card
from game.engine.hand import Hand
from game.engine.moves import Verb
from game.engine.public_state import winning_play
from game.match.daily.deals import SEAT, net
from game.records.record import Player
from game.text.phrases import counted_in_words, signed
from game.ui.cards.card_layer import face_of
from game.ui.cards.tags import chip_height, draw_chip
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas, Pose
from game.ui.toolkit.paint.cards import GLOW, Face

CARD_HEIGHT = 112


def _places(area: FRect) -> list[FRect]:
    return rows(inset(area, 16, 8), [40, theme.SMALL.line * 2, FILL], 0)


def draw_frame(canvas: Canvas, area: FRect, title: str, note: str = "") -> None:
    canvas.box(area, theme.WELL, theme.RADIUS, theme.LINE)
    canvas.text(title, _places(area)[0].midleft, theme.HEADING)
    if note:
        at = (area.x + 16, area.centery)
        canvas.paragraph(note, at, area.w - 32, ink=theme.MUTED, centre=True)


def draw_hand(
    canvas: Canvas, area: FRect, hand: Hand, players: tuple[Player, ...], who: str, at: int | None
) -> None:
    """`at` is the number of the move at which the two plays first differ."""
    head, story, row = _places(area)
    canvas.text(signed(net(hand.points)), head.midright, theme.NUMBER, theme.GOLD, "midright")
    canvas.paragraph(_story(hand, players, who), story.topleft, story.w, theme.SMALL, theme.MUTED)
    played = [play.card for play in hand.plays if play.seat == SEAT]
    winners = dict(enumerate((winning_play(trick, hand.trump).seat for trick in hand.tricks), 1))
    different: tuple[Card, ...] = () if at is None else hand.moves[at].cards
    places = zip(played or hand.dealt[SEAT], columns(row, HAND_SIZE, 0), strict=True)
    for trick, (card, place) in enumerate(places, 1):
        pose = Pose(place.centerx, place.centery - chip_height() / 2, CARD_HEIGHT)
        canvas.mark_block(place.inflate(0, 16))
        if card in different:
            canvas.card(Face(GLOW), pose)
        canvas.card(face_of(card, hand.trump, not played), pose)
        under = (pose.x, pose.rect.bottom + 6 + chip_height() / 2)
        winner = winners.get(trick) if played else None
        if winner == SEAT and canvas.reflows:  # a chip would push its card out of line
            canvas.text("Won", under, theme.CAPTION, theme.GRADE_COLOURS["best"], "center")
        elif winner == SEAT:
            draw_chip(canvas, "Won", theme.GRADE_COLOURS["best"], center=under)
        elif winner == hand.rules.partner(SEAT):
            canvas.text("Partner won", under, theme.CAPTION, theme.GRADE_COLOURS["best"], "center")
        elif played:
            canvas.text(f"Trick {trick}", under, theme.CAPTION, theme.MUTED, "center")


def _story(hand: Hand, players: tuple[Player, ...], who: str) -> str:
    assert hand.maker is not None  # the dealer is stuck
    caller = who if hand.maker == SEAT else players[hand.maker].name
    story = f"{caller} called {SUIT_NAMES[hand.trump]}{' alone' * hand.alone}."
    if (discard := hand.made(Verb.DISCARD)) and discard.seat == SEAT:
        story += f" {who} discarded the {discard.move.card.label}."
    tricks = counted_in_words(hand.tricks_won[hand.rules.side(SEAT)], "trick")
    if hand.sits_out(SEAT):
        return f"{story} {who} sat out, and your side took {tricks}."
    return f"{story} Your side took {tricks}."

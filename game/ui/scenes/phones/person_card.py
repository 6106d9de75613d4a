"""Drawing one person on the joining screen: their code, or else where they are playing."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.phones.lobby import Lobby
from game.phones.presence import Presence
from game.phones.qr import qr_squares
from game.phones.server import Invitation
from game.records.portraits import portraits_of
from game.ui.toolkit import theme
from game.ui.toolkit.layout import FILL, inset, rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.paint.portraits import draw_portrait

GREEN, ASLEEP = theme.GRADE_COLOURS["good"], (18, 14, 12, 130)
FACE, BADGE = 150, 54
WORDS = {
    Presence.JOINED: ("Joined", "Their cards are on their phone."),
    Presence.AWAY: ("Away", "Wake the phone, and it finds its seat by itself."),
    Presence.LAPTOP: ("On this laptop", "Their cards stay covered until their turn."),
    Presence.BOT: ("A bot is playing", "They can have the seat back at any time."),
}
RINGS = {Presence.JOINED: GREEN, Presence.LAPTOP: theme.BRASS}


def _places(card: FRect) -> list[FRect]:
    """The name, the picture, the words under it, and the button."""
    return rows(inset(card, 10, 10), [38, FILL, 66, theme.SMALLEST_TARGET], gap=4)


def button(card: FRect) -> FRect:
    return _places(card)[-1]


def draw(canvas: Canvas, card: FRect, lobby: Lobby, person: int) -> None:
    presence, (name, picture, words, _) = lobby.presence(person), _places(card)
    is_in = presence is Presence.JOINED
    canvas.box(card, theme.WELL, edge=GREEN if is_in else theme.TRIM, line=2 if is_in else 1)
    portrait, called = portraits_of(lobby.players)[person], lobby.players[person].name
    if invitation := lobby.invitation(person):
        room = name.w - name.h - 8
        x = name.centerx - (min(room, text.width(called, theme.HEADING)) + name.h + 8) / 2
        draw_portrait(canvas, portrait, "calm", (x + name.h / 2, name.centery), name.h)
        canvas.text(called, (x + name.h + 8, name.centery), theme.HEADING, room=room)
        _draw_invitation(canvas, picture, words, invitation)
        return
    canvas.text(called, name.center, theme.HEADING, anchor="center", room=name.w)
    centre = (picture.centerx, picture.y + FACE / 2 + 10)
    canvas.disc(centre, FACE + 10, RINGS.get(presence, theme.FADED))
    draw_portrait(canvas, portrait, "pleased" if is_in else "calm", centre, FACE)
    if presence not in RINGS:
        canvas.disc(centre, FACE, ASLEEP)
    if is_in:
        badge = (centre[0] + FACE * 0.38, centre[1] + FACE * 0.38)
        canvas.disc(badge, BADGE, GREEN, theme.WELL)
        canvas.stamp(_tick(canvas.pixels(BADGE)), badge)
    title, note = WORDS[presence]
    at: Point = (words.centerx, words.y - 14)
    canvas.text(title, at, theme.SUBHEADING, GREEN if is_in else theme.GOLD, "center")
    canvas.paragraph(note, (words.x, words.y + 6), words.w, theme.SMALL, theme.MUTED, centre=True)


def _draw_invitation(canvas: Canvas, picture: FRect, words: FRect, invitation: Invitation) -> None:
    canvas.stamp(_qr_code(invitation.link, canvas.pixels(min(picture.size))), picture.center)
    x, y = words.midtop
    canvas.text(invitation.short_address, (x, y + 13), theme.LABEL, anchor="center")
    if code := invitation.code:
        canvas.text(f"{code[:3]} {code[3:]}", (x, y + 44), theme.NUMBER, theme.GOLD, "center")
    else:  # too many wrong ones were typed
        canvas.text("Needs a new number", (x, y + 44), theme.SMALL, theme.GOLD, "center")


@lru_cache(maxsize=8)
def _qr_code(link: str, most_pixels: int) -> Surface:
    """Black on white, with a whole number of pixels to a square, which cameras read best."""
    squares = qr_squares(link)
    size = len(squares)
    grey = bytes(0 if is_dark else 255 for row in squares for is_dark in row for _ in "RGB")
    small = pygame.image.frombytes(grey, (size, size), "RGB")
    return pygame.transform.scale_by(small, max(1, most_pixels // size))


@lru_cache(maxsize=2)
def _tick(pixels: int) -> Surface:
    large = Surface((200, 200), pygame.SRCALPHA)
    large.fill((*theme.INK, 0))
    corners = [(46, 106), (62, 88), (86, 112), (138, 56), (156, 72), (87, 146)]
    pygame.draw.polygon(large, theme.INK, corners)
    return pygame.transform.smoothscale(large, (pixels, pixels))

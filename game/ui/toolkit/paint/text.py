"""Measuring, wrapping and rendering text, with suit signs drawn as pictures."""

import io
import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.cards import SUIT_SIGNS, Suit
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint.shapes import pip, rounded_box
from game.ui.toolkit.theme import Colour, Type

SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}
STAND_IN = "\ufffd"  # for a letter that cannot be shown; drawn as a small frame
SIGN = re.compile(f"([{''.join(SUIT_OF_SIGN)}{STAND_IN}])")
NO_LETTER = "\uffff"
LONGEST_LINE = 400  # letters; more than any window has room for
STAND_IN_SIZE, STAND_IN_ADVANCE = (0.46, 0.64), 0.62
PIP_SIZE, CHIP_SIZE, PIP_ADVANCE = 0.74, 0.96, 1.16  # of the type size
BARE_PIP_ADVANCE = 0.8  # with no square. It is measured as if it had one, so it always fits
DARK_INK = 160  # no channel is brighter than this
# Text is measured at one large size, so that lines break alike in every window.
MEASURE_SIZE = 200
MOST_BREAKS = 2


@cache
def _font_bytes(name: str) -> bytes:
    package = "font_source_serif_pro" if name == theme.SERIF else "font_source_sans_pro"
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError(f"the font package {package} is not installed")
    return Path(next(iter(spec.submodule_search_locations)), "files", f"{name}.ttf").read_bytes()


@lru_cache(48)
def font(name: str, pixels: int) -> pygame.Font:
    return pygame.Font(io.BytesIO(_font_bytes(name)), pixels)


def suit_colour(suit: Suit) -> Colour:
    return (theme.FOUR_COLOURS if appearance.current.four_colour else theme.TWO_COLOURS)[suit]


def can_show(letter: str) -> bool:
    fonts = (theme.REGULAR, theme.SEMIBOLD, theme.BOLD, theme.SERIF)
    return letter.isprintable() and all(_shown(letter, name) != STAND_IN for name in fonts)


def _showable(text: str, name: str) -> str:
    """Whatever a file or a name holds, as letters that this font can draw on one line."""
    text = unicodedata.normalize("NFC", text[:LONGEST_LINE])
    return "".join(_shown(letter, name) for letter in text)


@lru_cache(4096)
def _shown(letter: str, name: str) -> str:
    if " " <= letter <= "~" or letter in SUIT_OF_SIGN:
        return letter
    if unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f":
        return ""  # an invisible code that only changes the direction or look of other letters
    if not letter.isprintable() and not letter.isspace():
        return STAND_IN
    if letter.isspace():
        return " "

    def drawn(character: str) -> bytes:
        # The padding gives an accent on its own a width.
        return pygame.image.tobytes(font(name, 20).render(f" {character} ", True, "white"), "RGBA")

    # A font draws one and the same box for every letter that it lacks.
    return STAND_IN if drawn(letter) == drawn(NO_LETTER) else letter


@cached(4096)
def width(text: str, style: Type) -> float:
    text = _showable(text, style.font)
    signs = sum(STAND_IN_ADVANCE if s == STAND_IN else PIP_ADVANCE for s in SIGN.findall(text))
    letters = font(style.font, MEASURE_SIZE).size(SIGN.sub("", text))[0] / MEASURE_SIZE
    return style.size * (letters + signs)


@cached(512)
def shorten(text: str, style: Type, room: float) -> str:
    """Cut from the end, but keep a last digit: it tells equal names apart."""
    if width(text, style) <= room:
        return text
    ending = "…" + (text[-1] if text[-1].isdigit() else "")
    text = text[:LONGEST_LINE]
    while text and width(text + ending, style) > room:
        text = text[:-1].rstrip()
    return text + ending


@cached(512)
def wrap(text: str, style: Type, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, style, room)
    return tuple(lines)


def _broken(word: str, style: Type, room: float) -> list[str]:
    """A word that is too long for a line, such as a file's path, runs on over a few."""
    pieces: list[str] = []
    while width(word, style) > room and len(pieces) < MOST_BREAKS:
        fits = next(n for n in range(len(word) + 1) if width(word[: n + 1], style) > room)
        pieces.append(word[:fits])
        word = word[fits:]
    return [*pieces, shorten(word, style, room)]


def paragraph_height(text: str, style: Type, room: float) -> float:
    return len(wrap(text, style, room)) * style.line


@cached(160)
def render(text: str, name: str, pixels: int, ink: Colour) -> Surface:
    face = font(name, pixels)
    pieces: list[tuple[Surface, tuple[int, int]]] = []
    x, is_on_paper = 0, max(ink[:3]) < DARK_INK
    for part in SIGN.split(_showable(text, name)):
        if suit := SUIT_OF_SIGN.get(part):
            advance = round(pixels * (BARE_PIP_ADVANCE if is_on_paper else PIP_ADVANCE))
            sign = pip(suit, round(pixels * PIP_SIZE), suit_colour(suit))
            # Among light letters a suit sign sits on an ivory square, so that it keeps its colour.
            side = sign.get_height() + 2 * round(pixels * (CHIP_SIZE - PIP_SIZE) / 2)
            chip = rounded_box((side, side), pixels / 5, theme.IVORY)
            centre = (x + round(advance * 0.5), face.get_ascent() - round(pixels * 0.33))
            layers = (sign,) if is_on_paper else (chip, sign)
            pieces += [(layer, layer.get_rect(center=centre).topleft) for layer in layers]
            x += advance
        elif part == STAND_IN:
            advance = round(pixels * STAND_IN_ADVANCE)
            wide, high = (max(2, round(pixels * share)) for share in STAND_IN_SIZE)
            frame = rounded_box((wide, high), pixels / 8, None, ink, max(1, pixels // 14))
            pieces.append((frame, (x + (advance - wide) // 2, face.get_ascent() - high)))
            x += advance
        elif face.size(part)[0]:
            pieces.append((face.render(part, True, ink), (x, 0)))
            x += pieces[-1][0].get_width()
    line = Surface((x, face.get_height()), pygame.SRCALPHA)
    line.blits(pieces)
    return line

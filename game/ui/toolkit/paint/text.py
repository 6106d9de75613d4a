"""Measuring, wrapping and rendering text, with suit signs drawn as pictures."""

import io
import re
from functools import cache, lru_cache, partial
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.cards import SUIT_SIGNS, Suit
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint import system_fonts
from game.ui.toolkit.paint.runs import JOINERS, STAND_IN, Run, runs
from game.ui.toolkit.paint.shapes import pip, rounded_box
from game.ui.toolkit.theme import Colour, Type

SUIT_OF_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}
PLAIN = re.compile("[ -~‘’“”·–…]*")  # every one of our fonts has these
LONGEST_LINE = 400  # letters; more than any window has room for
STAND_IN_SIZE, STAND_IN_ADVANCE = (0.46, 0.64), 0.62
PIP_SIZE, CHIP_SIZE, PIP_ADVANCE = 0.74, 0.96, 1.16  # of the type size
BARE_PIP_ADVANCE = 0.8  # with no square. It is measured as if it had one, so it always fits
DARK_INK = 160  # no channel is brighter than this
# Text is measured at one large size, so that lines break alike in every window.
MEASURE_SIZE = 200
MOST_BREAKS = 2
EVEN_STEP = 12  # between the widths that `wrap_evenly` tries


class RunOn(str):
    """A wrapped line that carries on from the one before, so that the two can be joined again."""

    joint = " "


class RestOfWord(RunOn):
    joint = ""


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
    """Whether it can be shown on every computer, with no system font."""
    fonts = (theme.REGULAR, theme.SEMIBOLD, theme.BOLD, theme.SERIF)
    return letter in SUIT_OF_SIGN or (letter.isprintable() and all(_has(n, letter) for n in fonts))


def can_type(letter: str) -> bool:
    """Whether it can be shown on this computer."""
    if found := _runs(letter, theme.SEMIBOLD):
        return found[0].letters != STAND_IN and (letter.isprintable() or bool(found[0].file))
    return letter in JOINERS or letter.isprintable()


@lru_cache(256)
def lacking(text: str, name: str) -> str:
    """The letters that no font on this computer has."""
    return "".join(run.lacking for run in _runs(text, name))


@lru_cache(4096)
def _has(name: str, letter: str) -> bool:
    return system_fonts.has_letter(font(name, 20), letter)


def _runs(text: str, name: str) -> list[Run]:
    """Whatever a file or a name holds, as pieces that can be drawn on one line."""
    text = text[:LONGEST_LINE].replace("….", "…")  # a shortened name at the end of a sentence
    if name == theme.SERIF:
        text = text.replace("…", "...")  # its own ellipsis runs into the next letter
    if PLAIN.fullmatch(text):
        return [Run(text)]
    return runs(text, partial(_has, name), name != theme.REGULAR)


@cached(4096)
def width(text: str, style: Type) -> float:
    return style.size * sum(_advance(run, style.font) for run in _runs(text, style.font))


def _advance(run: Run, name: str) -> float:
    """In parts of the type's size."""
    if run.file:
        return system_fonts.width(run.letters, run.file, MEASURE_SIZE) / MEASURE_SIZE
    if run.letters in SUIT_OF_SIGN:
        return PIP_ADVANCE
    if run.letters == STAND_IN:
        return STAND_IN_ADVANCE
    return font(name, MEASURE_SIZE).size(run.letters)[0] / MEASURE_SIZE


@cached(512)
def shorten(text: str, style: Type, room: float) -> str:
    """Cut from the end, but keep a last digit: it tells equal names apart."""
    if width(text, style) <= room:
        return text
    ending = "…" + (text[-1] if text[-1].isdigit() else "")
    text = text[:LONGEST_LINE]
    while text and width(text + ending, style) > room:
        text = text[:-1].rstrip(" …")
    return text + ending


@cached(512)
def wrap(text: str, style: Type, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width(f"{lines[-1]} {word}", style) <= room:
            lines[-1] = type(lines[-1])(f"{lines[-1]} {word}")
        else:
            start, *rest = _broken(word, style, room)
            lines += [RunOn(start) if lines else str(start), *map(RestOfWord, rest)]
    return tuple(lines)


@cached(256)
def wrap_evenly(text: str, style: Type, room: float) -> tuple[str, ...]:
    """As many lines as `wrap` gives, of about one length, so that no word is left on its own."""
    lines = wrap(text, style, room)
    if len(lines) > 1:
        least = max(width(text, style) / len(lines), *(width(w, style) for w in text.split(" ")))
        for narrower in range(int(least) + 1, int(room), EVEN_STEP):
            if len(even := wrap(text, style, narrower)) == len(lines):
                return even
    return lines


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
    margin = 0
    for part, file, _ in _runs(text, name):
        if file:
            picture, baseline = system_fonts.render(part, file, pixels, ink)
            top = face.get_ascent() - baseline
            pieces.append((picture, (x, top)))
            x += picture.get_width()
            # Some scripts reach higher or lower than ours.
            marks = picture.get_bounding_rect().move(0, top)
            margin = max(margin, -marks.top, marks.bottom - face.get_height())
        elif suit := SUIT_OF_SIGN.get(part):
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
    line = Surface((x, face.get_height() + 2 * margin), pygame.SRCALPHA)
    line.blits([(piece, (left, top + margin)) for piece, (left, top) in pieces])
    return line

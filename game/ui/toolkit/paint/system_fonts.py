"""This computer's own fonts, for letters that the game's typeface lacks.

Nothing is looked for until such a letter is met, and then only among a few well-known families.
"""

import unicodedata
import warnings
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.ui.toolkit.theme import Colour

NO_LETTER = "\uffff"
EMOJI, CJK = "emoji", "cjk"
CJK_NAMES = ("cjk", "hiragana", "katakana", "hangul", "ideographic", "fullwidth", "halfwidth")
# By pygame's names for them: Linux's first, then those of Windows and macOS.
FAMILIES = {
    CJK: "notosanscjksc notosanscjkjp sourcehansanssc wenquanyimicrohei droidsansfallback"
    " microsoftyahei malgungothic yugothicregular simsun"
    " pingfang hiraginosansgb applesdgothicneo stheitimedium",
    EMOJI: "notocoloremoji notoemoji symbola segoeuiemoji segoeuisymbol applecoloremoji",
    "arabic": "notonaskharabic geezapro",
    "hebrew": "arialhb",
    "devanagari": "lohitdevanagari mangal kohinoor",
    "thai": "leelawadeeui thonburi",
}
FOR_MANY_SCRIPTS = "segoeui nirmalaui arial notosans dejavusans freesans arialunicode ebrima"
# The codes (ISO 15924) of the scripts whose letters join, stack or change places.
SHAPED = {
    "arabic": "Arab",
    "bengali": "Beng",
    "devanagari": "Deva",
    "gujarati": "Gujr",
    "gurmukhi": "Guru",
    "hebrew": "Hebr",
    "kannada": "Knda",
    "khmer": "Khmr",
    "lao": "Laoo",
    "malayalam": "Mlym",
    "myanmar": "Mymr",
    "oriya": "Orya",
    "sinhala": "Sinh",
    "syriac": "Syrc",
    "tamil": "Taml",
    "telugu": "Telu",
    "thaana": "Thaa",
    "thai": "Thai",
    "tibetan": "Tibt",
}
# An emoji font may hold pictures of one size only, so each is drawn large and then scaled.
EMOJI_PIXELS, EMOJI_HEIGHT = 100, 1.15


def script_of(letter: str) -> str:
    """Unicode's name for a letter begins with its script."""
    if "\U0001f000" <= letter <= "\U0001faff" or unicodedata.category(letter) == "So":
        return EMOJI
    script = unicodedata.name(letter, "").replace("-", " ").partition(" ")[0].lower()
    return CJK if script in CJK_NAMES else script


def has_letter(face: pygame.Font, letter: str) -> bool:
    """A font draws one and the same box for every letter that it lacks."""

    def drawn(character: str) -> bytes:
        # The padding gives an accent on its own a width.
        return pygame.image.tobytes(face.render(f" {character} ", True, "white"), "RGBA")

    return drawn(letter) != drawn(NO_LETTER)


@lru_cache(4096)
def file_with(letter: str, is_bold: bool) -> str | None:
    for file in _files(script_of(letter), is_bold):
        try:
            if has_letter(_font(file, 20), letter):
                return file
        except (OSError, pygame.error):  # a damaged font, or a kind that cannot be drawn here
            continue
    return None


@cache
def _files(script: str, is_bold: bool) -> list[str]:
    families = f"notosans{script} {FAMILIES.get(script, '')} {script}sangammn {FOR_MANY_SCRIPTS}"
    with warnings.catch_warnings(action="ignore"):  # of a font that is missing, which we say better
        found = [pygame.font.match_font(family, is_bold) for family in families.split()]
    return list(dict.fromkeys(filter(None, found)))


@lru_cache(24)
def _font(file: str, pixels: int, script: str = "", is_right_to_left: bool = False) -> pygame.Font:
    face = pygame.Font(file, pixels)
    if script in SHAPED:
        face.set_script(SHAPED[script])
    if is_right_to_left:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def _font_for(letters: str, file: str, pixels: int) -> pygame.Font:
    script = script_of(letters[0])
    size = EMOJI_PIXELS if script == EMOJI else pixels
    return _font(file, size, script, is_right_to_left(letters[0]))


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


def _scale(letters: str, face: pygame.Font, pixels: int) -> float:
    return pixels * EMOJI_HEIGHT / face.get_height() if script_of(letters[0]) == EMOJI else 1


def width(letters: str, file: str, pixels: int) -> float:
    """Of letters of one script and direction."""
    face = _font_for(letters, file, pixels)
    return face.size(letters)[0] * _scale(letters, face, pixels)


def render(letters: str, file: str, pixels: int, ink: Colour) -> tuple[Surface, int]:
    """The picture, and how far down in it the baseline is."""
    face = _font_for(letters, file, pixels)
    if not face.size(letters)[0]:
        return Surface((0, 0)), 0
    picture, scale = face.render(letters, True, ink), _scale(letters, face, pixels)
    if scale != 1:
        picture = pygame.transform.smoothscale_by(picture, scale)
    return picture, round(face.get_ascent() * scale)

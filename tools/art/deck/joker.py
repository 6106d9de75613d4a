"""The joker: a court like the others, with a star for his suit."""

from tools.art.deck import cloth, emblems, hair, hats, robes
from tools.art.deck.cloth import Cloth
from tools.art.deck.curves import polar, xy
from tools.art.deck.faces import View, face
from tools.art.deck.figure import Court, Head, figure
from tools.art.deck.indices import GLYPHS
from tools.art.deck.svg import (
    BLACK,
    BLUE,
    GOLD,
    RED,
    SKIN,
    WHITE,
    at,
    disc,
    double_ended,
    flat,
    line,
    shape,
)

STAR = "M" + "L".join(xy(polar(24 if i % 2 else 55, 36 * i) + 5j) for i in range(10)) + "Z"


def _head() -> Head:
    grin = "".join(
        [
            flat(disc(0, 23, 8.4), SKIN),
            shape("M-10 18.5Q0 22 10 18.5C7 30-7 30-10 18.5Z", RED, 0.8),
            shape("M-8.4 19.4Q0 22.2 8.4 19.4C5 26-5 26-8.4 19.4Z", WHITE, 0.5),
            line("M-12 19.5Q-11.5 17-9 16.6M12 19.5Q11.5 17 9 16.6", 0.7),
        ]
    )
    point = shape("M-8 20L0 46L8 20Z", WHITE) + hats.bell(0, 48)
    ruff = "".join(at(0, 22, point, turn=turn) for turn in (-56, 56, -28, 28, 0))
    _, bob = hair.bob(View.FRONT, GOLD)
    return Head(ruff + face(View.FRONT, gentle=False) + grin + bob + hats.fools_cap())


def fool() -> Court:
    motley = robes.Outfit(
        sleeve=Cloth(cloth.STRIPES, BLUE, GOLD, RED),
        chest=Cloth(cloth.HARLEQUIN, RED, BLUE, GOLD),
        lapel=Cloth(cloth.HARLEQUIN, GOLD, RED),
        trim=Cloth(cloth.BEADS, BLACK, WHITE),
        collar=Cloth(cloth.PLAIN, RED),
        belt=Cloth(cloth.CHECKS, WHITE, BLACK),
        arm=Cloth(cloth.FOLDS, RED, BLACK),
    )
    return Court(_head(), emblems.bauble(), 74, robes.doublet, 0.16, motley)


def joker() -> str:
    """The joker's picture and indices."""
    word = (
        at(20, 13 + 20 * place, flat(GLYPHS[letter], BLACK), scale=0.35)
        for place, letter in enumerate("JOKER")
    )
    star = flat(STAR, RED)
    return figure(fool(), star) + double_ended(*word, at(43, 25, star, scale=0.26))

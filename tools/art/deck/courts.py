"""Who the twelve courts are: each one's head, emblem and clothes.

Red suits dress mostly in red and black suits in blue and black, so that bowers look related.
"""

from functools import cache

from tools.art.deck import cloth, emblems, hats, robes
from tools.art.deck.cloth import Cloth
from tools.art.deck.faces import View
from tools.art.deck.figure import Court, jack, king, queen
from tools.art.deck.hair import veil
from tools.art.deck.robes import Outfit
from tools.art.deck.svg import BLACK, BLUE, GOLD, RED, WHITE

TALL, SHORT = 87, 74

ERMINE = Cloth(cloth.ERMINE, WHITE, BLACK)
PEARLS = Cloth(cloth.BEADS, BLACK, WHITE)
BRAID = Cloth(cloth.RUNGS, GOLD)
RUBIES = Cloth(cloth.BEADS, GOLD, RED)
RUFF = Cloth(cloth.PLEATS, WHITE, accent=BLUE)


def _folds(colour: str) -> Cloth:
    return Cloth(cloth.FOLDS, colour, BLACK if colour in (RED, GOLD) else GOLD)


def kings() -> dict[str, Court]:
    return {
        "KC": Court(
            king(View.TURNED, GOLD, hats.crown("cross", BLUE, RED), forked=True).facing_right(),
            emblems.orb(),
            SHORT,
            robes.wrap,
            0.1,
            Outfit(
                sleeve=Cloth(cloth.SPOTS, BLUE, WHITE),
                chest=Cloth(cloth.CHEVRONS, BLACK),
                lapel=ERMINE,
                trim=BRAID,
                collar=Cloth(cloth.PLAIN, RED),
                belt=Cloth(cloth.GEMS, RED),
                arm=_folds(BLACK),
            ),
        ),
        "KD": Court(
            king(View.PROFILE, GOLD, hats.crown("spike", RED, BLUE)).facing_right(),
            emblems.axe(),
            TALL,
            robes.wrap,
            0.16,
            Outfit(
                sleeve=Cloth(cloth.LATTICE, GOLD, RED, BLACK),
                chest=Cloth(cloth.SCALES, BLUE),
                lapel=Cloth(cloth.SCROLLS, RED),
                trim=PEARLS,
                collar=ERMINE,
                belt=Cloth(cloth.GEMS, BLUE),
                arm=_folds(RED),
            ),
        ),
        "KH": Court(
            king(View.FRONT, WHITE, hats.crown("lily", RED, BLUE), forked=True),
            emblems.sceptre(),
            TALL,
            robes.mantle,
            0,
            Outfit(
                sleeve=Cloth(cloth.SCROLLS, RED),
                chest=Cloth(cloth.SPOTS, RED),
                lapel=ERMINE,
                trim=BRAID,
                collar=Cloth(cloth.PLAIN, BLUE),
                belt=Cloth(cloth.LAUREL, BLACK),
                arm=_folds(BLUE),
            ),
        ),
        "KS": Court(
            king(View.TURNED, WHITE, hats.crown("leaf", BLUE, RED)),
            emblems.sword(),
            TALL,
            robes.mantle,
            0.16,
            Outfit(
                sleeve=Cloth(cloth.LATTICE, BLUE),
                chest=Cloth(cloth.SPOTS, BLUE, WHITE),
                lapel=ERMINE,
                trim=RUBIES,
                collar=Cloth(cloth.PLAIN, RED),
                belt=Cloth(cloth.SCROLLS, BLACK),
                arm=_folds(RED),
            ),
        ),
    }


def queens() -> dict[str, Court]:
    return {
        "QC": Court(
            queen(View.TURNED, GOLD, hats.coronet("spike", BLUE), veil(RED, PEARLS)),
            emblems.fan(),
            SHORT,
            robes.cape,
            0.1,
            Outfit(
                sleeve=Cloth(cloth.SCALES, BLUE, WHITE, GOLD),
                chest=Cloth(cloth.STRIPES, BLACK, GOLD, RED),
                lapel=Cloth(cloth.FLOWERS, BLACK, WHITE, RED),
                trim=BRAID,
                collar=RUBIES,
                belt=Cloth(cloth.GEMS, RED),
                arm=_folds(RED),
            ),
        ),
        "QD": Court(
            queen(View.FRONT, GOLD, hats.coronet("cross", RED), veil(BLUE, RUBIES)),
            emblems.tulip(),
            SHORT,
            robes.cape,
            0,
            Outfit(
                sleeve=Cloth(cloth.SPOTS, RED),
                chest=Cloth(cloth.HARLEQUIN, GOLD, RED),
                lapel=Cloth(cloth.SCROLLS, RED),
                trim=PEARLS,
                collar=RUFF,
                belt=Cloth(cloth.LAUREL, BLUE, WHITE, GOLD),
                arm=_folds(GOLD),
            ),
        ),
        "QH": Court(
            queen(View.TURNED, GOLD, hats.coronet("leaf", RED), veil(BLACK, RUBIES)).facing_right(),
            emblems.rose(),
            SHORT,
            robes.gown,
            0.16,
            Outfit(
                sleeve=Cloth(cloth.FLOWERS, RED, WHITE, GOLD),
                chest=Cloth(cloth.LATTICE, GOLD, RED, BLACK),
                lapel=Cloth(cloth.LAUREL, RED),
                trim=PEARLS,
                collar=Cloth(cloth.GEMS, BLUE),
                belt=Cloth(cloth.TEETH, WHITE, BLUE),
                arm=_folds(BLUE),
            ),
        ),
        "QS": Court(
            queen(View.TURNED, BLACK, hats.coronet("lily", RED), veil(RED, BRAID)),
            emblems.mirror(),
            SHORT,
            robes.gown,
            0.08,
            Outfit(
                sleeve=Cloth(cloth.SCROLLS, BLUE),
                chest=Cloth(cloth.FLOWERS, BLACK, GOLD, RED),
                lapel=Cloth(cloth.LAUREL, WHITE, BLUE, RED),
                trim=BRAID,
                collar=Cloth(cloth.TEETH, GOLD, RED),
                belt=Cloth(cloth.GEMS, BLACK, WHITE, GOLD),
                arm=_folds(RED),
            ),
        ),
    }


def jacks() -> dict[str, Court]:
    return {
        "JC": Court(
            jack(View.TURNED, GOLD, hats.hunting_cap(BLUE, BLACK)),
            emblems.arrow(),
            TALL,
            robes.tabard,
            0.12,
            Outfit(
                sleeve=Cloth(cloth.SLASHES, BLACK, GOLD, RED),
                chest=Cloth(cloth.HARLEQUIN, WHITE, BLUE, GOLD),
                lapel=Cloth(cloth.LAUREL, RED),
                trim=BRAID,
                collar=Cloth(cloth.TEETH, GOLD, BLACK),
                belt=Cloth(cloth.GEMS, BLUE),
                arm=_folds(BLUE),
            ),
        ),
        "JD": Court(
            jack(View.FRONT, GOLD, hats.chaperon(RED)),
            emblems.key(),
            SHORT,
            robes.tabard,
            0,
            Outfit(
                sleeve=Cloth(cloth.STRIPES, RED, GOLD, BLACK),
                chest=Cloth(cloth.SPOTS, RED),
                lapel=Cloth(cloth.FLOWERS, BLUE, WHITE, RED),
                trim=BRAID,
                collar=RUFF,
                belt=Cloth(cloth.CHECKS, WHITE, BLACK),
                arm=_folds(BLUE),
            ),
        ),
        "JH": Court(
            jack(View.PROFILE, GOLD, hats.beret(RED, WHITE)),
            emblems.halberd(),
            TALL,
            robes.doublet,
            0.16,
            Outfit(
                sleeve=Cloth(cloth.SLASHES, RED, WHITE, BLUE),
                chest=Cloth(cloth.CHEVRONS, RED),
                lapel=Cloth(cloth.LAUREL, GOLD, RED, BLACK),
                trim=PEARLS,
                collar=RUFF,
                belt=Cloth(cloth.SCROLLS, BLUE),
                arm=_folds(BLUE),
            ),
        ),
        "JS": Court(
            jack(View.PROFILE, GOLD, hats.toque(BLUE), moustache=True).facing_right(),
            emblems.lance(),
            TALL,
            robes.doublet,
            0.08,
            Outfit(
                sleeve=Cloth(cloth.STRIPES, BLACK, GOLD, RED),
                chest=Cloth(cloth.SCALES, BLUE, WHITE, GOLD),
                lapel=Cloth(cloth.FLOWERS, RED, WHITE, BLACK),
                trim=RUBIES,
                collar=Cloth(cloth.GEMS, RED),
                belt=Cloth(cloth.TEETH, WHITE, BLACK),
                arm=_folds(RED),
            ),
        ),
    }


@cache
def courts() -> dict[str, Court]:
    return jacks() | queens() | kings()

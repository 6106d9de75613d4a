"""How the eleven characters look."""

from dataclasses import replace

from tools.art.deck.cloth import FLOWERS, HARLEQUIN, LATTICE, PLAIN, SPOTS, Cloth
from tools.art.deck.svg import BLACK, BLUE, GOLD, IVORY, RED, WHITE, WINE
from tools.art.portraits import accessories as wear
from tools.art.portraits import beards, clothes, hair, heads
from tools.art.portraits.clothes import Outfit
from tools.art.portraits.expressions import (
    ARCHED,
    BEAM,
    EAGER,
    KEEN,
    LAUGH,
    SERENE,
    SHY,
    WINCE,
    WINK,
    Expression,
)
from tools.art.portraits.heads import Face
from tools.art.portraits.medallion import Sitter

WALT = Sitter(
    "#5c9ccc",
    Face(
        heads.RUDDY,
        heads.LONG,
        "#4b7fb5",
        nose=(1.15, 1.1),
        brow=2.9,
        eye_size=0.9,
        age=2,
        mouth_level=23.5,
    ),
    hair.sideburns(hair.SNOW._replace(brow="#a9a6ae")),
    Outfit(
        Cloth(clothes.PLAID, RED, WINE, BLACK), clothes.overalls(BLUE) + clothes.collar(RED), 10.5
    ),
    hat=wear.straw_hat(),
    size=1.06,
    tilt=-2,
    calm=Expression(SERENE, smile=1.5, smirk=0.6, mouth_size=1.1),
)
NORA = Sitter(
    "#6d4490",
    Face(heads.BROWN, heads.OVAL, nose=(1.1, 0.98), lipstick="#8f2438", lashes=True, age=1),
    hair.bun(hair.SILVER._replace(brow="#2f2a30")),
    Outfit(
        Cloth(PLAIN, IVORY),
        clothes.jacket(Cloth(SPOTS, "#1b7f80")) + clothes.round_collar(WHITE) + clothes.brooch(RED),
    ),
    worn=wear.glasses(wear.HALF_LENS, GOLD, 0.8, level=5) + wear.studs(GOLD),
    size=1.08,
    tilt=2,
    looks_right=True,
    calm=Expression(SERENE),
    pleased=BEAM,
)
EDIE = Sitter(
    "#cf6f88",
    Face(
        heads.PALE, heads.HEART, "#4b7fb5", (0.85, 1), 1.2, lipstick="#d04560", lashes=True, age=1
    ),
    hair.waves(hair.Tint("#d9b97c", "#8a6a34", "#f8ecc8", "#7a5c30")),
    Outfit(Cloth(LATTICE, "#1c3568", "#4f74b8"), clothes.necklace(IVORY, rows=2), 8, 52),
    worn=wear.studs(IVORY, 4),
    tilt=-3,
    calm=Expression(replace(SERENE, brow=(9, 11.6, 8)), smile=1.5, mouth_size=0.88),
    pleased=replace(BEAM, mouth_size=0.94),
)
GUS = Sitter(
    "#e2892e",
    Face(
        heads.RUDDY, heads.HEAVY, nose=(1.3, 1.02), brow=3.2, eye_size=0.95, age=1, mouth_level=25.5
    ),
    hair.tonsure(hair.CHESTNUT),
    Outfit(
        Cloth(clothes.PINSTRIPES, WHITE, "#6d97cf"),
        clothes.braces(WINE) + clothes.collar(WHITE) + clothes.bow_tie(RED),
        12,
    ),
    worn=beards.handlebar(hair.CHESTNUT),
    tilt=3,
    looks_right=True,
    calm=Expression(EAGER, ARCHED, smile=2.6, mouth_size=0.95, blush=0.26),
    pleased=replace(LAUGH, mouth_size=1),
    dismayed=WINCE,
)
MABEL = Sitter(
    "#2b9c9a",
    Face(
        heads.FAIR, heads.ROUND, "#4d8a62", (1, 0.95), 1.3, lipstick="#dc4a55", lashes=True, age=1
    ),
    hair.curls(hair.LILAC),
    Outfit(
        Cloth(replace(FLOWERS, width=12, length=12), "#c9437a", WHITE, GOLD),
        clothes.necklace(GOLD),
        10,
        50,
    ),
    worn=wear.glasses(wear.CAT_LENS, RED, 1.4) + wear.studs(RED, 4),
    tilt=5,
    calm=Expression(EAGER, smile=2.8, blush=0.26),
    pleased=LAUGH,
    dismayed=WINCE,
)
THEO = Sitter(
    "#3466b5",
    Face(heads.PALE, heads.OVAL, "#4d8a62", (0.9, 0.92), 1.9, 1.05, freckles=True),
    hair.tousled(hair.GINGER),
    Outfit(Cloth(PLAIN, "#e9b12e"), clothes.hood("#f5c74a"), 8.5, 48),
    tilt=-4,
    size=1.12,
    looks_right=True,
    calm=Expression(EAGER, smirk=0.8),
    dismayed=WINCE,
)
PEARL = Sitter(
    "#ab9ad8",
    Face(
        heads.GOLDEN,
        heads.HEART,
        "#3d2618",
        (0.8, 0.9),
        1.2,
        1.06,
        0.9,
        "#e0747a",
        True,
        mouth_level=20.5,
    ),
    hair.bob(hair.JET),
    Outfit(Cloth(SPOTS, "#f3b6bd", WHITE), clothes.roll_neck("#f3b6bd")),
    worn=wear.beads([15 - 24j, 18 - 21j, 20.6 - 17.6j], 3.2, IVORY),
    tilt=-6,
    calm=Expression(SHY, smile=1.2, mouth_size=0.74, glance=1.4, blush=0.28),
    pleased=replace(LAUGH, mouth_size=0.76, blush=0.38),
)
RAVI = Sitter(
    "#e8b93c",
    Face(heads.BRONZE, heads.OVAL, "#3d2618", (1.05, 1.02), 2.2, mouth_level=23),
    hair.side_parting(hair.JET),
    Outfit(
        Cloth(replace(HARLEQUIN, width=16, length=11), "#1d5a4c", "#2f8168", GOLD),
        clothes.collar(WHITE) + clothes.tie(WINE),
        10,
    ),
    beard=beards.beard(hair.JET, heads.BRONZE, 38),
    worn=beards.moustache(hair.JET) + wear.glasses(wear.SQUARE_LENS, "#5a2e1c", 1),
    tilt=4,
    calm=Expression(replace(SERENE, brow=(10.4, 11, 8.4)), smile=2, smirk=0.4, glance=1.1 - 0.2j),
    pleased=BEAM,
)
JUNE = Sitter(
    "#6cc0c9",
    Face(heads.TAN, heads.HEART, "#4f7a3c", (0.85, 0.96), 1.5, 1.04, lipstick=RED, lashes=True),
    hair.flowing(hair.AUBURN),
    Outfit(Cloth(clothes.HOOPS, WHITE, "#1c3568"), clothes.neckerchief(GOLD), 8, 50),
    hat=wear.beret("#22222e"),
    size=1.1,
    worn=wear.hoops(),
    tilt=-6,
    looks_right=True,
    calm=Expression(KEEN, ARCHED, smirk=1.1, glance=1.2),
    pleased=WINK,
)
OTIS = Sitter(
    "#ea7a5c",
    Face(heads.DARK, heads.HEAVY, "#3d2618", (1.35, 0.98), 2.1, age=1, mouth_level=23.5),
    hair.grizzled(hair.SILVER._replace(brow=BLACK)),
    Outfit(
        Cloth(replace(FLOWERS, width=15, length=15), "#168f9c", WHITE, GOLD),
        clothes.collar(IVORY),
        12,
    ),
    hat=wear.pork_pie("#2a3350", GOLD),
    size=1.08,
    worn=beards.moustache(hair.SILVER),
    tilt=5,
    calm=Expression(SERENE, smile=2.8, smirk=0.4, mouth_size=1.15),
    pleased=replace(LAUGH, mouth_size=1.1),
)
VERA = Sitter(
    "#b3222f",
    Face(
        heads.PALE, heads.HEART, "#5b7f8c", (0.8, 1.04), 1.5, 1.04, lipstick="#ad1428", lashes=True
    ),
    hair.quiff(hair.JET),
    Outfit(
        Cloth(PLAIN, WHITE),
        clothes.jacket(Cloth(PLAIN, "#23222e")) + clothes.lapels("#34344a", GOLD) + clothes.medal(),
        8,
    ),
    worn=wear.beads([23.8 + 12j], 3.6, GOLD),
    tilt=2,
    size=1.11,
    calm=Expression(KEEN, smile=1.4, smirk=0.7, mouth_size=0.94, blush=0.1),
    pleased=Expression(SERENE, mouth="beam", smirk=0.7, mouth_size=0.94),
)

BOTS = {
    "walt": WALT,
    "nora": NORA,
    "edie": EDIE,
    "gus": GUS,
    "mabel": MABEL,
    "theo": THEO,
    "pearl": PEARL,
    "ravi": RAVI,
    "june": JUNE,
    "otis": OTIS,
    "vera": VERA,
}

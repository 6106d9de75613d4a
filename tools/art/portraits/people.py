"""The faces from which people pick their own."""

from dataclasses import replace

from tools.art.deck.cloth import BEADS, CHEVRONS, GEMS, PLAIN, SPOTS, Cloth
from tools.art.deck.svg import BLUE, GOLD, IVORY, RED, WHITE, WINE
from tools.art.portraits import accessories as wear
from tools.art.portraits import beards, clothes, hair, heads
from tools.art.portraits.clothes import Outfit
from tools.art.portraits.expressions import BEAM, EAGER, LAUGH, SERENE, WINCE, Expression
from tools.art.portraits.heads import Face
from tools.art.portraits.medallion import Sitter

BOY = Sitter(
    "#86bd58",
    Face(heads.FAIR, heads.CHILD, nose=(0.8, 0.8), eye_size=1.12, freckles=True, mouth_level=18.5),
    hair.sideburns(hair.CHESTNUT),
    Outfit(Cloth(clothes.HOOPS, WHITE, RED), clothes.crew_neck(BLUE), 8),
    hat=wear.ball_cap(BLUE, RED),
    tilt=4,
    calm=Expression(EAGER, smile=2.4, smirk=0.6, mouth_size=0.92),
    dismayed=WINCE,
)
GIRL = Sitter(
    "#f2c94c",
    Face(heads.BROWN, heads.CHILD, "#3d2618", (0.9, 0.8), 1.3, 1.14, lashes=True, mouth_level=18.5),
    hair.puffs(hair.COAL),
    Outfit(Cloth(BEADS, "#8a4fb5", WHITE), clothes.round_collar(WHITE), 7.5),
    tilt=-4,
    size=1.1,
    looks_right=True,
    calm=Expression(EAGER, smile=2.6, mouth_size=0.9),
    pleased=replace(LAUGH, mouth_size=1),
)
GRANDFATHER = Sitter(
    "#56708f",
    Face(heads.FAIR, heads.ROUND, "#4b7fb5", (1.2, 1.02), 2.7, 0.92, age=2, mouth_level=22.5),
    hair.tonsure(hair.SNOW._replace(brow=hair.SNOW.base)),
    Outfit(
        Cloth(replace(CHEVRONS, width=14, length=9), WINE, RED, IVORY), clothes.crew_neck(WINE), 11
    ),
    beard=beards.beard(hair.SNOW, heads.FAIR, 46),
    worn=beards.moustache(hair.SNOW) + wear.glasses(wear.ROUND_LENS, GOLD, 0.7),
    tilt=-3,
    calm=Expression(SERENE, smile=2.6, blush=0.26),
    pleased=replace(LAUGH, mouth_size=0.96),
)
WOMAN_IN_HEADSCARF = Sitter(
    "#eaa58a",
    Face(
        heads.TAN,
        heads.OVAL,
        nose=(0.9, 1),
        brow=1.8,
        eye_size=1.06,
        lipstick="#b8474f",
        lashes=True,
    ),
    wear.headscarf("#17778a", hair.COAL),
    Outfit(Cloth(GEMS, "#1c3568", "#4f74b8", GOLD), ""),
    tilt=3,
    looks_right=True,
    pleased=BEAM,
)
MAN_IN_JACKET = Sitter(
    "#d5573b",
    Face(heads.GOLDEN, heads.SQUARE, "#3d2618", (1, 0.98), 2.2, eye_opening=0.88, mouth_level=22.5),
    hair.spikes(hair.JET),
    Outfit(
        Cloth(PLAIN, WHITE),
        clothes.crew_neck(WHITE)
        + clothes.jacket(Cloth(PLAIN, "#35609f"))
        + clothes.lapels("#4876b8", GOLD),
        10,
    ),
    tilt=-2,
    size=1.12,
    looks_right=True,
    calm=Expression(smirk=0.5, mouth_size=1.06),
)
WOMAN_WITH_PLAIT = Sitter(
    "#4a5fae",
    Face(
        heads.FAIR, heads.OVAL, "#4b7fb5", (0.85, 0.95), 1.4, 1.04, lipstick="#dd6468", lashes=True
    ),
    hair.plait(hair.BLOND),
    Outfit(Cloth(SPOTS, "#2f8a5b", WHITE), clothes.crew_neck(IVORY), 8),
    worn=wear.studs("#3fb6c0"),
    tilt=4,
)
MAN_IN_ROLL_NECK = Sitter(
    "#7fb6dc",
    Face(heads.DARK, heads.SQUARE, "#3d2618", (1.2, 0.96), 2.1, mouth_level=22.5),
    hair.close_curls(hair.COAL),
    Outfit(Cloth(PLAIN, "#d9822b"), clothes.roll_neck("#d9822b"), 10),
    tilt=-3,
    calm=Expression(smile=2.3, mouth_size=1.12),
)
GRANDMOTHER = Sitter(
    "#a8477c",
    Face(heads.TAN, heads.ROUND, nose=(1, 0.96), brow=1.4, lipstick="#b8474f", lashes=True, age=2),
    hair.pixie(hair.SNOW._replace(brow="#6a6470")),
    Outfit(
        Cloth(PLAIN, IVORY),
        clothes.jacket(Cloth(PLAIN, "#e0a52e"))
        + clothes.edging(Cloth(BEADS, RED, WHITE))
        + clothes.necklace("#3fb6c0"),
    ),
    worn=wear.glasses(wear.ROUND_LENS, BLUE, 1) + wear.studs("#3fb6c0", 4),
    tilt=-3,
    looks_right=True,
    calm=Expression(SERENE, smile=2.4, blush=0.24),
    pleased=replace(LAUGH, mouth_size=1),
)

PEOPLE = {
    "face1": BOY,
    "face2": GIRL,
    "face3": GRANDFATHER,
    "face4": WOMAN_IN_HEADSCARF,
    "face5": MAN_IN_JACKET,
    "face6": WOMAN_WITH_PLAIT,
    "face7": MAN_IN_ROLL_NECK,
    "face8": GRANDMOTHER,
}

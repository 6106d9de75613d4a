"""Puts the drawings together into files."""

from tools.deck.indices import GLYPHS, index
from tools.deck.pips import INK, LAYOUTS, pip, pips
from tools.deck.svg import HEIGHT, IVORY, WIDTH, WINE, at, box, document, flat, shape

RANKS = "789TJQKA"
SUITS = "CDHS"


def _card(*parts: str) -> str:
    stock = shape(box(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 15.5), IVORY, 1, "#bfb59c")
    return document(WIDTH, HEIGHT, stock, *parts)


def _picture(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        return pips(rank, suit)
    if rank == "A":
        return pip(suit, 125, 175, 120)
    return at(125, 125, flat(GLYPHS[rank], INK[suit]), scale=2)


def files() -> dict[str, str]:
    """Every drawing, by its path under assets/."""
    cards = {r + s: _card(_picture(r, s), index(r, s)) for s in SUITS for r in RANKS}
    cards["XX"] = _card(_picture("J", "S"))
    cards["back"] = _card(flat(box(12, 12, 226, 326, 8), WINE))
    for suit in SUITS:
        cards[f"suit-{suit}"] = document(100, 100, pip(suit, 50, 50, 100, "#ffffff"))
    drawings = {f"cards/{name}.svg": text for name, text in cards.items()}
    return drawings | {"icon.svg": document(256, 256, pip("H", 128, 128, 220))}

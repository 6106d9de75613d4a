"""Puts the drawings together into files."""

from tools.deck.courts import courts
from tools.deck.figure import figure
from tools.deck.indices import index
from tools.deck.joker import joker
from tools.deck.ornaments import ace, back, icon
from tools.deck.pips import LAYOUTS, pip, pips
from tools.deck.svg import HEIGHT, IVORY, WIDTH, box, document, shape

RANKS = "789TJQKA"
SUITS = "CDHS"
EDGE = "#bfb59c"


def _card(*parts: str) -> str:
    stock = shape(box(0.5, 0.5, WIDTH - 1, HEIGHT - 1, 15.5), IVORY, 1, EDGE)
    return document(WIDTH, HEIGHT, stock, *parts)


def _picture(rank: str, suit: str) -> str:
    if rank in LAYOUTS:
        return pips(rank, suit)
    if rank == "A":
        return ace(suit)
    return figure(courts()[rank + suit], pip(suit, 0, 0, 100))


def files() -> dict[str, str]:
    """Every drawing, by its path under assets/."""
    cards = {r + s: _card(_picture(r, s), index(r, s)) for s in SUITS for r in RANKS}
    cards["XX"] = _card(joker())
    cards["back"] = _card(back())
    for suit in SUITS:
        cards[f"suit-{suit}"] = document(100, 100, pip(suit, 50, 50, 100, "#ffffff"))
    drawings = {f"cards/{name}.svg": text for name, text in cards.items()}
    return drawings | {"icon.svg": document(256, 256, icon())}

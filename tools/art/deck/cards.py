"""Puts the drawings together into files."""

from collections.abc import Callable

from game.ui.toolkit import theme
from tools.art.deck import backs, large_print
from tools.art.deck.courts import courts
from tools.art.deck.figure import figure
from tools.art.deck.indices import index
from tools.art.deck.joker import joker
from tools.art.deck.ornaments import ace, icon
from tools.art.deck.pips import LAYOUTS, pip, pips
from tools.art.deck.svg import BLACK, HEIGHT, RED, WIDTH, document, stock

RANKS = "789TJQKA"
TWO_INKS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
FOUR_INKS = {suit: f"#{bytes(colour).hex()}" for suit, colour in theme.FOUR_COLOURS.items()}


def _card(drawing: str) -> str:
    return document(WIDTH, HEIGHT, drawing)


def _face(rank: str, suit: str, ink: str) -> str:
    if rank in LAYOUTS:
        picture = pips(rank, suit, ink)
    elif rank == "A":
        picture = ace(suit, ink)
    else:
        picture = figure(courts()[rank + suit], pip(suit, 0, 0, 100, ink))
    return stock() + picture + index(rank, suit, ink)


def _faces(folder: str, face: Callable[[str, str, str], str]) -> dict[str, str]:
    """Every face in two colours, and again in four where that makes a difference."""
    changed = {suit: ink for suit, ink in FOUR_INKS.items() if ink != TWO_INKS[suit]}
    return {
        f"{place}{rank}{suit}": _card(face(rank, suit, ink))
        for place, inks in ((folder, TWO_INKS), (f"{folder}four-colour/", changed))
        for suit, ink in inks.items()
        for rank in RANKS
    }


def files() -> dict[str, str]:
    """Every drawing, by its path under assets/."""
    cards = _faces("", _face) | _faces("large/", large_print.face)
    cards["XX"] = _card(stock() + joker())
    cards["large/XX"] = _card(large_print.joker())
    cards["back"] = _card(backs.classic())
    for back in (backs.lattice, backs.sunburst, backs.waves):
        cards[f"back-{back.__name__}"] = _card(back())
    for suit in TWO_INKS:
        cards[f"suit-{suit}"] = document(100, 100, pip(suit, 50, 50, 100, "#ffffff"))
    drawings = {f"cards/{name}.svg": text for name, text in cards.items()}
    return drawings | {"icon.svg": document(256, 256, icon())}

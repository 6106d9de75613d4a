"""Fitting the players' names to the room on the screen."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.records.record import Player
from game.text.player_names import PlayerNames
from game.ui.toolkit import theme
from game.ui.toolkit.appearance import cached
from game.ui.toolkit.paint import text
from game.ui.toolkit.theme import Type

NAME_ROOM = 5.67  # times the size of the type, so that a name is the same at every text size


def fitted_names(rules: Rules, players: Sequence[Player], has_you: bool = True) -> PlayerNames:
    return PlayerNames(rules, players, fit_name, has_you=has_you)


def side_lines(names: PlayerNames, side: int, style: Type, room: float) -> list[str]:
    """A side's names on one line, or else on two, with the & wherever there is room for it."""
    first, *partners = map(names.name, names.seats(side))
    forms = [[names.side(side)]]
    for second in partners:
        forms += [[f"{first} &", second], [first, f"& {second}"], [first, second]]
    fits = (form for form in forms if all(text.width(line, style) <= room for line in form))
    return next(fits, forms[-1])


@cached(64)
def fit_name(name: str) -> str:
    return text.shorten(name, theme.LABEL, NAME_ROOM * theme.LABEL.size)

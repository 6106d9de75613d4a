"""The characters: computer players with a name, a face, a level and a style."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.ai import levels
from game.engine.moves import Move

if TYPE_CHECKING:  # the menu does not wait for it
    from game.engine.view import View

Style = Literal["bold", "careful", "loners", "next", "team"]  # the keys of `styles.STYLES`


class Character(NamedTuple):
    id: str  # stored in records, and the name of the portrait
    name: str
    level: str
    style: Style
    description: str


def _character(name: str, level: str, style: Style, description: str) -> Character:
    return Character(name.lower(), name, level, style, description)


# The weakest first.
CAST: dict[str, Character] = {
    character.id: character
    for character in (
        _character("Theo", "beginner", "bold", "Just learned, and calls on a hunch."),
        _character("Pearl", "beginner", "careful", "Shy, and would rather someone else called."),
        _character("Mabel", "casual", "loners", "Sweet as pie, until she goes alone."),
        _character("Gus", "casual", "bold", "Didn't come all this way to pass."),
        _character("Otis", "casual", "next", "Learned one rule in 1968: call next."),
        _character("Walt", "steady", "next", "Calls next, as his father did."),
        _character("Edie", "steady", "careful", "Calls when she has it, and not before."),
        _character("Ravi", "steady", "loners", "Has done the sums: four beats two."),
        _character("Nora", "expert", "team", "Likes to bring her partner along."),
        _character("June", "expert", "bold", "Calls on thin hands, and makes them."),
        _character("Vera", "expert", "loners", "Won her medal by going alone."),
    )
}


def choose(who: str, view: "View") -> Move:
    """The move of a character or a plain level, for the seat whose turn and view it is."""
    if who not in CAST:
        return levels.choose(who, view)
    from game.ai import styles  # the menu should not wait for the book player

    return styles.restyled(CAST[who].style, view, levels.choose(CAST[who].level, view))

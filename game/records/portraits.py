"""Which face a player has."""

from collections.abc import Sequence
from typing import Literal
from zlib import crc32

from game.ai.cast import CAST
from game.records.record import Player

Expression = Literal["calm", "pleased", "dismayed", "surprised"]

BOT_PORTRAITS = tuple(CAST)
PEOPLE_PORTRAITS = tuple(f"face{number}" for number in range(1, 9))


def portrait_of(player: Player) -> str:
    """At a table, use `portraits_of`, so that no two players look alike."""
    return _faces(player)[0]


def portraits_of(players: Sequence[Player]) -> tuple[str, ...]:
    """Each player's face. Characters have first claim on theirs, and then whoever has one."""
    faces: dict[int, str] = {}
    for seat, player in sorted(
        enumerate(players), key=lambda p: (not p[1].character, not _own(p[1]))
    ):
        free = (face for face in _faces(player) if face not in faces.values())
        faces[seat] = next(free, portrait_of(player))
    return tuple(faces[seat] for seat in sorted(faces))


def _own(player: Player) -> str:
    """Empty if there is none, or if it is one that only a later version can draw."""
    if player.is_person:
        return player.portrait if player.portrait in PEOPLE_PORTRAITS else ""
    # A plain bot that has a character's name, as in every older game, has that face too.
    return next((face for face in (player.character, player.name.lower()) if face in CAST), "")


def _faces(player: Player) -> tuple[str, ...]:
    """The faces that would do: first the player's own, or else one of its level, by the name."""
    faces = PEOPLE_PORTRAITS if player.is_person else BOT_PORTRAITS
    suited = [face for face in faces if face in CAST and CAST[face].level == player.level] or faces
    by_name = suited[crc32(player.name.casefold().encode(errors="replace")) % len(suited)]
    first = faces.index(_own(player) or by_name)
    return faces[first:] + faces[:first]

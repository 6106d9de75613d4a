"""Which face a player has."""

from collections.abc import Sequence
from zlib import crc32

from game.ai.cast import CAST
from game.records.record import Player

BOT_PORTRAITS = tuple(CAST)
PEOPLE_PORTRAITS = tuple(f"face{number}" for number in range(1, 9))


def portrait_of(player: Player) -> str:
    """At a table, use `portraits_of`, so that no two players look alike."""
    return _own(player) or _spare(player)[0]


def portraits_of(players: Sequence[Player]) -> tuple[str, ...]:
    """Each player's face. Whoever has none of their own gets one that is not in use."""
    faces = [_own(player) for player in players]
    for seat, player in enumerate(players):
        spare = _spare(player)
        faces[seat] = faces[seat] or next((face for face in spare if face not in faces), spare[0])
    return tuple(faces)


def _own(player: Player) -> str:
    """Empty if there is none, or if it is one that only a later version can draw."""
    if player.is_person:
        return player.portrait if player.portrait in PEOPLE_PORTRAITS else ""
    # A plain bot that has a character's name, as in every older game, has that face too.
    return next((face for face in (player.character, player.name.lower()) if face in CAST), "")


def _spare(player: Player) -> tuple[str, ...]:
    """The faces that would do, in an order that depends on the name alone."""
    faces = PEOPLE_PORTRAITS if player.is_person else BOT_PORTRAITS
    first = crc32(player.name.casefold().encode(errors="replace")) % len(faces)
    return faces[first:] + faces[:first]

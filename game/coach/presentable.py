"""The players of a record from elsewhere, made fit to show."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.ai.levels import LEVELS
from game.engine.errors import EuchreError
from game.records import seating
from game.records.record import Player, person_seats


def presentable(players: Sequence[Player]) -> tuple[Player, ...]:
    """A file may hold any name or level. Those that cannot be shown get defaults."""
    people = person_seats(players)
    tidy = []
    for seat, player in enumerate(players):
        try:
            # Unicode's format characters are invisible, so a name made of them would be blank.
            seen = "".join(char for char in player.name if unicodedata.category(char) != "Cf")
            name = seating.clean_name(seen.strip()[: seating.LONGEST_NAME])
        except EuchreError:
            name = ""
        if not (name and seating.may_be_called(name, seat, people)):
            name = seating.default_name(seat, people)
        is_ours = player.is_person or player.level in LEVELS
        level = player.level if is_ours else seating.OPPONENT_LEVEL
        tidy.append(replace(player, name=name, level=level))
    return seating.with_distinct_names(tidy)

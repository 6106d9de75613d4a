"""Puzzles that were found in advance, so that nobody waits for one."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import msgspec

from game import paths
from game.coach import puzzle_search
from game.coach.difficulty import Difficulty
from game.coach.practice import SavedPosition
from game.coach.puzzles import Puzzle
from game.coach.skills import Skill
from game.engine.errors import EuchreError
from game.storage.database import Database

BANK = "puzzles.jsonl"  # for the standard rules
SPARES_KEY = "puzzle_spares"
MOST_SPARES = 100  # the oldest go first


@dataclass(frozen=True)
class Problem:
    """A puzzle as it is stored. The answer is not: the coach works it out each time."""

    theme: Skill
    difficulty: Difficulty
    position: SavedPosition

    @classmethod
    def of(cls, theme: Skill, puzzle: Puzzle) -> "Problem":
        return cls(theme, puzzle_search.difficulty_of(puzzle), SavedPosition.saved(puzzle.view))

    @property
    def key(self) -> int:
        position = self.position
        return zlib.crc32(" ".join((*position.hand, position.upcard, *position.moves)).encode())

    def is_valid(self) -> bool:
        try:
            view = self.position.restored()
        except EuchreError:
            return False
        return view.seat == 0 and len(view.legal_moves()) > 1


@cache
def shipped() -> list[Problem]:
    return msgspec.json.Decoder(Problem).decode_lines(paths.asset(BANK).read_bytes())


def load_spares(database: Database) -> list[Problem]:
    """Those found on this computer. More can always be found, so unreadable ones are let go."""
    with suppress(EuchreError, msgspec.ValidationError):
        return msgspec.convert(database.setting(SPARES_KEY), list[Problem])
    return []


def keep_spares(database: Database, found: Sequence[Problem]) -> None:
    with suppress(EuchreError):
        spares = [*load_spares(database), *found][-MOST_SPARES:]
        database.put_setting(SPARES_KEY, msgspec.to_builtins(spares))

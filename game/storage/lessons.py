"""Which lessons are finished, and where the unfinished ones were left."""

from contextlib import suppress

from game.storage.database import Database, StoreError

DONE_KEY = "lessons_done"
PARTS_KEY = "lesson_parts"


def lessons_done(database: Database) -> list[str]:
    with suppress(StoreError):
        if isinstance(stored := database.setting(DONE_KEY), list):
            return [key for key in stored if isinstance(key, str)]
    return []


def parts_reached(database: Database) -> dict[str, int]:
    """For each lesson that was left in the middle, how many of its parts are behind you."""
    with suppress(StoreError):
        if isinstance(stored := database.setting(PARTS_KEY), dict):
            return {key: part for key, part in stored.items() if type(part) is int and part > 0}
    return {}


def keep_part(database: Database, key: str, part: int) -> None:
    parts = parts_reached(database)
    if parts.pop(key, 0) != part:
        database.put_setting(PARTS_KEY, parts | {key: part} if part else parts)


def finish_lesson(database: Database, key: str) -> None:
    database.put_setting(DONE_KEY, sorted({*lessons_done(database), key}))
    keep_part(database, key, 0)

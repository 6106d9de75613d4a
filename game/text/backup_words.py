"""What a recovery or a backup brought back, and what it could not."""

from collections.abc import Mapping
from datetime import date

from game.text.phrases import counted, full_date


def recovered(
    games: int, from_backups: Mapping[date, int], lost: int | None, settings_lost: int | None
) -> str:
    """A loss is None if there is no telling how large it is."""
    words = f"{_games_were(games)} recovered"
    if from_backups:
        day = min(from_backups)
        words += f", {sum(from_backups.values()):,} of them as backed up on {full_date(day)}"
    if lost is None:
        words += ". Some games may be lost" if games else ". Any that you had are lost"
    else:
        words += f". {_games_were(lost)} lost"
    if settings_lost != 0:
        words += f", and some settings or results {'are' if settings_lost else 'may be'} gone"
    return words + "."


def restored(added: int, updated: int, known: int, settings: int, damaged: int) -> list[str]:
    """A sentence for each thing that happened."""
    sentences = (
        (added, f"{_games_were(added)} added to your history."),
        (updated, f"{_games_were(updated)} mended or brought up to date."),
        (known, f"{_games_were(known)} here already."),
        (settings, "Results and settings that were missing here were added."),
        (damaged, f"{counted(damaged, 'damaged game')} in the backup could not be read."),
    )
    return [words for count, words in sentences if count] or ["It held nothing new."]


def _games_were(count: int) -> str:
    return {0: "No game was", 1: "One game was"}.get(count, f"{count:,} games were")

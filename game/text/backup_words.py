"""What a recovery or a backup brought back, and what it could not."""

from collections.abc import Mapping
from datetime import date

from game.text.phrases import counted, full_date


def recovered(
    games: int, from_backups: Mapping[date, int], lost: int | None, settings_lost: int | None
) -> str:
    """A loss is None if there is no telling how large it is."""
    sentences = []
    if games:
        sentences.append(f"{_games_were(games)} recovered{_as_backed_up(games, from_backups)}.")
    if lost is None:
        sentences.append("Some games may be lost." if games else "Any games that you had are lost.")
    else:
        sentences.append(f"{_games_were(lost)} lost.")
    if settings_lost != 0:
        sentences.append(f"Some settings or results {'are' if settings_lost else 'may be'} gone.")
    return " ".join(sentences)


def _as_backed_up(games: int, from_backups: Mapping[date, int]) -> str:
    if not from_backups:
        return ""
    count = sum(from_backups.values())
    part = f"{count:,} of them " if count < games else ""
    return f", {part}as backed up on {full_date(min(from_backups))}"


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

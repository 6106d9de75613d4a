"""The daily deals in words."""

from calendar import day_name, month_name
from datetime import date

from game.engine.moves import Move
from game.engine.public_state import PublicState
from game.text.move_stories import moment_of, past_tense
from game.text.phrases import full_date, signed


def long_date(day: date, today: date) -> str:
    """As in "Friday 25 December", with the year unless it is this one."""
    year = "" if day.year == today.year else f" {day.year}"
    return f"{day_name[day.weekday()]} {day.day} {month_name[day.month]}{year}"


def against_par(margin: int) -> str:
    if not margin:
        return "Level with par"
    return f"{margin} better than par" if margin > 0 else f"{-margin} short of par"


def against_level(margin: int) -> str:
    """Beside a level's total; the margin is the player's."""
    if not margin:
        return "you tied"
    return f"you won by {margin}" if margin > 0 else f"you lost by {-margin}"


def boast(day: date, points: int, par: int | None, is_late: bool) -> str:
    """The first sentence of a copied result. It tells nothing of any hand."""
    when = f"{full_date(day)}{' (played late)' * is_late}"
    against = "" if par is None else f": {against_par(points - par).lower()}"
    return f"I scored {signed(points)} on the daily deals of {when}{against}."


def parting(state: PublicState, yours: Move, experts: Move) -> str:
    """Where two plays of a hand first differ. `state` is the position just before."""
    did, expert_did = past_tense(state, yours), past_tense(state, experts)
    return f"{moment_of(state)}: you {did}, and the Expert {expert_did}."

"""A hand's result, told from the side of whoever is looking."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.engine.cards import HAND_SIZE
from game.engine.outcomes import Outcome, outcome_of, seats_pleased
from game.engine.scoring import Score
from game.engine.view import View
from game.records.record import person_seats
from game.text import table_words
from game.text.phrases import NUMBERS
from game.text.player_names import PlayerNames


class Tone(Enum):
    GLAD = auto()
    SORRY = auto()
    EVEN = auto()  # people are on both sides of it, or only watching


class Result(NamedTuple):
    outcome: Outcome
    tone: Tone
    headline: str
    story: str
    points: str


# For each outcome: glad, sorry and even.
HEADLINES = {
    Outcome.MADE: ("You made it", "{they} made it", "{maker} made it"),
    Outcome.MARCH: ("A march for you!", "A march against you", "A march for {maker}!"),
    Outcome.LONE_MARCH: ("{whose} lone march!", "A lone march against you", "{whose} lone march!"),
    Outcome.LONER_STOPPED: (
        "You stopped the loner!",
        "Your loner was stopped",
        "The loner is stopped!",
    ),
    Outcome.EUCHRE: ("You euchred {them}!", "You were euchred", "{maker} is euchred!"),
    Outcome.LONER_EUCHRED: (
        "You euchred the loner!",
        "You were euchred",
        "The loner is euchred!",
    ),
}


def tone_for(audience: Collection[int], pleased: Collection[int]) -> Tone:
    """Glad or sorry only if it is so for everyone who is looking."""
    feelings = {seat in pleased for seat in audience}
    if not pleased or len(feelings) != 1:
        return Tone.EVEN
    return Tone.GLAD if feelings.pop() else Tone.SORRY


def result_of(view: View, names: PlayerNames, audience: Collection[int] | None = None) -> Result:
    """`audience` is the seats that share the screen: by default, every person's."""
    outcome, maker = outcome_of(view), view.maker
    story, points = table_words.result(view, names)
    if maker is None:
        return Result(outcome, Tone.EVEN, table_words.outcome(view), story, points)
    audience = person_seats(names.players) if audience is None else audience
    tone, name = tone_for(audience, seats_pleased(view)), names.short_name(maker)
    has_partners = view.rules.has_partners
    headline = dict(zip(Tone, HEADLINES[outcome], strict=True))[tone].format(
        maker=name,
        they="They" if has_partners else name,
        them="them" if has_partners else name,
        whose="Your" if [*audience] == [maker] else f"{name}’s",
    )
    if outcome is Outcome.LONER_STOPPED:
        march = NUMBERS[max(view.points_if(HAND_SIZE))]
        points = f"{points.removesuffix('.')}, instead of {march}."
    return Result(outcome, tone, headline, story, points)


def final_score(names: PlayerNames, winner: int | None, score: Score) -> str:
    final = "–".join(map(str, sorted(score, reverse=True)))
    return f"{'A draw' if winner is None else names.wins(winner)}, {final}"

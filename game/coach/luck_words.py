"""Luck against play, in figures and in one sentence."""

from game.coach.luck import Split
from game.engine.rules import Rules
from game.text.phrases import signed
from game.text.player_names import PlayerNames

# A smaller part of a split goes unmentioned: as a chance, and in points.
EVEN, EVEN_IN_POINTS = 0.03, 0.3
UNGRADED_IN_LUCK = "Moves with no grade, for unknown cards, count as luck here."


def _digits(rules: Rules) -> int:
    """A set number of hands is reviewed in tenths of a point, and other games in percentages."""
    return 1 if rules.hands else 2


def as_shown(rules: Rules, start: float, end: float) -> float:
    """The change between two standings, once each is rounded as it is shown."""
    unit: int = 10 ** _digits(rules)
    return (round(unit * end) - round(unit * start)) / unit


def signed_change(rules: Rules, change: float) -> str:
    figure, unit = (round(change, 1), "") if rules.hands else (round(100 * change), "%")
    return signed(figure) + unit


def standing(rules: Rules, value: float) -> str:
    """A lead in points, or a chance of winning."""
    return signed_change(rules, value) if rules.hands else f"{value:.0%}"


def from_to(rules: Rules, split: Split) -> str:
    return f"{standing(rules, split.start)} to {standing(rules, split.end)}"


def _parts(rules: Rules, split: Split) -> tuple[float, float, float]:
    """Luck, own errors and the others', rounded so that they add up to the change as shown."""
    digits = _digits(rules)
    own, others = round(split.own_play, digits), round(split.others_play, digits)
    return round(as_shown(rules, split.start, split.end) - own - others, digits), own, others


def _is_yours(names: PlayerNames, side: int) -> bool:
    return names.you is not None and names.rules.side(names.you) == side


def split_rows(split: Split, names: PlayerNames, side: int) -> list[tuple[str, float]]:
    luck, own, others = _parts(names.rules, split)
    ours = "Your side’s errors" if names.rules.has_partners else "Your errors"
    if not _is_yours(names, side):
        ours = "This side’s errors" if names.rules.has_partners else "Own errors"
    cards = "Good luck" if luck > 0 else "Bad luck" if luck < 0 else "Luck"
    theirs = "Opponent’s errors" if names.rules.players == 2 else "Opponents’ errors"
    return [(cards, luck), (ours, own), (theirs, others)]


def split_story(split: Split, names: PlayerNames, side: int) -> str:
    """Who had the cards, who played better, and which counted for more."""
    luck, own, others = _parts(names.rules, split)
    play, even = round(own + others, 2), EVEN_IN_POINTS if names.rules.hands else EVEN
    who = "Your side" if _is_yours(names, side) else "This side"
    if not names.rules.has_partners:
        who = names.name(side)
    cards = "good luck" if luck > 0 else "bad luck"
    played = "played better" if play > 0 else "played worse"
    if abs(play) < even:
        ending = "and so was the luck" if abs(luck) < even else f"so it came down to {cards}"
        return f"The play was about even, {ending}."
    if abs(luck) < even:
        return f"{who} {played}, and the luck was about even."
    if (luck > 0) == (play > 0):
        return f"{who} {played}, and had {cards} too."
    if abs(abs(luck) - abs(play)) < even:
        return f"{who} {played}, but {cards} evened it out."
    if abs(luck) > abs(play):
        return f"{who} {played}, but {cards} counted for more."
    return f"{who} {played}, which counted for more than the {cards}."

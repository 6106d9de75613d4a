"""The message that carries a challenge. It tells a result, and nothing of any card."""

from game.engine.scoring import net_points
from game.records.challenge import code
from game.records.challenge.challenge import Challenge
from game.text.phrases import full_date, signed

HOW = "Paste this whole message into Euchre Table to play the same cards and compare."


def message(challenge: Challenge, boast: str = "") -> str:
    """`boast` replaces the first sentence. Raises `CodeError`."""
    boast = boast or f"I {result(challenge)}{'' if challenge.day else ' at Euchre'}."
    return f"{boast} Can you do better? {HOW}\n{code.write(challenge)}"


def result(challenge: Challenge) -> str:
    """What follows the sender's name, as in "won 10–7"."""
    game, side = challenge.game, challenge.side
    if day := challenge.day:
        points = signed(net_points(game.score, side))
        return f"scored {points} on the daily deals of {full_date(day)}"
    verb = "drew" if game.winner is None else "won" if game.winner == side else "lost"
    return f"{verb} {score(game.score, side)}"


def score(points: tuple[int, ...], side: int) -> str:
    """This side's first."""
    return "–".join(map(str, points[side:] + points[:side]))

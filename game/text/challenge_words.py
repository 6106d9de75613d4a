"""What is said of a friend's challenge, and of two results side by side."""

from collections.abc import Mapping

from game.engine.cards import SUIT_SIGNS
from game.engine.hand import Hand
from game.engine.outcomes import is_march
from game.records.challenge.challenge import Challenge
from game.records.challenge.comparison import Comparison
from game.text import table_words
from game.text.challenge_message import score
from game.text.phrases import counted, listed, plural, signed, within_a_sentence
from game.text.player_names import PlayerNames

CHECKING = "Checking the result by replaying it…"
CHECKED = "Checked by replaying: the score is right, and the bots played as they do here."
NO_BOTS = "Checked by replaying: the score is right."
NOT_CHECKED = "The score is right, but the bots’ moves could not be checked."


def friend(challenge: Challenge) -> str:
    """Within a sentence."""
    return challenge.name or "your friend"


def odd_bots(challenge: Challenge, odd: Mapping[int, int]) -> str:
    """`odd` has the seat of the bot for each hand in which one did not play as ours does."""
    first = min(odd)
    bot = challenge.bots[odd[first]]
    assert bot
    what = f"{bot.name} would not play hand {first + 1}"
    if len(odd) > 1:
        what = f"the bots would not play {len(odd)} of the hands"
    return (
        f"Not confirmed: {what} that way."
        " The message was altered, or comes from a version whose bots differ."
    )


def helps(challenge: Challenge) -> str:
    """What the sender had that the friend does not; usually empty."""
    had = [
        *["hints"] * challenge.had_hints,
        *["undo"] * challenge.had_undo,
        *["open hands"] * challenge.open_hands,
        *["other people at the table"] * bool(challenge.other_people),
    ]
    return f"{challenge.sender} played with {listed(had)}." if had else ""


def verdict(comparison: Comparison) -> str:
    yours, theirs = comparison.totals
    sender, by = comparison.challenge, _points(abs(yours - theirs))
    if yours == theirs:
        return f"A tie with {friend(sender)}"
    return (
        f"You beat {friend(sender)} by {by}" if yours > theirs else f"{sender.sender} wins by {by}"
    )


def reply(comparison: Comparison) -> str:
    """The first sentence of your answer. It names the friend, since a group may read it."""
    (yours, theirs), name = comparison.totals, comparison.challenge.name or "you"
    by = _points(abs(yours - theirs))
    if yours == theirs:
        return f"I tied with {name} at Euchre."
    return f"I {'beat' if yours > theirs else 'lost to'} {name} by {by} at Euchre."


def standing(comparison: Comparison) -> str:
    """While the game goes on."""
    yours, theirs = comparison.totals
    if yours == theirs:
        return "you are level"
    leader = "you lead" if yours > theirs else f"{friend(comparison.challenge)} leads"
    return f"{leader} by {_points(abs(yours - theirs))}"


def scores(comparison: Comparison) -> str:
    """The two games' own scores, and which hands are compared."""
    challenge, shared = comparison.challenge, comparison.shared
    yours, theirs = (
        score(g.score, challenge.side) for g in (comparison.record.game, challenge.game)
    )
    words = f"Your game ended {yours}, and {friend(challenge)}’s {theirs}."
    if shared < len(comparison.rows):
        words += f" They are compared over the {counted(shared, 'hand')} in both."
    return words


def call(hand: Hand, names: PlayerNames) -> str:
    if hand.maker is None:
        return "Nobody called"
    suit = SUIT_SIGNS.get(hand.trump, "no trump")
    return f"{names.name(hand.maker)} called {suit}{' alone' * hand.alone}"


def outcome(hand: Hand) -> str:
    if hand.maker is None:
        return table_words.outcome(hand)
    tricks = hand.tricks_won[hand.rules.side(hand.maker)]
    return (
        f"{table_words.outcome(hand)}, with {counted(tricks, 'trick') if tricks else 'no tricks'}"
    )


def short_outcome(hand: Hand) -> str:
    """To follow the call, which has said whether it was alone."""
    return "a march" if is_march(hand) else within_a_sentence(table_words.outcome(hand))


def lead(points: float) -> str:
    return signed(points) if points else "same"


def gain(points: float) -> str:
    """`lead`, where there is no heading to explain it."""
    if not points:
        return "The same for both"
    return f"You {'gain' if points > 0 else 'lose'} {_points(abs(points))}"


def _points(number: float) -> str:
    return f"{number:g} {plural('point', number)}"

"""What the coach may say when it compares moves, and the test of each phrase. See claims.py."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.option import Option
from tests.support.hints.face_up import FaceUp, shows


class Chance(NamedTuple):
    said: float
    leeway: float

    def fits(self, chance: float) -> bool:
        return abs(self.said - chance) <= self.leeway + 1e-6


NEVER = Chance(0, 0)
RESULTS: dict[str, Callable[[Option], float]] = {
    "you would be euchred": lambda option: option.ours.euchred,
    "you would take no trick": lambda option: option.ours.no_trick,
    "you would euchre them": lambda option: option.theirs.euchred,
    "they would take no trick": lambda option: option.theirs.no_trick,
    "your side would make a loner": lambda option: option.ours.lone_march,
    "you would take all five tricks": lambda option: option.ours.march + option.ours.lone_march,
    "they would take all five tricks": lambda option: option.theirs.march,
    "their loner would take all five": lambda option: option.theirs.lone_march,
    "you would score": lambda option: option.scores,
}


def _compares(chance_of: Callable[[Option], float]) -> Callable[[FaceUp, Chance, Chance], bool]:
    """This move against the best; or, for a good move, another against it."""

    def test(o: FaceUp, worse: Chance, better: Chance) -> bool:
        own = o.appraisal.of(o.move)
        pairs = [(own, o.appraisal.best)]
        if own.is_close:
            pairs = [(other, own) for other in o.appraisal.options if other is not own]
        return any(worse.fits(chance_of(a)) and better.fits(chance_of(b)) for a, b in pairs)

    return test


CLAIMS: dict[str, Callable[..., object]] = {
    **{
        f"{words} <often>(?:, not| instead of) <often>": _compares(chance)
        for words, chance in RESULTS.items()
    },
    "you give up your chance to euchre them, which comes off <often>": lambda o, chance: _compares(
        RESULTS["you would euchre them"]
    )(o, NEVER, chance),
    "you give up your side's chance of a loner, which comes off <often>": lambda o, chance: (
        _compares(RESULTS["your side would make a loner"])(o, NEVER, chance)
    ),
    "^with the <card>(?=, )": lambda o, card: not o.appraisal.of(o.with_card(card)).is_close,
    "^(?:with|by) <move>(?=, )": lambda o, moves: any(
        not o.appraisal.of(move).is_close for move in moves
    ),
    "^you keep your <cards>": lambda o, cards: set(cards) == set(o.rest),
    "whatever you play, your chances are the same": lambda o: all(
        option.loss < 0.005 for option in o.appraisal.options
    ),
    "so it is the same whatever you play": lambda o: all(map(o.is_equal, set(o.legal) - {o.card})),
    "is just as good: no card still in play ranks between the two": lambda o: o.is_equal(o.better),
    "^that is about as good": lambda o: o.are_close(o.appraisal.best.move),
    "may be worse, but the hidden cards matter too much to be sure": lambda o: (
        0 < o.appraisal.of(o.move).loss <= 2 * o.appraisal.of(o.move).error
    ),
    "<move> is about as good": lambda o, moves: any(map(o.are_close, moves)),
    "the <cards> is about as good": lambda o, cards: all(
        o.are_close(o.with_card(c)) for c in cards
    ),
    "any other card is about as good": lambda o: all(each.is_close for each in o.appraisal.options),
    "<move> (?:is|looks a little) better": lambda o, moves: (
        o.appraisal.best.move in moves and o.appraisal.of(o.move).loss > 0
    ),
    "the <card> (?:is|looks a little) better": lambda o, card: (
        o.appraisal.best.move.cards == (card,) and o.appraisal.of(o.move).loss > 0
    ),
    "lowers your chance of winning the game from <%> to <%>": lambda o, high, low: (
        low < high
        and not o.rules.hands
        and shows(low, o.appraisal.of(o.move).value)
        and shows(high, o.appraisal.best.value)
    ),
    "makes almost no difference to your chance of winning the game": lambda o: (
        o.appraisal.cost(o.move) < 0.001 and not o.rules.hands
    ),
    "gives up <points> points on average": lambda o, points: (
        o.rules.hands and abs(o.appraisal.cost(o.move) - points) <= 0.005001
    ),
    "makes almost no difference to your points": lambda o: (
        o.rules.hands and o.appraisal.cost(o.move) < 0.01
    ),
}

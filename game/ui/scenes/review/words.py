"""What the review says about a move, its grade, and luck and play."""

from game.coach.grading import Grade, Verdict
from game.coach.luck import Split
from game.coach.option import REAL_MISTAKE
from game.engine.cards import SUIT_NAMES, Card
from game.engine.hand import Hand
from game.engine.moves import Move, Verb
from game.engine.public_state import Phase, PublicState
from game.engine.rules import Rules
from game.text.phrases import within_a_sentence
from game.text.player_names import PlayerNames
from game.text.table_words import GRADE_WORDS, move_words
from game.ui.toolkit.theme import GRADE_COLOURS

GREEN, RED, GREY = GRADE_COLOURS["best"], GRADE_COLOURS["blunder"], (214, 212, 202)
GRADES = {grade: (GRADE_WORDS[grade.value], GRADE_COLOURS[grade.value]) for grade in Grade}
SCALE = "Each figure is an estimate."
UNKNOWN_CARDS = "A card marked ? is one that the file does not give."
UNGRADED_IN_LUCK = "Moves with no grade, for unknown cards, count as luck here."
NOT_FINISHED = "No hand is finished, so there is no result to explain."
GRADING_FAILED = "Some moves got no grade. Reopen the review to try again."
SPLIT_TO_COME = "Once every move is graded, luck and play are told apart here."
PAST_TENSE = {
    Verb.PASS: "passed",
    Verb.DEFEND: "defended alone",
    Verb.FARM: "swapped three cards",
    Verb.REDEAL: "asked for a redeal",
}


def move_made(
    names: PlayerNames, table: PublicState, move: Move, hidden: frozenset[Card] = frozenset()
) -> str:
    """What the seat to act did, as in "Walt led the A♠"."""
    assert table.turn is not None
    if move.verb in (Verb.DISCARD, Verb.GIVE) and move.card in hidden:
        verb = "gave" if move.verb == Verb.GIVE else "discarded"
        return f"{names.name(table.turn)} {verb} a card"
    return f"{names.name(table.turn)} {_past_tense(table, move)}"


def _past_tense(table: PublicState, move: Move) -> str:
    match move.verb:
        case Verb.PLAY:
            return f"{'played' if table.trick else 'led'} the {move.card.label}"
        case Verb.DISCARD:
            return f"discarded the {move.card.label}"
        case Verb.GIVE:
            return f"gave the {move.card.label}"
        case Verb.NAME:
            return f"named {SUIT_NAMES[move.suit]}"
        case Verb.CALL:
            return f"{'went alone in' if move.alone else 'called'} {SUIT_NAMES[move.suit]}"
        case Verb.PASS if table.phase is Phase.DEFEND:
            return "did not defend alone"
        case _:
            return PAST_TENSE[move.verb]


def moment_of(table: PublicState) -> str:
    if table.phase is Phase.PLAY:
        return f"Trick {len(table.tricks) + 1}"
    rounds = {Phase.ROUND_ONE: "First round", Phase.ROUND_TWO: "Second round", Phase.OVER: "Result"}
    return rounds.get(table.phase, "Before the lead" if table.trump else "Before the bids")


def why_ungraded(table: PublicState) -> tuple[str, str]:
    """For a move that was no decision."""
    if table.phase is Phase.NAME:
        return "Blind choice", "The dealer names a suit for the joker before looking at any card."
    if table.is_decided:
        return "Nothing at stake", "The points were already settled, so any card would do."
    return "Forced", "The rules allowed no other move."


def why_unknown(names: PlayerNames, hand: Hand, hidden: frozenset[Card]) -> str:
    """For a move whose player knew a card that the record does not."""
    assert hand.turn is not None
    name, discard = names.name(hand.turn), hand.made(Verb.DISCARD)
    name = "you" if hand.turn == names.you else name
    if not hidden.isdisjoint(hand.held[hand.turn]):
        missing = f"all the cards that {name} held"
    elif discard and discard.seat == hand.turn and discard.move.card in hidden:
        missing = f"the card that {name} discarded"
    else:
        missing = f"every card that {name} had seen"
    return (
        f"The file does not give {missing}. A move is graded by what its player knew,"
        " and the coach will not guess."
    )


def advice(verdict: Verdict) -> str:
    """The coach's move, to go within a sentence."""
    return within_a_sentence(move_words(verdict.view, verdict.appraisal.best.move))


def why_graded(verdict: Verdict) -> str:
    """Why the move got its grade. Empty if the figures beside it make that plain."""
    appraisal, loss = verdict.appraisal, verdict.appraisal.of(verdict.move).loss
    highest = max(option.value for option in appraisal.options)
    rules, digits = verdict.view.rules, 2 if verdict.view.rules.hands else 3
    match verdict.grade:
        case Grade.BEST if round(highest, digits) > round(appraisal.of(verdict.move).value, digits):
            return (
                "This is the coach’s own choice. Another did better in a second trial,"
                " but not by enough to be sure."
            )
        case Grade.BEST:
            return ""
        case Grade.GOOD:
            return f"The coach would {advice(verdict)}, but the two are too close to call."
        case Grade.UNSURE:
            return (
                f"The coach would {advice(verdict)}. That may be a good deal better, but the"
                " figures are too rough to be sure."
            )
    cost = f"{verdict.cost:.1%}" if verdict.cost >= 0.001 else "under 0.1%"
    points = int(100 * loss + 1e-9) / 100  # rounded down, so it never shows a worse grade's figure
    stake = f"{points:.2f} points" + f", or {cost} of the chance of winning" * (not rules.hands)
    if verdict.grade is Grade.SLIP and loss >= REAL_MISTAKE:
        return f"It may have cost {stake}, but the figures are rough."
    return f"It cost {stake}."


def _digits(rules: Rules) -> int:
    """A set number of hands is reviewed in tenths of a point, and other games in percentages."""
    return 1 if rules.hands else 2


def as_shown(rules: Rules, start: float, end: float) -> float:
    """The change between two standings, once each is rounded as it is shown."""
    unit: int = 10 ** _digits(rules)
    return (round(unit * end) - round(unit * start)) / unit


def signed(rules: Rules, change: float) -> str:
    figure, unit = (round(change, 1), "") if rules.hands else (round(100 * change), "%")
    return f"{figure:+g}{unit}".replace("-", "−") if figure else f"0{unit}"


def standing(rules: Rules, value: float) -> str:
    """A lead in points, or a chance of winning."""
    return signed(rules, value) if rules.hands else f"{value:.0%}"


def from_to(rules: Rules, split: Split) -> str:
    return f"{standing(rules, split.start)} to {standing(rules, split.end)}"


def split_rows(split: Split, names: PlayerNames, side: int) -> list[tuple[str, float]]:
    """Rounded so that the three add up to the change as it is shown.

    A slip cannot be a gain. Where the search's noise makes it one, that counts as luck.
    """
    digits = _digits(names.rules)
    own, others = min(0, round(split.own_play, digits)), max(0, round(split.others_play, digits))
    ours = "Your side’s slips" if names.rules.has_partners else "Your slips"
    if names.you is None or names.rules.side(names.you) != side:
        ours = "This side’s slips" if names.rules.has_partners else "Own slips"
    luck = round(as_shown(names.rules, split.start, split.end) - own - others, digits)
    cards = "Good luck" if luck > 0 else "Bad luck" if luck < 0 else "Luck"
    theirs = "Opponent’s slips" if names.rules.players == 2 else "Opponents’ slips"
    return [(cards, luck), (ours, own), (theirs, others)]


def split_story(rows: list[tuple[str, float]]) -> str:
    """The rows of a split in one sentence, with the larger parts first."""
    rows = sorted(rows, key=lambda row: -abs(row[1]))
    change = round(sum(share for _, share in rows), 2)
    gains = [label.lower() for label, share in rows if share > 0]
    losses = [label.lower() for label, share in rows if share < 0]
    more, less = (losses, gains) if change < 0 else (gains, losses)
    if not more:
        return "Neither luck nor slips moved it."
    if not less:
        return f"It came down to {' and '.join(more)}."
    verb = "outweighed" if change else "made up for"
    return f"{' and '.join(more)} {verb} {' and '.join(less)}.".capitalize()

"""What each row of the choices says: its standing, and its figures."""

from enum import StrEnum
from typing import NamedTuple

from game.ai.book.play_facts import PlayFacts
from game.coach.appraisal import Appraisal
from game.coach.option import Option
from game.engine.moves import REDEAL, Move
from game.engine.view import View
from game.text.table_words import move_words, value_bar

Bar = tuple[float, str]  # its length from 0 to 1, and the figure beside it


class ChoiceStanding(StrEnum):
    BEST = "Best"
    TIED = "Tied"
    UNSURE = "Unsure"
    EQUAL = "Equal"  # to a card that is listed above it
    WORSE = ""


class ChoiceRow(NamedTuple):
    move: Move
    label: str
    standing: ChoiceStanding
    chances: tuple[Bar, ...]  # under the first three headings
    lines: tuple[str, ...]  # shown in place of the chances
    value: Bar


def headings(view: View) -> tuple[str, ...]:
    value = "Your net points" if view.rules.hands else "You win the game"
    if _is_defending(view):
        return "They make it", "They take all five", "You euchre them", value
    return "You make it", "You take all five", "You are euchred", value


def rows_of(view: View, appraisal: Appraisal) -> list[ChoiceRow]:
    """The best move first."""
    return [_row(view, appraisal, option) for option in appraisal.options]


def _row(view: View, appraisal: Appraisal, option: Option) -> ChoiceRow:
    best = appraisal.best
    standing = _standing(option, best)
    label, value = move_words(view, option.move), value_bar(view.rules, option.value)
    row = ChoiceRow(option.move, label, standing, chances=(), lines=(), value=value)
    if (equal := _first_equal(view, appraisal, option)) is not option:
        said = f"It does just what the {equal.move.card.label} does"
        return row._replace(standing=ChoiceStanding.EQUAL, lines=(said,))
    if option.made is None:
        return row._replace(lines=_likely_endings(view, option))
    if (
        standing is ChoiceStanding.TIED
        and best.made is not None
        and option.move.alone == best.move.alone
    ):
        return row._replace(lines=("Too close to tell from the best",))
    chances = (option.made or 0, option.march or 0, option.euchred or 0)
    return row._replace(chances=tuple((chance, f"{chance:.0%}") for chance in chances))


def _standing(option: Option, best: Option) -> ChoiceStanding:
    if option is best:
        return ChoiceStanding.BEST
    if option.is_unsure:
        return ChoiceStanding.UNSURE
    return ChoiceStanding.TIED if option.is_close else ChoiceStanding.WORSE


def _is_defending(view: View) -> bool:
    side = view.rules.side
    return view.maker is not None and side(view.maker) != side(view.seat or 0)


def _first_equal(view: View, appraisal: Appraisal, option: Option) -> Option:
    if len(option.move.cards) != 1:
        return option
    alike = (option.move.card, *PlayFacts(view).equals(option.move.card))
    equals = (each for each in appraisal.options if each.move.card in alike)
    return next(each for each in equals if each.loss == option.loss)


def _likely_endings(view: View, option: Option) -> tuple[str, ...]:
    """After a move that leaves the bidding open: the two likeliest things to come of it."""
    if option.move == REDEAL:
        return ("A fresh deal",)
    ours, theirs = option.ours, option.theirs
    we_call, they_call = ours.made + ours.euchred, theirs.made + theirs.euchred
    nobody = 1 - we_call - they_call
    we_make, we_fail = "You call and make it", "are euchred"
    if view.rules.has_partners:
        we_make, we_fail = "Your side calls and makes it", "is euchred"
    endings = [
        (we_call, f"{we_make} {ours.made:.0%}, {we_fail} {ours.euchred:.0%}"),
        (they_call, f"They call and make it {theirs.made:.0%}, are euchred {theirs.euchred:.0%}"),
        (nobody, f"Nobody calls: {nobody:.0%}"),
    ]
    return tuple(said for chance, said in sorted(endings, reverse=True)[:2] if chance >= 0.005)

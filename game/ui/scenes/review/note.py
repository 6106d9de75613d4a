"""The coach's note on a step of the review, as blocks for `note_card` to lay out."""

from collections.abc import Iterator

from game.coach import luck_words, reasons
from game.coach.grading import Verdict
from game.coach.review import Review, Step
from game.text import table_words
from game.text.move_stories import moment_of, move_made
from game.text.player_names import PlayerNames
from game.text.table_words import move_words, value_bar
from game.ui.scenes.review import words
from game.ui.scenes.review.note_card import Badge, Block, FigureRow, Paragraph
from game.ui.toolkit import theme
from game.ui.toolkit.colour_key import colour_key


def note_on(
    review: Review, step: Step, names: PlayerNames, side: int, asks_why: bool
) -> Iterator[Block]:
    table, move, hidden = review.position(step), review.move(step), review.hidden(step)
    if move is None:
        yield from _result(review, step, names, side)
        return
    yield Paragraph(move_made(names, table, move, hidden), theme.SUBHEADING)
    moment = moment_of(table)
    if verdict := review.verdicts.get(step):
        yield Badge(*words.GRADES[verdict.grade], moment)
        blocks = list(_why(verdict, names) if asks_why else _figures(verdict, names))
        yield from blocks
        said = " ".join(block.words for block in blocks if isinstance(block, Paragraph))
        if key := colour_key(said):
            yield Paragraph(key, ink=theme.INK_SOFT)
    elif step in review.decisions:
        yield Badge("Grading…" if step in review.waiting else "No grade", words.GREY, moment)
    elif step in review.unknown:
        yield Badge("No grade", words.GREY, moment)
        yield Paragraph(words.why_unknown(names, table, hidden))
        yield Paragraph(words.UNKNOWN_CARDS, ink=theme.INK_SOFT)
    else:
        label, why = words.why_ungraded(table)
        yield Badge(label, words.GREY, moment)
        yield Paragraph(why)


def _caption(said: str) -> Paragraph:
    return Paragraph(said, theme.CAPTION, theme.INK_SOFT, is_heading=True)


def _better(verdict: Verdict, is_heading: bool = False) -> Paragraph:
    return Paragraph(f"Better: {words.advice(verdict)}", theme.LABEL, is_heading=is_heading)


def _figures(verdict: Verdict, names: PlayerNames) -> Iterator[Block]:
    # The cost in the game's terms comes before any percentage. Its sentence speaks to "you".
    if verdict.better and names.players[verdict.seat].is_person:
        yield Paragraph(reasons.why_worse(verdict.view, verdict.move, verdict.appraisal))
    if why := words.why_graded(verdict):
        yield Paragraph(why)
    if verdict.better:
        yield _better(verdict)
    in_points = bool(verdict.view.rules.hands)
    yield _caption(f"{'Points this hand' if in_points else 'Chance of winning'}, without hindsight")
    for option in verdict.appraisal.options:
        is_made = option.move == verdict.move
        label = move_words(verdict.view, option.move) + " (chosen)" * is_made
        mark = words.GRADES[verdict.grade][1] if is_made else None
        share, figure = value_bar(verdict.view.rules, option.value)
        yield FigureRow(label, figure, share, mark)
    yield Paragraph(words.SCALE, ink=theme.INK_SOFT, is_optional=True)


def _why(verdict: Verdict, names: PlayerNames) -> Iterator[Block]:
    view, appraisal = verdict.view, verdict.appraisal
    if verdict.seat != names.you:
        yield _caption(f"As the coach would tell {names.name(verdict.seat)}:")
    reason = reasons.explain(view, verdict.better or verdict.move, appraisal)
    if not verdict.better:
        yield from (Paragraph(reason.title, theme.LABEL, is_heading=True), Paragraph(reason.text))
        return
    fault = Paragraph(reasons.why_worse(view, verdict.move, appraisal))
    idea = reasons.explain(view, verdict.move, appraisal)
    # A bot's own idea comes first, or a deliberate block would look like a plain blunder.
    if idea.is_specific and not names.players[verdict.seat].is_person:
        yield from (Paragraph(f"The idea: {idea.text}"), fault, _better(verdict))
    else:
        yield from (fault, _better(verdict, is_heading=True), Paragraph(reason.text))


def _result(review: Review, step: Step, names: PlayerNames, side: int) -> Iterator[Block]:
    view = review.position(step).view(None)
    if not view.is_over:
        yield Paragraph("The file stops here", theme.HEADING)
        yield Paragraph("The rest of this hand was not recorded.")
        return
    story, points = table_words.result(view, names)
    if not review.hidden(step).isdisjoint(view.shown):
        story = "A poor hand was shown."
    yield Paragraph(table_words.headline(view), theme.HEADING)
    yield Paragraph(f"{story} {points}")
    if split := review.split(side, step.hand):
        yield _caption(f"In this hand, from {luck_words.from_to(review.rules, split)}")
        rows = luck_words.split_rows(split, names, side)
        yield from (
            FigureRow(label, luck_words.signed_change(review.rules, share)) for label, share in rows
        )
        is_partial = any(unknown.hand == step.hand for unknown in review.unknown)
        yield Paragraph(
            luck_words.UNGRADED_IN_LUCK
            if is_partial
            else luck_words.split_story(split, names, side)
        )

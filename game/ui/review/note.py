"""The column beside the table: which hand this is, and the coach's note on a move."""

from pygame import FRect

from game.coach import reasons
from game.coach.grading import Verdict
from game.engine.cards import NO_TRUMP, SUIT_SIGNS
from game.engine.view import View
from game.session.review import Review, Step
from game.ui import theme
from game.ui.appearance import cached
from game.ui.paint import text
from game.ui.paint.canvas import Canvas
from game.ui.review import words
from game.ui.theme import Colour, Type
from game.ui.words import Cast, move_words

PADDING = 14
ROW = 24
WASH, GREY = (226, 218, 196), (214, 212, 202)

Paragraph = tuple[str, Type, Colour]


def draw_header(
    canvas: Canvas, panel: FRect, review: Review, step: Step, view: View, cast: Cast
) -> None:
    canvas.box(panel, theme.PANEL)
    title = f"Hand {step.hand + 1} of {len(review.hands)}"
    canvas.text(title, (panel.centerx, panel.y + 25), theme.SUBHEADING, anchor="center")
    left, right, sides = panel.x + PADDING, panel.right - PADDING, review.rules.sides
    score = view.score_after if review.mover(step) is None else view.score
    pitch, style = (21, theme.LABEL) if sides == 2 else (16, theme.CAPTION)
    for side in range(sides):
        y = panel.y + 69 + pitch * (side - (sides - 1) / 2)
        canvas.text(cast.side(side), (left, y), style, theme.SIDES[side], room=panel.w - 56)
        canvas.text(str(score[side]), (right, y), style, anchor="midright")
    trump = "No trump" if view.trump == NO_TRUMP else f"Trump {SUIT_SIGNS.get(view.trump)}"
    line = f"{trump} · {cast.caller_note(view)}" if view.trump else cast.upcard_note(view)
    if not view.trump and view.upcard in review.guessed[step.hand]:
        line = "The up-card is unknown"
    canvas.text(line, (left, panel.y + 104), theme.SMALL, theme.MUTED, room=panel.w - 20)


class Note:
    """An ivory card that is written from the top down."""

    def __init__(self, canvas: Canvas, card: FRect, cast: Cast) -> None:
        self.canvas, self.cast = canvas, cast
        self.inner = card.inflate(-2 * PADDING, -20)
        self.y = self.inner.y
        canvas.box(card, theme.IVORY)

    def draw(self, review: Review, step: Step, side: int, asks_why: bool) -> None:
        table, move = review.position(step), review.move(step)
        if move is None:
            self._result(review, step, side)
            return
        verdict, hidden = review.verdicts.get(step), review.hidden(step)
        self._write((words.deed(self.cast, table, move, hidden), theme.SUBHEADING, theme.INK))
        if verdict:
            self._chip(*words.GRADES[verdict.grade], words.stage_of(table))
            (self._why if asks_why else self._numbers)(verdict)
        elif step in review.questions:
            self._chip("Grading…" if step in review.waiting else "No grade", GREY, "")
        elif step in review.unknown:
            self._chip("No grade", GREY, words.stage_of(table))
            why = words.why_unknown(self.cast, table, hidden)
            self._write((why, theme.SMALL, theme.INK))
            self._write((words.UNKNOWN_CARDS, theme.SMALL, theme.INK_SOFT))
        else:
            label, why = words.why_ungraded(table)
            self._chip(label, GREY, words.stage_of(table))
            self._write((why, theme.SMALL, theme.INK))

    def _write(self, *paragraphs: Paragraph) -> None:
        for said, style, ink in paragraphs:
            self.y = self.canvas.paragraph(said, (self.inner.x, self.y), self.inner.w, style, ink)
            self.y += 1 if style is theme.CAPTION else 5

    def _chip(self, label: str, fill: Colour, aside: str) -> None:
        box = FRect(self.inner.x, self.y, text.width(label, theme.CAPTION) + 22, 24)
        self.canvas.box(box, fill, 12)
        self.canvas.text(label, box.center, theme.CAPTION, theme.INK, "center")
        at = (self.inner.right, box.centery)
        self.canvas.text(aside, at, theme.SMALL, theme.INK_SOFT, "midright")
        self.y = box.bottom + 7

    def _numbers(self, verdict: Verdict) -> None:
        view, options = verdict.view, verdict.appraisal.options
        if verdict.better:
            self._write((f"Better: {words.advice(verdict)}", theme.LABEL, theme.INK))
        if grounds := words.grounds(verdict):
            self._write((grounds, theme.SMALL, theme.INK))
        self.y += 3
        self._write(("Chance of winning, without hindsight", theme.CAPTION, theme.INK_SOFT))
        self.y += 3
        small = _tight(theme.SMALL)
        foot = self.inner.bottom + 4 - text.paragraph_height(words.SCALE, small, self.inner.w)
        room = max(2, int((foot - self.y) // ROW))
        needed = (options[0].move, verdict.move)
        shown = sorted(options, key=lambda option: option.move not in needed)[:room]
        for option in (option for option in options if option in shown):
            is_made = option.move == verdict.move
            row = FRect(self.inner.x - 5, self.y, self.inner.w + 10, ROW - 2)
            fill = words.GRADES[verdict.grade][1] if is_made else WASH
            self.canvas.box(row, (*WASH, 90), 5)
            self.canvas.box(FRect(row.topleft, (row.w * option.chance, row.h)), fill, 5)
            style = theme.CAPTION if is_made else theme.SMALL
            label = move_words(view, option.move) + " (chosen)" * is_made
            self._row(label, f"{option.chance:.1%}", style)
        if self.y <= foot:
            self.y = foot
            self._write((words.SCALE, small, theme.INK_SOFT))

    def _row(self, label: str, figure: str, style: Type) -> None:
        inner, y = self.inner, self.y + ROW / 2 - 1
        self.canvas.text(label, (inner.x, y), style, theme.INK, room=inner.w - 46)
        self.canvas.text(figure, (inner.right, y), style, theme.INK, "midright")
        self.y += ROW

    def _why(self, verdict: Verdict) -> None:
        paragraphs = list(_reasons(verdict, self.cast.players[verdict.seat].is_person))
        if verdict.seat != self.cast.you:
            to = f"As the coach would tell {self.cast.name(verdict.seat)}:"
            paragraphs.insert(0, (to, theme.SMALL, theme.INK_SOFT))
        needed = sum(text.paragraph_height(p[0], p[1], self.inner.w) + 5 for p in paragraphs)
        if self.y + needed > self.inner.bottom + 12:
            paragraphs = [(p[0], _tight(p[1]), p[2]) for p in paragraphs]
        self._write(*paragraphs)

    def _result(self, review: Review, step: Step, side: int) -> None:
        view = review.position(step).view(None)
        if not view.is_over:
            self._write(("The file stops here", theme.HEADING, theme.INK))
            self._write(("The rest of this hand was not recorded.", theme.SMALL, theme.INK))
            return
        story, points = self.cast.result(view)
        if not review.hidden(step).isdisjoint(view.shown):
            story = "A poor hand was shown."
        self._write((self.cast.headline(view), theme.HEADING, theme.INK))
        self._write((f"{story} {points}", theme.SMALL, theme.INK))
        if split := review.split(side, step.hand):
            self.y += 6
            change = f"This hand took the chance from {split.start:.0%} to {split.end:.0%}"
            self._write((change, theme.CAPTION, theme.INK_SOFT))
            rows = words.split_rows(split, self.cast, side)
            for label, share in rows:
                self._row(label, words.signed(share), theme.SMALL)
            is_partial = any(unknown.hand == step.hand for unknown in review.unknown)
            story = words.UNGRADED_IN_LUCK if is_partial else words.split_story(rows)
            self._write((story, theme.SMALL, theme.INK))


def _tight(style: Type) -> Type:
    return style._replace(normal=style.normal - 2, largest=style.largest - 2)


@cached(8)
def _reasons(verdict: Verdict, is_person: bool) -> tuple[Paragraph, ...]:
    view, appraisal = verdict.view, verdict.appraisal
    reason = reasons.explain(view, verdict.better or verdict.move, appraisal)
    if not verdict.better:
        return (reason.title, theme.LABEL, theme.INK), (reason.text, theme.SMALL, theme.INK)
    better = (f"Better: {words.advice(verdict)}", theme.LABEL, theme.INK)
    fault = (reasons.fault(view, verdict.move, appraisal), theme.SMALL, theme.INK)
    # A bot's own idea comes first, or a deliberate block would look like a plain blunder.
    if not is_person and (idea := reasons.explain(view, verdict.move, appraisal)).is_specific:
        return (f"The idea: {idea.text}", theme.SMALL, theme.INK), fault, better
    return fault, better, (reason.text, theme.SMALL, theme.INK)

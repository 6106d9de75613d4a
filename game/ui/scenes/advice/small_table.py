"""Draws one of an example's two small tables."""

from typing import NamedTuple

from game.engine.cards import SUIT_SIGNS
from game.engine.moves import Move
from game.engine.public_state import Phase, winning_play
from game.engine.view import View
from game.text.phrases import within_a_sentence
from game.text.table_words import move_words
from game.ui.cards.card_layer import face_of
from game.ui.scenes.advice import words
from game.ui.scenes.advice.small_layout import CORNER, SmallLayout
from game.ui.scenes.advice.steps import ExampleStep, Playback, StepKind
from game.ui.table.notes import height_of, write
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.easing import ease
from game.ui.toolkit.paint.canvas import Canvas, centred
from game.ui.toolkit.paint.cards import GLOW, Face

LIFT = 8
RESULT_WIDTH = 156


class SmallTable(NamedTuple):
    layout: SmallLayout
    view: View
    names: list[str]
    move: Move
    is_better: bool

    def draw(self, canvas: Canvas, steps: list[ExampleStep], playback: Playback) -> None:
        layout, step = self.layout, steps[playback.number]
        said = move_words(self.view, self.move)
        heading = f"{'Better:' if self.is_better else 'If you'} {within_a_sentence(said)}"
        ink = theme.GOLD if self.is_better else theme.IVORY
        canvas.text(heading, layout.heading.center, theme.SUBHEADING, ink, "center")
        canvas.box(layout.felt, theme.FELTS[appearance.current.felt][0], edge=theme.LINE)
        # A trick is not counted until its last card has landed.
        self._words(canvas, steps[playback.number - playback.is_flying])
        self._hands(canvas, step, playback.flown)
        self._trick(canvas, step, playback)
        if step.kind is StepKind.RESULT:
            story, points = words.result(step.hand, self.view.seat or 0, self.names)
            parts = [(story, theme.SUBHEADING, theme.INK), (points, theme.SMALL, theme.INK)]
            box = centred(
                layout.felt.center, RESULT_WIDTH, height_of(parts, RESULT_WIDTH - 16) + 24
            )
            canvas.box(box, theme.GOLD if self.is_better else theme.IVORY)
            write(canvas, parts, box.inflate(-16, 0), "center")
        if not playback.is_flying:
            said, place = words.caption(step, self.view, self.move, self.names), layout.caption
            canvas.text(said, place.center, theme.SMALL, theme.IVORY, "center", place.w)

    def _words(self, canvas: Canvas, step: ExampleStep) -> None:
        hand, layout = step.hand, self.layout
        blocks = [
            (layout.seat_lines(seat), words.seat_lines(hand, seat, self.names[seat]))
            for seat in hand.rules.seats
        ]
        state = [f"Trump: {SUIT_SIGNS.get(hand.trump, 'none')}"] * bool(hand.trump)
        if hand.turned_down and not hand.trump:
            state = [hand.upcard.label, "turned down"]
        blocks.append((layout.corner_lines(-1, -1), state))
        if hand.trump:
            ours = hand.tricks_won[hand.rules.side(self.view.seat or 0)]
            tally = [f"Your tricks: {ours}", f"Theirs: {len(hand.tricks) - ours}"]
            blocks.append((layout.corner_lines(-1, 1), tally))
        for places, lines in blocks:
            for number, (at, line) in enumerate(zip(places, lines, strict=False)):
                ink = theme.MUTED if number else theme.IVORY
                canvas.text(line, at, theme.CAPTION, ink, "center", CORNER + 8)

    def _hands(self, canvas: Canvas, step: ExampleStep, flown: float) -> None:
        """The result is shown with the cards that led to it."""
        hand = step.hand
        waiting = [play.card for play in step.trick[step.landed + int(flown) + 1 :]]
        for seat, fan in enumerate(step.fans):
            for number, card in enumerate(fan):
                if step.kind is StepKind.RESULT or card in (*hand.held[seat], *waiting):
                    pose = self.layout.in_hand(seat, number, len(fan))
                    if step.kind in (StepKind.START, StepKind.RESULT) and card in self.move.cards:
                        pose = pose.nudged(0, -LIFT)
                        canvas.card(Face(GLOW), pose)
                    canvas.card(face_of(card, hand.trump, hand.sits_out(seat)), pose)
        if hand.phase in (Phase.ROUND_ONE, Phase.DEFEND) and not hand.turned_down:
            canvas.card(face_of(hand.upcard), self.layout.upcard)

    def _trick(self, canvas: Canvas, step: ExampleStep, playback: Playback) -> None:
        trump = step.hand.trump
        # From left to right, so that no card covers another's index.
        plays = sorted(enumerate(step.trick), key=lambda each: self.layout.in_trick(each[1].seat))
        for number, play in plays:
            share = min(1, playback.flown + step.landed - number)
            if share < 0:
                continue
            pose = self.layout.in_trick(play.seat)
            if share < 1:
                fan = step.fans[play.seat]
                start = self.layout.in_hand(play.seat, fan.index(play.card), len(fan))
                pose = start.towards(pose, ease(share))
            if not playback.is_flying and play == winning_play(step.trick, trump):
                canvas.card(Face(GLOW), pose)
            canvas.card(face_of(play.card, trump), pose)

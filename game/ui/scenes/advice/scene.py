"""A hint's "More": how each choice fares, as bars."""

import pygame
from pygame import FRect

from game.coach.appraisal import LAYOUTS, Appraisal, appraise
from game.coach.option import Option
from game.engine.moves import Verb
from game.engine.view import View
from game.jobs.thinker import Thinker
from game.text import table_words
from game.ui import routes
from game.ui.toolkit import theme
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import columns
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

ROW = 33


def bars(view: View, option: Option) -> list[tuple[float, str] | None]:
    """For each column, the length of its bar from 0 to 1, and the figure beside it."""
    chances = (option.made, option.march, option.euchred)
    value = table_words.value_bar(view.rules, option.value)
    return [*(None if chance is None else (chance, f"{chance:.0%}") for chance in chances), value]


class AdviceScene(Dialog):
    covers_hands = False
    is_private = True
    head = 70
    closing_key = pygame.K_h

    def __init__(self, host: Host, thinker: Thinker, route: routes.Advice) -> None:
        super().__init__(host)
        self.thinker, self.view = thinker, route.view
        self.appraisal = route.appraisal or Appraisal(())
        count = len(self.view.legal_moves())
        self.title = "Your only choice" if count == 1 else "Your choices"
        self.first_column = theme.grown(250, 290)  # its width
        lines = ROW * (count + 1) + 2 * theme.SMALL.line
        self.size = (theme.grown(920, 996), self.head + lines + 92)

    @property
    def is_moving(self) -> bool:
        return not self.appraisal.options

    def update(self, seconds: float) -> None:
        if self.is_moving:
            self.appraisal = self.thinker.ask(appraise, self.view, LAYOUTS) or self.appraisal

    @property
    def sheet(self) -> FRect:
        """High up, so that the hand stays in sight where there is room."""
        sheet = super().sheet
        return sheet.move_to(top=max(6, min(sheet.top, self.host.rect.bottom - 196 - sheet.h)))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        view, body, options = self.view, self.body, self.appraisal.options
        assert view.seat is not None
        ours = view.maker is None or view.rules.side(view.maker) == view.rules.side(view.seat)
        headings = ("You make it", "You march", "You are euchred")
        if not ours:
            headings = ("They make it", "They march", "You euchre them")
        value = "Your net points" if view.rules.hands else "You win the game"
        line = FRect(body.x + self.first_column, body.y, body.w - self.first_column, ROW)
        for heading, place in zip((*headings, value), columns(line, 4), strict=True):
            canvas.text(heading, place.midleft, theme.CAPTION, theme.MUTED)
        for number, option in enumerate(options):
            line = line.move(0, ROW)
            if number % 2 == 0:
                canvas.box(FRect(body.x - 8, line.y, body.w + 16, ROW), theme.STRIPE, 6)
            self._row(canvas, line, option)
        note = (
            "Each choice was played out on the same few hundred deals that fit what you have seen, "
            "so the figures are estimates."
        ) + " “Close” and “Unsure” mean that it cannot be told from the best." * bool(
            self.appraisal.rivals
        )
        canvas.paragraph(note, (body.x, line.bottom + 10), body.w, theme.SMALL, theme.MUTED)

    def _row(self, canvas: Canvas, line: FRect, option: Option) -> None:
        is_best, left = option is self.appraisal.best, self.body.x
        name = table_words.move_words(self.view, option.move)
        ink, room = theme.GOLD if is_best else theme.IVORY, self.first_column - theme.grown(62, 74)
        canvas.text(name, (left, line.centery), theme.BODY, ink, room=room)
        verdict = "Best" if is_best else "Unsure" if option.is_unsure else "Close" * option.is_close
        canvas.text(verdict, (line.x - 14, line.centery), theme.CAPTION, ink, "midright")
        places = columns(line, 4)
        if option.made is None:
            plain = (
                "A fresh deal"
                if option.move.verb == Verb.REDEAL
                else f"Your side then scores on {option.scores:.0%} of hands"
            )
            canvas.text(plain, places[0].midleft, theme.SMALL, theme.MUTED)
        for place, bar in zip(places, bars(self.view, option), strict=True):
            if bar:
                share, figure = bar
                track = FRect(place.x, place.centery - 6, place.w - theme.grown(58, 70), 12)
                canvas.progress(track, share, theme.WELL, theme.GOLD if is_best else theme.SIDES[0])
                canvas.text(figure, (track.right + 7, place.centery), theme.SMALL)

"""The winners or a draw, over the score sheet."""

from functools import partial

from game.match import Match
from game.ui import routes
from game.ui.scenes.table.score_sheet import ScoreSheetScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_best_hand


class GameOverScene(ScoreSheetScene):
    head = 100

    def __init__(self, host: Host, match: Match) -> None:
        super().__init__(host, match)
        winner = match.winner
        score = "–".join(map(str, sorted(match.score, reverse=True)))
        self.title = f"{'A draw' if winner is None else self.names.wins(winner)}, {score}"
        people_won = any(match.rules.side(seat) == winner for seat in match.people)
        host.play_sound("win" if people_won else "sweep")

    def buttons(self) -> list[Control]:
        host, match = self.host, self.match
        rematch = partial(host.go, routes.StartGame(match.rules, match.players))
        return [
            Control("rematch", self.button_place(3), "Rematch", rematch),
            Control("menu", self.button_place(0), "Main menu", self.back),
            *self.review_buttons(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.title_centre
        aside = min(text.width(self.title, theme.TITLE) / 2 + 90, self.sheet.w / 2 - 76)
        for side in (-1, 1):
            draw_best_hand(canvas, (x + side * aside, y + 86), 100, 62, 11)

    def back(self) -> None:
        self.host.go(routes.Menu())

"""The winners, over the score sheet."""

from typing import TYPE_CHECKING

from game.session.session import Session
from game.ui import theme
from game.ui.controls import Control, columns
from game.ui.fairness.open_hands import open_hands
from game.ui.paint.canvas import Canvas, Pose, centred
from game.ui.paint.cards import BEST_HAND, Face
from game.ui.review.scene import open_review
from game.ui.scenes.new_game import start_game
from game.ui.scenes.score_sheet import ScoreSheetScene

if TYPE_CHECKING:
    from game.ui.stage import Stage


class GameOverScene(ScoreSheetScene):
    head = 170
    per_page = 12

    def __init__(self, stage: "Stage", session: Session) -> None:
        super().__init__(stage, session)
        winner = session.winner
        assert winner is not None
        score = "–".join(map(str, sorted(session.score, reverse=True)))
        self.title = f"{self.cast.wins(winner)}, {score}"
        self.colour = theme.SIDES[winner]
        people_won = any(session.rules.side(seat) == winner for seat in session.people)
        stage.sound("win" if people_won else "sweep")

    def buttons(self) -> list[Control]:
        stage, session = self.stage, self.session
        left, middle, hands, right = columns(self.footer.inflate(-250, 0), 4)
        return [
            Control(
                "rematch",
                left,
                "Rematch",
                lambda: start_game(stage, session.rules, session.players),
            ),
            Control("review", middle, "Review", lambda: open_review(stage, session)),
            Control("hands", hands, "See all hands", lambda: open_hands(stage, session)),
            Control("menu", right, "Main menu", self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        x, y = self.sheet.centerx, self.sheet.y + 58
        for number, card in enumerate(BEST_HAND):
            canvas.card(Face(card), Pose(x, y + 126, 78, (number - 2) * 11).nudged(0, -130))
        for side in (-1, 1):
            canvas.box(centred((x + side * 240, y), 240, 3), self.colour)

    def back(self) -> None:
        self.stage.show_menu()

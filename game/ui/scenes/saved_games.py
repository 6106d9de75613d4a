"""The lists of stored games: unfinished ones to go on with, and finished ones to review."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import EuchreError
from game.session.review import Review
from game.session.session import Session
from game.store.database import Summary
from game.ui.controls import Control, rows
from game.ui.review.scene import ReviewScene
from game.ui.scenes.paging import PagedDialog
from game.ui.words import Cast

if TYPE_CHECKING:
    from game.ui.stage import Stage


def standing(game: Summary) -> str:
    cast = Cast(game.rules, game.players)
    return "  ·  ".join(f"{cast.side(side)} {points}" for side, points in enumerate(game.score))


def resume(stage: "Stage", game_id: int) -> None:
    try:
        stage.show_table(Session.resume(stage.database, game_id))
    except EuchreError as error:
        stage.tell(f"That game could not be opened: {error}")


class SavedGamesScene(PagedDialog):
    title = "Unfinished games"
    dated = "last played"
    size = (620, 560)

    def __init__(self, stage: "Stage", games: list[Summary]) -> None:
        super().__init__(stage)
        self.games = games

    def choose(self, game_id: int) -> None:
        resume(self.stage, game_id)

    def controls(self) -> list[Control]:
        places = rows(FRect(self.body.topleft, (self.body.w, 56)), self.per_page)
        buttons = []
        for game, place in zip(self.on_page(self.games), places, strict=False):
            when = game.updated.astimezone()
            note = f"Game to {game.rules.target}, {self.dated} {when.day} {when:%B %Y, %H:%M}"
            action = partial(self.choose, game.id)
            buttons.append(Control(f"game:{game.id}", place, standing(game), action, note=note))
        return [*buttons, self.back_button(), *self.page_buttons(self.games, "Newer", "Older")]


class FinishedGamesScene(SavedGamesScene):
    title = "Review a finished game"
    dated = "finished"

    def choose(self, game_id: int) -> None:
        try:
            self.stage.open(ReviewScene(self.stage, Review(self.stage.database.load(game_id))))
        except EuchreError as error:
            self.stage.tell(f"That game could not be opened: {error}")

"""Unfinished games, to go on with."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.errors import EuchreError
from game.session.session import Session
from game.store.database import Summary
from game.ui.controls import Control, rows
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
    size = (620, 560)

    def __init__(self, stage: "Stage", games: list[Summary]) -> None:
        super().__init__(stage)
        self.games = games

    def controls(self) -> list[Control]:
        places = rows(FRect(self.body.topleft, (self.body.w, 56)), self.per_page)
        buttons = []
        for game, place in zip(self.on_page(self.games), places, strict=False):
            when = game.updated.astimezone()
            note = f"Game to {game.rules.target}, last played {when.day} {when:%B %Y, %H:%M}"
            action = partial(resume, self.stage, game.id)
            buttons.append(Control(f"game:{game.id}", place, standing(game), action, note=note))
        return [*buttons, self.back_button(), *self.page_buttons(self.games, "Newer", "Older")]

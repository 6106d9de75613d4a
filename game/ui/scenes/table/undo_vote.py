"""The laptop's part in a vote on Undo at a table with phones. The game waits beneath it."""

from typing import TYPE_CHECKING

from game.match import Match
from game.text import undo_words
from game.text.phrases import listed
from game.text.player_names import PlayerNames
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import columns, inset
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host

if TYPE_CHECKING:
    from game.phones.play.table import PhoneTable


class UndoVoteScene(Dialog):
    title = undo_words.TITLE
    size = (700, 300)

    def __init__(self, host: Host, match: Match, phones: "PhoneTable", names: PlayerNames) -> None:
        super().__init__(host)
        assert phones.vote
        self._match, self._phones, self._names, self.vote = match, phones, names, phones.vote

    @property
    def is_moving(self) -> bool:
        return self._phones.vote is not self.vote

    def update(self, seconds: float) -> None:
        if self._phones.vote is not self.vote:
            self.host.close()

    @property
    def _voters(self) -> list[int]:
        """Those who answer here."""
        return [seat for seat in self.vote.waiting if seat in self._match.at_laptop]

    def controls(self) -> list[Control]:
        if not self._voters:
            return [Control("back", inset(self.footer, 170), "Play on instead", self.back)]
        no, yes = columns(self.footer, 2)
        return [
            Control("back", no, undo_words.NO, self.back),
            Control("agree", yes, undo_words.YES, self._agree),
        ]

    def _agree(self) -> None:
        for seat in self._voters:
            self._phones.answer_undo(seat, True)
        self.host.block_input()

    def back(self) -> None:
        self._phones.answer_undo(min(self._voters, default=self.vote.asker), False)
        self.host.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        names, vote = self._names, self.vote
        if voters := self._voters:
            words = undo_words.question(names, vote.asker, voters)
        else:
            waiting = listed([*map(names.name, vote.waiting)] or ["the table"])
            words = (
                f"{undo_words.wish(names, vote.asker)} Waiting for {waiting} to answer by phone."
            )
        canvas.paragraph(
            words, self.body.move(0, 12).topleft, self.body.w, theme.SUBHEADING, centre=True
        )

"""Giving one person's seat a new code, the laptop or a bot."""

from functools import partial

from game.phones.events import CannotListen
from game.phones.lobby import Lobby
from game.phones.presence import Presence
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.layout import rows
from game.ui.toolkit.paint import text
from game.ui.toolkit.scene import Host


class SeatChangeScene(Dialog):
    size = (620, 390)

    def __init__(self, host: Host, lobby: Lobby, person: int) -> None:
        super().__init__(host)
        self._lobby, self._person = lobby, person
        self.title = f"A place for {text.shorten(lobby.players[person].name, theme.TITLE, 340)}"

    def controls(self) -> list[Control]:
        lobby, person = self._lobby, self._person
        phone, laptop, bot = rows(self.body, 3)
        has_phone, presence = person in lobby.phones, lobby.presence(person)
        return [
            self.back_button("Cancel"),
            Control(
                "phone",
                phone,
                "Show a new code" if has_phone else "Play on a phone",
                self._invite,
                note="The old one stops working" if has_phone else "Shows a code to scan",
            ),
            Control(
                "laptop",
                laptop,
                "Play on this laptop",
                partial(self._take_off_phone, to_bot=False),
                note="The cards stay covered until their turn",
                enabled=presence is not Presence.LAPTOP,
            ),
            Control(
                "bot",
                bot,
                "Let a bot play for now",
                partial(self._take_off_phone, to_bot=True),
                note="Its moves do not count in their rating",
                enabled=presence is not Presence.BOT,
            ),
        ]

    def _invite(self) -> None:
        try:
            self._lobby.invite(self._person)
        except CannotListen as error:
            self.host.notify(str(error))
        self.back()

    def _take_off_phone(self, to_bot: bool) -> None:
        self._lobby.take_off_phone(self._person, to_bot)
        self.back()

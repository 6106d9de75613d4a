"""Everyone's place at a table with phones, with a code for each phone that has yet to join."""

from functools import partial

from pygame import FRect

from game.phones.lobby import Lobby
from game.text.phrases import listed
from game.ui import routes
from game.ui.scenes.phones import person_card
from game.ui.scenes.phones.seat_change import SeatChangeScene
from game.ui.scenes.phones.trouble import TroubleScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control
from game.ui.toolkit.dialog import END_BUTTON, WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, columns, rows
from game.ui.toolkit.paging import Pager
from game.ui.toolkit.paint import text
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_note

PER_PAGE, WIDEST_CARD = 4, 280
HELP_AFTER = 30  # seconds with nobody joined
LAST_TICK = 0.9  # seconds for which the last phone's tick shows
HOW_TO = (
    "Point your phone’s camera at the square under your name, and tap the link. "
    "Or open the address in its browser, and type your number."
)
WHAT_TO_TRY = (
    "Nobody has joined yet. Use the same Wi-Fi as this laptop, not a guest network, and turn off "
    "any VPN. Let the game through the laptop’s firewall. If all else fails, use a phone’s hotspot."
)
NO_NETWORK = (
    "This laptop is on no home network, so no phone can reach it. "
    "Connect it to Wi-Fi or to a phone’s hotspot, and then choose “Cannot join?”"
)


class JoiningScene(Dialog):
    """Before a game it closes by itself, once every phone has joined."""

    size = WHOLE_SHEET
    head = 68

    def __init__(self, host: Host, lobby: Lobby) -> None:
        super().__init__(host)
        self._lobby, self._pager = lobby, Pager(self, PER_PAGE)
        self._people = sorted(
            lobby.people, key=lambda p: (p not in lobby.phones, lobby.players[p].name)
        )
        self.title = "Take out your phones" if lobby.is_gathering else "Phones and seats"
        self._waited = self._complete_for = 0.0
        self._missing = lobby.missing

    @property
    def _is_unreached(self) -> bool:
        return bool(self._lobby.missing) and not self._lobby.has_been_reached

    @property
    def _needs_help(self) -> bool:
        return self._is_unreached and self._waited >= HELP_AFTER

    @property
    def has_timer(self) -> bool:
        return self._is_unreached and not self._needs_help

    @property
    def is_moving(self) -> bool:
        lobby = self._lobby
        return lobby.missing != self._missing or (lobby.is_gathering and not lobby.missing)

    def update(self, seconds: float) -> None:
        lobby = self._lobby
        self._waited += seconds
        if len(lobby.missing) < len(self._missing):
            self.host.play_sound("call")
            if lobby.missing and not set(lobby.missing) & set(self._pager.shown(self._people)):
                self._pager.page = min(map(self._people.index, lobby.missing)) // PER_PAGE
        self._missing = lobby.missing
        self._complete_for = 0 if lobby.missing else self._complete_for + seconds
        is_seen = self._complete_for >= LAST_TICK * self.host.pace
        if lobby.is_gathering and not lobby.missing and is_seen:
            self._begin()

    def _places(self) -> list[FRect]:
        return rows(self.body, [theme.grown(50, 58), FILL], gap=8)

    def _cards(self) -> dict[int, FRect]:
        people, area = self._pager.shown(self._people), self._places()[1]
        width = min(WIDEST_CARD, (area.w + theme.GAP) / len(people) - theme.GAP)
        places = columns(area, [Space(), *[width] * len(people), Space()])
        return dict(zip(people, places, strict=True))

    def controls(self) -> list[Control]:
        lobby = self._lobby
        trouble, middle, start = columns(
            self.footer, [Space(END_BUTTON + theme.GAP), END_BUTTON, FILL, 200]
        )
        controls = [
            self.back_button("Main menu" if lobby.is_gathering else "Done"),
            *(
                Control(f"person:{p}", person_card.button(card), "Change…", partial(self._open, p))
                for p, card in self._cards().items()
            ),
        ]
        if lobby.phones:
            # While gathering it has the focus, so that Enter cannot leave the table.
            first = 0 if lobby.is_gathering else 1
            controls.insert(first, Control("trouble", trouble, "Cannot join?", self._open_help))
        if lobby.is_gathering and lobby.missing:
            controls.append(Control("start", start, "Don’t wait", self._begin))
        if len(self._people) > PER_PAGE:
            return controls + self._pager.buttons(self._people, "Previous", "More people", middle)
        if self._needs_help and len(lobby.addresses) > 1:
            after = lobby.addresses.index(lobby.address) + 1
            other = lobby.addresses[after % len(lobby.addresses)]
            use = partial(lobby.use_address, other)
            controls.append(Control("address", middle, f"Try the address {other}", use))
        return controls

    def _open_help(self) -> None:
        self.host.open(TroubleScene(self.host, self._lobby))

    def _open(self, person: int) -> None:
        self.host.open(SeatChangeScene(self.host, self._lobby, person))

    def _begin(self) -> None:
        self._lobby.begin()
        self.host.close()

    def back(self) -> None:
        if self._lobby.is_gathering:
            self.host.go(routes.Menu())
        else:
            self.host.close()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        (words, ink), room = self._advice(), self._places()[0]
        style = theme.BODY if len(text.wrap(words, theme.BODY, room.w)) <= 2 else theme.SMALL
        draw_note(canvas, words, room, ink, style)
        for person, card in self._cards().items():
            person_card.draw(canvas, card, self._lobby, person)

    def _advice(self) -> tuple[str, theme.Colour]:
        lobby = self._lobby
        if lobby.has_no_network and self._is_unreached:
            return NO_NETWORK, theme.GOLD
        if self._needs_help:
            return WHAT_TO_TRY, theme.GOLD
        if any(map(lobby.invitation, lobby.people)):
            return HOW_TO, theme.IVORY
        if lobby.missing:
            names = [lobby.players[person].name for person in lobby.missing]
            who = listed(names) if len("".join(names)) < 40 else f"{len(names)} phones"
            return f"Waiting for {who}. For a new code, choose Change.", theme.IVORY
        return "Everyone is here.", theme.IVORY

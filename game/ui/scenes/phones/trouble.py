"""What to try when a phone cannot join, with the laptop's other addresses."""

from pygame import FRect

from game.phones.events import CannotListen
from game.phones.lobby import Lobby
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, choices
from game.ui.toolkit.dialog import WHOLE_SHEET, Dialog
from game.ui.toolkit.layout import FILL, Space, grid, rows
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.scene import Host
from game.ui.toolkit.widgets import draw_heading

MOST_ADDRESSES = 5
STEPS = (
    (
        "Use the same Wi-Fi",
        "The phones and this laptop must be on one network. Guest and hotel networks usually "
        "keep them apart.",
    ),
    (
        "Turn off any VPN",
        "A VPN, on a phone or on this laptop, can send everything out of the house.",
    ),
    (
        "Let the game through the firewall",
        "If the laptop asks whether Euchre Table or Python may accept connections, allow it. "
        "On Windows, set the network to Private.",
    ),
    (
        "Or use a phone’s hotspot",
        "Turn on one phone’s hotspot, and connect this laptop and the other phones to it. "
        "Then choose “Look for networks again”.",
    ),
)


class TroubleScene(Dialog):
    title = "If a phone cannot join"
    size = WHOLE_SHEET

    def __init__(self, host: Host, lobby: Lobby) -> None:
        super().__init__(host)
        self._lobby = lobby

    def _places(self) -> list[FRect]:
        return rows(self.body, [FILL, Space(44), theme.BUTTON_HEIGHT, Space(8)])

    def controls(self) -> list[Control]:
        lobby = self._lobby
        addresses = {address: address for address in lobby.addresses[:MOST_ADDRESSES]}
        row = self._places()[1]
        row.w = min(row.w, 230 * len(addresses))
        return [
            self.back_button(),
            *choices("address", row, addresses, lobby.address, self._use),
            Control("again", self.footer_right(290), "Look for networks again", self._look_again),
        ]

    def _use(self, address: str) -> None:
        self._lobby.use_address(address)
        self.back()

    def _look_again(self) -> None:
        lobby = self._lobby
        before = lobby.addresses
        try:
            lobby.look_for_networks()
        except CannotListen as error:
            self.host.notify(str(error))
            return
        if lobby.addresses == before:
            self.host.notify("This laptop is on the same networks as before.", 4)
        else:
            self.host.notify(f"The table is now at {lobby.address}.", 4)
            self.back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        steps, addresses = self._places()
        boxes = grid(steps, 2, 2)
        for number, (box, (title, words)) in enumerate(zip(boxes, STEPS, strict=True), 1):
            canvas.box(box, theme.WELL, edge=theme.LINE)
            canvas.disc((box.x + 34, box.y + 32), 36, theme.GOLD)
            canvas.text(
                str(number), (box.x + 34, box.y + 31), theme.SUBHEADING, theme.INK, "center"
            )
            canvas.text(title, (box.x + 62, box.y + 31), theme.SUBHEADING)
            canvas.paragraph(words, (box.x + 18, box.y + 58), box.w - 36, ink=theme.MUTED)
        has_others = len(self._lobby.addresses) > 1
        heading = (
            "Or try another of this laptop’s addresses" if has_others else "This laptop’s address"
        )
        draw_heading(canvas, heading, addresses)

"""The first screen: Play, Learn and Your record."""

from typing import NamedTuple

from pygame import FRect

from game import __version__
from game.engine.errors import EuchreError
from game.jobs.thinker import Thinker
from game.storage.database import Database
from game.storage.setup import load_setup
from game.text.phrases import counted
from game.ui import routes
from game.ui.scenes.menu import entries, front, games, next_steps, sections
from game.ui.scenes.menu.entries import MenuEntry, draw_entries, entry_controls
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Control, label_columns
from game.ui.toolkit.layout import FILL, Size, Space, columns, inset, rows
from game.ui.toolkit.paint.canvas import Canvas, Point, centred
from game.ui.toolkit.scene import Host, Scene

WIDTH = 492  # of the column of buttons
TRAY_HEAD, TRAY_MARGIN, NOTE_HEIGHT = 54, 14, 34
TRAY_WIDTH = WIDTH - 2 * TRAY_MARGIN


class Places(NamedTuple):
    name: FRect
    fan: FRect
    step: FRect
    tray: FRect
    tile_note: FRect
    entries: list[FRect]
    small_buttons: FRect


class MenuScene(Scene):
    takes_codes = True

    def __init__(self, host: Host, database: Database, thinker: Thinker) -> None:
        super().__init__(host)
        self.database = database
        self._continue: MenuEntry | None = None
        self.next_steps = next_steps.NextSteps(host, database, thinker)
        self._tiles = sections.opening(host, sections.ways_to_play())
        self.on_return()

    def on_return(self) -> None:
        """Games may have been deleted meanwhile, or other players and rules chosen."""
        self._setup = load_setup(self.database)
        try:
            self._continue = games.continue_entry(self.host, self.database, TRAY_WIDTH)
        except EuchreError as error:
            self._continue = None
            self.host.notify(str(error))

    @property
    def is_moving(self) -> bool:
        return self.next_steps.is_stale or bool(self.next_steps.catching_up.games_left)

    def update(self, seconds: float) -> None:
        self.next_steps.update()

    def _places(self) -> Places:
        window, (least, height) = self.host.rect, theme.SMALLEST
        page = centred(window.center, min(window.w, least + 120), height)
        left, right = columns(page, [Space(), next_steps.WIDTH, Space(), WIDTH, Space()])
        in_tray: list[Size] = [*[entries.HEIGHT] * (2 if self._continue else 1)]
        in_tray += [entries.TILE_HEIGHT, Space(0), NOTE_HEIGHT]
        tray_height = TRAY_HEAD + entries.HEIGHT + theme.GAP + entries.TILE_HEIGHT + NOTE_HEIGHT
        tray_height += (entries.HEIGHT + theme.GAP) * bool(self._continue)
        below: list[Size] = [entries.HEIGHT, entries.HEIGHT, Space(14), theme.BUTTON_HEIGHT]
        tray, learn, record, small = rows(right, [Space(), tray_height, Space(14), *below, Space()])
        *tables, tiles, note = rows(inset(tray, TRAY_MARGIN), [Space(TRAY_HEAD), *in_tray])
        found = [*tables, *columns(tiles, len(self._tiles)), learn, record]
        if appearance.current.is_double:  # one column, with the way to play first
            name, fan = right.move_to(h=front.NAME_HEIGHT, bottom=tray.top - 20), FRect()
            step = left.move_to(h=self.next_steps.height, topleft=small.move(0, 20).bottomleft)
        elif self.next_steps.steps:
            sizes: list[Size] = [Space(12), front.NAME_HEIGHT, FILL, self.next_steps.height]
            name, fan, step = rows(left, [*sizes, Space(36)], 0)
        else:
            name, fan, step = rows(left, [Space(60), front.NAME_HEIGHT, FILL, 0, Space(50)], 0)
        return Places(name, fan, step, tray, note, found, small)

    def _entries(self) -> list[MenuEntry]:
        host = self.host
        return [
            *([self._continue] if self._continue else []),
            games.deal_entry(host, self._setup, TRAY_WIDTH),
            *self._tiles,
            MenuEntry("learn", "book", "Learn", "Lessons, puzzles and the rules", self._learn),
            MenuEntry(
                "record", "chart", "Your record", "Rating, history and backups", self._record
            ),
        ]

    def _learn(self) -> None:
        self.host.open(sections.learn(self.host))

    def _record(self) -> None:
        self.next_steps.is_stale = True  # games may be graded or deleted there
        self.host.open(sections.record(self.host))

    def controls(self) -> list[Control]:
        places = self._places()
        # Ask is under Learn too. It is here for whoever wants an answer between two real hands.
        labels = ("Ask about a hand", "Settings", "Quit")
        ask, settings, quit_ = label_columns(places.small_buttons, labels)
        return [
            *entry_controls(self._entries(), places.entries),
            self.link("ask", ask, "Ask about a hand", routes.Ask()),
            self.link("settings", settings, "Settings", routes.Settings()),
            Control("quit", quit_, "Quit", self.host.quit),
            *self.next_steps.controls(places.step),
        ]

    def _tile_note(self) -> str:
        """On the tile under the pointer, or else on the one with the focus."""
        notes = {tile.key: tile.note for tile in self._tiles}
        pointed = self.control_at(self.host.pointer) if self.is_on_top else None
        return notes.get(pointed.key if pointed else "") or notes.get(self.focus, sections.TILES)

    def paint(self, canvas: Canvas) -> None:
        places = self._places()
        canvas.felt()
        if canvas.reflows:
            canvas.text("Euchre Table", places.name.center, theme.TITLE, theme.GOLD, "center")
        else:
            front.draw_name(canvas, places.name)
            front.draw_fan(canvas, places.fan)
        if self.next_steps.steps:
            self.next_steps.draw(canvas, places.step)
        front.draw_tray(canvas, places.tray, "Play")
        draw_entries(canvas, self, self._entries(), places.entries)
        note = places.tile_note
        canvas.text(self._tile_note(), note.center, theme.SMALL, theme.MUTED, "center", note.w)
        if not self.is_on_top:
            return
        corner: Point = (float(theme.MARGIN), canvas.rect.bottom - 18)
        words = f"Euchre Table {__version__}"
        if left := self.next_steps.catching_up.games_left:
            words = f"Grading past games for your rating… {counted(left, 'game')} to go"
        if canvas.reflows:
            corner = places.step.move(0, 30).bottomleft
        canvas.text(words, corner, theme.SMALL, theme.MUTED)

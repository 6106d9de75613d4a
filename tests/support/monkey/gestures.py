"""What a hand on the mouse or the keys can do, as the events that the system would send."""

import os
import random
from pathlib import Path

import pygame

from game.engine.rules import Rules
from game.records import egn, files
from game.records.record import Record
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, Look
from game.ui.toolkit.paint.canvas import Point
from game.ui.toolkit.scene import ARROWS, CONFIRM_KEYS
from tests.support.driver import find_game, seated, spot_on
from tests.support.monkey.window import Window

KEYS = (
    *(*ARROWS, *CONFIRM_KEYS, pygame.K_TAB) * 4,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_F1, pygame.K_F11),
    *(pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_LSHIFT),
    *(pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F5, pygame.K_F6, pygame.K_F7, pygame.K_F8),
    *(pygame.K_F3, pygame.K_F4, pygame.K_F5, pygame.K_F6, pygame.K_F7, pygame.K_F8),
    *(pygame.K_KP1, pygame.K_KP6, pygame.K_UNKNOWN),
    *map(ord, "abcdefghijklmnopqrstuvwxyz1234567"),
)
MODIFIERS = (*[pygame.KMOD_NONE] * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
WORDS = (
    *("Ann", "ann", "You", "steady", "Zoë", "e", " ", "7", "W" * 39, "x" * 300, "Mary Ann"),
    *("\u0301", "ß", "İ", "名", "😀", "\u202e", "\u200b", "\t", "\x7f", "♥", "שלום"),
    *("%s", "{0}", "'", '"', "\\", "/", "..", "~", "CON", "a.egn", "<b>"),
)
SIZES = (*[theme.SMALLEST] * 6, (800, 500), (800, 500), (1366, 768), (1280, 800))
WAITS = (0, 0.016, 0.016, 0.1, 0.1, 0.35, 1, 8)
DAY = 24 * 60 * 60


def files_to_drop(folder: Path) -> list[Path]:
    """Games to open, files that are none, a folder and a file that is not there."""
    rules = Rules(target=5)
    done = find_game(rules, lambda view: view.is_over and max(view.score_after) >= rules.target)
    begun = find_game(rules, lambda view: sum(view.score) and len(view.tricks) == 1)
    record = Record(done, seated(rules, None))
    good = files.record_text(record)
    contents = {
        "finished.euchre": good.encode(),
        "Zoë’s game.EUCHRE": good.encode("utf-16"),
        "bots.euchre": files.record_text(Record(done, seated(rules, ["steady"] * 4))).encode(),
        "begun.euchre": files.record_text(
            Record(begun, seated(rules, ["Ann", "Ben", "steady", "casual"]))
        ).encode(),
        "finished.egn": egn.encode(record, {}).encode(),
        "half.euchre": good[: len(good) // 2].encode(),
        "renamed.euchre": good.replace("play", "plai").encode(),
        "empty.egn": b"",
        "deep.egn": b"[" * 5000,
        "photo.jpg": bytes(range(256)),
    }
    for years, (name, data) in enumerate(contents.items(), 1):
        (folder / name).write_bytes(data)
        os.utime(folder / name, (years * 365 * DAY,) * 2)  # lists of files go by their age
    return [*(folder / name for name in contents), folder, folder / "gone.egn"]


class Gestures:
    def __init__(self, window: Window, chooser: random.Random) -> None:
        self.window, self.chooser = window, chooser
        self.files = files_to_drop(window.folder)
        self._shares = {
            self.any_key: 30,
            self.click_anywhere: 8,
            self.double_click: 4,
            self.drag: 6,
            self.stray_button: 3,
            self.hover: 5,
            self.wheel: 3,
            self.hold_key: 3,
            self.type: 4,
            self.resize: 1,
            self.go_away: 4,
            self.drop_file: 0.7,
            self.dawdle: 12,
            self.close_window: 0.1,
        }

    def anything(self, stay: bool = False) -> None:
        """With `stay`, nothing that is sure to end a game."""
        gesture = self.chooser.choices(list(self._shares), list(self._shares.values()))[0]
        if not (stay and gesture in (self.drop_file, self.close_window)):
            gesture()

    def use(self, control: Control) -> None:
        """As someone would who means to: after a pause, by Enter or a click or a throw."""
        window, scene = self.window, self.window.manager.scene
        if window.manager.is_input_blocked or control.look is Look.CARD:
            window.wait(0.7)
        if window.manager.scene is not scene:
            return
        focused = scene.focused()
        if focused and focused.key == control.key and self.chooser.random() < 0.6:
            self.key(self.chooser.choice(CONFIRM_KEYS))
        elif control.look is Look.CARD and self.chooser.random() < 0.2:
            self.drag(self._on(control), window.manager.rect.center)
        else:
            self.click(self._on(control))
        if window.manager.scene.is_typing:
            self.type()

    def click(self, point: Point, button: int = 1) -> None:
        if self.chooser.random() < 0.3:  # a touch screen sends no motion first
            self._mouse(pygame.MOUSEMOTION, point)
        self._mouse(pygame.MOUSEBUTTONDOWN, point, button)
        self._mouse(pygame.MOUSEBUTTONUP, point, button)

    def click_anywhere(self) -> None:
        self.click(self._somewhere(), self.chooser.choice((1, 1, 1, 1, 2, 3, 6)))

    def double_click(self) -> None:
        point = self._somewhere()
        self.click(point)
        self.window.wait(self.chooser.choice((0.05, 0.2, 0.45)))
        self.click(point)

    def drag(self, start: Point | None = None, end: Point | None = None) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, start or self._somewhere())
        self._mouse(pygame.MOUSEMOTION, self._somewhere())
        if self.chooser.random() < 0.3:
            self.anything(stay=True)  # with the button still down
        self._mouse(pygame.MOUSEBUTTONUP, end or self._somewhere())

    def stray_button(self) -> None:
        kind = self.chooser.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self._mouse(kind, self._somewhere())

    def hover(self) -> None:
        self._mouse(pygame.MOUSEMOTION, self._somewhere())

    def wheel(self) -> None:
        turn = self.chooser.choice((-9, -1, 0, 1, 9))
        self.window.send(pygame.MOUSEWHEEL, x=0, y=turn, precise_x=0, precise_y=turn, flipped=False)

    def key(self, key: int, mod: int = 0, repeats: int = 0) -> None:
        letter = chr(key) if 32 <= key < 127 and not mod & pygame.KMOD_CTRL else ""
        for repeat in range(repeats + 1):
            if repeat:
                self.window.wait(0.4 if repeat == 1 else 0.05)
            self.window.send(pygame.KEYDOWN, key=key, mod=mod, unicode=letter)
            if letter:
                self.window.send(pygame.TEXTINPUT, text=letter)
        self.window.send(pygame.KEYUP, key=key, mod=mod, unicode=letter)

    def any_key(self) -> None:
        self.key(self.chooser.choice(KEYS), self.chooser.choice(MODIFIERS))

    def hold_key(self) -> None:
        self.key(self.chooser.choice(KEYS), repeats=self.chooser.randint(1, 4))

    def type(self) -> None:
        self.window.send(pygame.TEXTINPUT, text=self.chooser.choice(WORDS))

    def resize(self) -> None:
        pick = self.chooser
        if pick.random() < 0.15:
            # A tiling window manager takes no notice of the smallest size.
            self.window.resize((pick.randint(200, 2000), pick.randint(150, 1200)), 1)
        else:
            self.window.resize(pick.choice(SIZES), 2 if pick.random() < 0.05 else 1)

    def go_away(self) -> None:
        leave, come_back = self.chooser.choice(
            (
                (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
                (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
                (pygame.WINDOWLEAVE, pygame.WINDOWENTER),
            )
        )
        self.window.send(leave)
        if self.chooser.random() < 0.1:
            self.window.clock.seconds += DAY  # the laptop slept
        self.dawdle()
        self.window.send(come_back)

    def drop_file(self) -> None:
        self.window.send(pygame.DROPFILE, file=str(self.chooser.choice(self.files)))

    def dawdle(self) -> None:
        self.window.wait(self.chooser.choice(WAITS))

    def close_window(self) -> None:
        self.window.send(pygame.WINDOWCLOSE)

    def _on(self, control: Control) -> Point:
        return spot_on(self.window.manager, control)

    def _somewhere(self) -> Point:
        """On any control, a greyed one too, or anywhere in the window or just outside it."""
        pick, manager = self.chooser, self.window.manager
        controls = manager.controls_in_window() if pick.random() < 0.5 else []
        rect = pick.choice(controls).rect if controls else manager.rect.inflate(40, 40)
        return pick.uniform(rect.left, rect.right), pick.uniform(rect.top, rect.bottom)

    def _mouse(self, kind: int, point: Point, button: int = 1) -> None:
        scale = self.window.canvas.scale / self.window.density
        self.window.send(
            kind, pos=(round(point[0] * scale), round(point[1] * scale)), button=button
        )

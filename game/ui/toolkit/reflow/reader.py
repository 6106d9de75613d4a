"""Shows the top scene as a page, scrolls it, and tells the scene where the pointer is."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from pygame import FRect

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Control, neighbour, topmost
from game.ui.toolkit.host import NOWHERE
from game.ui.toolkit.paint.canvas import Canvas, Point, Shown
from game.ui.toolkit.reflow import drawing
from game.ui.toolkit.reflow.flow import Placed
from game.ui.toolkit.reflow.page import MARGIN, Page, controls_in, moved_onto, scaled
from game.ui.toolkit.reflow.parts import Button, Drawing, Group, Words
from game.ui.toolkit.reflow.zoomed import Zoomed
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import ZOOM

SCREENFUL = 0.75  # of the view; the rest stays in sight, so that the eye keeps its place


class Position:
    """How far one scene's page is scrolled, and what was on it when last seen."""

    def __init__(self) -> None:
        self.scroll = 0.0
        self.words: list[str] = []
        self.followed: object = None


class Reader:
    page: Page

    def __init__(self) -> None:
        self._positions: WeakKeyDictionary[Scene, Position] = WeakKeyDictionary()
        self._position = Position()

    def shows(self, scene: Scene) -> bool:
        return self._positions.get(scene) is self._position

    def lay_out(self, scene: Scene, window: Canvas) -> None:
        """Call it before anything else, and again once the scene may have changed."""
        page = self.page = Page(scene, window)
        position = self._position = self._positions.setdefault(scene, Position())
        old, position.words = position.words, page.words
        if scene.side_column:
            is_new = old[:2] != position.words[:2]
        else:
            is_new = 2 * len(set(old) & set(position.words)) < len(set(old))
        if is_new:
            position.scroll, position.followed = 0, None
        self.scroll_by(0)
        focused, chosen = scene.focused(), scene.chosen_row
        followed = (focused and focused.key, chosen and tuple(chosen))
        if followed != position.followed:
            position.followed = followed
            if chosen:
                self._reveal_row(chosen)
            elif focused and (scene.focus or not scene.side_column):
                self.reveal(focused.key)

    # Scrolling

    @property
    def scroll(self) -> float:
        return self._position.scroll

    def scroll_by(self, length: float) -> bool:
        """Returns whether the page moved."""
        before = self.scroll
        self._position.scroll = max(0, min(before + length, self.page.most_scroll))
        return self.scroll != before

    def turn(self, screens: int) -> bool:
        return self.scroll_by(screens * SCREENFUL * self.page.view.h)

    def reveal(self, key: str) -> None:
        for control in controls_in(self.page.body):
            if control.key == key:
                self._reveal(control.rect)

    def _reveal_row(self, row: FRect) -> None:
        if on_it := [rect for part, rect in self.page.body[1:] if row.contains(part.source)]:
            self._reveal(on_it[0].unionall(on_it))

    def _reveal(self, rect: FRect) -> None:
        self.scroll_by(max(0, rect.bottom + MARGIN - self.page.view.h - self.scroll))
        self.scroll_by(min(0, rect.top - MARGIN - self.scroll))

    # The keys and the pointer

    def controls(self) -> list[Control]:
        """Each with its place in the window, which may be scrolled out of sight."""
        page = self.page
        body = [replace(c, rect=c.rect.move(0, -self.scroll)) for c in controls_in(page.body)]
        moved = [replace(c, rect=scaled(c.rect, ZOOM)) for c in (*body, *controls_in(page.foot))]
        return page.unmoved + moved

    def neighbour(self, controls: Sequence[Control], start: Control, direction: Point) -> Control:
        """Up and down scroll instead while there is more to read before the next control."""
        page, keys, down = self.page, {control.key for control in controls}, int(direction[1])
        in_body = {control.key for control in controls_in(page.body)}
        placed = {control.key: control for control in self.controls() if control.key in keys}
        if start.key not in placed:
            return start
        view = scaled(page.view, ZOOM)
        if start.key in in_body:  # the foot comes after all of the body
            below = (page.most_scroll - self.scroll) * ZOOM
            others = [
                c if key in in_body else replace(c, rect=c.rect.move(0, below))
                for key, c in placed.items()
            ]
        else:
            seen = {key for key in in_body & keys if placed[key].rect.centery < view.bottom}
            others = [c for key, c in placed.items() if key in seen or key not in in_body]
        found = neighbour(others, placed[start.key], direction)
        is_far = not view.inflate(0, 2 * SCREENFUL * view.h).colliderect(found.rect)
        is_ahead = (found.rect.centery - view.centery) * down > 0
        if down and (found.key == start.key or (is_far and is_ahead)) and self.turn(down):
            return start
        if down > 0 and start.key in in_body and found.key not in in_body:
            self.scroll_by(page.most_scroll)
        return found

    def scene_point(self, point: Point) -> Point:
        """Where the scene itself put the thing that lies at a point of the window."""
        page, at = self.page, (point[0] / ZOOM, point[1] / ZOOM)
        if not page.area.collidepoint(at):
            under = topmost(page.controls, point)
            return (
                NOWHERE if under and under not in page.unmoved and not page.scene.pressed else point
            )
        is_in_body = page.view.collidepoint(at)
        spot = FRect(at[0], at[1] + self.scroll * is_in_body, 0, 0)
        placed = (page.body if is_in_body else page.foot)[1:]
        parts = [each for each in placed if each.rect.collidepoint(spot.topleft)]
        if not parts:
            return NOWHERE
        part, rect = parts[-1]
        if isinstance(part, Button):
            return part.source.center
        spot = moved_onto(spot, rect, part.source)
        for holder, _ in reversed(parts):
            if isinstance(holder, Group) and holder.control:
                return spot.clamp(holder.source.inflate(-2, -2)).topleft
        under = topmost(page.controls, spot.topleft)
        if isinstance(part, Drawing) and part.is_figure:
            return NOWHERE if under and under not in part.controls else spot.topleft
        return NOWHERE if under or page.scene.side_column else spot.topleft

    # Drawing

    def draw(self, window: Canvas) -> Canvas:
        """Returns the canvas in page units, with what is shown on it, for a notice."""
        page, scene, scroll = self.page, self.page.scene, self.scroll
        if page.drawn.has_felt:
            window.felt()
        else:
            window.bar(window.rect.inflate(2, 2), theme.SHEET)
        for mark in page.drawn.unmoved.marks:
            mark.draw(window)
        canvas = Zoomed(window, ZOOM)
        if scene.side_column:
            canvas.box(page.area, theme.WELL, 0)
        focused, draw_control = scene.focused(), scene.control_painter(scene.controls())
        focus, seen = focused.key if focused else "", page.view.move(0, scroll).inflate(0, 16)
        body = [each for each in page.body if each.rect.colliderect(seen)]
        scrolled = Zoomed(canvas, 1, (0, -scroll), page.view)
        drawing.draw_parts(scrolled, body, draw_control, focus)
        drawing.draw_parts(canvas, page.foot, draw_control, focus)
        if page.most_scroll:
            drawing.draw_bar(canvas, page, scroll)
            canvas.bar(page.area.move_to(y=page.view.bottom, h=0.6), theme.TRIM)
        canvas.shown = _shown(body, -scroll) + _shown(page.foot, 0)
        canvas.shown += [
            Shown(scaled(mark.rect, 1 / ZOOM), "tray") for mark in page.drawn.unmoved.marks
        ]
        canvas.lacking = scrolled.lacking or window.lacking
        return canvas


def _shown(placed: Sequence[Placed], down: float) -> list[Shown]:
    return [
        Shown(rect.move(0, down), "words" if isinstance(part, Words) else "tray")
        for part, rect in placed
        if isinstance(part, Words | Button)
    ]

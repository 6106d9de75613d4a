"""The input that scrolls a page of text at twice the size, and so never reaches the scene."""

import pygame

from game.ui.toolkit.paint.canvas import Canvas, Point
from game.ui.toolkit.reflow.drawing import bar_places
from game.ui.toolkit.reflow.reader import Reader
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.theme import ZOOM

PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
WHEEL_STEP = 30


class Scrolling:
    def __init__(self, reader: Reader) -> None:
        self._reader, self._is_dragging = reader, False

    def takes(self, event: pygame.Event, point: Point, scene: Scene, window: Canvas) -> bool:
        """A page key that the page has no more use for is the scene's, to turn its own pages."""
        reader, kind = self._reader, event.type
        is_page_key = kind == pygame.KEYDOWN and event.key in PAGE_KEYS
        # Pointer motion comes thick and fast, so it makes do with the page as last drawn.
        if is_page_key or kind == pygame.MOUSEBUTTONDOWN or not reader.shows(scene):
            reader.lay_out(scene, window)
        if is_page_key:
            return reader.turn(PAGE_KEYS[event.key])
        if kind == pygame.MOUSEWHEEL and reader.page.most_scroll:
            reader.scroll_by(-event.y * WHEEL_STEP)
            return True
        if kind == pygame.MOUSEBUTTONDOWN and event.button == 1:
            return self._press((point[0] / ZOOM, point[1] / ZOOM))
        if kind == pygame.MOUSEMOTION and self._is_dragging:
            self._drag(point[1] / ZOOM)
            return True
        if kind in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._is_dragging = False
        return False

    def _press(self, at: Point) -> bool:
        page = self._reader.page
        if not (page.most_scroll and page.bar.collidepoint(at)):
            return False
        track = bar_places(page)[1]
        self._is_dragging = track.collidepoint(at)
        if self._is_dragging:
            self._drag(at[1])
        else:
            self._reader.turn(-1 if at[1] < track.top else 1)
        return True

    def _drag(self, y: float) -> None:
        page = self._reader.page
        track = bar_places(page)[1]
        middle = (y - track.y) / track.h * page.height
        self._reader.scroll_by(middle - page.view.h / 2 - self._reader.scroll)

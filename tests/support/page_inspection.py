"""Finds the faults of a screen whose text is twice the size. The whole page is looked at, and not
only what is scrolled into sight."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations

from pygame import Surface

from game.ui.app.manager import SceneManager
from game.ui.toolkit import appearance, theme
from game.ui.toolkit.controls import Look, topmost
from game.ui.toolkit.paint.canvas import Canvas
from game.ui.toolkit.reflow.drawing import draw_parts
from game.ui.toolkit.reflow.flow import Placed
from game.ui.toolkit.reflow.page import Page, controls_in, scaled
from game.ui.toolkit.reflow.parts import Drawing, Words
from game.ui.toolkit.reflow.recorder import Kind
from tests.support.inspection import Inspector, line_faults, reached_by_arrows

LEAST_IN_A_FIGURE = 1.3  # times the normal size, which is what "largest" gives


@contextmanager
def twice_the_size(manager: SceneManager) -> Iterator[None]:
    appearance.use(replace(manager.settings, text_size="double"))
    yield
    appearance.use(manager.settings)


def whole_page(page: Page, kind: type[Canvas] = Canvas) -> Canvas:
    """At half its size, with the foot at the end."""
    drop = page.height - page.view.h
    canvas = kind(Surface((page.area.w, page.area.h + drop)))
    canvas.zoom(1)
    felt = theme.FELTS["green"][0] if page.drawn.has_felt else theme.SHEET
    canvas.surface.fill(theme.WELL if page.scene.side_column else felt)
    placed = page.body + [Placed(part, rect.move(0, drop)) for part, rect in page.foot]
    placed = [Placed(part, rect.move(-page.area.x, 0)) for part, rect in placed]
    draw_parts(canvas, placed, page.scene.control_painter(page.scene.controls()), "")
    return canvas


def _word_faults(page: Page) -> list[str]:
    found, kept = [], Counter()
    for part, rect in page.body:
        if isinstance(part, Words):
            kept.update(part.words)
        elif isinstance(part, Drawing):
            words = [mark.words for mark in part.marks if mark.kind is Kind.WORDS]
            kept.update("".join(words))
            size = theme.ZOOM * rect.w / max(1, part.source.w)
            if words and size < (LEAST_IN_A_FIGURE if part.is_figure else 1.99):
                found.append(f"“{words[0]}” is only {size:.2f} times the normal size")
    lost = Counter("".join(mark.words for mark in page.drawn.marks)) - kept
    return found + [f"letters are lost: {''.join(lost.elements())}"] * bool(lost)


def _control_faults(manager: SceneManager) -> list[str]:
    reader, scene, found = manager.reader, manager.scene, []
    page, scroll = reader.page, reader.scroll
    reader.scroll_by(page.most_scroll)
    controls = reader.controls()
    found += [
        f"{key} is lost" for key in {c.key for c in page.controls} - {c.key for c in controls}
    ]
    keys = [control.key for control in scene.focusable()]
    focusable = sorted((c for c in controls if c.key in keys), key=lambda c: keys.index(c.key))
    found += [f"the arrows cannot reach {key}" for key in set(keys) - reached_by_arrows(focusable)]
    for one, other in combinations(controls, 2):
        if one.rect.colliderect(other.rect) and Look.CARD not in (one.look, other.look):
            found.append(f"{one.key} overlaps {other.key}")
    in_body = {control.key for control in controls_in(page.body)}
    for control in controls_in(page.body + page.foot):
        reader.reveal(control.key)
        place = scaled(control.rect.move(0, -reader.scroll * (control.key in in_body)), theme.ZOOM)
        if min(place.size) < theme.SMALLEST_TARGET:
            found.append(f"{control.key} is too small to click")
        hit = topmost(page.controls, reader.scene_point(place.clip(manager.rect).center))
        if not hit or (hit.key != control.key and control.look is not Look.CARD):
            found.append(f"a click on {control.key} misses it")
    reader.scroll_by(scroll - reader.scroll)
    return found


def page_faults(manager: SceneManager) -> list[str]:
    manager.reader.lay_out(manager.scene, manager.canvas)
    page = manager.reader.page
    found = line_faults(whole_page(page, Inspector)) + _word_faults(page)
    if page.scene.side_column:
        board = Inspector(manager.canvas.surface)
        board.felt()
        for mark in page.drawn.unmoved.marks:
            mark.draw(board)
            if mark.words and mark.style.size < theme.ZOOM * theme.CAPTION.normal:
                found.append(f"“{mark.words}” is not enlarged")
        found += line_faults(board)
    return found + _control_faults(manager)

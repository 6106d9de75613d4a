"""The menu's small line drawings. Each is drawn on a grid of 24 by 24."""

from functools import lru_cache

from pygame import Surface

from game.ui.toolkit.paint import svg
from game.ui.toolkit.theme import Colour

GRID = 24
RING = "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0"
PATHS = {
    "table": "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M9 3h6M9 21h6M3 9v6M21 9v6",
    "arrow": "M8 4.5 20 12 8 19.5z",
    "cards": "M10 3.5h11v17H10zM7.5 5.5 2 7.2l4 13 1.5-.5M15.5 8.5l2.5 3.5-2.5 3.5L13 12z",
    "calendar": "M3 5h18v16H3zM3 10h18M8 2.5v5M16 2.5v5M8.5 15.5l2.5 2.5 4.5-5",
    "cup": "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4.4 6M17 5h4q0 6-4.4 6M12 14v4M7.5 21l1-3h7l1 3z",
    "book": "M12 6.5Q8 3.5 2.5 4.5V19Q8 18 12 21Q16 18 21.5 19V4.5Q16 3.5 12 6.5V21",
    "chart": "M3 3v18h18M7 16l4-5 3 3 6-8M16 6h4v4",
    "target": f"{RING}M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0M11.6 12h.8",
    "question": f"{RING}M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.2M12 17.2v.4",
    "letter": "M4 3h16v18H4zM8 16l4-9.5 4 9.5M9.5 13h5",
    "sheet": "M5 2.5h9l5 5v14H5zM14 2.5v5h5M8.5 12h7M8.5 16h7",
    "envelope": "M2.5 5h19v14h-19zM2.5 6l9.5 7.5L21.5 6",
    "dial": "M2.5 18v-2a9.5 9.5 0 0 1 19 0v2zM12 18l4.5-7",
    "bars": "M3.5 21v-8h4v8zM10 21V3.5h4V21zM16.5 21V9h4v12z",
    "clock": f"{RING}M12 6.5V12l4 2.5",
    "box": "M2.5 4h19v5h-19zM4 9v11.5h16V9M9.5 13h5",
    "scales": "M12 3v18M7 21h10M5 6h14M5 6l-3 8a3 2.5 0 0 0 6 0zM19 6l-3 8a3 2.5 0 0 0 6 0z",
}


@lru_cache(32)
def icon(name: str, pixels: int, ink: Colour) -> Surface:
    return svg.picture(
        (pixels, pixels),
        f'<path d="{PATHS[name]}" transform="scale({pixels / GRID})" fill="none"'
        f' stroke="rgb{ink[:3]}" stroke-width="1.5" stroke-linejoin="round"'
        ' stroke-linecap="round"/>',
    )

"""QR codes, as squares for the window to draw."""

from functools import lru_cache

import segno


@lru_cache(maxsize=16)
def qr_squares(text: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of squares, true where dark, with the light margin that a camera needs."""
    code = segno.make_qr(text, error="m")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=4))

"""Writing to a terminal, whatever it can show and whatever a name contains."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

PLAIN_SIGNS = str.maketrans("♣♦♥♠’−", "CDHS'-")
CONTROLS = ("Cc", "Cs", "Zl", "Zp")  # Unicode's categories for escapes and line breaks
# These make a terminal show the letters round them in another order.
BIDI = {*map(chr, (0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))}


def prepare() -> None:
    for name in ("stdin", "stdout", "stderr"):
        # A program started from its icon may have no streams at all.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("spell_out", _spell_out)
        sys.stdout.reconfigure(errors="spell_out")


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Where the output cannot hold a character: a suit as its letter, and others as escapes."""
    assert isinstance(error, UnicodeEncodeError)
    part = error.object[error.start : error.end].translate(PLAIN_SIGNS)
    return part.encode("ascii", "backslashreplace").decode(), error.end


def drop_output() -> None:
    """Give up on standard output, or Python would flush it on exit and complain again."""
    with suppress(OSError):
        sys.stdout.close()


def plain(text: str) -> str:
    """Text on one line, with control characters spelled out so that a terminal won't obey them."""
    return "".join(
        ascii(char)[1:-1] if char in BIDI or unicodedata.category(char) in CONTROLS else char
        for char in text
    )


def warn(message: str) -> None:
    print(f"euchre: {plain(message)}", file=sys.stderr)


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Columns are lined up by length, so free text belongs in the last one."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(plain("  ".join(cells).rstrip()))

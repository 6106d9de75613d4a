"""Reading rows straight from the pages of a damaged SQLite file.

SQLite gives up on a whole table when its header or one page of its tree is lost, and Python's
`sqlite3` lacks the recovery extension. The layout is at https://sqlite.org/fileformat.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.storage import write_ahead_log
from game.storage.write_ahead_log import PAGE

TABLE_LEAF = 13  # the first byte of a page that holds rows
RESERVED_AT, USUALLY_RESERVED = 20, (0, 12)  # 12 in the SQLite of macOS
# The size of a number, by SQLite's code for its type. Codes from 12 up are text or a blob.
NUMBER_BYTES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)

Row = list[int | str | None]


def rows(path: Path) -> Iterator[tuple[int, Row]]:
    """The id and values of each row that is still whole, in any table.

    A long row may also come misread, which its JSON shows.
    """
    pages = _pages(path)
    # Some builds of SQLite keep bytes at the end of each page, and the header says how many.
    # It may be the header that was lost, so the usual numbers are tried too.
    stated = bytes(pages.get(1, b"")[RESERVED_AT:][:1])
    for reserved in dict.fromkeys([*stated, *USUALLY_RESERVED]):
        for page in pages.values():
            if len(page) == PAGE and page[0] == TABLE_LEAF:
                count = int.from_bytes(page[3:5])
                for (start,) in struct.iter_unpack(">H", page[8 : 8 + 2 * count]):
                    with suppress(LookupError, ValueError):
                        yield _row(pages, page, start, PAGE - reserved)


def _pages(path: Path) -> dict[int, memoryview]:
    """By number, with the newer ones from the write-ahead log in place of the old."""
    data = memoryview(path.read_bytes() if path.exists() else b"")
    pages = {1 + at // PAGE: data[at : at + PAGE] for at in range(0, len(data), PAGE)}
    if not write_ahead_log.is_foreign(path):
        for written in write_ahead_log.commits(path):
            pages |= written
    return pages


def _row(pages: dict[int, memoryview], page: memoryview, at: int, used: int) -> tuple[int, Row]:
    """`used` is how many bytes of a page hold data."""
    size, at = _varint(page, at)
    row_id, at = _varint(page, at)
    # A long row keeps its first `here` bytes on this page, and the rest on a chain of others.
    most, least = used - 35, (used - 12) * 32 // 255 - 23
    here = size if size <= most else least + (size - least) % (used - 4)
    here = here if here <= most else least
    data, link = bytearray(page[at : at + here]), page[at + here :][:4]
    if size > len(pages) * PAGE:
        raise ValueError("longer than the file")
    while len(data) < size:
        more = pages[int.from_bytes(link)]
        if len(more) < PAGE:
            raise ValueError("cut short")
        link = more[:4]
        data += more[4:used]
    return row_id, _values(memoryview(data)[:size])


def _values(data: memoryview) -> Row:
    body, at = _varint(data, 0)
    header_end = body
    values: Row = []
    while at < header_end:
        kind, at = _varint(data, at)
        size = (kind - 12) // 2 if kind >= 12 else NUMBER_BYTES[kind]
        value, body = data[body : body + size], body + size
        if kind >= 12:
            values.append(str(value, "utf-8", "replace"))
        else:
            values.append({0: None, 9: 1}.get(kind, int.from_bytes(value, signed=True)))
    if body != len(data):
        raise ValueError("not a row")
    return values


def _varint(data: memoryview, start: int) -> tuple[int, int]:
    """A variable-length number, and the offset after it. Ours never need a ninth byte."""
    number = 0
    for at in range(start, start + 8):
        number = number << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return number, at + 1
    raise ValueError("too large a number")

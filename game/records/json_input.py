"""Reads a file as JSON, with limits on its size so that a huge one is refused quickly."""

import json
from itertools import accumulate
from pathlib import Path

from game import paths
from game.records.errors import RecordError, UnreadableFile, cause

# A long game is some 20 kB, with 1,500 values nested 8 deep.
MAX_BYTES = 10_000_000
MAX_VALUES = 100_000
MAX_DEPTH = 32
MAX_TEXT = 100_000  # bytes in one string
DATABASE_START = b"SQLite format 3\0"

_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """Reads just enough to tell whether the file is too large."""
    try:
        if path.is_dir():
            raise IsADirectoryError("it is a folder, not a file")
        if paths.is_database(path):
            raise ValueError("it is the file that holds all your saved games, and is in use")
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if data.startswith(DATABASE_START):
            raise ValueError("it is a backup or a database, not one game: use Restore")
        return data
    except (OSError, ValueError) as error:
        raise UnreadableFile(path, cause(error)) from None


def as_text(data: bytes) -> str:
    """Text that is safe to parse. Raises `RecordError`."""
    if len(data) > MAX_BYTES:
        raise not_a_record(f"the file is larger than {MAX_BYTES // 1_000_000} MB")
    try:
        text = decoded(data)
    except RecordError as error:
        raise not_a_record(str(error)) from None
    if not text or text.isspace():
        raise not_a_record("the file is empty")
    if not text.lstrip().startswith("{"):
        start = text.lstrip()[:20].splitlines()[0]
        instead = f", but with {start!r}" if start.isascii() and start.isprintable() else ""
        raise not_a_record(f"the file does not begin with {{, as a game's JSON does{instead}")
    _check_size(text.encode())
    return text


def parsed(text: str) -> dict[str, object]:
    """Uses the standard library's parser, whose errors give a line number."""
    try:
        return dict(json.loads(text, parse_constant=_refuse_constant))
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            raise not_a_record("the file is cut short") from None
        fault = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        raise not_a_record(f"its JSON is broken at {place}: {fault}") from None
    except RecordError:
        raise
    except ValueError:
        raise not_a_record("a number in it is thousands of digits long") from None


def _refuse_constant(word: str) -> None:
    raise not_a_record(f"it has {word} in place of a number")


def not_a_record(reason: str) -> RecordError:
    return RecordError(f"not a game record: {reason}")


def decoded(data: bytes) -> str:
    """Text in any Unicode encoding, or else as Windows saves it. Raises `RecordError`."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            name = encoding.upper().removesuffix("-SIG")
            raise RecordError(f"its {name} text is damaged or cut short") from None
    return data.decode("cp1252", "replace")


def _check_size(data: bytes) -> None:
    """Measured before parsing, which would build every value."""
    too_many = not_a_record(f"it holds more than {MAX_VALUES:,} values")
    data = data.replace(b"\\\\", b"__").replace(b'\\"', b"__")
    if data.count(b'"') > 4 * MAX_VALUES:  # a value and its key have four
        raise too_many
    parts = data.split(b'"')
    if max(map(len, parts[1::2]), default=0) > MAX_TEXT:
        raise not_a_record(f"a text in it is longer than {MAX_TEXT // 1000} kB")
    outside = b"".join(parts[::2])
    brackets = outside.translate(None, _ALL_BUT_BRACKETS)
    steps = (1 if bracket in b"[{" else -1 for bracket in brackets[: 2 * MAX_VALUES])
    if any(depth > MAX_DEPTH for depth in accumulate(steps)):
        raise not_a_record(f"it is nested more than {MAX_DEPTH} deep")
    if outside.count(b",") + (len(brackets) + 1) // 2 > MAX_VALUES:
        raise too_many

"""Which of EGN's kinds and versions a file is, and its parts if we can read it."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from game.records.egn.schema import (
    FILE_TYPE,
    Bidding,
    Deal,
    Exchange,
    File,
    Part,
    Start,
    TrickPlay,
    shortened,
)
from game.records.errors import RecordError

MATCH_TYPE = "Euchre Match Notation"
SINGLE_GAMES = "Euchre Table reads single games: save each as an .egn file"
# A byte for the kind of packing, which the oldest files lack, and then the fileType in Protobuf.
BINARY = re.compile(rb"[\x00-\x03]?\n[\x14\x15]Euchre (Game|Match) Notation")
VERSION = re.compile(r"1\.([0-9]{1,4})(\..*)?")
NEWEST_KNOWN = 6  # 1.6
# The keys that a deal may hold, at any depth. The lines of a what-if are passed over.
COMMENTARY = {"alternativeLines", "callAnnotations", "playAnnotations"}
DEAL_KEYS = {
    field.encode_name
    for part in (Deal, Start, Bidding, TrickPlay, Exchange)
    for field in msgspec.structs.fields(part)
} | {"type"}


class Header(Part):
    """Read first, because another kind or version may have any other shape."""

    file_type: str
    version: str = ""
    games: Any = None  # in a match
    deals: Any = None


def refuse_binary(data: bytes) -> None:
    if found := BINARY.match(data):
        if found[1] == b"Match":
            raise RecordError(f"it is a match in binary form (.emnb), and {SINGLE_GAMES}")
        raise RecordError("it is binary EGN (.egnb): save it as .egn in the program that made it")


def parse_file(text: str) -> File:
    fault = "not valid EGN"
    try:
        header = msgspec.json.decode(text, type=Header)
        _check_type(header)
        if _minor_version(header) > NEWEST_KNOWN:
            fault = f"EGN {shortened(header.version)} is newer than this program, which cannot read"
            # Such a key might change the play or the score.
            if key := next(_unknown_keys(header.deals), None):
                raise RecordError(f"{fault} {shortened(key)!r} in a deal")
            fault += " this part"
        return msgspec.json.decode(text, type=File, strict=False)  # 10.0 and "10" are 10
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(f"{fault}: {shortened(error, 160)}") from None


def _check_type(header: Header) -> None:
    kind = " ".join(header.file_type.split()).title()
    if kind == MATCH_TYPE:
        size = ""
        if isinstance(header.games, list):
            size = f" of {len(header.games)} game{'s' * (len(header.games) != 1)}"
        raise RecordError(f"it is a match{size} (.emn), and {SINGLE_GAMES}")
    if kind != FILE_TYPE:
        raise RecordError(f"its fileType is {shortened(header.file_type)!r}, not {FILE_TYPE!r}")


def _minor_version(header: Header) -> int:
    if not header.version:
        raise RecordError("not valid EGN: it has no version")
    if not (found := VERSION.fullmatch(header.version.strip())):
        raise RecordError(
            f"this is EGN version {shortened(header.version)!r}, and this program reads 1.x"
        )
    return int(found[1])


def _unknown_keys(value: object) -> Iterator[str]:
    """One that is off or empty says nothing."""
    if isinstance(value, list):
        for item in value:
            yield from _unknown_keys(item)
    elif isinstance(value, dict):
        for key in sorted(value.keys() - COMMENTARY):
            if key in DEAL_KEYS:
                yield from _unknown_keys(value[key])
            elif not (value[key] is False or value[key] in (None, "", [], {})):
                yield key

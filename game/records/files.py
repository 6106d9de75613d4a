"""Games as files: reading either format, and writing whole or not at all."""

import json
import os
import secrets
from pathlib import Path

from game.records import egn, json_input, record_format
from game.records.errors import RecordError, StoreError, cause
from game.records.record import Record

SUFFIX = ".euchre"
SUFFIXES = (SUFFIX, egn.SUFFIX)
MAX_DEALS = 400  # each is replayed, and a long game has 30
MAX_NAME = 200
LONGEST_REASON = 400  # a reason may quote the file


def read_record(path: Path) -> Record:
    """A record or an EGN game, whatever the file is called."""
    data = json_input.read_bytes(path)
    try:
        return parse(data)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def parse(data: bytes) -> Record:
    """The game in a file's bytes. Raises `RecordError`, with one short line."""
    try:
        record = _decoded(data)
    except RecordError as error:
        raise RecordError(_one_line(str(error))) from None
    for seat, player in enumerate(record.players):
        if len(player.name) > MAX_NAME:
            raise RecordError(f"the name of seat {seat} is longer than {MAX_NAME} letters")
    return record


def _decoded(data: bytes) -> Record:
    egn.refuse_binary(data)
    text = json_input.as_text(data)
    return egn.decode(text) if _is_egn(text) else record_format.decode(text.encode())


def _is_egn(text: str) -> bool:
    """Raises `RecordError` for a file of neither kind, or one too long to replay."""
    top = json_input.parsed(text)
    if isinstance(deals := top.get("deals"), list) and len(deals) > MAX_DEALS:
        raise RecordError(f"it has {len(deals):,} deals, and a file may have {MAX_DEALS}")
    if "format" not in top and "fileType" not in top:
        raise json_input.not_a_record("it has no 'format' (.euchre) and no 'fileType' (.egn)")
    return "format" not in top or (top["format"] != record_format.FORMAT and "fileType" in top)


def _one_line(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        reason = f"{reason[: LONGEST_REASON // 2]}…{reason[-LONGEST_REASON // 2 :]}"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in reason)


def record_text(record: Record) -> str:
    """A record as a `.euchre` file holds it."""
    return _laid_out(json.loads(record_format.encode(record))) + "\n"


def write_text(path: Path, text: str) -> None:
    """Write the whole file or nothing: an interrupted write leaves the old file as it was."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        try:
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise StoreError(f"cannot write {path}: {cause(error)}") from None


def _laid_out(value: object, indent: str = "") -> str:
    """Indented JSON that keeps a hand or a player on one line; `indent=2` gives each card one."""
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, list) for item in value.values()):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(value[key], inner)}" for key in value]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        lines = [inner + _laid_out(item, inner) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)

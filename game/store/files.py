"""Records as `.euchre` files."""

import json
import os
import secrets
from pathlib import Path

from game.store import record_format
from game.store.errors import RecordError, StoreError, cause
from game.store.record import Record

SUFFIX = ".euchre"
# A long game is some 20 kB. The limit keeps a film picked by mistake out of memory.
MAX_BYTES = 10_000_000


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise StoreError(f"cannot read {path}: {cause(error)}") from None
    if len(data) > MAX_BYTES:
        raise RecordError(f"{path}: not a game record: the file is far too large")
    try:
        return record_format.decode(data)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def write_record(path: Path, record: Record) -> None:
    """Write the whole file or nothing: an interrupted write leaves the old file as it was."""
    text = _laid_out(json.loads(record_format.encode(record))) + "\n"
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
    except OSError as error:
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

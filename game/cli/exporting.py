"""`euchre export`: writes a stored game to a file, and never silently loses an older one."""

import shutil
import sys
from itertools import count
from pathlib import Path

from game.cli import progress, terminal
from game.cli.storage import open_to_read
from game.coach.exporting import Export
from game.records.errors import StoreError, cause
from game.records.files import write_text


def export(game_id: int, path: Path, *, force: bool) -> None:
    with open_to_read() as database:
        job = Export(database.load(game_id), path)
    # Checked first, because grading the game takes a while.
    if not path.parent.is_dir():
        raise StoreError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir():
        raise StoreError(f"cannot write {path}: it is a folder")
    if not force and path.exists() and sys.stdin.isatty() and sys.stderr.isatty():
        _ask(path)
        force = True
    if job.review:
        progress.grade(job.review)
    text = job.text()
    # A script cannot be asked, and relies on the file being replaced.
    backup = None if force else _back_up(path, text.encode())
    try:
        write_text(path, text)
    except StoreError:
        if backup:
            backup.unlink()
        raise
    if backup:
        terminal.warn(f"replaced {path}; the old file is now {backup}")


def _ask(path: Path) -> None:
    question = terminal.plain(f"{path} already exists. Replace it? [y/N] ")
    print(question, end="", file=sys.stderr, flush=True)
    if sys.stdin.buffer.readline().strip().lower() not in (b"y", b"yes"):
        raise StoreError(f"{path} is left as it was")


def _back_up(path: Path, new: bytes) -> Path | None:
    """Copy a file that is about to change, to the first name that is free."""
    try:
        if not path.is_file() or (path.stat().st_size == len(new) and path.read_bytes() == new):
            return None
        backup = _new_backup_file(path)
        try:
            shutil.copy2(path, backup)
        except BaseException:
            backup.unlink()
            raise
    except OSError as error:
        reason = f"cannot keep a copy of {path}: {cause(error)}; --force replaces it without one"
        raise StoreError(reason) from None
    return backup


def _new_backup_file(path: Path) -> Path:
    numbers, backup = count(2), path.with_name(f"{path.name}.bak")
    while True:
        try:
            backup.touch(exist_ok=False)
        except FileExistsError:
            backup = path.with_name(f"{path.name}.{next(numbers)}.bak")
        else:
            return backup

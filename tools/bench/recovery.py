"""What each way of reading a damaged database saves: `python -m tools.bench.recovery`."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from game.cli.terminal import print_table
from game.records.record import Record
from game.storage import salvage
from game.storage.database import Database
from game.storage.write_ahead_log import PAGE
from tests.support.faults import reserve_bytes
from tools.bench.history import PLAYERS, played

GAMES, TRIALS = 20, 30


def zeroed(data: bytes, page: int) -> bytes:
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def damaged(whole: bytes) -> Iterator[tuple[str, list[bytes]]]:
    chooser = random.Random(0)

    def scattered() -> bytes:
        data = bytearray(whole)
        for _ in range(20):
            data[chooser.randrange(len(data))] = chooser.randrange(256)
        return bytes(data)

    yield "the first page lost", [zeroed(whole, 0)]
    yield "the top of the games' tree lost", [zeroed(whole, 1)]
    yield "each other page lost", [zeroed(whole, n) for n in range(2, len(whole) // PAGE)]
    yield "cut short", [whole[: chooser.randrange(len(whole))] for _ in range(TRIALS)]
    yield "20 bytes changed", [scattered() for _ in range(TRIALS)]


def measure(folder: Path, reserved: int) -> Iterator[list[str]]:
    reserve_bytes(folder / "euchre.db", reserved)
    with Database(folder) as database:
        for seed in range(GAMES):
            database.add(Record([*played(seed)][-1], PLAYERS))
    path = database.path
    true = {n: row[-1] for n, row in salvage.read_by_sql(path).games.rows.items()}
    for name, files in damaged(path.read_bytes()):
        saved = {salvage.read_by_sql: 0, salvage.remains_of: 0}
        for data in files:
            path.write_bytes(data)
            for read in saved:
                saved[read] += sum(
                    true.get(n) == row[-1] for n, row in read(path).games.rows.items()
                )
        means = (f"{games / len(files):.1f}" for games in saved.values())
        yield [name, str(reserved), str(len(files)), *means]


def main() -> None:
    rows = [[f"Whole games of {GAMES}", "Reserved", "Files", "By SQL", "With the pages"]]
    with tempfile.TemporaryDirectory() as scratch:
        for reserved in (0, 12):
            rows += measure(Path(scratch, str(reserved)), reserved)
    print_table(rows)


if __name__ == "__main__":
    main()

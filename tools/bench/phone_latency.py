"""How long a move made on one phone takes to reach the other three, on loopback.

    python -m tools.bench.phone_latency [--moves 300]

Four WebSocket clients play stored games. The time runs from sending a move until the last of the
others has its screen. The baseline is a bare echo of the same screens, in turn with the moves.
Processor time counts the laptop and the clients, and does not grow when the machine is busy.
"""

import argparse
import json
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from websockets.sync.client import connect
from websockets.sync.server import ServerConnection, serve

from tests.support.phone_client import PATIENCE, join
from tests.support.phone_table import FRAME, served
from tests.support.phone_trials.games import offered

Times = list[tuple[float, float]]  # by the clock, and of the processor


@contextmanager
def timed(times: Times) -> Iterator[None]:
    clock, processor = time.perf_counter(), time.process_time()
    yield
    times.append((time.perf_counter() - clock, time.process_time() - processor))


def echo(connection: ServerConnection) -> None:
    for message in connection:
        connection.send(message)


def newer(phone: Any, number: int | None) -> Any:
    while (screen := json.loads(phone.recv(PATIENCE)))["number"] == number:
        pass
    return screen


def measure(count: int, wakes: bool, bare: Any) -> tuple[Times, Times]:
    rng, moves, echoes = random.Random(1), Times(), Times()
    with (
        tempfile.TemporaryDirectory() as folder,
        served(folder, (0, 1, 2, 3), wakes=wakes) as laptop,
    ):
        phones = {seat: join(link) for seat, link in laptop.links.items()}
        screens = {seat: newer(phone, None) for seat, phone in phones.items()}
        while len(moves) < count:
            number = screens[0]["number"]
            mover = next((seat for seat in phones if screens[seat]["is_your_turn"]), None)
            if mover is None:
                for phone in phones.values():
                    phone.send(json.dumps({"type": "ready", "number": number}))
                screens = {seat: newer(phone, number) for seat, phone in phones.items()}
                continue
            move = rng.choice([each for each in offered(screens[mover]) if each["type"] == "move"])
            time.sleep(rng.random() * FRAME)  # a tap comes at any moment of a frame
            with timed(moves):
                phones[mover].send(json.dumps(move))
                screens = {seat: newer(phones[seat], number) for seat in phones if seat != mover}
            screens[mover] = newer(phones[mover], number)
            text = json.dumps(screens[mover])
            with timed(echoes):
                bare.send(text)
                bare.recv(PATIENCE)
        for phone in phones.values():
            phone.close()
    return moves, echoes


def report(label: str, times: Times) -> None:
    seconds, processor = zip(*times, strict=True)
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=100)[98]
    print(
        f"{label}: median {median * 1000:.1f} ms, 99th percentile {high * 1000:.1f} ms, "
        f"worst {max(seconds) * 1000:.1f} ms, {sum(each > 0.1 for each in seconds)} of "
        f"{len(seconds)} over 100 ms; processor time: median "
        f"{statistics.median(processor) * 1000:.1f} ms, worst {max(processor) * 1000:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300)
    count, baseline = parser.parse_args().moves, []
    with serve(echo, "127.0.0.1", 0, compression=None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with connect(f"ws://127.0.0.1:{server.socket.getsockname()[1]}", proxy=None) as bare:
            for label, wakes in (("woken by the move", True), ("looking once a frame", False)):
                moves, echoes = measure(count, wakes, bare)
                report(label, moves)
                baseline += echoes
    report("bare echo", baseline)


if __name__ == "__main__":
    main()

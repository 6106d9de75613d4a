"""Thinking in the background, so that it never holds up a frame."""

from concurrent.futures import Executor, Future, ThreadPoolExecutor

from game.ai import levels
from game.engine.moves import Move
from game.engine.view import View


class Thinker:
    """Works on one position at a time. An answer to an earlier one is dropped."""

    def __init__(self, executor: Executor | None = None) -> None:
        self._executor = executor or ThreadPoolExecutor(1, "thinker")
        self._question: tuple[str, View] | None = None
        self._answer: Future[Move] = Future()

    def move(self, level: str, view: View) -> Move | None:
        """The bot's move once it is ready; ask again until it is."""
        if (level, view) != self._question:
            self._answer.cancel()
            self._question = (level, view)
            self._answer = self._executor.submit(levels.choose, level, view)
        return self._answer.result() if self._answer.done() else None

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

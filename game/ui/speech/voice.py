"""The computer's voice or screen reader. It is loaded and used in a thread of its own."""

import logging
import re
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prism import Backend

POLL = 0.05
START = 0.3  # a voice may take this long to begin, and until then it does not say that it speaks
LAST_WORDS = 0.5  # how long closing waits for the thread


class Speed(NamedTuple):
    rate: float  # from 0 to 1, where a half is the voice's usual speed
    letters_a_second: float


# A little slower than eSpeak NG was measured to be.
SPEEDS = {"slow": Speed(0.35, 12.5), "normal": Speed(0.5, 15.5), "fast": Speed(0.7, 25.0)}


def seconds_to_say(words: str, speed: str) -> float:
    """A figure takes as long as a short word, and so does the pause after a clause."""
    letters = len(words) + 5 * len(re.findall(r"[\d.,;:!?%]", words))
    return START + letters / SPEEDS[speed].letters_a_second


class Voice:
    """It says one thing at a time, since some voices drop whatever they were saying for the next.

    Many cannot tell when they have finished. For those, the time is worked out from the words.
    """

    def __init__(self, on_change: Callable[[], None]) -> None:
        """`on_change` is called from the thread, when it falls silent or finds no voice."""
        self.speed = "normal"
        self.is_missing = False
        self._on_change = on_change
        self._changed = threading.Condition()
        self._waiting: list[str] = []
        self._is_saying = self._must_stop = self._is_closed = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def is_speaking(self) -> bool:
        with self._changed:
            return not self.is_missing and (self._is_saying or bool(self._waiting))

    def say(self, words: str) -> None:
        """After whatever is being said."""
        with self._changed:
            if not self.is_missing:
                self._waiting.append(words)
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._must_stop, self._is_saying = True, False
            self._changed.notify()

    def close(self, wait: bool = True) -> None:
        """Unless it waits, a voice may go on talking after the program has ended."""
        self._is_closed = True
        self.stop()
        self._thread.join(LAST_WORDS if wait else 0)

    def _run(self) -> None:
        try:
            import prism  # here, so that a silent game never loads it

            context = prism.Context()
            try:
                self._serve(context.create_best())
            except prism.PrismError:  # a screen reader that has been closed leaves the voice
                self._serve(context.create_best())
        except Exception as error:
            logging.getLogger(__name__).info("There is no voice: %r", error)
            self.is_missing = True
            self._on_change()

    def _serve(self, backend: "Backend") -> None:
        features = backend.features
        if features.supports_count_voices and not backend.voices_count:
            raise LookupError(f"{backend.name} has no voices")
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._must_stop)
                words, must_stop = " ".join(self._waiting), self._must_stop
                self._waiting, self._must_stop, self._is_saying = [], False, bool(words)
            if must_stop and features.supports_stop:
                backend.stop()
            if self._is_closed:
                return
            if words:
                if features.supports_set_rate:
                    backend.rate = SPEEDS[self.speed].rate
                self._output(backend, words)
                self._wait_until_said(backend, words, features.supports_is_speaking)
                self._is_saying = False
                self._on_change()

    def _output(self, backend: "Backend", words: str) -> None:
        try:
            backend.output(words)
        except Exception:
            with self._changed:
                self._waiting.insert(0, words)  # for whichever voice takes over
            raise

    def _wait_until_said(self, backend: "Backend", words: str, can_tell: bool) -> None:
        start, guess = time.monotonic(), seconds_to_say(words, self.speed)
        if self._is_stopped_within(START if can_tell else guess) or not can_tell:
            return
        # A voice that never reports the end must not hold up the game for ever.
        while backend.speaking and time.monotonic() - start < 4 * guess:
            if self._is_stopped_within(POLL):
                return

    def _is_stopped_within(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._must_stop, seconds)

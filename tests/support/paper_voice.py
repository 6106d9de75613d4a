"""A voice that writes down what it is asked to say, in place of the computer's."""

from collections import deque
from collections.abc import Callable


class PaperVoice:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.said: deque[str] = deque(maxlen=200)
        self.speed = "normal"
        self.is_missing = self.is_speaking = False
        self.is_slow = False  # it speaks on until a test clears `is_speaking`

    def say(self, words: str) -> None:
        self.said.append(words)
        self.is_speaking = self.is_slow

    def stop(self) -> None:
        self.is_speaking = False

    def close(self, wait: bool = True) -> None:
        self.stop()

    def heard(self) -> str:
        """All that has been said since this was last asked."""
        words = " ".join(self.said)
        self.said.clear()
        return words

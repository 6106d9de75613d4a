"""The voice's thread, with an imitation of the speech library."""

import sys
import threading
import time
from types import SimpleNamespace

import pytest

from game.ui.speech import voice as module
from game.ui.speech.voice import Voice, seconds_to_say


class Failed(Exception):
    pass


class Backend:
    name = "Imitation"

    def __init__(self, can_tell=True, voices=1):
        self.features = SimpleNamespace(
            supports_count_voices=True,
            supports_stop=True,
            supports_set_rate=True,
            supports_is_speaking=can_tell,
        )
        self.voices_count, self.said, self.speaking = voices, [], False

    def output(self, words):
        self.said.append(words)
        self.speaking = True

    def stop(self):
        self.speaking = False


def until(done):
    deadline = time.monotonic() + 10
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.fixture
def open_voice(monkeypatch):
    voices = []

    def open_voice(create_best):
        context = SimpleNamespace(create_best=create_best)
        library = SimpleNamespace(Context=lambda: context, PrismError=Failed)
        monkeypatch.setitem(sys.modules, "prism", library)
        voices.append(Voice(lambda: None))
        return voices[-1]

    monkeypatch.setattr(module, "START", 0.01)
    monkeypatch.setattr(module, "POLL", 0.002)
    yield open_voice
    for voice in voices:
        voice.close()


def test_nothing_waits_for_a_library_that_is_slow_to_load(open_voice):
    loaded, backend = threading.Event(), Backend()
    voice = open_voice(lambda: loaded.wait(10) and backend)
    voice.say("Walt passed.")
    assert voice.is_speaking and not backend.said
    loaded.set()
    until(lambda: backend.said == ["Walt passed."])


def test_the_next_words_wait_until_the_last_are_finished(open_voice):
    backend = Backend()
    voice = open_voice(lambda: backend)
    voice.say("Walt passed, after a long and careful look at his cards.")
    until(lambda: backend.said)
    voice.say("Nora passed.")
    time.sleep(0.05)
    assert len(backend.said) == 1
    backend.speaking = False
    until(lambda: backend.said[1:] == ["Nora passed."])
    assert voice.is_speaking
    backend.speaking = False
    until(lambda: not voice.is_speaking)


def test_a_voice_that_cannot_tell_is_given_the_time_that_its_words_need(open_voice):
    voice = open_voice(lambda: Backend(can_tell=False))
    start = time.monotonic()
    voice.say("No")
    until(lambda: not voice.is_speaking)
    assert time.monotonic() - start >= seconds_to_say("No", "normal") > 0.1


def test_stopping_drops_what_is_waiting_too(open_voice):
    backend = Backend(can_tell=False)
    voice = open_voice(lambda: backend)
    voice.say("A long story. " * 50)
    until(lambda: backend.said)
    voice.say("More.")
    voice.stop()
    voice.say("Back.")
    until(lambda: backend.said[1:] == ["Back."])


def no_backend():
    raise ValueError("Invalid or unsupported backend")


@pytest.mark.parametrize("create_best", [no_backend, lambda: Backend(voices=0)])
def test_with_no_voice_it_says_so_and_holds_nothing_up(open_voice, create_best):
    voice = open_voice(create_best)
    voice.say("Walt passed.")
    until(lambda: voice.is_missing)
    assert not voice.is_speaking


def test_the_computers_voice_takes_over_from_a_screen_reader_that_has_closed(open_voice):
    def fail(words):
        raise Failed

    reader, own = Backend(), Backend()
    reader.output = fail
    voice = open_voice(iter([reader, own]).__next__)
    voice.say("Walt passed.")
    until(lambda: own.said == ["Walt passed."])

import wave
from itertools import combinations

import numpy as np
import pytest

from tools.art.make_sounds import FOLDER, RATE, loudness, write_sounds

VARIED = ["shuffle", "deal", "flip", "play", "sweep", "knock", "call"]
RISING = ["scored", "march", "defended", "fanfare"]
FALLING = ["conceded", "euchred", "lose"]
FILES = [f"{name}-{n}.wav" for name in VARIED for n in (1, 2, 3)]
FILES += [f"{name}-1.wav" for name in ("euchre", "win", *RISING, *FALLING)]


def read(name, folder=FOLDER):
    with wave.open(str(folder / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


def test_every_sound_is_there_in_under_two_megabytes():
    assert {path.name for path in FOLDER.iterdir()} == set(FILES)
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_000_000


def test_the_committed_sounds_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == set(FILES)
    for name in FILES:
        # Machines round differently, by one step at most.
        np.testing.assert_allclose(read(name, tmp_path), read(name), rtol=0, atol=1.5 / 32768)


@pytest.mark.parametrize("name", FILES)
def test_a_sound_is_clean_and_prompt(name):
    sound = read(name)
    size = np.abs(sound)
    assert 0.1 < size.max() < 0.5, "two sounds at once must not clip"
    assert size[0] < 0.0005 and size[-100:].max() < 0.0005, "a jump at either end clicks"
    assert abs(sound.mean()) < 0.001
    assert np.argmax(size > size.max() / 10) < 0.05 * RATE, "it would lag behind the card"
    power = np.abs(np.fft.rfft(sound)) ** 2
    pitches = np.fft.rfftfreq(len(sound), 1 / RATE)
    assert power[pitches > 10_000].sum() < 0.001 * power.sum(), "harsh"
    assert power[pitches > 250].sum() > 0.5 * power.sum(), "lost on a laptop's speakers"


def test_loudness_is_balanced():
    levels = {name: loudness(read(name)) for name in FILES}
    assert max(levels.values()) - min(levels.values()) < 9
    assert levels["play-1.wav"] < levels["call-1.wav"] < levels["win-1.wav"]


@pytest.mark.parametrize("name", VARIED)
def test_variants_differ_but_only_slightly(name):
    for one, other in combinations([read(f"{name}-{n}.wav") for n in (1, 2, 3)], 2):
        shared = min(len(one), len(other))
        assert np.abs(one[:shared] - other[:shared]).max() > 0.02
        assert len(one) == pytest.approx(len(other), rel=0.15)
        assert loudness(one) == pytest.approx(loudness(other), abs=1)


def test_sounds_fit_their_moments():
    assert 0.5 < len(read("shuffle-1.wav")) / RATE < 0.7
    for name in ("deal", "flip", "play"):
        assert len(read(f"{name}-1.wav")) / RATE < 0.2


@pytest.mark.parametrize("name", RISING + FALLING)
def test_good_news_rises_and_bad_news_falls(name):
    def pitch(part):
        return np.fft.rfftfreq(RATE, 1 / RATE)[np.abs(np.fft.rfft(part, RATE)).argmax()]

    sound = read(f"{name}-1.wav")
    assert (pitch(sound[len(sound) // 2 :]) > pitch(sound[: RATE // 12])) == (name in RISING)

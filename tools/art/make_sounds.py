"""Synthesise the table's sounds into assets/sounds: `python -m tools.art.make_sounds`.

Card stock is shaped noise; knuckles and chimes are damped partials. Times are in seconds,
pitches in hertz and levels in decibels below full scale.
"""

import argparse
import wave
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState  # Unlike Generator, its stream is fixed for good.
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
SEED = 24
FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
C4, G4, C5, E5, G5, C6 = 261.63, 392.0, 523.25, 659.26, 783.99, 1046.5
D4, E_FLAT4, E4, F4, F_SHARP4, A4 = 293.66, 311.13, 329.63, 349.23, 369.99, 440.0


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def ramp(t: Signal, seconds: float) -> Signal:
    """A smooth rise from 0 to 1. A sudden one would click."""
    return np.sin(np.pi / 2 * np.clip(t / seconds, 0, 1)) ** 2


def strike(t: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit: a quick rise, then a fall that ends in silence."""
    return ramp(t, attack) * np.exp(-t / decay) * ramp(t[::-1], t[-1] / 4)


def noise(rng: RandomState, seconds: float, centre: float, octaves: float) -> Signal:
    """Noise of unit power in a bell-shaped band."""
    count = len(times(seconds))
    pitches = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2)
    signal = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return signal / float(signal.std())


def mix(*parts: tuple[float, Signal]) -> Signal:
    """Add up signals, each from its own starting time."""
    placed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    total = np.zeros(max(map(len, placed)))
    for signal in placed:
        total[: len(signal)] += signal
    return total


def about(rng: RandomState, value: float, spread: float = 0.08) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def tap(rng: RandomState, centre: float, decay: float, attack: float = 0.001) -> Signal:
    """One contact of card stock: high and short for an edge, low and longer for a face."""
    t = times(7 * decay + attack)
    return noise(rng, 7 * decay + attack, about(rng, centre), 0.85) * strike(t, attack, decay)


def slide(rng: RandomState, seconds: float, start: float, end: float, crest: float) -> Signal:
    """A card rubbing along: its band moves from `start` to `end`, loudest `crest` of the way."""
    t = times(seconds)
    blend = ramp(t, seconds)
    rub = (1 - blend) * noise(rng, seconds, about(rng, start), 0.8)
    rub += blend * noise(rng, seconds, about(rng, end), 0.8)
    grain = 1 + 0.22 * noise(rng, seconds, 70, 1.0)  # Felt is not smooth; plain hiss is.
    return rub * grain * ramp(t, seconds * crest) * ramp(t[::-1], seconds * (1 - crest))


def ring(seconds: float, pitch: float, decay: float, attack: float) -> Signal:
    t = times(seconds)
    return np.sin(2 * np.pi * pitch * t) * strike(t, attack, decay)


def rap(rng: RandomState, pitch: float) -> Signal:
    """A knuckle on a wooden table under felt. The upper modes carry it on laptop speakers."""
    modes = [(1.0, 0.8, 0.026), (1.72, 1.0, 0.019), (2.83, 0.8, 0.013), (4.4, 0.45, 0.008)]
    wood = [
        (0.0, level * ring(0.15, about(rng, pitch * ratio, 0.02), decay, 0.0015))
        for ratio, level, decay in modes
    ]
    return mix(*wood, (0, 0.5 * tap(rng, 420, 0.012)), (0, 0.2 * tap(rng, 1300, 0.004)))


def note(rng: RandomState, pitch: float, seconds: float) -> Signal:
    """A wooden bar under a soft mallet: the overtones die first."""
    partials = [(1.0, 1.0, 0.26), (2.0, 0.16, 0.15), (3.98, 0.13, 0.06), (9.2, 0.015, 0.02)]
    bar = [
        (0.0, about(rng, level, 0.15) * ring(seconds, pitch * ratio, decay * seconds, 0.004))
        for ratio, level, decay in partials
    ]
    return mix(*bar, (0, 0.05 * tap(rng, 900, 0.005)))


def shuffle(rng: RandomState) -> Signal:
    """The halves riffle off the thumbs, quickening; the bridge flutters down; the pack squares."""
    parts = [(0.0, 0.10 * slide(rng, 0.32, 1800, 2600, 0.6))]
    for along in np.linspace(0, 1, 24):
        start = 0.005 + 0.29 * along**0.85 + rng.uniform(0, 0.005)
        level = about(rng, 0.45 + 0.5 * np.sin(np.pi * along), 0.3)
        parts.append((start, level * tap(rng, 1900 + 900 * along, 0.0028, 0.0005)))
    parts.append((0.33, 0.20 * slide(rng, 0.22, 2200, 1200, 0.4)))
    for along in np.linspace(0, 1, 24):
        start = 0.35 + 0.17 * along + rng.uniform(0, 0.003)
        level = about(rng, 0.15 + 0.25 * np.sin(np.pi * along), 0.3)
        parts.append((start, level * tap(rng, 1700 - 700 * along, 0.003)))
    return mix(*parts, (0.54, 0.55 * tap(rng, 520, 0.009)))


def deal(rng: RandomState) -> Signal:
    """A packet is flicked off the pack and skims to rest."""
    return mix(
        (0, 0.45 * tap(rng, 2800, 0.003)),
        (0, 0.5 * slide(rng, 0.11, 2900, 1400, 0.25)),
        (about(rng, 0.075), 0.5 * tap(rng, 600, 0.008, 0.002)),
    )


def flip(rng: RandomState) -> Signal:
    """An edge lifts, and the card snaps over."""
    snap = about(rng, 0.06)
    return mix(
        (0, 0.22 * slide(rng, 0.07, 1200, 2800, 0.7)),
        (snap, tap(rng, 2300, 0.005)),
        (snap + 0.012, 0.6 * tap(rng, 650, 0.009)),
    )


def play(rng: RandomState) -> Signal:
    """A card pats down on the felt, and its corner leaves the thumb."""
    return mix(
        (0, tap(rng, 380, 0.014, 0.002)),
        (0.002, 0.6 * tap(rng, 1300, 0.009, 0.002)),
        (about(rng, 0.018, 0.25), 0.4 * tap(rng, 2500, 0.004)),
        (0.01, 0.09 * slide(rng, 0.11, 2000, 1200, 0.2)),
    )


def sweep(rng: RandomState) -> Signal:
    """The trick is drawn over the felt, and its cards knock together."""
    edges = [(about(rng, at), 0.7 * tap(rng, 1900, 0.004)) for at in (0.10, 0.16, 0.21)]
    return mix((0, slide(rng, 0.32, 1700, 800, 0.4)), *edges, (0.28, 0.8 * tap(rng, 520, 0.009)))


def knock(rng: RandomState) -> Signal:
    """Two raps: a pass."""
    pitch = about(rng, 165)
    return mix((0, rap(rng, pitch)), (about(rng, 0.125), 0.75 * rap(rng, pitch * 0.97)))


def call(rng: RandomState) -> Signal:
    """A rising fourth: trump is named."""
    return mix((0, 0.75 * note(rng, G4, 0.35)), (about(rng, 0.09), note(rng, C5, 0.42)))


def euchre(rng: RandomState) -> Signal:
    """A fall to an open fifth. Neither glad nor sad, for when people are on both sides."""
    falling = [(0.0, 0.8 * note(rng, C5, 0.4)), (0.12, 0.8 * note(rng, G4, 0.4))]
    return mix(*falling, (0.26, note(rng, C4, 0.7)), (0.26, 0.5 * note(rng, G4, 0.7)))


def win(rng: RandomState) -> Signal:
    """A major arpeggio that lands on its chord."""
    run = [(0.11 * i, 0.8 * note(rng, pitch, 0.6)) for i, pitch in enumerate((G4, C5, E5, G5))]
    chord = [
        (0.48 + 0.014 * i, 0.5 * note(rng, pitch, 1.2)) for i, pitch in enumerate((C4, G4, E5, C6))
    ]
    return mix(*run, *chord)


def tune(rng: RandomState, *notes: tuple[float, float, float]) -> Signal:
    """Each note is its start, its pitch and its length."""
    return mix(*((start, note(rng, pitch, seconds)) for start, pitch, seconds in notes))


def scored(rng: RandomState) -> Signal:
    """A step up: a point to you."""
    return tune(rng, (0, C5, 0.25), (0.09, E5, 0.4))


def conceded(rng: RandomState) -> Signal:
    """A step down: points to them."""
    return tune(rng, (0, G4, 0.25), (0.12, E4, 0.4))


def march(rng: RandomState) -> Signal:
    """Five notes up, one for each trick."""
    return tune(rng, *((0.075 * i, p, 0.45) for i, p in enumerate((E4, G4, C5, E5, G5))))


def defended(rng: RandomState) -> Signal:
    """A rap on the table and a leap up: you euchred them, or stopped a loner."""
    leap = tune(rng, (0, G4, 0.2), (0.09, C5, 0.2), (0.2, G5, 0.6), (0.2, E5, 0.6))
    return mix((0, 0.6 * rap(rng, 190)), (0.03, leap))


def euchred(rng: RandomState) -> Signal:
    """Three slow half steps down, to a minor third: you were euchred."""
    sinking = ((0, G4, 0.3), (0.17, F_SHARP4, 0.3), (0.34, F4, 0.3))
    return tune(rng, *sinking, (0.54, E_FLAT4, 0.6), (0.54, C4, 0.6))


def fanfare(rng: RandomState) -> Signal:
    """A bugle call: a lone march."""
    calling = ((0, G4, 0.2), (0.1, G4, 0.2), (0.2, G4, 0.2), (0.3, C5, 0.4), (0.55, E5, 0.3))
    chord = tune(rng, (0, C5, 0.8), (0.012, E5, 0.8), (0.024, G5, 0.8), (0.036, C6, 0.8))
    return mix((0, tune(rng, *calling)), (0.72, 0.6 * chord))


def lose(rng: RandomState) -> Signal:
    """A gentle close, for a game that is lost."""
    return tune(rng, (0, A4, 0.4), (0.2, F4, 0.4), (0.4, D4, 0.4), (0.62, E4, 0.7), (0.62, C4, 0.7))


class Sound(NamedTuple):
    make: Callable[[RandomState], Signal]
    variants: int
    level: float


# What is heard twenty times a hand is quieter than what is heard once.
SOUNDS = {
    "shuffle": Sound(shuffle, 3, -27),
    "deal": Sound(deal, 3, -30),
    "flip": Sound(flip, 3, -29),
    "play": Sound(play, 3, -29),
    "sweep": Sound(sweep, 3, -30),
    "knock": Sound(knock, 3, -28),
    "call": Sound(call, 3, -25),
    "euchre": Sound(euchre, 1, -24),
    "scored": Sound(scored, 1, -25),
    "conceded": Sound(conceded, 1, -27),
    "march": Sound(march, 1, -24),
    "defended": Sound(defended, 1, -23),
    "euchred": Sound(euchred, 1, -25),
    "fanfare": Sound(fanfare, 1, -22),
    "lose": Sound(lose, 1, -26),
    "win": Sound(win, 1, -22),
}


def loudness(signal: Signal) -> float:
    """The level of the loudest tenth of a second, discounting the bass as the ear does."""
    pitches = np.fft.rfftfreq(2 * len(signal), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(signal, 2 * len(signal)) * pitches / np.hypot(pitches, 400))
    energy = np.cumsum(np.pad(heard**2, (RATE // 10, 0)))
    return float(10 * np.log10((energy[RATE // 10 :] - energy[: -RATE // 10]).max() * 10 / RATE))


def in_room(rng: RandomState, dry: Signal) -> Signal:
    """Add the faint echo of a furnished room, and take off the rumble and the fizz."""
    echo = tap(rng, 1200, 0.012, 0.006)
    count = len(dry) + len(echo) // 2
    pitches = np.fft.rfftfreq(2 * count, 1 / RATE)
    room = 1 + 0.12 * np.fft.rfft(echo / np.linalg.norm(echo), 2 * count)
    tone = pitches**2 / (pitches**2 + 60**2) / (1 + (pitches / 9000) ** 4)
    wet = np.fft.irfft(np.fft.rfft(dry, 2 * count) * room * tone)[:count]
    t = times(count / RATE)
    return wet * ramp(t, 0.001) * ramp(t[::-1], 0.02)


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in SOUNDS.items():
        for variant in range(1, sound.variants + 1):
            # A stream for each file, so that changing one sound leaves the others alone.
            rng = RandomState([SEED, zlib.crc32(name.encode()), variant])
            signal = in_room(rng, sound.make(rng))
            signal *= 10 ** ((sound.level - loudness(signal)) / 20)
            if np.abs(signal).max() >= 1:
                raise ValueError(f"{name} would clip: lower its level")
            with wave.open(str(folder / f"{name}-{variant}.wav"), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Synthesise the table's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write them")
    write_sounds(parser.parse_args().folder)

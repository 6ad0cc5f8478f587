"""The synthesised effects: the wind, a slide on each surface, and the chime."""

from typing import NamedTuple

import numpy as np

from scripts.synth.instruments import celesta
from scripts.synth.score import pitch_of
from scripts.synth.signals import RATE, band, filtered, frequency, loudness, noise, times

_LOUDNESS = 0.1  # of every loop
_STEP = 2**-11  # samples are rounded to this: far under the noise itself, and it halves the files


class Rush(NamedTuple):
    """A rushing noise, as it sounds at a low speed."""

    low: float  # Hz
    high: float
    flutter: float  # how uneven it is
    flutter_rate: float  # Hz
    rings_at: tuple[float, ...] = ()  # Hz
    seconds: float = 2


RUSHES = {
    "wind": Rush(120, 420, 0.25, 1.2, rings_at=(330,), seconds=5),
    "ground": Rush(500, 2000, 0.25, 25),
    "ice": Rush(2400, 4800, 0.1, 10, rings_at=(2640, 3520)),
    "soft": Rush(160, 750, 0.6, 45),
    "wood": Rush(200, 1100, 0.5, 16, rings_at=(220, 392, 587)),
    "track": Rush(300, 2200, 0.15, 30, rings_at=(440, 880, 1320, 1980)),
}
PACES = {"slow": 1, "fast": 2}  # times every frequency


def rush_loop(rush, pace):
    """A loop of one of `RUSHES`, at one of `PACES`."""
    t = times(rush.seconds)

    def resonance(hertz):
        return 1 + sum(5 / (1 + (40 * (hertz / (pace * f) - 1)) ** 2) for f in rush.rings_at)

    hiss = filtered(noise(t, pace * rush.low, pace * rush.high, seed=pace), resonance)
    rate = pace * rush.flutter_rate
    hiss *= 1 + rush.flutter * np.tanh(noise(t, rate / 2, rate, order=4, seed=pace + 2))
    hiss = filtered(hiss, band(40, 11000, 4))
    return np.round(hiss * _LOUDNESS / loudness(hiss) / _STEP) * _STEP


def chime():
    """Three quick bells, rising."""
    bells = [celesta(frequency(pitch_of(note)), 1) for note in ("a5", "e6", "a6")]
    gap = round(0.045 * RATE)
    sound = sum(np.pad(bell, (n * gap, (2 - n) * gap)) for n, bell in enumerate(bells))
    t = times(0.9)
    sound = sound[: len(t)] * (1 - t / t[-1]) ** 2
    return 0.9 * sound / abs(sound).max()

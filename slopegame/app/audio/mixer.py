"""The mixer, which adds up the effects, the ambience and the music.

The game only says what it wants to hear. The speaker's thread does the rest, and holds the GIL
while it adds. So the arithmetic is chains of `map`, which run no Python for each sample, and loops
are decoded by miniaudio, which lets the GIL go.
"""

import logging
from array import array
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, chain, islice, repeat
from math import copysign, inf, tanh
from operator import add, mul
from pathlib import Path
from threading import Lock

import miniaudio

from slopegame.movement.body import approach

RATE = 44100  # frames a second
CHANNELS = 2  # samples to a frame: left, then right
MAX_VOICES = 16  # one more takes the place of the oldest
OVERLAP = 256  # frames by which a loop's file is longer than the loop
KNEE = 0.8  # a louder sample is rounded off, so that none reaches 1

Voice = Iterator[float]  # samples from -1 to 1, on one channel. It sounds until it ends

_READ = 16384  # frames that are decoded at a time


@dataclass
class _Fader:
    """A loop that is playing, and how far it is turned up."""

    samples: Iterator[float]
    gain: float = 0.0


class Loops:
    """Files that play round and round, each fading towards the gain that was last asked of it."""

    def __init__(self, channels: int, fade: float, hold: float = inf):
        """A fade from 0 to 1 takes `fade` seconds. What is asked for lapses after `hold`."""
        self.volume = 1.0
        self._channels, self._fade, self._hold = channels, fade * RATE, hold * RATE
        self._faders: dict[Path, _Fader] = {}  # only the speaker's thread touches these
        self.ask({})

    def ask(self, gains: Mapping[Path, float]) -> None:
        """Fade to these loops, and fade all others out. One that is playing carries on."""
        self.asked, self._frames_left = gains, self._hold

    def take(self, frames: int, volume: float) -> list[Iterable[float]]:
        """The next frames of each loop that can be heard. One that is turned off waits."""
        asked = self.asked if self._frames_left > 0 else {}
        self._frames_left -= frames
        self._faders = {p: f for p, f in self._faders.items() if f.gain or p in asked}
        for path in asked.keys() - self._faders.keys():
            self._faders[path] = _Fader(chain.from_iterable(looped(path, self._channels)))
        parts: list[Iterable[float]] = []
        for path, fader in self._faders.items():
            before, target = fader.gain, asked.get(path, 0.0) * self.volume * volume
            fader.gain = approach(before, target, frames / self._fade)
            if before or fader.gain:
                gains = _ramp(before, fader.gain, frames * self._channels)
                parts.append(map(mul, gains, fader.samples))
        return parts


def looped(path: Path, channels: int) -> Iterator[Iterable[float]]:
    """A loop's samples, in blocks, for ever. If it can't be read, the other sounds play on.

    The file ends with its first `OVERLAP` frames again, and the two copies are crossfaded. A lossy
    codec gets the ends slightly wrong, so they would click if they were only joined.
    """
    count, held = OVERLAP * channels, array("f")  # the last samples read, which may be the end
    try:
        while True:
            blocks = miniaudio.stream_file(
                str(path), miniaudio.SampleFormat.FLOAT32, channels, RATE, _READ
            )
            if len(start := next(blocks, array("f"))) <= count:
                raise miniaudio.DecodeError("it is too short")
            for n, old in enumerate(held):
                start[n] = old + (start[n] - old) * n / count
            held = start
            for block in blocks:
                yield held[:-count]
                held = held[-count:] + block
            yield held[:-count]
            held = held[-count:]
    except (OSError, miniaudio.MiniaudioError):
        logging.getLogger(__name__).warning("%s is missing or damaged, so it isn't played", path)
        yield repeat(0.0)


def _ramp(start: float, end: float, count: int) -> Iterator[float]:
    """A gain for each sample. One that changed in a step would click."""
    if start == end:
        return repeat(start, count)
    return accumulate(repeat((end - start) / count, count - 1), initial=start)


class Mixer:
    """Adds up the sounds that are playing. The game asks for them, and the speaker takes them."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.music = Loops(CHANNELS, fade=1.0)
        # It must be asked for on every tick, so whatever stops the ticks stops it too.
        self.ambience = Loops(1, fade=0.12, hold=0.15)
        self._voices: deque[Voice] = deque(maxlen=MAX_VOICES)
        self._lock = Lock()  # never held while mixing, so that `add` doesn't wait

    def add(self, voice: Voice) -> None:
        with self._lock:
            self._voices.append(voice)

    def clear(self) -> None:
        """Drop the voices. The loops stay."""
        with self._lock:
            self._voices.clear()

    def take(self, frames: int) -> "array[float]":
        """The next frames."""
        volume = self.volume
        centre = self.ambience.take(frames, volume)
        if voices := self._take_voices(frames):
            centre.append(map(mul, repeat(volume), _sum(voices)))
        parts = self.music.take(frames, volume)
        if centre:
            both = [0.0] * (frames * CHANNELS)
            both[::2] = both[1::2] = list(_sum(centre))
            parts.append(both)
        if not parts:
            return array("f", [0.0]) * (frames * CHANNELS)
        mixed = list(_sum(parts))
        if max(mixed, default=0) > KNEE or min(mixed, default=0) < -KNEE:
            mixed = [x if -KNEE <= x <= KNEE else _round_off(x) for x in mixed]
        return array("f", mixed)

    def _take_voices(self, frames: int) -> list[Iterable[float]]:
        with self._lock:
            voices = list(self._voices)
        parts = [list(islice(voice, frames)) for voice in voices]
        ended = [voice for voice, part in zip(voices, parts, strict=True) if len(part) < frames]
        with self._lock:
            self._voices = deque((v for v in self._voices if v not in ended), MAX_VOICES)
        return [part + [0.0] * (frames - len(part)) for part in parts]


def _sum(parts: list[Iterable[float]]) -> Iterable[float]:
    total = parts[0]
    for part in parts[1:]:
        total = map(add, total, part)
    return total


def _round_off(sample: float) -> float:
    """A soft clip, which is far less harsh than cutting the wave's top off."""
    room = 0.99 - KNEE
    return copysign(KNEE + room * tanh((abs(sample) - KNEE) / room), sample)

"""The mixer, which adds up all that is sounding into one signal."""

from array import array
from collections import deque
from collections.abc import Iterator
from itertools import islice, zip_longest
from threading import Lock

RATE = 44100  # samples a second, on one channel
MOST_VOICES = 16  # one more takes the place of the oldest

Voice = Iterator[float]  # samples from -1 to 1. It sounds until it ends, so a loop never does


class Mixer:
    """The game adds voices, and the speaker's thread takes the samples."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._voices: deque[Voice] = deque(maxlen=MOST_VOICES)
        self._lock = Lock()  # never held while mixing, so that `add` doesn't wait

    def add(self, voice: Voice) -> None:
        with self._lock:
            self._voices.append(voice)

    def clear(self) -> None:
        with self._lock:
            self._voices.clear()

    def take(self, count: int) -> "array[float]":
        """The next `count` samples."""
        with self._lock:
            voices = list(self._voices)
        if not voices:
            return array("f", [0.0]) * count
        parts = [list(islice(voice, count)) for voice in voices]
        ended = [voice for voice, part in zip(voices, parts, strict=True) if len(part) < count]
        with self._lock:
            self._voices = deque((v for v in self._voices if v not in ended), MOST_VOICES)
        volume = self.volume
        mixed = [sum(each) * volume for each in zip_longest([0.0] * count, *parts, fillvalue=0.0)]
        return array("f", [-1.0 if x < -1 else 1.0 if x > 1 else x for x in mixed])

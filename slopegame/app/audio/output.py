"""Sound output: the one stream that carries the mixer's samples to the system.

pyglet's players aren't used. On PulseAudio each of them opens a stream while the frame waits, and
the stream of a short sound never starts and never closes.
"""

from array import array
from collections.abc import Generator
from contextlib import suppress
from ctypes import CDLL
from functools import cache
from pathlib import Path
from threading import Event, Thread, current_thread

import miniaudio
from miniaudio import Backend

from slopegame.app.audio.mixer import CHANNELS, RATE, Mixer

_BUFFER = 50  # ms. With less, a busy frame keeps the mixer waiting for so long that gaps are heard
_LOOK_EVERY = 1.0  # seconds, for a stream that has stopped or a server that has come
_SERVERS = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO]
SOUND_CARDS = Path("/dev/snd")  # Linux has this folder only if it has a card


class Speaker:
    """Keeps a stream open, on a thread of its own. With no device, it tries again each second.

    Sound servers are tried first. On Linux the card itself is tried next, through ALSA, unless a
    server has already played for us.
    """

    def __init__(self, mixer: Mixer):
        self._mixer = mixer
        self._asked = False  # for samples, since the last look
        self._may_use_alsa = True
        self._closing = Event()
        self._thread = Thread(target=self._keep_open, name="speaker", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if current_thread() is not self._thread:  # the garbage collector may call from any thread
            self._thread.join(_LOOK_EVERY)  # a server that hangs mustn't keep the game from ending

    def _keep_open(self) -> None:
        while True:
            backends = _SERVERS
            if self._may_use_alsa and SOUND_CARDS.exists():
                _silence_alsa()
                backends = [*_SERVERS, Backend.ALSA]
            with suppress(miniaudio.MiniaudioError):
                self._stream(backends)
            if self._closing.wait(_LOOK_EVERY):
                return
            self._mixer.clear()  # what was played to nobody would all come at once

    def _stream(self, backends: list[Backend]) -> None:
        """Play until the device stops asking for samples, or the speaker is closed."""
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=CHANNELS,
            sample_rate=RATE,
            buffersize_msec=_BUFFER,
            backends=backends,
            app_name="slopegame",
        ) as device:
            if device.backend != "ALSA":
                self._may_use_alsa = False  # it would take the card from a server that restarts
            samples = self._samples()
            next(samples)
            device.start(samples)
            missed = 0  # looks in a row; a sink that was asleep takes up to 2 s to ask
            while missed < 3 and not self._closing.wait(_LOOK_EVERY):
                missed, self._asked = 0 if self._asked else missed + 1, False

    def _samples(self) -> Generator["array[float]", int, None]:
        count = 0
        while True:
            count = yield self._mixer.take(count)
            self._asked = True


@cache
def _silence_alsa() -> None:
    """Stop ALSA's library from printing its errors, which it would do at every try.

    Its handler becomes a C function with no effect. One in Python could be called as Python ends.
    """
    with suppress(OSError):  # the library is not installed
        CDLL("libasound.so.2").snd_lib_error_set_handler(CDLL(None).getpid)

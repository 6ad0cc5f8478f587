"""The game's one stream to the system's sound, opened and kept open by a thread of its own.

pyglet's players aren't used. On PulseAudio each opens a stream while the frame waits, and one
with a short sound never starts and never closes.
"""

import atexit
from array import array
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import miniaudio
from miniaudio import Backend

from slopegame.app.mixer import RATE, Mixer

_BUFFER = 50  # ms. With less, a busy frame keeps the mixer waiting for so long that gaps are heard
_LOOK_EVERY = 1.0  # seconds, for a stream that has stopped or a server that has come
_SERVERS = [Backend.WASAPI, Backend.COREAUDIO, Backend.PULSEAUDIO]


class Speaker:
    """With no device the game is silent, until there is one."""

    def __init__(self, mixer: Mixer):
        self._mixer = mixer
        self._asked = False  # for samples, since the last look
        self._closing = Event()
        self._thread = Thread(target=self._keep_open, name="speaker", daemon=True)
        self._thread.start()
        atexit.register(self.close)

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_LOOK_EVERY)  # a server that hangs mustn't keep the game from ending

    def _keep_open(self) -> None:
        # ALSA is for a computer with no server. It prints pages where there is no card, and
        # on a later try it would take the card from a server that is restarting.
        backends = [*_SERVERS, Backend.ALSA] if Path("/dev/snd").exists() else _SERVERS
        while True:
            with suppress(miniaudio.MiniaudioError):
                self._stream(backends)
            if self._closing.wait(_LOOK_EVERY):
                return
            backends = _SERVERS
            self._mixer.clear()  # what was played to nobody would all come at once

    def _stream(self, backends: list[Backend]) -> None:
        """Play until the device stops asking for samples, or the speaker is closed."""
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER,
            backends=backends,
            app_name="slopegame",
        ) as device:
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

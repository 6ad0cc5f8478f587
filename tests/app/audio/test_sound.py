"""The sounds, as a real PulseAudio server hears them."""

import os
import signal
import subprocess
import sys
import threading
import wave
from contextlib import ExitStack, closing, nullcontext
from tempfile import TemporaryDirectory

import miniaudio
import numpy as np
import pytest

from slopegame.app.audio import output
from slopegame.app.audio.sounds import SOUNDS, path_of
from tests.app.desktop import PATIENCE, wait_until

RATE = 44100
PIECE = 2048  # samples that are looked for at a time, so that a gap on a busy computer does no harm
GAME = """
import sys
from slopegame.app.system import load_graphics
load_graphics(off_screen=True)
from slopegame.app.audio.sounds import Sounds
sounds = Sounds()
for line in sys.stdin:
    sounds.play(line.split())
    print("played", flush=True)
"""


class Pulse(ExitStack):
    """A server on a socket of its own, with a null sink, a recorder and a game."""

    def __init__(self):
        super().__init__()
        self.folder = self.enter_context(TemporaryDirectory())  # a socket's path must be short
        self.environment = {
            **os.environ,
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"), self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/no-bus",
        }

    def start_server(self):
        self.server = self.spawn(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"),
            *("-L", f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1"),
            *("-L", f"module-null-sink sink_name=room rate={RATE} channels=1 format=float32le"),
        )
        wait_until(lambda: self.listed("sinks"), "the sound server")
        with open(f"{self.folder}/heard", "wb") as heard:  # noqa: PTH123
            form = ("--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=20")
            self.spawn("parec", "--raw", "--device=room.monitor", *form, stdout=heard)
        wait_until(lambda: self.listed("source-outputs"), "the recorder")

    def start_game(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.game = self.spawn(sys.executable, "-c", GAME, text=True, **pipes)
        os.set_blocking(self.game.stdout.fileno(), False)
        self.play()

    def play(self, *events):
        print(*events, file=self.game.stdin, flush=True)
        wait_until(self.game.stdout.readline, "`play` to return")

    def quit(self):
        self.game.stdin.close()
        return self.game.wait(PATIENCE), self.game.stderr.read()

    def listed(self, kind):
        command = ["pactl", "list", "short", kind]
        return subprocess.run(
            command, env=self.environment, capture_output=True
        ).stdout.splitlines()

    def recording(self):
        return np.fromfile(f"{self.folder}/heard", np.float32).astype(float)

    def spawn(self, *command, **options):
        options.setdefault("stderr", subprocess.DEVNULL)
        process = self.enter_context(subprocess.Popen(command, env=self.environment, **options))
        self.callback(process.kill)
        return process


@pytest.fixture
def pulse(own_folders):
    with Pulse() as pulse:
        yield pulse


def clip_of(event):
    """The samples that should be heard, read without the game's decoder."""
    name, volume = SOUNDS[event]
    with wave.open(str(path_of(name))) as file:
        frames = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        mono = frames.reshape(-1, file.getnchannels()).mean(axis=1) / 2**15
        times = np.arange(0, len(mono), file.getframerate() / RATE)
    return volume * np.interp(times, np.arange(len(mono)), mono)


def is_heard(event, recording):
    """Whether one of its loudest pieces is there, in shape and in loudness."""
    clip, size = clip_of(event), 1 << len(recording).bit_length()
    pieces = [clip[n : n + PIECE] for n in range(0, len(clip) - PIECE, PIECE // 2)]
    if len(recording) < PIECE:
        return False
    energy = np.cumsum(np.append(0, recording**2))
    energy, spectrum = energy[PIECE:] - energy[:-PIECE], np.fft.rfft(recording, size)
    for piece in sorted(pieces, key=lambda each: -each @ each)[:4]:
        alike = np.fft.irfft(spectrum * np.fft.rfft(piece, size).conj())[: len(energy)]
        if min(energy - 2 * alike + piece @ piece) < 0.05 * piece @ piece:
            return True
    return False


def test_every_sound_is_heard_and_there_is_one_stream(pulse):
    pulse.start_server()
    pulse.start_game()
    assert not any(is_heard(event, pulse.recording()) for event in SOUNDS)
    for event in SOUNDS:
        start = len(pulse.recording())
        pulse.play(event)
        wait_until(lambda e=event, n=start: is_heard(e, pulse.recording()[n:]), event)
        wait_until(lambda: not pulse.recording()[-PIECE:].any(), f"the end of {event}")
    for _ in range(3):
        pulse.play(*["jump", "coin"] * 50)
    assert len(pulse.listed("sink-inputs")) == 1
    assert pulse.quit() == (0, "")


def test_a_server_that_hangs_holds_up_neither_the_start_nor_a_sound_nor_the_end(pulse):
    pulse.start_server()
    pulse.server.send_signal(signal.SIGSTOP)
    pulse.start_game()
    pulse.play(*SOUNDS)
    # A client that waits for the server gives up after 30 s, and would then have no connection.
    pulse.server.send_signal(signal.SIGCONT)
    wait_until(lambda: pulse.listed("sink-inputs") and pulse.recording().any(), "the sounds")
    pulse.server.send_signal(signal.SIGSTOP)
    pulse.play(*SOUNDS)
    assert pulse.quit() == (0, "")


def test_a_server_that_is_absent_or_lost_is_no_error_and_is_used_once_it_is_back(pulse):
    pulse.start_game()
    for _ in range(2):
        pulse.play("explode")
        pulse.start_server()
        wait_until(lambda: pulse.listed("sink-inputs"), "the game's stream")
        pulse.play("jump")
        wait_until(lambda: is_heard("jump", pulse.recording()), "the jump")
        assert not is_heard("explode", pulse.recording())
        pulse.server.kill()
        pulse.server.wait()
    pulse.play(*SOUNDS)
    assert pulse.quit() == (0, "")


@pytest.mark.parametrize(("first", "alsa_again"), [(None, True), ("PulseAudio", False)])
def test_a_busy_card_is_tried_again_but_is_not_taken_from_a_server_that_has_played(
    monkeypatch, tmp_path, first, alsa_again
):
    tries = []

    class Device(nullcontext):
        """The first opens through `first`, if that is given. None of them plays."""

        def __init__(self, *_, backends, **__):
            if threading.current_thread() not in others:
                tries.append(miniaudio.Backend.ALSA in backends)
            if threading.current_thread() in others or not first or len(tries) > 1:
                raise miniaudio.MiniaudioError("busy")
            super().__init__(self)
            self.backend = first

        def start(self, samples):
            raise miniaudio.MiniaudioError("lost")

    others = set(threading.enumerate())  # the speakers of earlier tests
    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    monkeypatch.setattr(output, "SOUND_CARDS", tmp_path)
    with closing(output.Speaker(output.Mixer())):
        wait_until(lambda: len(tries) > 1, "a second try")
    assert tries[:2] == [True, alsa_again]

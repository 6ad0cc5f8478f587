"""The mixer's samples, with no device."""

import wave
from itertools import cycle, repeat

import numpy as np
import pytest

from slopegame.app.audio.mixer import MAX_VOICES, OVERLAP, RATE, Mixer

BLOCK = RATE // 20


def hear(mixer, seconds):
    """The left channel, taken a block at a time as the speaker does."""
    return np.concatenate([mixer.take(BLOCK)[::2] for _ in range(round(20 * seconds))])


@pytest.fixture
def loop_of(tmp_path):
    def write(name, samples, error=0):
        samples = np.append(samples, np.add(samples[:OVERLAP], error))
        with wave.open(str(tmp_path / name), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(np.multiply(samples, 2**15)).astype("<i2").tobytes())
        return tmp_path / name

    return write


def test_voices_add_up_on_both_channels_and_each_lasts_until_it_ends():
    mixer = Mixer()
    mixer.add(cycle([0.25, -0.25]))
    mixer.add(iter([0.5, -0.5, 0.125]))
    assert list(mixer.take(4)) == [0.75, 0.75, -0.75, -0.75, 0.375, 0.375, -0.25, -0.25]
    mixer.volume = 0.5
    assert list(mixer.take(2)) == [0.125, 0.125, -0.125, -0.125]


def test_a_mix_that_is_too_loud_is_rounded_off_and_not_cut():
    mixer = Mixer()
    mixer.add(iter(np.linspace(-1.2, 1.2, BLOCK)))
    steps = np.diff(hear(mixer, 0.05))
    assert 0 < steps.min() < steps.max() < 1.01 * 2.4 / BLOCK
    for _ in range(MAX_VOICES):
        mixer.add(repeat(1.0))
    assert 0.9 < hear(mixer, 0.05).max() < 1


def test_a_loop_loses_and_repeats_no_sample_even_when_it_is_asked_for_again(loop_of):
    mixer, saw = Mixer(), np.arange(20_001) / 2**15
    path = loop_of("saw.wav", saw)
    mixer.music.ask({path: 1})
    hear(mixer, 1.1)
    mixer.music.ask({path: 1})
    assert np.array_equal(hear(mixer, 1), saw[(22 * BLOCK + np.arange(RATE)) % len(saw)])


def test_a_loop_whose_ends_a_codec_has_got_wrong_does_not_click(loop_of):
    mixer = Mixer()
    mixer.music.ask({loop_of("drift.wav", np.linspace(0.4, 0.5, 5000), error=0.1): 1})
    assert abs(np.diff(hear(mixer, 1.3))).max() < 0.001


def test_pieces_and_volumes_change_by_fading(loop_of):
    mixer, heard = Mixer(), []
    for name, level in (("up.wav", 0.5), ("down.wav", -0.5)):
        mixer.music.ask({loop_of(name, [level] * 5000): 1})
        heard.append(hear(mixer, 1.1))
    mixer.music.volume = 0.5
    heard.append(hear(mixer, 0.6))
    mixer.volume = 0
    heard.append(hear(mixer, 0.6))
    assert [each[-1] for each in heard] == [0.5, -0.5, -0.25, 0]
    assert abs(np.diff(np.concatenate([[0], *heard]))).max() < 1.1 / RATE


def test_a_piece_that_has_faded_out_starts_from_its_beginning_next_time(loop_of):
    mixer, path = Mixer(), loop_of("saw.wav", np.arange(30_001) / 2**16)
    mixer.music.ask({path: 1})
    first = hear(mixer, 0.2)
    mixer.music.ask({})
    hear(mixer, 0.4)
    mixer.music.ask({path: 1})
    assert first.any() and np.array_equal(hear(mixer, 0.2), first)


@pytest.mark.parametrize("fault", ["missing", "damaged", "empty"])
def test_a_bad_file_is_named_once_and_the_rest_plays_on(loop_of, caplog, fault):
    mixer, path = Mixer(), loop_of("bad.wav", [])
    if fault == "missing":
        path.unlink()
    elif fault == "damaged":
        path.write_bytes(b"OggS" * 99)
    mixer.music.ask({path: 1})
    mixer.add(repeat(0.25))
    assert list(hear(mixer, 0.2)) == [0.25] * 4 * BLOCK
    assert caplog.text.count("bad.wav is missing or damaged") == 1

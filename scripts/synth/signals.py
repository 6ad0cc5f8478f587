"""Signals: the oscillators, envelopes and filters that sounds are built from, as numpy arrays."""

import numpy as np

from slopegame.app.audio.mixer import RATE

_HIGHEST = 12000  # Hz; partials above this are left out, so nothing aliases


def frequency(pitch):
    """In Hz, from MIDI's number for a note."""
    return 440 * 2 ** ((pitch - 69) / 12)


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def envelope(t, attack, release):
    """Rises from 0 as `t` begins, and falls to 0 as it ends, so that a note never clicks."""
    return np.minimum(t / attack, 1) * np.minimum((t[-1] - t) / release, 1) ** 2


def phase(t, hertz, vibrato=0.0):
    """An oscillator's angle. `vibrato` is in semitones, and sets in as the note is held."""
    depth = vibrato * np.clip((t - 0.15) / 0.3, 0, 1)
    return 2 * np.pi * np.cumsum(hertz * 2 ** (depth * np.sin(2 * np.pi * 5.5 * t) / 12)) / RATE


def harmonics(angle, hertz, strength, most=24):
    """A tone. `strength(n)` is that of its nth harmonic: a number, or one for each sample."""
    count = max(min(most, int(_HIGHEST / hertz)), 1)
    return sum(strength(n) * np.sin(n * angle) for n in range(1, count + 1))


def struck(t, hertz, modes):
    """A thing that rings. Each mode is a ratio to `hertz`, a strength, and seconds to decay."""
    return sum(
        strength * np.exp(-t / decay) * np.sin(2 * np.pi * ratio * hertz * t)
        for ratio, strength, decay in modes
        if ratio * hertz < _HIGHEST
    )


def filtered(samples, gain):
    """Filter a loop, whose end runs into its start. `gain` is a function of Hz."""
    count = samples.shape[-1]
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(samples) * gain(hertz), count)


def band(low, high, order=2):
    """The gain of a Butterworth band-pass filter."""
    return lambda f: ((1 + (low / f) ** (2 * order)) * (1 + (f / high) ** (2 * order))) ** -0.5


def noise(t, low, high, order=2, seed=0):
    """Noise between two frequencies. It loops, and its RMS is 1."""
    white = np.random.default_rng(seed).standard_normal(len(t))
    shaped = filtered(white, band(low, high, order))
    return shaped / shaped.std()


def loudness(samples):
    """The RMS of a sound while it sounds, weighted by frequency roughly as the ear does."""
    heard = filtered(samples, lambda f: band(90, 16000, 1)(f) * (1 + 0.6 / (1 + (1500 / f) ** 2)))
    power, window = np.atleast_2d(heard**2).mean(axis=0), int(0.4 * RATE)
    powers = np.add.reduceat(power, np.arange(0, len(power), window)) / window
    return np.sqrt(powers[powers > powers.max() / 30].mean())

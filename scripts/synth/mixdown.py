"""The mixdown: a piece's notes become one stereo loop.

Whatever still rings at the end (a note, an echo or the reverb) is wrapped round to the start, so
the loop has no seam.
"""

from functools import cache
from itertools import product
from random import Random

import numpy as np

from scripts.synth.instruments import DRUMS, INSTRUMENTS
from scripts.synth.signals import RATE, band, filtered, frequency, loudness, noise, times

LOUDNESS = 0.085  # of every piece, which leaves room for the game's sounds
_KNEE, _CEILING = 0.35, 0.55  # the few peaks above the first are rounded off below the second
_ECHO_BEATS = 0.75
_OFFBEAT = 0.85  # of the velocity, for a note between two beats


def mix_down(piece):
    """The samples of a piece: a row for the left, and one for the right."""
    score, dry, to_hall = piece.score, 0, 0
    for name in piece.notes:
        part, track = score.parts[name], play_part(piece, name)
        track *= 10 ** (part.level / 20) / loudness(track)
        turn = (part.pan + 1) * np.pi / 4
        dry += np.outer((np.cos(turn), np.sin(turn)), track)
        if part.echo:
            dry += _echoes(track, part.echo, round(_ECHO_BEATS * len(track) / piece.beats))
        to_hall += part.reverb * track
    mix = filtered(dry + reverb(to_hall, score.hall), band(30, 15000))
    mix *= LOUDNESS / loudness(mix)
    body, room = np.clip(mix, -_KNEE, _KNEE), _CEILING - _KNEE
    return body + room * np.tanh((mix - body) / room)


def play_part(piece, name):
    """The samples of one part, alone and dry."""
    score, dice = piece.score, Random(name)
    instrument, track = score.parts[name].instrument, np.zeros(frames_of(piece))
    beat = len(track) / RATE / piece.beats  # seconds

    @cache
    def sound_of(pitch, seconds):
        if pitch is None:
            return DRUMS[instrument]()
        return INSTRUMENTS[instrument](frequency(pitch), seconds)

    for note in piece.notes[name]:
        start, end = (_swung(each, score.swing) * beat for each in (note.start, note.end))
        sound = sound_of(note.pitch, round(end - start, 3))
        velocity = note.velocity * (_OFFBEAT if note.start % 1 else 1) * dice.uniform(0.9, 1)
        track[(round(start * RATE) + np.arange(len(sound))) % len(track)] += velocity * sound
    return track


def frames_of(piece):
    """A piece's length, rounded to one with small factors, whose FFT is many times faster.

    That bends the tempo a little, and leaves the pitch alone.
    """
    powers = product(range(26), range(12), range(8), range(6))
    lengths = (2**a * 3**b * 5**c * 7**d for a, b, c, d in powers)
    return min(lengths, key=lambda length: abs(length - piece.seconds * RATE))


def reverb(track, seconds):
    """A hall's answer to a loop, in stereo: the loop convolved with noise that dies away."""
    t, sides = times(seconds), []
    for seed in (1, 2):
        low, high = noise(t, 250, 2000, seed=seed), noise(t, 2000, 6000, seed=seed + 2)
        response = low * np.exp(-7 * t / seconds) + high * np.exp(-12 * t / seconds)
        response *= np.clip((t - 0.015) / 0.02, 0, 1)  # the walls are some way off
        gain = np.fft.rfft(response / np.linalg.norm(response), len(track)) / 3
        sides.append(np.fft.irfft(np.fft.rfft(track) * gain, len(track)))
    return np.array(sides)


def _echoes(track, strength, delay):
    """Dull repeats, from the left and the right in turn."""
    dull = strength * filtered(track, band(300, 3000, 1))
    first, second, third = (np.roll(dull, n * delay) / 2 ** (n - 1) for n in (1, 2, 3))
    return np.array([first + third, second])


def _swung(beat, swing):
    return beat // 1 + np.interp(beat % 1, (0, 0.5, 1), (0, 0.5 + swing / 2, 1))

"""The scores, the synthesiser, and the recordings that ship."""

import re
from array import array

import numpy as np
import pytest

from scripts.synth.effects import PACES, RUSHES
from scripts.synth.instruments import DRUMS, INSTRUMENTS
from scripts.synth.mixdown import frames_of, mix_down
from scripts.synth.score import ScoreError, pitch_class, read_piece, scale_of
from slopegame.app.audio.cues import COIN_SCALE
from slopegame.app.audio.mixer import RATE, looped
from slopegame.bundled import RESOURCES
from slopegame.game.level import THEMES
from tests.test_docs import blocks

MUSIC = RESOURCES / "music"
each_piece = pytest.mark.parametrize("name", ["title", *THEMES])


def played(path, channels, count):
    """So many frames of a loop, as the game plays it."""
    blocks, samples = looped(path, channels), array("f")
    while len(samples) < count * channels:
        samples += next(blocks)
    return np.frombuffer(samples, np.float32).reshape(-1, channels)[:count]


def has_click(frames, seam):
    """Whether the wave bends more sharply at the seam than anywhere within a millisecond."""
    bends = abs(np.diff(frames[seam - 44 : seam + 44], 2, axis=0)).max(axis=1)
    return bends[42:44].max() > 1.5 * np.delete(bends, (42, 43)).max()


def strength_of_each_pitch_class(samples):
    """From C to B, in the octaves of the tune and its chords."""
    spectrum = abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    heard = (hertz > 180) & (hertz < 1800)
    pitches = np.round(69 + 12 * np.log2(hertz[heard] / 440)).astype(int)
    return np.bincount(pitches % 12, spectrum[heard], 12)


@each_piece
def test_a_recording_is_of_its_score_and_is_level_with_no_gap_and_no_click(name):
    piece, path = read_piece(MUSIC / f"{name}.toml"), MUSIC / f"{name}.ogg"
    assert piece.score.digest.encode() in path.read_bytes(), "run scripts/make_sound.py"
    length = frames_of(piece)
    frames, again = np.split(played(path, 2, length + 2000), [length])
    assert length > 70 * RATE and np.array_equal(again[1000:], frames[1000:2000])
    assert not has_click(np.concatenate([frames[-50:], again]), 50)
    assert abs(frames).max() < 0.6 and 0.07 < frames.std() < 0.1
    quarter_seconds = frames[: len(frames) // 11025 * 11025].reshape(-1, 2 * 11025)
    assert quarter_seconds.std(axis=1).min() > 0.005

    # In nearly every bar, the strongest note that is heard is one that is written there.
    bars = np.array_split(frames[:, 0] + frames[:, 1], piece.beats // piece.score.beats)
    written = [set() for _ in bars]
    for note in (note for notes in piece.notes.values() for note in notes if note.pitch):
        written[int(note.start // piece.score.beats)].add(note.pitch % 12)
    strongest = [strength_of_each_pitch_class(bar[: 2**15]).argmax() for bar in bars]
    assert np.mean([a in b for a, b in zip(strongest, written, strict=True)]) > 0.97


@each_piece
def test_no_long_note_grates_on_its_chord_and_the_coins_are_in_the_key(name):
    piece = read_piece(MUSIC / f"{name}.toml")
    for part, notes in piece.notes.items():
        for note in notes:
            if note.pitch and note.end - note.start >= 1 and note.pitch % 12 != note.chord.bass:
                grates = (note.pitch - 1) % 12 in note.chord.tones
                assert note.pitch % 12 in note.chord.tones or not grates, (part, note)
    coins = {(pitch_class(note) + step) % 12 for note in "DG" for step in COIN_SCALE}
    assert coins <= scale_of(piece.score)


@pytest.mark.parametrize("name", RUSHES)
def test_the_loops_of_noise_have_no_click(name):
    length = round(RUSHES[name].seconds * RATE)
    for pace in PACES:
        frames = played(RESOURCES / "sounds" / f"{name}-{pace}.flac", 1, length + 50)
        assert np.array_equal(frames[length:], frames[:50]) and not has_click(frames, length)
        frames[length:] += 1
        assert has_click(frames, length)


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_an_instrument_is_in_tune_and_begins_and_ends_in_silence(name):
    samples = INSTRUMENTS[name](220, 0.3)
    peak = abs(np.fft.rfft(samples, RATE)).argmax()  # in Hz
    assert peak / 220 == pytest.approx(round(peak / 220), rel=0.006)
    assert samples[0] == samples[-1] == 0


def test_a_drum_begins_and_ends_in_silence():
    strokes = [play() for play in DRUMS.values()]
    assert all(each[0] == each[-1] == 0 and each.any() for each in strokes)


@pytest.fixture
def example(tmp_path):
    """Read CONTRIBUTING.md's piece, with some of its text replaced."""

    def read(old="", new=""):
        (text,) = blocks("CONTRIBUTING.md", "toml")
        assert old in text
        (tmp_path / "cave.toml").write_text(text.replace(old, new), encoding="utf-8")
        return read_piece(tmp_path / "cave.toml")

    return read


def test_the_notation_means_what_the_docs_say(example):
    notes = {part: [note[:4] for note in line] for part, line in example().notes.items()}
    assert notes["tune"][:3] == [(0, 1, 69, 1), (1, 1.5, 72, 1), (1.5, 3, 76, 1)]
    assert [note[2] for note in notes["bass"][:6]] == [33, 40, 41, 48, 38, 47]
    assert notes["pad"][:3] == [(0, 2, pitch, 1) for pitch in (57, 60, 64)]
    assert notes["kick"][:2] == [(0, 1, None, 1), (2, 3, None, 0.5)]
    assert notes["kick"][-1][0] == 30  # B has A's drums


def test_what_rings_at_the_end_of_a_mixdown_is_heard_at_its_start(example):
    left, _ = mix_down(example('tempo = 100\nform = "A B"', 'tempo = 300\nform = "B"'))
    assert abs(left[0] - left[-1]) < 3 * np.diff(left[-500:]).std()
    assert left[:20].std() > 0.001


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a4 - c5 e5 - - . .", "a4 - c5 e5 - - .", "section A, tune, bar 1: it has 7 steps"),
        ("c5 e5", "c#5 e5", "section A, tune, bar 1: c#5 is not in A minor"),
        ("c5 e5", "c e5", "'c' is not a note with its octave"),
        ("Am | F", "Am | D", "section A, chords: D is not in A minor"),
        ("Am | F", "Am | F13", "unknown kind of chord '13'"),
        ("x . o .", "x . o . | x . . . | x . . .", "3 bars don't go evenly"),
        ("x . o .", "x . c4 .", "unknown stroke 'c4'"),
        ('"flute"', '"kazoo"', "unknown instrument 'kazoo'"),
        ('"A B"', '"A C"', "unknown section 'C'"),
        ('like = "A"', 'like = "B"', "section B borrows from itself"),
        ("tempo = 100", "tempo = 0", "$.tempo"),
        ("[parts]", "[parts", "line 7"),
    ],
)
def test_a_mistake_in_a_score_is_named(example, old, new, message):
    with pytest.raises(ScoreError, match=f"^cave.toml: .*{re.escape(message)}"):
        example(old, new)

"""Scores: reading a piece of music from its TOML file. CONTRIBUTING.md describes the notation."""

import re
from hashlib import sha256
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from scripts.synth.instruments import DRUMS, INSTRUMENTS

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
MODES = {  # semitones above the tonic
    "major": (0, 2, 4, 5, 7, 9, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
}
QUALITIES = {  # semitones above the root
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "sus4": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
}
DEGREES = {  # which of a chord's tones, and how many octaves up
    **{"1": (0, 0), "3": (1, 0), "5": (2, 0), "7": (3, 0)},
    **{"8": (0, 1), "10": (1, 1), "12": (2, 1), "14": (3, 1), "15": (0, 2)},
}
STROKES = {"x": 1.0, "o": 0.5}  # a drum or a whole chord, loud and soft
HOLD, REST = "-", "."

_NAME = "[a-gA-G][#b]?"
_Share = Annotated[float, Meta(ge=0, le=1)]


class ScoreError(Exception):
    """A score can't be read. The message says where, and why."""


class Part(Struct, forbid_unknown_fields=True):
    """One player: an instrument, and its place in the mix."""

    instrument: str
    level: float = 0  # dB, against the other parts
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0
    reverb: _Share = 0.2
    echo: _Share = 0
    lowest: str = "g3"  # chords are built from this note up
    octave: int = 0  # by which written notes are moved


class Score(Struct, forbid_unknown_fields=True):
    """A piece, as it is written."""

    title: str
    key: str
    tempo: Annotated[float, Meta(ge=30, le=300)]  # beats a minute
    form: str  # the names of the sections, in the order of play
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]
    beats: Annotated[int, Meta(ge=1)] = 4  # to a bar
    swing: _Share = 0  # of a quaver, by which every second one is late
    accidentals: str = ""  # notes outside the key that are meant
    hall: Annotated[float, Meta(gt=0, le=10)] = 1.5  # seconds that the reverb lasts

    @property
    def digest(self):
        """A hash of all but the file's comments and layout. The recording is tagged with it."""
        return sha256(b" ".join(msgspec.json.encode(self).split())).hexdigest()[:16]


class Chord(NamedTuple):
    """A chord, as pitch classes: 0 is any C."""

    tones: tuple[int, ...]  # the root first
    bass: int

    def voicing(self, lowest):
        """Its pitches within an octave, so that chords follow each other by small steps."""
        tones = self.tones[-3:]  # a seventh chord leaves its root to the bass
        return sorted(_at_or_above(tone, lowest) for tone in tones)

    def pitch(self, degree, lowest):
        """The pitch of one of `DEGREES`. A triad's seventh is the octave."""
        (index, octaves), bass = DEGREES[degree], _at_or_above(self.bass, lowest)
        tone = (self.bass, *self.tones[1:], self.bass)[index]
        return _at_or_above(tone, bass + (index > 0)) + 12 * octaves


class Note(NamedTuple):
    """One note of one part. Times are in beats from the start of the piece."""

    start: float
    end: float
    pitch: int | None  # MIDI's number, in which 60 is middle C; None for a drum
    velocity: float
    chord: Chord  # that it starts over


class Piece(NamedTuple):
    """A score, with its repeats and chords written out as notes."""

    score: Score
    beats: int  # in all
    notes: dict[str, list[Note]]  # for each part

    @property
    def seconds(self):
        return self.beats * 60 / self.score.tempo


def read_piece(path):
    """Read a score, and check every bar's length and every note's place in the key."""
    try:
        return _write_out(msgspec.toml.decode(path.read_bytes(), type=Score))
    except (OSError, UnicodeError, msgspec.DecodeError, ScoreError) as error:
        raise ScoreError(f"{path.name}: {error}") from None


def pitch_class(name):
    """The number of a note such as `F#`, in any octave."""
    if not re.fullmatch(_NAME, name):
        raise ScoreError(f"{name!r} is not the name of a note, such as C, F# or Bb")
    return (LETTERS[name[0].lower()] + ACCIDENTALS[name[1:]]) % 12


def pitch_of(word):
    """MIDI's number for a note such as `f#5`."""
    if not re.fullmatch(f"{_NAME}[0-8]", word):
        raise ScoreError(f"{word!r} is not a note with its octave, such as c4, f#5 or bb3")
    return 12 * (int(word[-1]) + 1) + LETTERS[word[0].lower()] + ACCIDENTALS[word[1:-1]]


def scale_of(score):
    """The pitch classes of a score's key."""
    tonic, _, mode = score.key.partition(" ")
    return {(pitch_class(tonic) + step) % 12 for step in _look_up(MODES, mode, "mode")}


def _write_out(score):
    notes, start = {name: [] for name in score.parts}, 0
    for part in score.parts.values():
        _look_up(INSTRUMENTS | DRUMS, part.instrument, "instrument")
    for name in score.form.split():
        lines = _lines_of(score, name)
        chords = _chords(score, name, lines.pop("chords", ""))
        for part, line in lines.items():
            _look_up(score.parts, part, "part")
            notes[part] += _notes(score, name, part, line, chords, start)
        start += len(chords) * score.beats
    if not any(notes.values()):
        raise ScoreError("the sections of `form` have no notes")
    return Piece(score, start, {part: played for part, played in notes.items() if played})


def _lines_of(score, name, through=()):
    """A section's lines, with those that it borrows from other sections."""
    if name in through:
        raise ScoreError(f"section {name} borrows from itself")
    lines = dict(_look_up(score.sections, name, "section"))
    for part, line in lines.items():
        if borrowed := re.fullmatch(r"(\w+)\.(\w+)", line):
            section = _look_up(score.sections, borrowed[1], "section")
            lines[part] = _look_up(section, borrowed[2], f"line of section {borrowed[1]}")
    if "like" in lines:
        lines = _lines_of(score, lines.pop("like"), (*through, name)) | lines
    return lines


def _bars(line):
    return [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]


def _chords(score, section, line):
    """The chords of each bar, which share it equally."""
    try:
        if not _bars(line):
            raise ScoreError("there are none, and they give the section its length")
        return [[_chord(score, word) for word in bar] for bar in _bars(line)]
    except ScoreError as error:
        raise ScoreError(f"section {section}, chords: {error}") from None


def _chord(score, word):
    symbol, _, bass = word.partition("/")
    root = symbol[:2] if symbol[1:2] in ("#", "b") else symbol[:1]
    steps = _look_up(QUALITIES, symbol.removeprefix(root), "kind of chord")
    chord = Chord(tuple((pitch_class(root) + n) % 12 for n in steps), pitch_class(bass or root))
    _check_key(score, word, [*chord.tones, chord.bass])
    return chord


def _notes(score, section, part, line, chords, start):
    """The notes of one line, which repeats until its section ends."""
    bars, notes, held = _bars(line), [], []
    if not bars:
        return []
    if len(chords) % len(bars):
        cause = f"{len(bars)} bars don't go evenly into the section's {len(chords)}"
        raise ScoreError(f"section {section}, {part}: {cause}")
    for number, harmony in enumerate(chords):
        words = bars[number % len(bars)]
        try:
            if len(words) / score.beats not in (1, 2, 4):
                counts = f"{score.beats}, {2 * score.beats} or {4 * score.beats}"
                raise ScoreError(f"it has {len(words)} steps, and a bar has {counts}")
            for step, word in enumerate(words):
                begins, ends = (
                    start + (number + each / len(words)) * score.beats for each in (step, step + 1)
                )
                if word == HOLD:
                    held = [note._replace(end=ends) for note in held]
                    continue
                notes += held
                chord = harmony[step * len(harmony) // len(words)]
                pitches = _pitches(score, score.parts[part], word, chord)
                held = [Note(begins, ends, each, STROKES.get(word, 1), chord) for each in pitches]
        except ScoreError as error:
            place = f"section {section}, {part}, bar {number % len(bars) + 1}"
            raise ScoreError(f"{place}: {error}") from None
    return notes + held


def _pitches(score, part, word, chord):
    if word == REST:
        return []
    if part.instrument in DRUMS:
        _look_up(STROKES, word, "stroke")
        return [None]
    if word in STROKES:
        return chord.voicing(pitch_of(part.lowest))
    if word in DEGREES:
        return [chord.pitch(word, pitch_of(part.lowest))]
    _check_key(score, word, [pitch_of(word) % 12])
    return [pitch_of(word) + 12 * part.octave]


def _check_key(score, word, tones):
    if not {*tones} <= scale_of(score) | {*map(pitch_class, score.accidentals.split())}:
        raise ScoreError(f"{word} is not in {score.key}. If that is meant, add to `accidentals`")


def _at_or_above(tone, pitch):
    return pitch + (tone - pitch) % 12


def _look_up(table, name, kind):
    if name not in table:
        raise ScoreError(f"unknown {kind} {name!r}. There are: {', '.join(filter(None, table))}")
    return table[name]

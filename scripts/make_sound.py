"""Synthesise the music from its scores, and the effects.

python -m scripts.make_sound [NAME...]

A name is that of a score in resources/music, or `effects`. With none, everything is made.
"""

import sys

import numpy as np
import soundfile

from scripts.synth.effects import PACES, RUSHES, chime, rush_loop
from scripts.synth.mixdown import mix_down
from scripts.synth.score import ScoreError, read_piece
from slopegame.app.audio.mixer import OVERLAP, RATE
from slopegame.bundled import RESOURCES

MUSIC, EFFECTS = RESOURCES / "music", RESOURCES / "sounds"
COMPRESSION = 0.75  # Vorbis's quality 2.5


def with_overlap(loop):
    return np.concatenate([loop, loop[:OVERLAP]])


def make_piece(path):
    piece = read_piece(path)
    frames, recording = with_overlap(mix_down(piece).T), path.with_suffix(".ogg")
    with soundfile.SoundFile(recording, "w", RATE, 2, compression_level=COMPRESSION) as file:
        file.title, file.comment = piece.score.title, piece.score.digest
        for start in range(0, len(frames), RATE):  # libsndfile's stack overflows on a long write
            file.write(frames[start : start + RATE])
    print(f"{recording.name}: {piece.seconds:.0f} s, {recording.stat().st_size // 1000} KB")


def make_effects():
    soundfile.write(EFFECTS / "chime.wav", chime(), RATE)
    for name, rush in RUSHES.items():
        for pace, factor in PACES.items():
            loop = with_overlap(rush_loop(rush, factor))
            soundfile.write(EFFECTS / f"{name}-{pace}.flac", loop, RATE)


def main(names):
    for name in names or ["effects", *sorted(path.stem for path in MUSIC.glob("*.toml"))]:
        if name == "effects":
            make_effects()
        else:
            make_piece(MUSIC / f"{name}.toml")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except ScoreError as error:
        sys.exit(str(error))

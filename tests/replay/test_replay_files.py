from contextlib import suppress
from random import Random

import pytest

from slopegame import SlopeGameError
from slopegame.replay.playback import Playback
from slopegame.replay.reader import read_replay

# As it stands in docs/replays.md, less its hashes. Files of this version must always open.
VERSION_1 = """\
slopegame replay 1
level meadow
hash 0123456789abcdef
physics 1
controller modern
set run_speed=8
start 112,96
velocity 0,0
switch 2 classic
keys right:2 right+jump:1
states AAA
end 3 00000000
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.replay"


def test_version_1_opens_whole(file):
    file.write_text(VERSION_1)
    replay = read_replay(file)
    recording = replay.recording
    assert (replay.map.name, recording.physics, recording.tuning.run_speed) == ("meadow.txt", 1, 8)
    assert (recording.start, len(recording.keys), recording.switches) == (
        (112, 96),
        3,
        {2: "classic"},
    )


def test_cut_off_anywhere_it_is_refused(file):
    for length in range(len(VERSION_1) - 1):
        file.write_text(VERSION_1[:length])
        with pytest.raises(SlopeGameError):
            read_replay(file)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("replay 1", "replay 2", "a.replay:1:1: unknown replay version '2'"),
        ("slopegame replay 1", "P..", "this is no replay"),
        (VERSION_1, "####\n#PG#\n####", ":1:1: this is no replay"),
        ("switch 2", "switch 4", ":9:1: this switch comes after the replay's end"),
        ("switch 2", "switch 2 scan\nswitch 2", ":10:1: a second 'switch' line for 2"),
        ("speed=8", "speed=8\nset run_speed=9", ":7:1: a second 'set' line for run_speed"),
        ("level meadow", "level moon", ":2:1: there is no bundled level 'moon'"),
        ("level meadow", 'map "gone.txt"', "gone.txt: no such file"),
        ("level meadow", 'map "', ":2:1: this line is malformed"),
        ("physics 1\n", "", "has no 'physics' line"),
        ("physics 1", "physics 1\nphysics 1", ":5:1: a second 'physics' line"),
        ("physics 1", "physics 0", ":4:1: there is no physics 0"),
        ("physics 1", "physics 000", ":4:1: there is no physics 0"),
        ("modern", "best", ":5:1: unknown controller"),
        ("speed=8", "speed=nan", ":6:1: run_speed must be a number"),
        ("112,96", "112,5", "inside the ground"),
        ("right:2", "fly:2", ":10:1: unknown key 'fly'"),
        ("right:2", "right:999999999", "has keys for 1000000000 ticks"),
        ("end 3", "end 999999999", "too long"),
        ("states AAA\n", "", "states for 0"),
        ("end 3 00000000", "end 3 00000000\nkeys up:1", ":13:1: unexpected 'keys'"),
    ],
)
def test_a_malformed_replay_is_refused_with_its_place_and_cause(file, old, new, message):
    file.write_text(VERSION_1.replace(old, new))
    with pytest.raises(SlopeGameError) as error:
        Playback(file)
    assert message in str(error.value)


def test_no_damage_raises_anything_but_our_own_error(file):
    dice, played = Random(0), 0
    for _ in range(400):
        text = list(VERSION_1)
        for _ in range(dice.randint(1, 2)):
            text[dice.randrange(len(text))] = dice.choice('0-9e., \n"=:\0٣')
        file.write_text("".join(text), encoding="utf-8")
        with suppress(SlopeGameError):
            playback = Playback(file)
            while not playback.finished:
                playback.step()
            played += 1
    assert 0 < played < 200

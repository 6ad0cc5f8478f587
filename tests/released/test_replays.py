"""The replays of the first release verify as they are, under the physics that they name."""

from pathlib import Path

import pytest

from slopegame import World
from slopegame.loaders.load import bundled_levels
from slopegame.replay.playback import Playback
from slopegame.replay.recording import ALL_KEYS

REPLAYS = sorted((Path(__file__).parent / "replays").glob("*.replay"))


def test_all_of_them_are_kept():
    assert len(REPLAYS) == 64


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_a_released_replay_verifies(path):
    playback = Playback(path)
    while not playback.finished:
        playback.step()
    assert (playback.diverged_at, playback.changes()) == (None, [])
    assert playback.replay.recording.physics == 1
    assert playback.session.world.won


@pytest.mark.parametrize("name", [path.stem for path in REPLAYS if "." not in path.stem])
def test_a_released_level_loads_by_its_name_and_is_won_under_the_latest_physics_too(name):
    playback = Playback(bundled_levels()[name].with_suffix(".replay"))
    world = World(playback.level)
    events = {
        e for keys in playback.replay.recording.keys for e in world.step(ALL_KEYS[keys]).events
    }
    assert "goal" in events
    assert "die" not in events

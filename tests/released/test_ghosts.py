"""A best run that the first release saved keeps its ghost."""

import pytest

from slopegame import load_map
from slopegame.campaign.ghost import ghost_of
from slopegame.campaign.progress import Best
from slopegame.replay.file import map_hash, script_of
from slopegame.replay.reader import read_replay
from tests.released.test_replays import REPLAYS

# It jumps at the goal, so that under physics 2 its keys would win sooner.
(MEADOW,) = (read_replay(path) for path in REPLAYS if path.stem == "meadow")
TICKS = len(MEADOW.recording.keys)


def ghost(ticks=TICKS, keys=None):
    level = load_map("meadow")
    best = Best(ticks, keys or script_of(MEADOW.recording), f"{MEADOW.map_hash}-1")
    return ghost_of(best, level, f"{map_hash(level)}-2")


def test_it_wins_on_the_tick_that_was_saved():
    found = ghost()
    while not found.world.won:
        found.step()
    assert found.world.tick == TICKS


@pytest.mark.parametrize("wrong", [{"ticks": TICKS + 1}, {"keys": "left:2000"}, {"keys": "?"}])
def test_keys_that_do_not_win_in_that_time_make_no_ghost(wrong):
    assert ghost(**wrong) is None

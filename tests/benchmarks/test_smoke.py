"""The benchmark runs. Its times are not judged here."""

import subprocess
import sys
from math import ceil

import pytest

from slopegame.replay.reader import read_replay
from tests.benchmarks.busiest_frame import TURN, measure
from tests.benchmarks.measuring import ROOT
from tests.campaigns import make_campaign


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_a_quick_run_prints_every_table_and_ours_keep_to_the_ground():
    command = [sys.executable, "-m", "tests.benchmarks", "--quick"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("## ") == 7
    for name in ("World", "PhysicsEngineSlopes"):
        assert f"`{name}` | 0%, 0% | 100%, 100% | 0.0, 0.0 | 0.0 | 0% |" in done.stdout
    assert "`PhysicsEnginePlatformer` | 0%" not in done.stdout


def test_every_frame_of_a_level_is_timed_among_some_of_the_peers(window, tmp_path):
    level = make_campaign(tmp_path / "maps") / "extra.txt"
    ours, peers = measure(window, level)
    ticks = len(read_replay(level.with_suffix(".replay")).recording.keys)
    assert len(ours) == ticks - 1 and len(peers) == ceil(len(ours) / TURN)

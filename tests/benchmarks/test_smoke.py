"""The benchmark runs. Its times are not judged here."""

import subprocess
import sys

import pytest

from tests.benchmarks.measuring import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")
def test_a_quick_run_prints_every_table_and_ours_keep_to_the_ground():
    command = [sys.executable, "-m", "tests.benchmarks", "--quick"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("## ") == 4
    for name in ("World", "PhysicsEngineSlopes"):
        assert f"`{name}` | 0%, 0% | 100%, 100% | 0.0, 0.0 | 0.0 | 0% |" in done.stdout
    assert "`PhysicsEnginePlatformer` | 0%" not in done.stdout

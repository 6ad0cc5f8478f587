"""What the set-up script does with a Python for which pymunk must be compiled."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# This Python, posing as the version in POSE. It stops where it would make an environment.
POSER = """
import os, sys
sys.version_info = tuple(map(int, os.environ["POSE"].split(".")))
sys.prefix = sys.base_prefix
if "venv" in sys.orig_argv:
    os._exit(42)
"""


def set_up(folder, version, compiler):
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "sitecustomize.py").write_text(POSER)
    posing = {"PYTHON": sys.executable, "PYTHONPATH": str(folder), "POSE": version, "CC": compiler}
    command = ["bash", "-ec", ". scripts/setup.sh; need_environment"]
    environment = {**os.environ, **posing}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("version", ["3.14", "3.15"])
def test_a_new_python_with_no_compiler_is_refused_with_the_reason(tmp_path, version):
    done = set_up(tmp_path, version, "no-such-cc")
    assert done.returncode == 2
    for words in (f"Python {version}", "pymunk", "C compiler (no-such-cc)", "PYTHON=python3.13"):
        assert words in done.stderr


def test_a_python_with_wheels_needs_no_compiler(tmp_path):
    assert set_up(tmp_path, "3.13", "no-such-cc").returncode == 42

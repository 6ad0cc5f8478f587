"""Setting up a checkout: the pinned versions, and a Python for which pymunk must be compiled."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib  # pytest installs it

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
    for name in ("pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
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


def test_the_constraints_are_plain_pins_that_cover_every_dependency():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == []
    pins = dict(line.split("==") for line in lines)
    assert len(pins) == len(lines)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for listed in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, listed):
            pin = pins.get(canonicalize_name(needed.name))
            assert pin and pin in needed.specifier, f"{needed}: run scripts/make_constraints.py"

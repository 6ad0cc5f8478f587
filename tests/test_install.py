"""An installed slopegame finds its maps and resources away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from slopegame.loaders.load import bundled_levels
from tests.pythons import VERSIONS, python_of

ROOT = Path(__file__).parent.parent
FIRST_LEVEL = next(iter(bundled_levels()))

pytestmark = pytest.mark.slow


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("slopegame", "maps", "resources"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "test"]):
        call("git", *arguments, cwd=folder)
    return folder


def check_install(python, requirement, folder, environment):
    """Install into a new environment of that Python, and there run and draw a level."""
    call(python, "-m", "venv", "--without-pip", folder / "venv")  # a copy of pip takes seconds
    tools = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = sys.executable, "-m", "pip", "--python", tools / "python"
    call(*pip, "install", "--no-compile", requirement)
    away = {"cwd": folder, "env": environment}
    assert "reached the goal" in call(tools / "slopegame", "--debug", **away)
    call(tools / "slopegame", "run", FIRST_LEVEL, "--keys=up:1", "--screenshot=a.png", **away)
    assert (folder / "a.png").stat().st_size > 10_000
    shutil.rmtree(folder / "venv")


def test_the_wheel_is_pure_python_and_works(repository, tmp_path, bare_environment):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, repository)
    (wheel,) = tmp_path.glob("slopegame-*-py3-none-any.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"slopegame"}
    check_install(sys.executable, wheel, tmp_path, bare_environment)


@pytest.mark.parametrize("version", VERSIONS)
def test_an_install_from_a_git_url_works(version, repository, tmp_path, bare_environment):
    check_install(python_of(version), f"git+{repository.as_uri()}", tmp_path, bare_environment)

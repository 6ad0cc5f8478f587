"""An installed slopegame finds its maps and resources away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from slopegame.loaders.load import bundled_levels
from tests.pythons import VERSIONS, python_of
from tests.test_docs import blocks

ROOT = Path(__file__).parent.parent
FIRST_LEVEL = next(iter(bundled_levels()))

pytestmark = pytest.mark.slow


RUN_EXAMPLES = """
import runpy, sys
sys.path.append(sys.argv[1])
import pygame, pyglet, pytest, slopegame
assert slopegame.__file__.startswith(sys.prefix)

def close(seconds):
    (window,) = pyglet.app.windows
    window.current_view.on_draw()
    print("drew a frame")
    window.dispatch_event("on_close")

for name in ("first.py", "flash_tutorial.py", "arcade_game.py"):
    pyglet.clock.schedule_once(close, 0)
    runpy.run_path(name, run_name="__main__")
pygame.display.flip = lambda: pygame.event.post(pygame.Event(pygame.QUIT))
runpy.run_path("pygame_dash.py", run_name="__main__")
runpy.run_path("gymnasium_env.py", run_name="__main__")
sys.exit(pytest.main(["test_levels.py"]))
"""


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
    """Install into a new environment of that Python, and there run and draw a level.

    Returns that environment's Python.
    """
    call(python, "-m", "venv", "--without-pip", folder / "venv")  # a copy of pip takes seconds
    tools = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = sys.executable, "-m", "pip", "--python", tools / "python"
    call(*pip, "install", "--no-compile", requirement)
    away = {"cwd": folder, "env": environment}
    assert "reached the goal" in call(tools / "slopegame", "--debug", **away)
    call(tools / "slopegame", "run", FIRST_LEVEL, "--keys=up:1", "--screenshot=a.png", **away)
    assert (folder / "a.png").stat().st_size > 10_000
    return tools / "python"


def check_examples(python, folder, environment):
    """Run copies of the examples, away from the checkout, with the slopegame of that Python."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    (folder / "examples/first.py").write_text(blocks("docs/your-own-game.md", "python")[0])
    environment = {k: v for k, v in environment.items() if k != "PYTHONPATH"}
    away = {"cwd": folder / "examples", "env": {**environment, "SDL_VIDEODRIVER": "dummy"}}
    # The extras come from the tests' own packages, which are searched last: installing is slow.
    screen = ("xvfb-run", "-a") if sys.platform == "linux" else ()
    output = call(*screen, python, "-c", RUN_EXAMPLES, sysconfig.get_path("purelib"), **away)
    assert "won in" in output and "3 passed" in output and output.count("drew a frame") == 3


def test_the_wheel_is_pure_python_and_works(repository, tmp_path, bare_environment):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, repository)
    (wheel,) = tmp_path.glob("slopegame-*-py3-none-any.whl")
    tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"slopegame"}
    python = check_install(sys.executable, wheel, tmp_path, bare_environment)
    check_examples(python, tmp_path, bare_environment)
    shutil.rmtree(tmp_path / "venv")


@pytest.mark.parametrize("version", [VERSIONS[0], VERSIONS[-1]])
def test_an_install_from_a_git_url_works_on_the_oldest_and_newest_python(
    version, repository, tmp_path, bare_environment
):
    check_install(python_of(version), f"git+{repository.as_uri()}", tmp_path, bare_environment)
    shutil.rmtree(tmp_path / "venv")

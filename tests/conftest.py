import os
import subprocess
import sys

import pytest

pytest.register_assert_rewrite("tests.scenes")
# Tests that draw in this process do so off screen. Those with a real window start their own.
os.environ["ARCADE_HEADLESS"] = "1"
# The user's sound server is left alone. Tests that listen start their own.
os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"


@pytest.fixture
def both_ways():
    from tests.scenes import run_both_ways

    return run_both_ways


@pytest.fixture(params=[2, 4, 8, 15])
def speed(request):
    return request.param


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """What the game saves by itself goes to the test's folder, and not to the user's."""
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))


@pytest.fixture
def bare_environment(own_folders):
    """The environment of a computer with no display."""
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "ARCADE_HEADLESS")}


@pytest.fixture
def slopegame(tmp_path, bare_environment):
    """Run the command in an empty folder, with no display. `before` is Python to run first."""

    def run(*arguments, before="", **options):
        program = f"{before}\nimport runpy; runpy.run_module('slopegame', run_name='__main__')"
        options = {"capture_output": True, "env": bare_environment, **options}
        command = [sys.executable, "-c", program, *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, text=True, timeout=120, **options)

    return run


@pytest.fixture(scope="session")
def window():
    from slopegame.app.system import load_graphics

    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    return new_window(visible=False)

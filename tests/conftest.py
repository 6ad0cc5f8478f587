"""The fixtures that all tests share, and the sample of the tests that `--quick` runs."""

import gc
import os
import subprocess
import sys

import pytest

pytest.register_assert_rewrite("tests.scenes")
# Tests that draw in this process do so off screen. Those with a real window start their own.
os.environ["ARCADE_HEADLESS"] = "1"
# The user's sound server is left alone. Tests that listen start their own.
os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"

QUICK_STRIDE = 6  # a quick run takes one in so many of each file's tests
# A virtual screen, a sound server, another Python, and the comparison of every technique.
SLOW_FIXTURES = {"desktop", "pulse", "version", "results"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run a sample of each file's tests")


def is_slow(test):
    """Whether a test is marked slow, is a benchmark, or starts something that takes seconds."""
    uses = set(test.fixturenames)
    starts_a_program = "bare_environment" in uses and "slopegame" not in uses
    is_marked = test.get_closest_marker("slow") is not None
    is_benchmark = test.path.parent.name == "benchmarks"
    return is_marked or is_benchmark or starts_a_program or bool(uses & SLOW_FIXTURES)


def pytest_collection_modifyitems(config, items):
    """For `--quick`, keep the last case of every sixth test in each file, slow ones apart."""
    if not config.getoption("quick"):
        return
    files = {}
    for test in items:
        if not is_slow(test):
            files.setdefault(test.path, {})[test.nodeid.partition("[")[0]] = test
    kept = [test for tests in files.values() for test in list(tests.values())[::QUICK_STRIDE]]
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = kept


def pytest_collection_finish():
    gc.freeze()  # or every full collection of garbage walks through all the tests and their imports


@pytest.fixture
def both_ways():
    """Play a drawn map and its mirror image. See `run_both_ways`."""
    from tests.scenes import run_both_ways

    return run_both_ways


@pytest.fixture(params=[2, 4, 8, 15])
def speed(request):
    """Running speeds in px a tick, from a stroll to nearly the fastest slide."""
    return request.param


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """What the game saves by itself goes to the test's folder, and not to the user's."""
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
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
    """One off-screen window, for all the tests that draw in this process."""
    from slopegame.app.system import load_graphics

    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    return new_window(visible=False)

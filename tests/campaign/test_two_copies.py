"""Two copies of the game, each a process of its own, save the same file."""

import multiprocessing
import os

import pytest

from slopegame.campaign.progress import Best, Progress
from slopegame.campaign.settings import PreferencesFile

FORK = multiprocessing.get_context("fork")


def finish(name, tell=print):
    progress = Progress(tell)
    progress.finish(name, Best(100), False, False)
    return progress


def paused_while_writing(save, seconds):
    """Start a copy that stops in the middle of `save`, for so long or until it is told to go on."""
    writing, go_on = FORK.Event(), FORK.Event()

    def copy():
        os.fsync = lambda _: (writing.set(), go_on.wait(seconds))
        save()

    child = FORK.Process(target=copy)
    child.start()
    assert writing.wait(60)
    return child, go_on


@pytest.mark.parametrize(
    ("first", "second", "both_kept"),
    [
        (
            lambda: finish("one"),
            lambda: finish("two"),
            lambda: "one" in Progress(print) and "two" in Progress(print),
        ),
        (
            lambda: PreferencesFile(print).change(volume=10),
            lambda: PreferencesFile(print).change(muted=True),
            lambda: PreferencesFile(print).current[:2] == (10, True),
        ),
    ],
    ids=["progress", "settings"],
)
def test_two_saves_at_once_are_both_kept(first, second, both_kept):
    child, go_on = paused_while_writing(first, 0.3)
    second()
    go_on.set()
    child.join()
    assert both_kept()


def test_a_copy_that_hangs_and_is_killed_only_delays_a_save():
    told = []
    child, _ = paused_while_writing(lambda: finish("one"), 60)
    try:
        progress = finish("two", lambda heading, detail: told.append(detail))
    finally:
        child.kill()
        child.join()
    progress.finish("three", Best(100), False, False)
    assert "two" in Progress(print) and "three" in Progress(print)
    assert len(told) == 1 and "locked by another copy" in told[0]

"""Small files that could cost much. The cost is counted in bytes or in calls."""

import sys
import tracemalloc
from itertools import islice

import pytest

from slopegame import Keys, World
from slopegame.replay.script import parse_script, ticks
from tests.scenes import level_of


def peak_bytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def python_calls(work):
    calls = []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(1))
    try:
        return work(), len(calls)
    finally:
        sys.setprofile(None)


def test_a_wide_platform_costs_only_the_columns_that_are_met():
    platforms = [f"@platform 0,3 {60 + n / 8},3 60,60 0,60 by=1,0\n" for n in range(20)]
    level = level_of("".join(platforms) + ".\n" * 62 + "P\n" + "#" * 70)
    state, peak = peak_bytes(lambda: World(level).step(Keys(right=True)))
    assert state.grounded
    assert peak < 20 * 50_000  # all the columns of one take 350,000 bytes


def test_platforms_of_one_outline_share_their_shape():
    level = level_of("@platform 0,1 2,1 by=1,0\n@platform 3,2 5,2 by=0,1\n.....\nP....")
    first, second = (platform.home for platform in level.platforms)
    assert first.shape is second.shape and first != second


@pytest.mark.parametrize("between", [" ", "\n"])
def test_an_item_of_a_key_script_costs_a_few_bytes(between):
    text = between.join(["right:1", "left+jump:2"] * 10_000)
    script, peak = peak_bytes(lambda: parse_script(text))
    jump = Keys(left=True, jump=True)
    assert list(islice(ticks(script), 29_997, None)) == [Keys(right=True), jump, jump]
    assert peak < 20_000 * 20


@pytest.mark.parametrize(("sky", "ground"), [(".....\n", "P...G\n#####"), ("0,0,0\n", "1,1,1")])
def test_a_row_of_a_tall_map_costs_little(sky, ground):
    rows = 20_000
    level, calls = python_calls(lambda: level_of(sky * rows + ground))
    assert level.start == (16, 32) and level.grid.rows > rows
    assert calls < 1.5 * rows
    assert peak_bytes(lambda: level_of(sky * rows + ground))[1] < 220 * rows

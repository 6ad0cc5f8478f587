"""On 45° hills the modern controller keeps its feet on the ground, at any speed, both ways."""

from itertools import pairwise

import pytest

from slopegame import Keys
from tests.scenes import mirrored_map, world_of

HILLS = r"""
    .........../\.................
    ........../##\....../#\.......
    P.../\.../####\/\../###\......
    ##############################
"""
CORNERS = [(0, 1), (4, 1), (5, 2), (6, 1), (9, 1), (12, 4), (15, 1), (16, 2), (17, 1), (19, 1)]
CORNERS += [(21, 3), (22, 3), (24, 1), (30, 1)]


def ground_at(x):
    """From the corners as written here, and not from the terrain."""
    (x0, y0), (x1, y1) = next((a, b) for a, b in pairwise(CORNERS) if x <= b[0] * 32)
    return 32 * y0 + (x - 32 * x0) * (y1 - y0) / (x1 - x0)


def test_a_runner_is_never_airborne_and_its_feet_are_on_the_ground(both_ways, speed):
    there = 1200 // speed + 10
    run = both_ways(HILLS, f"right:{there} left:{there}", run_speed=speed)
    assert max(state.x for state in run) == 950
    assert run.last.x == 10
    assert run.always_grounded
    assert max(abs(state.y - ground_at(state.x)) for state in run) < 1e-6


@pytest.mark.parametrize("way", ["right", "left"])
def test_a_jump_is_taken_on_every_tick_of_the_way(speed, way):
    # With no coyote time or buffer, so that neither can hide a tick in the air.
    drawing = HILLS if way == "right" else mirrored_map(HILLS)
    world = world_of(drawing, run_speed=speed, coyote_ticks=0, buffer_ticks=0)
    for _ in range(1200 // speed):
        world.step(Keys(**{way: True}))
        saved = world.snapshot()
        state = world.step(Keys(**{way: True}, jump=True))
        assert "jump" in state.events
        assert not state.grounded
        assert state.vy > 9
        assert state.y > ground_at(state.x if way == "right" else 960 - state.x)
        world.restore(saved)


@pytest.mark.parametrize("cells", [0, 1, 2, 5])
@pytest.mark.parametrize("uphill", [True, False])
def test_running_speed_along_the_ground_is_the_same_on_every_slope(both_ways, speed, cells, uphill):
    rows = ["." * (cells * n) + "/" * cells + "#" * (cells * (19 - n)) for n in range(19, -1, -1)]
    drawing = "\n".join([*rows, "#" * 20]) if cells else "#" * 40
    gradient = 1 / cells if cells else 0
    x = 50 if uphill else 600
    keys = "right:40" if uphill else "left:40"
    run = both_ways(drawing, keys, start=(x, 32 + x * gradient), run_speed=speed)
    travelled = abs(run.last.x - run[9].x) * (1 + gradient**2) ** 0.5
    assert travelled == pytest.approx(30 * speed, abs=1.5)
    assert run.speeds[-1] == pytest.approx(speed)

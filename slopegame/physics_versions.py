"""The versions of the simulation, and all that differs between them.

A replay is played under the version that it names, and everything else under `LATEST`. A change
that gives another state for the same map, tuning and keys needs a new version, and a flag here.
"""

from typing import NamedTuple


class PhysicsVersion(NamedTuple):
    """One version's number, and the rules that it has. Version 1 has none of them."""

    number: int
    goals_reach_up: bool = False  # a goal can't be jumped over
    ladders_fit_the_body: bool = False  # held by the whole body, and left at a plank at the foot
    crosses_bumps: bool = False  # a small step in ground that is walkable as a whole is no wall
    evens_out_stairs: bool = False  # a flight of stairs has one slope
    eases_ledges: bool = False  # beside a moving platform, a step turns into a ledge gradually
    empty_cells_are_air: bool = False  # in a number grid; without this, they are skipped
    reads_tile_arguments: bool = False  # a Tiled tile's properties grip, speed, belt and hurts


_FIRST = PhysicsVersion(1)
_SECOND = PhysicsVersion(
    2,
    goals_reach_up=True,
    ladders_fit_the_body=True,
    crosses_bumps=True,
    evens_out_stairs=True,
    eases_ledges=True,
    empty_cells_are_air=True,
    reads_tile_arguments=True,
)

PHYSICS_VERSIONS = {version.number: version for version in (_FIRST, _SECOND)}
LATEST = _SECOND
LAST_WITH_OTHER_GUESSES = 1  # the version of the last release that read Tiled maps otherwise

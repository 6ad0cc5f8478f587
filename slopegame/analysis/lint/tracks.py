"""The checks of tracks: can the hero get onto each one, and along it?"""

from collections.abc import Iterator
from itertools import groupby
from math import inf

from slopegame.game.level import Level, MapWarning
from slopegame.movement.ride import height_at
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.tracks import Rail, Stop, Track, ball_radius

_NEAR_MISS = 0.3  # tiles; an end that is higher above the ground than this is meant to be


def track_faults(level: Level, clearance: Clearance) -> Iterator[MapWarning]:
    """Tracks that the hero is too large for, is stopped on, or runs under by a few pixels."""
    for track in level.tracks:
        rail = Rail(track, clearance.body_shape)
        if not rail.stops:
            text = "a track bends too tightly for a hero of this size"
            yield MapWarning("blocked-track", text, track.points[0])
        elif stop := _blocked_stop(rail, clearance):
            yield _blocked(level, rail, stop, clearance)
        elif not track.is_closed:
            yield from _floating_ends(rail, clearance, _NEAR_MISS * level.grid.tile_height)


def _blocked_stop(rail: Rail, clearance: Clearance) -> Stop | None:
    """The middle of the first stretch of a rail where the hero doesn't fit.

    An end may run into the ground, as a wall's does into a ceiling. That is not blocked, unless it
    goes on for longer than the hero is large.
    """
    stops, allowed = rail.stops, 3 * ball_radius(clearance.body_shape)
    for is_blocked, found in groupby(stops, lambda stop: height_at(stop, clearance) is None):
        stretch = list(found)
        is_end = stretch[0] is stops[0] or stretch[-1] is stops[-1]
        if is_blocked and (rail.track.is_closed or not is_end or len(stretch) > allowed):
            return stretch[len(stretch) // 2]
    return None


def _blocked(level: Level, rail: Rail, stop: Stop, clearance: Clearance) -> MapWarning:
    """The warning for a rail that is blocked at a stop, with the likely cause."""
    half, text = clearance.body_shape.half_width, "solid ground blocks a track"
    if _is_backwards(rail.track, clearance):
        text = "a track's front faces into the ground. Reverse the order of its points"
    elif not half <= stop.x <= level.grid.width - half:
        text = "the map's side blocks a track"
    return MapWarning("blocked-track", text, stop[:2])


def _is_backwards(track: Track, clearance: Clearance) -> bool:
    """Whether a track, drawn from its other end, would lie on the ground and not be blocked."""
    rail = Rail(track._replace(points=track.points[::-1]), clearance.body_shape)
    floors = filter(rail.is_walkable, rail.stops)
    lies = any(_above_ground(stop, clearance) <= clearance.max_rise for stop in floors)
    return lies and not _blocked_stop(rail, clearance)


def _floating_ends(rail: Rail, clearance: Clearance, most: float) -> Iterator[MapWarning]:
    """Walkable ends that are too high to run onto, but by no more than `most` px."""
    for end in filter(rail.is_walkable, (rail.stops[0], rail.stops[-1])):
        if clearance.max_rise < (miss := _above_ground(end, clearance)) <= most:
            text = f"a track ends {miss:.2g} px above the ground, so a runner passes under it"
            yield MapWarning("floating-track", text, end[:2])


def _above_ground(stop: Stop, clearance: Clearance) -> float:
    """The height of a stop over the solid floor. Inside the ground, it has none."""
    gap = clearance.gap_near(int(stop.x), stop.y)
    return stop.y - gap[0] if gap else inf

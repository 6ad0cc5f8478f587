"""The check of tracks: does solid ground stand in a rider's way?"""

from collections.abc import Iterator
from itertools import groupby

from slopegame.game.level import Level, MapWarning
from slopegame.movement.ride import height_at
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.tracks import Rail, ball_radius


def blocked_tracks(level: Level, clearance: Clearance) -> Iterator[MapWarning]:
    """Tracks on which the hero is stopped by solid ground, or for which it is too large.

    An end may run into the ground, as a wall's does into a ceiling. That is not blocked, unless it
    goes on for longer than the hero is large.
    """
    allowed = 3 * ball_radius(clearance.body_shape)
    for track in level.tracks:
        stops = Rail(track, clearance.body_shape).stops
        if not stops:
            text = "a track bends too tightly for a hero of this size"
            yield MapWarning("blocked-track", text, track.points[0])
        for is_blocked, found in groupby(stops, lambda stop: height_at(stop, clearance) is None):
            stretch = list(found)
            is_end = stretch[0] is stops[0] or stretch[-1] is stops[-1]
            if is_blocked and (track.is_closed or not is_end or len(stretch) > allowed):
                middle = stretch[len(stretch) // 2]
                yield MapWarning("blocked-track", "solid ground blocks a track", middle[:2])
                break

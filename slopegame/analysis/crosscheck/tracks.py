"""pymunk's opinion of bodies on and near tracks.

The tracks are built again here, by sine and cosine, and share nothing with a rail's stops.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import atan2, ceil, cos, degrees, radians, remainder, sin, tan, tau

import pymunk
from pymunk import Vec2d

from slopegame.terrain.shapes import Point
from slopegame.terrain.tracks import Track

_DISTANCE_TOLERANCE = 1.5  # px; x is whole, and the ground may hold a rider up to a pixel off
_ANGLE_TOLERANCE = 2.0  # degrees
_CLEAR, _THROUGH = 2.0, 3.0  # px by which a ball is plainly in front of a track, and into it
_ANY = pymunk.ShapeFilter()


class TrackSpace:
    """A pymunk space of a level's tracks, with a segment for each degree of a bend."""

    def __init__(self, tracks: Sequence[Track]):
        self._space = pymunk.Space()
        self._end_legs: set[pymunk.Shape] = set()  # where a foot may be on the track itself
        self._track_of: dict[pymunk.Shape, Track] = {}
        self._fits = cache(Track.fits)
        for track in tracks:
            points = [*_outline(track)]
            segments = [
                pymunk.Segment(self._space.static_body, a, b, 0)
                for a, b in pairwise(points)
                if a.get_distance(b) > 1e-6
            ]
            self._space.add(*segments)
            self._end_legs.update(s for s in (segments[0], segments[-1]) if s.a.y != s.b.y)
            self._track_of.update(dict.fromkeys(segments, track))

    def carries(self, foot: Point, angle: float, ball: float) -> bool:
        """Whether a track runs at `angle` where the ball above a rider's foot would touch it."""
        turn = radians(angle)
        contact = foot[0] + ball * sin(turn), foot[1] + ball - ball * cos(turn)
        on_end_leg = 2 * ball * abs(sin(turn / 2))
        for hit in self._space.point_query(contact, _DISTANCE_TOLERANCE + on_end_leg, _ANY):
            if isinstance(segment := hit.shape, pymunk.Segment):
                off = abs(remainder(degrees((segment.b - segment.a).angle) - angle, 360))
                is_near = hit.distance <= _DISTANCE_TOLERANCE or segment in self._end_legs
                if is_near and off <= _ANGLE_TOLERANCE:
                    return True
        return False

    def slid_under(self, path: Sequence[Point], ball: float) -> bool:
        """Whether a ball kept touching the front of an overhang, from one place to the next."""
        return any(a & b for a, b in pairwise(self._overhangs_at(foot, ball) for foot in path))

    def _overhangs_at(self, foot: Point, ball: float) -> set[Track]:
        """The tracks that the ball above a foot just touches, level with its centre or over it."""
        centre = Vec2d(foot[0], foot[1] + ball)
        hits = self._space.point_query(centre, ball + _DISTANCE_TOLERANCE, _ANY)
        hits.sort(key=lambda hit: -hit.distance)
        nearest = {self._track_of[hit.shape]: hit for hit in hits if hit.shape}
        return {
            track
            for track, hit in nearest.items()
            if hit.distance > ball - _DISTANCE_TOLERANCE and hit.point.y > centre.y - _CLEAR
        }

    def flew_through(
        self, path: Sequence[Point], ball: float, facing: Vec2d | None
    ) -> tuple[Point | None, Vec2d | None]:
        """Where a flying ball went into a track's front, if it did.

        `facing` is the point of a track that the ball was last plainly in front of. The new one is
        returned too, since a slow body takes several ticks to go through.
        """
        for x, y in path:
            centre = Vec2d(x, y + ball)
            hit = self._space.point_query_nearest(centre, ball + 2 * _CLEAR, _ANY)
            segment = hit.shape if hit else None
            if not (hit and isinstance(segment, pymunk.Segment)):
                facing = None
                continue
            depth = (centre - hit.point).dot((segment.b - segment.a).perpendicular_normal())
            track = self._track_of[segment]
            is_beside = depth < 0.998 * hit.distance or _is_an_end(hit.point, track)
            if is_beside or segment in self._end_legs or not self._fits(track, ball):
                facing = None
            elif depth > ball + _CLEAR:
                facing = hit.point
            elif depth < ball - _THROUGH and facing and facing.get_distance(hit.point) < ball:
                return (hit.point.x, hit.point.y), None
        return None, facing


def _is_an_end(point: Vec2d, track: Track) -> bool:
    """Whether a point is at a free end of a track, which a body may fall past."""
    ends = () if track.is_closed else (track.points[0], track.points[-1])
    return any(point.get_distance(end) < 0.5 for end in ends)


def _outline(track: Track) -> Iterator[Vec2d]:
    """The points along a track, with its corners rounded."""
    yield Vec2d(*track.points[0])
    for corner, before, after, radius in track.bends():
        first = atan2(before[1], before[0])
        turn = remainder(atan2(after[1], after[0]) - first, tau)
        start = Vec2d(*corner) - Vec2d(*before) * abs(radius * tan(turn / 2))
        centre, steps = start + Vec2d(-sin(first), cos(first)) * radius, ceil(abs(degrees(turn)))
        for step in range(steps + 1):
            heading = first + turn * step / steps
            yield centre + Vec2d(sin(heading), -cos(heading)) * radius
    yield Vec2d(*track.points[-1])

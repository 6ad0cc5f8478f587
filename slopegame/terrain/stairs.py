r"""The slope of a flight of stairs.

The body's bevel makes each step a short ramp, so the floor is ramps and flats in turn. The slope
that a body feels is that of the line through the steps' noses.

                 ___----*______
        ___----*________|
    ---*________|               * a nose
    ___|
"""

from itertools import pairwise

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.shapes import EPSILON, Point


def stairs_slope(clearance: Clearance, x: int, y: float) -> float | None:
    """The slope of the flight that the floor (x, y) is on. It is 0 at the flight's landings."""
    shape = clearance.body_shape
    if not clearance.terrain.physics.evens_out_stairs or shape.ball:
        return None
    if not _has_step(clearance, x, y) or (ground := clearance.top_near(x, y)) is None:
        return None
    slopes = {_flight_slope(clearance, x, y, ground, uphill) for uphill in (1, -1)} - {None}
    if len(slopes) > 1:  # at a peak or in a valley, there are flights both ways
        slopes.discard(0.0)
    return slopes.pop() if len(slopes) == 1 else None


def _flight_slope(
    clearance: Clearance, x: int, y: float, ground: float, uphill: int
) -> float | None:
    """The slope at `x` by the nearest flight that rises towards one side, if there is one."""
    shape = clearance.body_shape
    above = _noses(clearance, x, ground, uphill, 1)
    below = _noses(clearance, x, ground, -uphill, -1)
    flight = _nearest_flight(below[::-1] + above, x, shape.longest_tread)
    if not any(abs(at - x) <= shape.longest_tread // 2 for at, _ in flight):
        return None
    (x0, y0), (x1, y1) = flight[0], flight[-1]
    if x0 == x1 or abs(slope := (y1 - y0) / (x1 - x0)) > shape.max_rise + EPSILON:
        return None
    past_top = (x - x1) * uphill > 0
    before_foot = (x0 - x) * uphill > 0 and y <= ground + EPSILON
    return 0.0 if past_top or before_foot else slope


def _has_step(clearance: Clearance, x: int, y: float) -> bool:
    """Whether the top of the ground jumps by a step's height within half a tread of (x, y)."""
    pattern, left, _, _ = clearance.patch_at(x, y)
    table, shape = pattern.table, clearance.body_shape
    columns, least, most = table.ground.columns, shape.max_rise, shape.highest_step + EPSILON
    for kink in table.kinks_near(x - left, shape.longest_tread // 2 + 1):
        for _, here in columns[kink]:
            for _, there in columns[kink + 1]:
                if least < here - there <= most or least < there - here <= most:
                    return True
    return False


def _nearest_flight(noses: list[Point], x: int, longest_tread: int) -> list[Point]:
    """Of noses that run uphill, those of the flight nearest to `x`. A landing parts two flights."""
    flights = [noses[:1]]
    for before, nose in pairwise(noses):
        if abs(nose[0] - before[0]) > longest_tread:
            flights.append([])
        flights[-1].append(nose)
    return min(flights, key=lambda flight: min((abs(at - x) for at, _ in flight), default=0))


def _noses(clearance: Clearance, x: int, ground: float, side: int, up: int) -> list[Point]:
    """The steps that go up (1) or down (-1) on one side, while their treads are about level."""
    noses: list[Point] = []
    shape = clearance.body_shape
    reach, rise = shape.longest_tread + shape.half_width, shape.max_rise + EPSILON
    level = ground
    for there in range(x + side, x + side * (reach + 1), side):
        top = clearance.top_near(there, ground)
        if top is None:
            break
        if (top - ground) * up > rise:
            noses.append((there, top) if up > 0 else (there - side, ground))
            level = top
        elif abs(top - level) > rise:
            break
        ground = top
    return noses

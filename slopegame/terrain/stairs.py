r"""The slope of a flight of stairs.

The body's cut makes each step a short ramp, so the floor is ramps and flats in turn. The slope
that a body feels is that of the line through the steps' noses.

                 ___----*______
        ___----*________|
    ---*________|               * a nose
    ___|
"""

from itertools import pairwise

from slopegame.terrain.fit import Fit
from slopegame.terrain.spans import SLACK, Point


def stairs_slope(fit: Fit, x: int, y: float) -> float | None:
    """The slope of the flight that the floor (x, y) is on. It is 0 at the flight's landings."""
    ground, near = fit.top_near(x, y), fit.profile.longest_tread // 2
    if not fit.physics.evens_out_stairs or ground is None or fit.profile.ball:
        return None
    if fit.gentle.around(x, near):
        return None
    longest = fit.profile.longest_tread
    for uphill in (1, -1):
        above, below = _noses(fit, x, ground, uphill, 1), _noses(fit, x, ground, -uphill, -1)
        noses = below[::-1] + above
        if len(noses) < 2 or any(abs(b[0] - a[0]) > longest for a, b in pairwise(noses)):
            continue
        (x0, y0), (x1, y1) = noses[0], noses[-1]
        if x0 == x1:
            continue
        slope = (y1 - y0) / (x1 - x0)
        nearest = min(abs(at - x) for at, _ in noses)
        if abs(slope) <= fit.profile.gradient + SLACK and nearest <= near:
            past_top, before_foot = not above and nearest, not below and y <= ground + SLACK
            return 0.0 if past_top or before_foot else slope
    return None


def _noses(fit: Fit, x: int, ground: float, side: int, up: int) -> list[Point]:
    """The steps that go up (1) or down (-1) on one side, for as long as their treads are level."""
    noses: list[Point] = []
    reach = fit.profile.longest_tread + fit.profile.half_width
    for there in range(x + side, x + side * (reach + 1), side):
        top = fit.top_near(there, ground)
        if top is None:
            break
        if (top - ground) * up > fit.profile.gradient + SLACK:
            noses.append((there, top) if up > 0 else (there - side, ground))
        elif top != ground:
            break
        ground = top
    return noses

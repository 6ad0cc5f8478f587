"""What it is like to stand at one place: how steep the ground is, and whether it holds."""

from math import sqrt
from typing import Any

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.gaps import GapTable
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.stairs import stairs_slope

SMOOTHING = 3  # px either way that the slope is taken over, which evens out a line's pixels
WALL_GRADIENT = 8.0  # a face or a ceiling that is steeper than this counts as upright


class GroundContact:
    """The ground at one place on a floor. It holds no position, so like places can share it."""

    __slots__ = ("crests", "length", "on_stairs", "one_way_id", "slip", "slope", "steps")

    def __init__(self, slope: float, slip: int, one_way_id: int | None, on_stairs: bool = False):
        self.slope = slope  # the rise for each pixel to the right
        self.slip = slip  # the way off ground that is too steep to stand on, or 0 where it holds
        self.one_way_id = one_way_id  # None on solid ground
        self.on_stairs = on_stairs
        self.length = sqrt(1 + slope * slope)  # of the ground over one pixel of x
        # What `movement/step_cache.py` has found out from here, for each way that a body may go.
        self.steps: list[Any] = [False, False, False, False]
        self.crests: list[Any] = [False, False, False, False]


def contact_at(clearance: Clearance, x: int, y: float, one_way_id: int | None) -> GroundContact:
    """The ground under a foot that is on the floor at (x, y): a one-way line, or solid ground."""
    table, left, bottom, contacts = clearance.patch_at(x, y)
    key = x - left, y - bottom, one_way_id
    contact: GroundContact | None = contacts.get(key)
    if contact is None:
        if one_way_id is not None:
            contact = _on_line(clearance, x, y, one_way_id)
        elif heights := smooth_heights(table, x - left, y - bottom, SMOOTHING):
            contact = GroundContact((heights[1] - heights[0]) / (2 * SMOOTHING), 0, None)
        else:
            contact = _on_solid(clearance, x, y)
        if clearance.terrain.cache.enabled:
            contacts[key] = contact
    return contact


def smooth_heights(table: GapTable, x: int, y: float, run: int) -> tuple[float, float] | None:
    """The floor's heights `run` px to the left and right, if (x, y) is on smooth, open ground.

    This short cut changes no result. Far from any kink only the foot touches, so the floor is the
    top of the ground, and nothing there is too steep, a bump or a stair.
    """
    ground, shape = table.ground, table.body_shape
    half = shape.half_width
    reach = (half if half > run else run + 1) + half - 1
    if ground.has_lines or (table.kinks and table.kinks_near(x, reach)):
        return None
    columns = ground.columns
    spans = columns[x]
    index = len(spans) - 1
    if index < 0 or spans[index][1] != y:
        if ground.kinematics:
            return None
        roof = y + shape.height + (reach + 1) * shape.max_rise
        index = next((n for n in range(index) if spans[n][1] == y and spans[n + 1][0] > roof), -1)
        if index < 0:
            return None
    else:
        index = -1
    return columns[x - run][index][1], columns[x + run][index][1]


def _on_solid(clearance: Clearance, x: int, y: float) -> GroundContact:
    for down in (-1, 1):
        if _is_steep_face(clearance, x, y, down) or _is_toe(clearance, x, y, -down):
            gap = clearance.gap_near(x + down, y)
            assert gap is not None
            return GroundContact(-down * min(y - gap[0], WALL_GRADIENT), down, None)
    if (slope := stairs_slope(clearance, x, y)) is not None:
        return GroundContact(slope, 0, None, on_stairs=slope != 0)
    (x0, y0), (x1, y1) = _follow(clearance, x, y, -1, True), _follow(clearance, x, y, 1, True)
    if x0 == x1:  # between a line and a wall, the ground under the line is all there is to go by
        (x0, y0), (x1, y1) = _follow(clearance, x, y, -1, False), _follow(clearance, x, y, 1, False)
    return GroundContact((y1 - y0) / max(x1 - x0, 1), 0, None)


def _is_steep_face(clearance: Clearance, x: int, y: float, down: int) -> bool:
    r"""Whether the floor runs steeply to a drop on the side `down`, and to a wall on the other.

    A drawn line is made of pixels, so one pixel of it may be walkable while the whole is not.

              | a wall
             /
            *   the foot
           /
          : a drop
    """
    return _ends_steeply(clearance, x, y, down, -1) and _ends_steeply(clearance, x, y, -down, 1)


def _ends_steeply(clearance: Clearance, x: int, y: float, side: int, up: int) -> bool:
    """Whether the floor runs steeply to a wall (up = 1) or a drop (up = -1) within half a width."""
    rise = clearance.max_rise
    for here in range(x, x + side * clearance.body_shape.half_width, side):
        gap = clearance.gap_near(here + side, y)
        if gap is None or y - gap[0] > rise + EPSILON:
            return (gap is None) == (up > 0) and not clearance.gap_over_bump(here, y, side)
        if (gap[0] - y) * up < rise / 2:
            break
        y = gap[0]
    return False


def _is_toe(clearance: Clearance, x: int, y: float, side: int) -> bool:
    r"""Whether the body's outer corner has just ridden up onto a steep face on that side.

    The first pixel of such a face may lift the body by less than a walkable rise. It must not
    hold, or the body would stand in the air at the face's foot.

        |     |/
         \   /*     * the corner, which alone touches
          \ / /
        _____/
    """
    corner = clearance.body_shape.half_width - 1
    if not corner or clearance.gap_near(x + side, y) or clearance.gap_over_bump(x, y, side):
        return False
    behind = clearance.gap_near(x - side, y)
    if behind is None or not EPSILON < y - behind[0] <= clearance.max_rise + EPSILON:
        return False
    return [at for at, _ in clearance.contact_points(x, y)] == [x + side * corner]


def _follow(
    clearance: Clearance, x: int, y: float, side: int, stop_at_lines: bool
) -> tuple[int, float]:
    """The place `SMOOTHING` px along the floor, or where the floor breaks off before that."""
    rise = clearance.max_rise
    gap = clearance.gap_near(x + side, y)
    for _ in range(SMOOTHING):
        if gap is None or y - gap[0] > rise + EPSILON:
            break
        beyond = clearance.gap_near(x + 2 * side, gap[0])
        if beyond is None and _is_toe(clearance, x + side, gap[0], side):
            break
        if stop_at_lines and gap[0] < y:
            lines = clearance.segments(x, y, side)
            if any(gap[0] + EPSILON < each.there <= y + rise + EPSILON for each in lines):
                break  # a line takes over, and what falls away under it is only the bevel
        x, y, gap = x + side, gap[0], beyond
    return x, y


def _on_line(clearance: Clearance, x: int, y: float, one_way_id: int) -> GroundContact:
    limit = clearance.max_rise + EPSILON
    rises = {
        side: segment.there - y
        for side in (-1, 1)
        for segment in clearance.segments(x, y, side)
        if segment.one_way_id == one_way_id and abs(segment.here - y) <= EPSILON
    }
    for side, rise in rises.items():
        if rise < -limit and rises.get(-side, WALL_GRADIENT + limit) > limit:
            return GroundContact(-side * min(-rise, WALL_GRADIENT), side, one_way_id)
    slopes = [side * rise for side, rise in rises.items() if abs(rise) <= limit]
    return GroundContact((slopes[0] + slopes[-1]) / 2 if slopes else 0.0, 0, one_way_id)

"""What it is like to stand at one place: how steep the ground is, and whether it holds."""

from math import sqrt
from typing import Any

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.smooth import SMOOTHING, SmoothFloor
from slopegame.terrain.stairs import stairs_slope

WALL_GRADIENT = 8.0  # a face or a ceiling that is steeper than this counts as upright


class GroundContact:
    """The ground at one place on a floor. It holds no position, so like places can share it."""

    __slots__ = (
        "crest_left",
        "crest_right",
        "index",
        "length",
        "on_stairs",
        "one_way_id",
        "slip",
        "slope",
        "smooth",
        "step_left",
        "step_right",
    )

    def __init__(
        self,
        slope: float,
        slip: int,
        one_way_id: int | None,
        on_stairs: bool = False,
        smooth: SmoothFloor | None = None,
        index: int = 0,
    ):
        self.slope = slope  # the rise for each pixel to the right
        self.slip = slip  # the way off ground that is too steep to stand on, or 0 where it holds
        self.one_way_id = one_way_id  # None on solid ground
        self.on_stairs = on_stairs
        self.length = sqrt(1.0 + slope * slope)  # of the ground over one pixel of x
        self.smooth = smooth  # the smooth floor that it is on, if any
        self.index = index  # its x in that floor's heights
        # What movement has found out from here. False stands for what is not known yet.
        self.step_left: Any = False
        self.step_right: Any = False
        self.crest_left: Any = False
        self.crest_right: Any = False

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle of a body has None for its contact, and looks it up again."""
        return type(None), ()


def contact_at(clearance: Clearance, x: int, y: float, one_way_id: int | None) -> GroundContact:
    """The ground under a foot that is on the floor at (x, y): a one-way line, or solid ground."""
    pattern, left, bottom, contacts = clearance.patch_at(x, y)
    index, height = x - left, y - bottom
    for floor in pattern.floors:
        is_on = floor.first <= index <= floor.last and floor.heights[index] == height
        if is_on and floor.one_way_id == one_way_id:
            return floor.contacts[index] or smooth_contact(floor, index)
    contact: GroundContact | None = contacts.get((x, y, one_way_id))
    if contact is None:
        if one_way_id is None:
            contact = _on_solid(clearance, x, y)
        else:
            contact = _on_line(clearance, x, y, one_way_id)
        if clearance.terrain.cache.enabled:
            contacts[x, y, one_way_id] = contact
    return contact


def smooth_contact(floor: SmoothFloor, index: int) -> GroundContact:
    """A new contact at one x of a smooth floor, which the floor keeps."""
    heights, one_way_id = floor.heights, floor.one_way_id
    run = SMOOTHING if one_way_id is None else 1
    slope = (heights[index + run] - heights[index - run]) / (2 * run)
    contact = floor.contacts[index] = GroundContact(slope, 0, one_way_id, False, floor, index)
    return contact


def _on_solid(clearance: Clearance, x: int, y: float) -> GroundContact:
    if (slope := _open_ground_slope(clearance, x, y)) is not None:
        return GroundContact(slope, 0, None)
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


def _open_ground_slope(clearance: Clearance, x: int, y: float) -> float | None:
    """The slope at (x, y), if that is on top of all the ground and far from any kink.

    Nothing there is too steep or a bump, and it is not taken for a stair.
    """
    pattern, left, bottom, _ = clearance.patch_at(x, y)
    table, half, x = pattern.table, clearance.body_shape.half_width, x - left
    if table.ground.has_lines or table.kinks_near(x, max(half, SMOOTHING + 1) + half - 1):
        return None
    columns = table.ground.columns
    if not columns[x] or columns[x][-1][1] != y - bottom:
        return None
    return (columns[x + SMOOTHING][-1][1] - columns[x - SMOOTHING][-1][1]) / (2 * SMOOTHING)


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

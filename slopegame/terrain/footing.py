"""What it is like to stand at one place: how steep it is, and whether it holds."""

from math import sqrt

from slopegame.terrain.fit import Fit
from slopegame.terrain.spans import SLACK
from slopegame.terrain.stairs import stairs_slope

SMOOTHING = 3  # px either way that the slope is taken over, which evens out pixel stairs
SHEER = 8.0  # a gradient past which a face or a ceiling counts as upright


class Footing:
    """A floor at height `y` in a fit's own pixels. It is solid ground if `line` is None."""

    __slots__ = ("ahead", "brink", "length", "line", "outside", "slip", "slope", "stairs", "y")

    def __init__(self, y: float, line: int | None, slope: float, slip: int, stairs: bool = False):
        self.y, self.line, self.stairs = y, line, stairs
        # `slope` is the rise for each pixel to the right. `slip` is the way off ground that is
        # too steep, or 0 where it holds.
        self.slope, self.slip = slope, slip
        self.length = sqrt(1 + slope * slope)  # of the ground over one pixel of x
        # What walkers have found out from here, for the next one. Index them by the side plus 1.
        self.ahead: list[Footing | None] = [None, None, None]  # the next footing
        self.outside = False  # just past the border of the cell whose answers it belongs to
        self.brink: list[bool | None] = [None, None, None]  # whether the ground ends just ahead


def footing_at(fit: Fit, x: int, y: float, line: int | None) -> Footing:
    slope, slip = _on_solid(fit, x, y) if line is None else _on_line(fit, x, y, line)
    if line is None and not slip and (flight := stairs_slope(fit, x, y)) is not None:
        return Footing(y, None, flight, 0, stairs=flight != 0)
    return Footing(y, line, slope, slip)


def _on_solid(fit: Fit, x: int, y: float) -> tuple[float, int]:
    if (slope := fit.gentle_slope(x, y, SMOOTHING)) is not None:
        return slope, 0
    for side in (-1, 1):
        steep = _ends_steeply(fit, x, y, side, -1) and _ends_steeply(fit, x, y, -side, 1)
        if steep or _is_toe(fit, x, y, -side):
            gap = fit.gap_near(x + side, y, fit.profile.gradient)
            assert gap is not None
            return -side * min(y - gap[0], SHEER), side
    (x0, y0), (x1, y1) = (_follow(fit, x, y, side, fit.has_lines) for side in (-1, 1))
    if x0 == x1:  # between a line and a wall, the ground under the line is all there is to go by
        (x0, y0), (x1, y1) = (_follow(fit, x, y, side, False) for side in (-1, 1))
    return (y1 - y0) / max(x1 - x0, 1), 0


def _ends_steeply(fit: Fit, x: int, y: float, side: int, up: int) -> bool:
    """Whether the floor runs steeply to a wall (up = 1) or a drop (up = -1) within half a width."""
    rise = fit.profile.gradient
    for n in range(1, fit.profile.half_width + 1):
        gap = fit.gap_near(x + n * side, y, rise)
        if gap is None or y - gap[0] > rise + SLACK:
            return (gap is None) == (up > 0) and not fit.gap_over_bump(x + (n - 1) * side, y, side)
        if (gap[0] - y) * up < rise / 2:
            break
        y = gap[0]
    return False


def _is_toe(fit: Fit, x: int, y: float, side: int) -> bool:
    """Whether the body's outer corner has just ridden up onto a steep face on that side."""
    rise, corner = fit.profile.gradient, fit.profile.half_width - 1
    if not corner or fit.gap_near(x + side, y, rise) is not None:
        return False
    if fit.gap_over_bump(x, y, side):
        return False
    behind = fit.gap_near(x - side, y, rise)
    if behind is None or not SLACK < y - behind[0] <= rise + SLACK:
        return False
    return [at for at, _ in fit.contacts(x, y)] == [x + side * corner]


def _follow(fit: Fit, x: int, y: float, side: int, to_lines: bool) -> tuple[int, float]:
    """The place `SMOOTHING` px along the floor, or where the floor breaks off before that."""
    rise = fit.profile.gradient
    gap = fit.gap_near(x + side, y, rise)
    for _ in range(SMOOTHING):
        if gap is None or y - gap[0] > rise + SLACK:
            break
        beyond = fit.gap_near(x + 2 * side, gap[0], rise)
        if beyond is None and _is_toe(fit, x + side, gap[0], side):
            break
        treads = fit.treads(x, side) if to_lines and gap[0] < y else ()
        if any(gap[0] + SLACK < tread.there <= y + rise + SLACK for tread in treads):
            break  # a line takes over, and what falls away under it is only the cut
        x, y, gap = x + side, gap[0], beyond
    return x, y


def _on_line(fit: Fit, x: int, y: float, line: int) -> tuple[float, int]:
    limit = fit.profile.gradient + SLACK
    rises = {
        side: tread.there - y
        for side in (-1, 1)
        for tread in fit.treads(x, side)
        if tread.line == line and abs(tread.here - y) <= SLACK
    }
    for side, rise in rises.items():
        if rise < -limit and rises.get(-side, SHEER + limit) > limit:
            return -side * min(-rise, SHEER), side
    slopes = [side * rise for side, rise in rises.items() if abs(rise) <= limit]
    return ((slopes[0] + slopes[-1]) / 2 if slopes else 0.0), 0

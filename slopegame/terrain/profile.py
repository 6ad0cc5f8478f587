"""The outline of a body."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, inf, radians, sqrt, tan

from slopegame.terrain.spans import SLACK, snapped


@dataclass(frozen=True, eq=False)
class Profile:
    r"""A box whose lower corners are cut off at the steepest walkable gradient, or a ball.

    +-------+
    |       |   On any walkable slope only the foot touches,
     \     /    and the sides still meet walls.  <- knee
       \ /
       foot
    """

    half_width: int
    height: float
    gradient: float  # the most that walkable ground rises in one pixel
    ball: bool = False
    step: float = inf  # px; a higher step is a wall, even if the cut could take it

    @classmethod
    @lru_cache(maxsize=64)  # so that equal bodies share their answers
    def of(
        cls, width: float, height: float, max_angle: float, ball: bool = False, step: float = inf
    ) -> "Profile":
        # Rounded up to hundredths: that hides how tan differs between platforms, and makes 50°
        # exactly 1.2, so that a 12 px step is no wall to a body 20 px wide.
        gradient = ceil(round(tan(radians(max_angle)) * 100, 6)) / 100
        half_width = ceil(width / 2)
        if ball:
            height = 2 * half_width
        # A body that rose by its own height in one pixel could pass a thin floor.
        return cls(half_width, height, min(gradient, height / 2), ball, step)

    @cached_property
    def knee(self) -> float:
        """The top of the cut. A squat body's cut stops below its top."""
        return max(0.0, min(self.half_width * self.gradient, self.height - self.gradient - 1))

    @cached_property
    def highest_step(self) -> float:
        """Ground that drops by more than this is a ledge."""
        return min(self.knee, max(self.step, self.gradient))

    @cached_property
    def highest_bump(self) -> float:
        """The most that the floor may jump in one pixel of rough ground."""
        return self.highest_step / 2

    @cached_property
    def longest_tread(self) -> int:
        """Steps that are further apart than this are no flight of stairs."""
        return 4 * self.half_width - 2

    @cached_property
    def gentle_rise(self) -> float:
        """Ground that rises by no more than this in each pixel touches the foot alone."""
        rises = [lift / offset for offset, lift, _ in self.slices if offset > 0]
        return min(self.gradient, min(rises, default=0.0)) - SLACK

    @cached_property
    def slices(self) -> tuple[tuple[int, float, float], ...]:
        """The body at each whole offset from its middle: the offset, its bottom and its top."""
        offsets = range(1 - self.half_width, self.half_width)
        if self.ball:
            radius = self.half_width
            halves = [(n, snapped(sqrt(radius * radius - n * n))) for n in offsets]
            return tuple((n, radius - half, radius + half) for n, half in halves)
        lifts = [(n, snapped(min(abs(n) * self.gradient, self.knee))) for n in offsets]
        return tuple((n, lift, snapped(self.height)) for n, lift in lifts)

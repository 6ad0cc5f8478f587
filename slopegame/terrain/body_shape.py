"""The collision shape of a body."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, inf, radians, sqrt, tan

from slopegame.terrain.shapes import EPSILON, quantize


@dataclass(frozen=True)
class BodyShape:
    r"""A box whose lower corners are bevelled at the steepest walkable gradient, or a ball.

    +-------+
    |       |   On any walkable slope only the foot touches,
    |       |   and the sides still meet walls.
     \     /    <- bevel_height
       \ /
       foot
    """

    half_width: int
    height: float
    max_rise: float  # the most that walkable ground rises in one pixel
    ball: bool = False
    step: float = inf  # px; a higher step is a wall, even if the bevel could take it

    @classmethod
    def of(
        cls, width: float, height: float, max_angle: float, ball: bool = False, step: float = inf
    ) -> "BodyShape":
        # Rounded up to hundredths: that hides how tan differs between platforms, and makes 50°
        # exactly 1.2, so that a 12 px step is no wall to a body 20 px wide.
        max_rise = ceil(round(tan(radians(max_angle)) * 100, 6)) / 100
        half_width = ceil(width / 2)
        if ball:
            height = 2 * half_width
        # A body that rose by its own height in one pixel could pass a thin floor.
        return cls(half_width, height, min(max_rise, height / 2), ball, step)

    @cached_property
    def bevel_height(self) -> float:
        """The height at which the bevel meets the sides. A squat body's stops below its top."""
        return max(0.0, min(self.half_width * self.max_rise, self.height - self.max_rise - 1))

    @cached_property
    def highest_step(self) -> float:
        """The highest step that is walked up. Where the ground drops by more, there is a ledge."""
        return min(self.bevel_height, max(self.step, self.max_rise))

    @cached_property
    def highest_bump(self) -> float:
        """The most that the floor may jump in one pixel of rough ground."""
        return self.highest_step / 2

    @cached_property
    def longest_tread(self) -> int:
        """The longest distance between two steps of one flight of stairs."""
        return 4 * self.half_width - 2

    @cached_property
    def gentle_rise(self) -> float:
        """The rise per pixel below which ground can touch nothing but the foot."""
        lifts = [lift for lift, _ in self.slices]
        least = min([self.max_rise, *(b - a for a, b in pairwise(lifts))])
        return max(least - EPSILON, 0.0)

    @cached_property
    def slices(self) -> tuple[tuple[float, float], ...]:
        """The body's bottom and top, above the foot, at each whole distance from its middle."""
        distances = range(self.half_width)
        if self.ball:
            radius = self.half_width
            halves = [quantize(sqrt(radius * radius - n * n)) for n in distances]
            return tuple((radius - half, radius + half) for half in halves)
        lifts = [quantize(min(n * self.max_rise, self.bevel_height)) for n in distances]
        return tuple((lift, quantize(self.height)) for lift in lifts)

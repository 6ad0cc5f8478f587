r"""A short cut through `Fit` and `Footing`, which changes no result.

Most ground is gentle: from each x to the next, it rises or falls by less than the body's cut does.
There only the foot can touch it, so the column under the foot tells all.

     \     /
      \   /   _..-
    ___\./.-''
"""

from collections.abc import Mapping

from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import Column


class Gentle:
    """It keeps the last gentle stretch that it found, since the next question is mostly near."""

    def __init__(self, columns: Mapping[int, Column], profile: Profile):
        self._columns, self._limit = columns, profile.gentle_rise
        self._first = self._last = 0

    def around(self, x: int, reach: int) -> bool:
        """Whether all the ground is gentle for `reach` px either way."""
        first, last = x - reach, x + reach
        if last < self._first or self._last < first:
            self._first = self._last = x
        if self._last < last:
            self._last = self._follow(self._last, last, 1)
        if first < self._first and last <= self._last:
            self._first = self._follow(self._first, first, -1)
        return self._first <= first and last <= self._last

    def _follow(self, start: int, end: int, side: int) -> int:
        """How far the spans go on, with level bottoms and gentle tops."""
        columns, limit = self._columns, self._limit
        here = columns[start]
        for x in range(start, end, side):
            there = columns[x + side]
            if len(here) != len(there):
                return x
            for n, (bottom, top) in enumerate(here):
                if bottom != there[n][0] or not -limit <= top - there[n][1] <= limit:
                    return x
            here = there
        return end

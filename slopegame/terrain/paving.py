"""A short cut through `check_for_slopes`, which changes no result.

Along a skyline the next footing is always the top of the next column. So when one of them is asked
for, all that lead on from it through the cell are laid and linked, and no walker has to find them.
"""

from slopegame.terrain.fit import Fit
from slopegame.terrain.footing import SMOOTHING, Footing, footing_at
from slopegame.terrain.skyline import Skyline, skyline_of

_Place = tuple[int, float, int | None]  # x, y and the line


class Footings(dict[_Place, Footing]):
    """Those of one fit, in its own pixels, each worked out when it is first asked for."""

    __slots__ = ("_corner", "_fit", "_skyline")

    def __init__(self, fit: Fit, corner: tuple[int, int]):
        """`corner` is the bottom left of the cell that the fit answers for."""
        self._fit, self._corner = fit, corner
        self._skyline: Skyline | None = None

    def __missing__(self, place: _Place) -> Footing:
        x, y, line = place
        footing = self._pave(x, y) if line is None else None
        self[place] = footing = footing or footing_at(self._fit, x, y, line)
        return footing

    def _pave(self, x: int, y: float) -> Footing | None:
        """The footing at (x, y), if all that it looks at is skyline."""
        fit, excerpt = self._fit, self._fit.excerpt
        if self._skyline is None:
            self._skyline = skyline_of(excerpt, fit.profile.gentle_rise)
        first, tops = self._skyline
        reach, start = fit.reach(SMOOTHING), x - first
        if not reach <= start < len(tops) - reach or tops[start] != y:
            return None

        left, bottom = self._corner
        right, top = left + excerpt.tile_width, bottom + excerpt.tile_height
        run = SMOOTHING
        asked = Footing(y, None, (tops[start + run] - tops[start - run]) / (2 * run), 0)
        for side, end in ((1, len(tops) - reach), (-1, reach - 1)):
            here = asked
            for n in range(start + side, end, side):
                there = Footing(tops[n], None, (tops[n + run] - tops[n - run]) / (2 * run), 0)
                here.ahead[1 + side], there.ahead[1 - side] = there, here
                if not (left <= first + n < right and bottom <= there.y < top):
                    there.outside = True
                    break
                here = self[first + n, there.y, None] = there
        asked.outside = not (left <= x < right and bottom <= y < top)
        return asked

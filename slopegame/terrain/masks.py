"""A tile whose shape is the opaque pixels of a picture."""

import re
from functools import cached_property
from itertools import groupby

from slopegame.terrain.shapes import Polygon, Shape, box
from slopegame.terrain.spans import Column, merged

_SOLID = re.compile(b"[^\0]+")


class Mask(Shape):
    """Each pixel is a square. They are not smoothed, which would make a 50° slope a wall."""

    def __init__(self, width: int, height: int, pixels: bytes):
        """`pixels` runs up each column in turn, and is zero where there is no ground."""
        super().__init__(width, height)
        self._pixels = pixels

    @property
    def empty(self) -> bool:
        return not any(self._pixels)

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        boxes, left = [], 0
        for runs, same in groupby(self._runs):
            right = left + len(list(same))
            boxes += [box(left, bottom, right, top) for bottom, top in runs]
            left = right
        return tuple(boxes)

    @cached_property
    def _runs(self) -> list[Column]:
        starts = range(0, len(self._pixels), self.height)
        columns = [self._pixels[start : start + self.height] for start in starts]
        return [tuple(run.span() for run in _SOLID.finditer(column)) for column in columns]

    def _column(self, x: int) -> Column:
        # The line at x touches the pixels on both sides, which closes a crack one pixel wide.
        return merged(span for runs in self._runs[max(x - 1, 0) : x + 1] for span in runs)

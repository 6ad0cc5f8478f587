"""The way out for a player who is inside the ground."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import takewhile
from math import dist, hypot

from slopegame.dropin.probing import follow, slide
from slopegame.terrain.clearance import Clearance, Place, fit_at
from slopegame.terrain.shapes import EPSILON

_FURTHEST_SQUEEZE = 8  # body sizes
_DETOUR = 2  # times as far as the nearest place, to one from which the fall would have an end


def way_out(
    clearance: Clearance, fixed: Clearance, start: Place, is_over_ground: Callable[[Place], bool]
) -> Place:
    """The nearest place that fits. `fixed` is the room less the sprites that move."""
    if fit_at(fixed, *start) and (place := _out_of_squeeze(clearance, fixed, start)):
        return _lifted(clearance, start, place)
    places = _free_places(clearance, start)
    nearest = next(places)
    if not is_over_ground(nearest):
        furthest = _DETOUR * dist(start, nearest)
        others = takewhile(lambda place: dist(start, place) <= furthest, places)
        nearest = next(filter(is_over_ground, others), nearest)
    return _lifted(clearance, start, nearest)


def _out_of_squeeze(clearance: Clearance, fixed: Clearance, start: Place) -> Place | None:
    """A body that a platform squeezes stays on its side of a wall."""
    furthest = _FURTHEST_SQUEEZE * max(
        2 * clearance.body_shape.half_width, clearance.body_shape.height
    )
    for x, y in takewhile(
        lambda place: dist(start, place) <= furthest, _free_places(clearance, start)
    ):
        end = slide(fixed, start, x - start[0], y - start[1])
        if end[0] == x and abs(end[1] - y) <= clearance.max_rise:
            return x, y
    return None


def _lifted(clearance: Clearance, start: Place, nearest: Place) -> Place:
    """A body that has only sunk into a slope goes straight up, or it would creep down the hill."""
    x, y = start
    height = follow(clearance, nearest, x) if nearest[1] > y else None
    return (
        (x, height)
        if height is not None and 0 < height - y <= clearance.body_shape.height
        else nearest
    )


def _free_places(clearance: Clearance, start: Place) -> Iterator[Place]:
    """Places that fit, from the nearest on. They never run out, for the sky has no end.

    The search is best first. A cell in the queue gives way to its columns of pixels, and a column
    to its places. Each waits under the least distance that it could have; the higher wins a tie.
    """
    (x, y), size = start, clearance.terrain.grid.tile_height
    queue: list[tuple[float, float, str, int, float]] = []
    seen = set()

    def add(kind: str, left: int, bottom: float, width: int, height: int) -> None:
        across, up = max(left - x, 0, x - left - width), max(bottom - y, 0, y - bottom - height)
        heappush(queue, (round(hypot(across, up), 6), -bottom - height, kind, left, bottom))

    def add_cell(left: int, bottom: float) -> None:
        if (left, bottom) not in seen:
            seen.add((left, bottom))
            add("cell", left, bottom, size - 1, size)

    add_cell(x // size * size, y // size * size)
    while True:
        _, _, kind, left, bottom = heappop(queue)
        if kind == "place":
            yield left, bottom
        elif kind == "column":
            for height in _nearest_heights(clearance, left, bottom, bottom + size, y):
                add("place", left, height, 0, 0)
        else:
            for across, up in ((size, 0), (-size, 0), (0, size), (0, -size)):
                add_cell(left + across, bottom + up)
            column, row = left // size, int(bottom // size)
            # A foot may be on top of a full cell, but that is the bottom of the next.
            if not clearance.terrain.tile(column, row).shape.is_full:
                for at in range(left, left + size):
                    add("column", at, bottom, 0, size)


def _nearest_heights(
    clearance: Clearance, x: int, low: float, high: float, y: float
) -> Iterator[float]:
    """Of each gap at `x`, the height that is nearest to `y`, if that is from `low` to `high`."""
    for floor, ceiling in clearance.gaps(x, low):
        height = min(max(y, floor), ceiling)
        if low - EPSILON <= height <= high + EPSILON and (gap := clearance.gap_near(x, height)):
            yield min(max(y, gap[0], low), gap[1], high)

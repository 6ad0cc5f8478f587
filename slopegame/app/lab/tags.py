"""Where the heroes' names go, in the window's pixels."""

from collections.abc import Mapping

from slopegame.terrain.shapes import Box, Point


def place_tags(
    feet: Mapping[str, Point], tall: float, size: Point, clearance: Box
) -> dict[str, Point]:
    """The middle of each tag: within `room`, and clear of the other tags and of the heroes.

    A tag takes the lowest free place over its hero, or else the highest one under it.
    """
    (width, pitch), (left, bottom, right, top) = size, clearance
    rows = [top - (n + 0.5) * pitch for n in range(max(int((top - bottom) / pitch), 1))]
    taken = [(x, y, y + tall) for x, y in feet.values()]  # an x, and the heights in use there
    places = {}
    for name, (x, y) in feet.items():
        x = min(max(x, left + width / 2), right - width / 2)
        near = [(low, high) for other, low, high in taken if abs(other - x) < width]
        free = [r for r in rows if all(not a - pitch / 2 < r < b + pitch / 2 for a, b in near)]
        over = [row for row in free if row > y]
        row = min(over) if over else max(free, default=rows[0])
        places[name] = x, row
        taken.append((x, row, row))
    return places

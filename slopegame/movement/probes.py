"""A drawing of what a controller asked of the ground on its last tick."""

from enum import Enum, auto
from typing import NamedTuple

from slopegame.terrain.spans import Point


class Role(Enum):
    BLOCKED = auto()  # it was tried, and met the ground
    CHOSEN = auto()  # the answer
    GUIDE = auto()  # what the search was kept within


Stroke = tuple[Role, tuple[Point, ...]]  # a line through its points, or a dot if it has one


class Probes(NamedTuple):
    caption: str
    strokes: tuple[Stroke, ...] = ()  # measured from `origin`
    origin: Point = (0.0, 0.0)
    zoom: int = 1  # a move of a few pixels is drawn larger, or it could not be seen

    def placed(self) -> list[Stroke]:
        """The strokes where they are drawn, in the map's pixels."""
        x, y = self.origin
        return [
            (role, tuple((x + dx * self.zoom, y + dy * self.zoom) for dx, dy in points))
            for role, points in self.strokes
        ]

"""A small vector drawing kit, in which scenery is painted. Its y runs up.

    sketch = Sketch()
    sketch.polygon("-10,0 0,30 10,0", "#d9534f", shade=4)
    with sketch.inside():
        sketch.box(-10, 10, 10, 15, "#ffffff")
    picture = sketch.render(pixels=5)

Light comes from the upper left: `shade` is the width of the shadow on a shape's other side.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from math import ceil, cos, floor, hypot, radians, sin, tau
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from slopegame.app.render.art.colours import multiplied, rgb
from slopegame.terrain.shapes import Box, Point

Points = str | Sequence[Point]  # as text, they are written "X,Y X,Y ..."

_OVERSAMPLE = 2
_SHADOW = "#c6c0dc"  # the light that reaches the shaded side, which is the sky's


class _Shape(NamedTuple):
    polygons: list[list[Point]]
    holes: list[list[Point]]
    colour: str  # with an alpha, as `#rrggbbaa`, it is see-through
    shade: float
    is_detail: bool  # it is cut to the last shape that is not, and shares that one's shadow
    is_lamp: bool


class Drawing(NamedTuple):
    """A sketch as pixels."""

    image: Image.Image
    lamps: Image.Image  # the mask of what gives its own light
    box: Box  # what the image covers, in the sketch's units


class Part(NamedTuple):
    """A piece of a sketch that turns about a pivot."""

    sketch: "Sketch"
    pivot: Point
    speed: float  # degrees a second, anticlockwise
    swing: float  # degrees to each side; with any, it swings to and fro and does not go round


class Sketch:
    """Shapes, from back to front."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self._shapes: list[_Shape] = []
        self._origin, self._across, self._up = (0.0, 0.0), (1.0, 0.0), (0.0, 1.0)
        self._is_detail = self._is_lamp = False

    # Shapes

    def polygon(self, points: Points, colour: str, shade: float = 0) -> None:
        self._add([_parsed(points)], colour, shade)

    def blob(self, points: Points, colour: str, shade: float = 0) -> None:
        """A polygon with its corners rounded right off. A point given twice stays sharp."""
        corners = _parsed(points)
        for _ in range(3):
            corners = _cut_corners([*corners, corners[0]])
        self._add([corners], colour, shade)

    def box(
        self, left: float, bottom: float, right: float, top: float, colour: str, shade: float = 0
    ) -> None:
        self.polygon([(left, bottom), (right, bottom), (right, top), (left, top)], colour, shade)

    def disc(
        self, x: float, y: float, radius: float, colour: str, shade: float = 0, tall: float = 1
    ) -> None:
        """A circle, or an ellipse that is `tall` times as high as it is wide."""
        self._add([arc(x, y, radius, tall=tall)], colour, shade)

    def puffs(self, discs: str, colour: str, shade: float = 0) -> None:
        """Discs, each written "X,Y,RADIUS", as one shape: a cloud, or a tree's leaves."""
        numbers = ([float(number) for number in each.split(",")] for each in discs.split())
        self._add([arc(x, y, radius) for x, y, radius in numbers], colour, shade)

    def ring(self, x: float, y: float, radius: float, colour: str, width: float) -> None:
        self._add([arc(x, y, radius + width / 2)], colour, 0, [arc(x, y, radius - width / 2)])

    def arch(
        self, x: float, y: float, width: float, height: float, colour: str, shade: float = 0
    ) -> None:
        """A door's shape, standing on the point."""
        half = width / 2
        top = arc(x, y + height - half, half, 0, 180)
        self.polygon([(x + half, y), *top, (x - half, y)], colour, shade)

    def line(self, points: Points, colour: str, width: float) -> None:
        self._stroke(_parsed(points), colour, width, width, 0)

    def curve(
        self, points: Points, colour: str, width: float, end: float | None = None, shade: float = 0
    ) -> None:
        """A smooth line, which tapers to the width `end`."""
        path = _parsed(points)
        for _ in range(3):
            path = [path[0], *_cut_corners(path), path[-1]]
        self._stroke(path, colour, width, width if end is None else end, shade)

    def cog(self, x: float, y: float, radius: float, teeth: int, colour: str) -> None:
        """A gear wheel with five spokes."""
        root = radius - min(2.4 * radius / teeth, 0.25 * radius)
        tooth = ((-0.3, root), (-0.16, radius), (0.16, radius), (0.3, root))
        rim = [polar(x, y, r, 360 * (n + at) / teeth) for n in range(teeth) for at, r in tooth]
        holes = [
            [*arc(x, y, 0.76 * root, a + 8, a + 64), *arc(x, y, 0.32 * root, a + 54, a + 18)]
            for a in range(0, 360, 72)
        ]
        self._add([rim], colour, 0, [*holes, arc(x, y, 0.1 * root)])

    # Ways of drawing them

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Cut what is drawn to the shape before it."""
        self._is_detail = True
        yield
        self._is_detail = False

    @contextmanager
    def glowing(self) -> Iterator[None]:
        """What is drawn gives its own light, as a window does at night."""
        self._is_lamp = True
        yield
        self._is_lamp = False

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, turn: float = 0, side: int = 1
    ) -> Iterator[None]:
        """Draw from another origin: scaled, turned by degrees, and mirrored if `side` is -1."""
        before = self._origin, self._across, self._up
        across, up = size * cos(radians(turn)), size * sin(radians(turn))
        self._origin, self._across, self._up = (
            self._placed((x, y)),
            self._turned((side * across, side * up)),
            self._turned((-up, across)),
        )
        yield
        self._origin, self._across, self._up = before

    def part(self, x: float, y: float, speed: float, swing: float = 0) -> "Sketch":
        """A sketch that turns about this point, in front of this one. See `Part`."""
        self.parts.append(Part(Sketch(), self._placed((x, y)), speed, swing))
        return self.parts[-1].sketch

    # Pixels

    def bounds(self) -> Box:
        xs, ys = zip(
            *(point for s in self._shapes if not s.is_detail for p in s.polygons for point in p),
            strict=True,
        )
        return min(xs), min(ys), max(xs), max(ys)

    def render(self, pixels: float, box: Box | None = None, margin: float = 1) -> Drawing:
        """Paint a box, or else all the shapes and a margin, with so many pixels to a unit."""
        left, bottom, right, top = box or _grown(self.bounds(), margin)
        size = round((right - left) * pixels), round((top - bottom) * pixels)
        canvas = _Canvas(size, (left, top), pixels)
        for shape in self._shapes:
            canvas.paint(shape)
        return Drawing(*canvas.finished(), (left, bottom, right, top))

    def _stroke(
        self, path: list[Point], colour: str, width: float, end: float, shade: float
    ) -> None:
        halves = [(width + (end - width) * n / (len(path) - 1)) / 2 for n in range(len(path))]
        polygons = [arc(x, y, half, steps=12) for (x, y), half in zip(path, halves, strict=True)]
        for ((x0, y0), a), ((x1, y1), b) in pairwise(zip(path, halves, strict=True)):
            length = hypot(x1 - x0, y1 - y0) or 1
            nx, ny = (y0 - y1) / length, (x1 - x0) / length
            sides = (x0, y0, a), (x1, y1, b), (x1, y1, -b), (x0, y0, -a)
            polygons.append([(x + nx * half, y + ny * half) for x, y, half in sides])
        self._add(polygons, colour, shade)

    def _add(
        self,
        polygons: list[list[Point]],
        colour: str,
        shade: float,
        holes: Sequence[list[Point]] = (),
    ) -> None:
        filled, cut = ([[*map(self._placed, p)] for p in each] for each in (polygons, holes))
        shade *= hypot(*self._up)
        self._shapes.append(_Shape(filled, cut, colour, shade, self._is_detail, self._is_lamp))

    def _placed(self, point: Point) -> Point:
        x, y = self._turned(point)
        return self._origin[0] + x, self._origin[1] + y

    def _turned(self, point: Point) -> Point:
        (x, y), across, up = point, self._across, self._up
        return x * across[0] + y * up[0], x * across[1] + y * up[1]


class _Canvas:
    """Paints shapes, oversampled. Each touches only the pixels of its own bounding box."""

    def __init__(self, size: tuple[int, int], top_left: Point, pixels: float):
        large = size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE
        self._top_left, self._pixels = top_left, pixels * _OVERSAMPLE
        self._colours = Image.new("RGB", large)  # premultiplied by the alpha
        self._alpha, self._lamps = Image.new("L", large), Image.new("L", large)
        self._owner = (0, 0), self._alpha, self._alpha  # of details: its corner, mask and shadow

    def paint(self, shape: _Shape) -> None:
        (x, y), mask = self._mask(shape)
        width, height = mask.size
        if shape.is_detail:
            (left, top), outline, shadow = self._owner
            box = x - left, y - top, x - left + width, y - top + height
            mask, shadow = ImageChops.darker(mask, outline.crop(box)), shadow.crop(box)
            shadow = ImageChops.darker(mask, shadow)
        else:
            across = round(shape.shade * self._pixels)
            moved = mask.crop((across, across // 2, across + width, across // 2 + height))
            shadow = ImageChops.subtract(mask, moved)
            self._owner = (x, y), mask, shadow
        box = x, y, x + width, y + height
        self._colours.paste(rgb(shape.colour), box, mask)
        self._colours.paste(rgb(multiplied(shape.colour, _SHADOW)), box, shadow)
        self._alpha.paste(255, box, mask)
        self._lamps.paste(255 * shape.is_lamp, box, mask)

    def finished(self) -> tuple[Image.Image, Image.Image]:
        """The picture, and the mask of its lamps."""
        bands = (*self._colours.reduce(_OVERSAMPLE).split(), self._alpha.reduce(_OVERSAMPLE))
        return Image.merge("RGBa", bands).convert("RGBA"), self._lamps.reduce(_OVERSAMPLE)

    def _mask(self, shape: _Shape) -> tuple[tuple[int, int], Image.Image]:
        """A shape's mask, and the place of its top-left corner."""
        (left, top), pixels = self._top_left, self._pixels
        polygons, holes = (
            [[((x - left) * pixels, (top - y) * pixels) for x, y in polygon] for polygon in each]
            for each in (shape.polygons, shape.holes)
        )
        xs, ys = zip(*(point for polygon in polygons for point in polygon), strict=True)
        x0, y0 = floor(min(xs)), floor(min(ys))
        mask = Image.new("L", (ceil(max(xs)) - x0 + 1, ceil(max(ys)) - y0 + 1))
        draw, alpha = ImageDraw.Draw(mask), (*ImageColor.getrgb(shape.colour), 255)[3]
        for each, fill in ((polygons, alpha), (holes, 0)):
            for polygon in each:
                draw.polygon([(x - x0, y - y0) for x, y in polygon], fill)
        return (x0, y0), mask


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a distance and an angle from another."""
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def arc(
    x: float,
    y: float,
    radius: float,
    start: float = 0,
    end: float = 360,
    tall: float = 1,
    steps: int = 48,
) -> list[Point]:
    """Points along a circle from one angle to another, or along an ellipse: see `Sketch.disc`."""
    turns = ((start + (end - start) * n / steps) * tau / 360 for n in range(steps + 1))
    return [(x + radius * cos(turn), y + tall * radius * sin(turn)) for turn in turns]


def _parsed(points: Points) -> list[Point]:
    if not isinstance(points, str):
        return list(points)
    return [(float(x), float(y)) for x, y in (point.split(",") for point in points.split())]


def _cut_corners(path: list[Point]) -> list[Point]:
    """One step of Chaikin's smoothing."""
    return [
        (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
        for (x0, y0), (x1, y1) in pairwise(path)
        for share in (0.25, 0.75)
    ]


def _grown(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin

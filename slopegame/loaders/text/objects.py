"""The objects of a text map: ground that is free of the grid, and platforms that move."""

import re
from itertools import pairwise
from math import ceil

from slopegame.errors import MapError, printable
from slopegame.files import read_bytes
from slopegame.game.level import Sign
from slopegame.game.platforms import MAX_PLATFORM_SIZE, MAX_PLATFORM_SPEED, Platform
from slopegame.loaders.draft import Draft
from slopegame.loaders.freehand import add_branch, add_polygon
from slopegame.loaders.limits import LONGEST_SIGN, MOST_DRAWN_CELLS, MOST_MOVERS, MOST_SIGNS
from slopegame.loaders.text.arguments import Arguments
from slopegame.loaders.text.source import SourceLine
from slopegame.terrain.polygons import CrossesItselfError, area, curve, snap_to_tile_edges, stairs
from slopegame.terrain.shapes import Point, Polygon
from slopegame.terrain.tiles import TILE

_STEP = 8  # px; the height of a stair, unless their number is given
_PLANK = 14  # px; the thickness of a platform that is given as two points
_CROSSES = "crosses itself. List its corners in order, once round"
_SIGN = re.compile(r"(@\s*sign\s+[^\s,]+\s*,\s*\S+)\s+(.+)")
_PICTURE = re.compile(r"(.+?)(?:\s+([0-9]{1,7}),\s?([0-9]{1,7}))?")


def read_ground(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 3, ("of",))
    _fill(arguments, draft, snap_to_tile_edges(tuple(arguments.points), TILE, TILE))


def read_curve(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 2, ("base", "of"))
    points = sorted(arguments.points)
    if points not in (arguments.points, arguments.points[::-1]) or any(
        a[0] == b[0] for a, b in pairwise(points)
    ):
        raise arguments.error("needs points that each lie to the right of the one before")
    base = TILE * arguments.number("base", 0, 0, min(y for _, y in points) / TILE)
    outline = (points[-1][0], base), (points[0][0], base)
    _count(arguments, draft, (points[-1][0] - points[0][0]) / TILE)  # before it is worked out
    _fill(arguments, draft, (*curve(points), *outline))


def read_stairs(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 2, ("steps", "of"))
    foot, head, *more = sorted(arguments.points, key=lambda point: point[1])
    if more or foot[0] == head[0] or foot[1] == head[1]:
        raise arguments.error("needs two points, its foot and its head, one aslant from the other")
    steps = arguments.whole("steps", min(ceil((head[1] - foot[1]) / _STEP), 1000), 1, 1000)
    _fill(arguments, draft, (foot, *stairs(foot, head, steps), (head[0], foot[1])))


def read_branch(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 2)
    length = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(arguments.points))
    if len({x for x, _ in arguments.points}) == 1:
        raise arguments.error("needs two different points, one to the side of the other")
    _count(arguments, draft, length / TILE + len(arguments.points))
    add_branch(draft.sheet, arguments.points, draft.line_names)


def read_platform(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 2, ("by", "speed", "wait"))
    corners: list[Point] = [(round(x), round(y)) for x, y in arguments.points]
    if len(corners) == 2:
        corners += [(x, y - _PLANK) for x, y in reversed(corners)]
    if not area(tuple(corners)):
        raise arguments.error("has no area")
    if max(_extent(tuple(corners))) > MAX_PLATFORM_SIZE:
        raise arguments.error(
            f"is too large. The limit is {MAX_PLATFORM_SIZE // TILE} tiles a side"
        )
    if len(draft.platforms) + len(draft.spawns) == MOST_MOVERS:
        raise arguments.error(f"is one too many moving things. The limit is {MOST_MOVERS:,}")
    speed = arguments.number("speed", 1.5, 0.01, MAX_PLATFORM_SPEED)
    wait = arguments.whole("wait", 30, 0, 100_000)
    try:
        draft.platforms.append(Platform.of(tuple(corners), arguments.offset("by"), speed, wait))
    except CrossesItselfError:
        raise arguments.error(_CROSSES) from None


def read_sign(line: SourceLine, draft: Draft) -> None:
    found = _SIGN.fullmatch(line.text)
    if not found or len(found[2]) > LONGEST_SIGN:
        raise line.error(0, f"@sign needs a point, and then up to {LONGEST_SIGN} characters")
    if len(draft.signs) == MOST_SIGNS:
        raise line.error(0, f"too many signs. The limit is {MOST_SIGNS}")
    x, y = Arguments(line._replace(text=found[1]), draft.sheet, 1).points[0]
    draft.signs.append(Sign(x, y, printable(" ".join(found[2].split()))))


def read_picture(line: SourceLine, draft: Draft) -> None:
    from slopegame.loaders.image import add_picture, open_picture  # loads Pillow

    _, value = line.directive()
    if not (found := _PICTURE.fullmatch(value)):
        raise line.error(0, "@picture needs the name of a PNG")
    if re.search(r"\s[-\d.]+,\s?[-\d.]+$", found[1]):
        raise line.error(0, "@picture needs its place in whole tiles, as in 3,0")
    path = line.folder / found[1].strip('"').replace("\\", "/")
    name = printable(str(path))
    draft.files.append(path)
    try:
        image = open_picture(read_bytes(path, MapError), name)
        add_picture(draft, image, int(found[2] or 0), int(found[3] or 0), name)
    except MapError as error:
        raise line.error(len(line.text) - len(value), str(error)) from None


def _fill(arguments: Arguments, draft: Draft, polygon: Polygon) -> None:
    width, height = _extent(polygon)
    _count(arguments, draft, (width / TILE + len(polygon) / 8 + 1) * (height / TILE + 1))
    try:
        add_polygon(draft.sheet, polygon, arguments.material())
    except CrossesItselfError:
        raise arguments.error(_CROSSES) from None
    if not area(polygon):
        raise arguments.error("has no area")


def _extent(polygon: Polygon) -> Point:
    xs, ys = zip(*polygon, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def _count(arguments: Arguments, draft: Draft, cells: float) -> None:
    draft.drawn_cells += ceil(cells)
    if draft.drawn_cells > MOST_DRAWN_CELLS:
        raise arguments.error(
            f"takes the objects past the {MOST_DRAWN_CELLS:,} cells that they may cover. "
            "Use tiles for the bulk of the ground"
        )

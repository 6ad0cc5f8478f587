"""Random maps of every shape. Each comes with its geometry, built by shapely from the same dice.

Nothing here imports slopegame: this is the judge's own account of the map.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from math import atan2, ceil, cos, degrees, dist, remainder, sin, tan, tau

import shapely
from PIL import Image
from shapely import LineString, Point, Polygon, box

TILE = 32
COLUMNS, ROWS = 24, 14


@dataclass
class Platform:
    outline: Polygon
    by: tuple
    speed: float
    wait: int


@dataclass
class RandomMap:
    cells: dict = field(default_factory=dict)  # (column, row): character
    objects: list = field(default_factory=list)
    hard: list = field(default_factory=list)
    soft: list = field(default_factory=list)
    lines: list = field(default_factory=list)
    platforms: list = field(default_factory=list)
    tracks: list = field(default_factory=list)  # each is a line with its corners rounded
    picture: Image.Image | None = None

    def text(self):
        rows = [
            "".join(self.cells.get((column, row), ".") for column in range(COLUMNS))
            for row in reversed(range(ROWS))
        ]
        return "\n".join(rows + self.objects)

    def is_free(self, column, row, wide, tall):
        """Whether a block of cells, and the cells round it, are unused."""
        around = range(column - 1, column + wide + 1), range(row - 1, row + tall + 1)
        return not any((c, r) in self.cells for c in around[0] for r in around[1])


def random_map(dice):
    """Soft ground is tiles or a picture alone: a cell shared with hard ground would be hard."""
    made = RandomMap()
    style = dice.choice(["tiles", "tiles", "freehand", "freehand", "soft", "picture"])
    if style == "picture":
        _picture(made, dice)
    elif style == "freehand":
        _curve(made, dice)
    else:
        _skyline(made, dice, "%" if style == "soft" else dice.choice("##~"))
    if style != "picture":
        for _ in range(dice.randint(2, 9)):
            dice.choice([_block, _ceiling, _one_way, _ladder])(made, dice)
    if style in ("tiles", "freehand"):
        for _ in range(dice.randint(0, 4)):
            dice.choice([_polygon, _stairs])(made, dice)
    for _ in range(dice.choice([0, 1, 4])):
        _branch(made, dice)
    for _ in range(dice.choice([0, 0, 0, 1, 3])):
        _platform(made, dice)
    for character in (
        dice.choices("EeFbOo^S", k=dice.choice([0, 0, 3])) if style != "picture" else ()
    ):
        made.cells.setdefault((dice.randrange(COLUMNS), dice.randrange(3, ROWS)), character)
    for _ in range(dice.choice([0, 0, 1, 2, 3])):
        dice.choice([_loop, _loop, _pipe, _ball, _wave])(made, dice)
    for _ in range(dice.choice([0, 2, 5]) if made.tracks and style != "picture" else 0):
        x, y = _on_the_ground(made, dice)
        made.cells.setdefault((x // TILE, min(ceil(y / TILE), ROWS - 1)), dice.choice("<>"))
    return made


def _fill(made, column, row, character):
    made.cells[column, row] = character
    square = box(column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE)
    (made.soft if character == "%" else made.hard).append(square)


def _ramp(made, column, row, wide, tall, stroke, into, ceiling=False):
    made.cells |= {(column + c, row + r): stroke for c in range(wide) for r in range(tall)}
    left, right = column * TILE, (column + wide) * TILE
    low, high = (left, right) if stroke == "/" else (right, left)
    bottom, top = row * TILE, (row + tall) * TILE
    into.append(Polygon([(low, bottom), (high, top), (low, top) if ceiling else (high, bottom)]))


def _skyline(made, dice, character):
    column, height, last = 0, dice.randint(2, 4), None
    while column < COLUMNS:
        wide, tall = dice.choice([(1, 1), (1, 1), (1, 1), (2, 1), (3, 1), (5, 1), (1, 2), (1, 3)])
        wide = min(wide, COLUMNS - column)
        move = dice.choice("//\\\\__|")
        if move == "/" and height + tall > 8 or move == "\\" and height - tall < 1:  # noqa: RUF021
            move = "_"
        if move == "|":
            height = dice.randint(1, 7)
        height -= tall * (move == "\\")
        if (
            move in "/\\"
            and last
            and last[0] == move
            and last[1] < height + tall
            and height < last[2]
        ):
            move = "_"  # it would join the ramp before it
        for c in range(column, column + wide):
            for row in range(height):
                _fill(made, c, row, character)
        if move in "/\\":
            _ramp(
                made, column, height, wide, tall, move, made.soft if character == "%" else made.hard
            )
        last = (move, height, height + tall)
        height += tall * (move == "/")
        column += wide


def _place(made, dice, wide, tall):
    column, row = dice.randint(0, COLUMNS - wide), dice.randint(2, ROWS - tall)
    return (column, row) if made.is_free(column, row, wide, tall) else None


def _block(made, dice):
    if place := _place(made, dice, wide := dice.randint(1, 3), 1):
        for n in range(wide):
            _fill(made, place[0] + n, place[1], "#")


def _ceiling(made, dice):
    wide, tall = dice.choice([(1, 1), (2, 1), (4, 1), (1, 2)])
    if place := _place(made, dice, wide, tall + 1):
        _ramp(made, *place, wide, tall, dice.choice("/\\"), made.hard, ceiling=True)
        for n in range(wide):
            _fill(made, place[0] + n, place[1] + tall, "#")


def _top_line(made, column, row, wide):
    made.lines.append(LineString([(c * TILE, (row + 1) * TILE) for c in (column, column + wide)]))


def _one_way(made, dice):
    if place := _place(made, dice, wide := dice.randint(1, 5), 1):
        made.cells |= {(place[0] + n, place[1]): "-" for n in range(wide)}
        _top_line(made, *place, wide)


def _ladder(made, dice):
    if place := _place(made, dice, 1, tall := dice.randint(1, 4)):
        made.cells |= {(place[0], place[1] + n): "H" for n in range(tall)}
        _top_line(made, place[0], place[1] + tall - 1, 1)


def _near(dice, point, reach):
    """On a quarter pixel, but not so near a tile's edge that the reader would mend it."""

    def coordinate(value, most):
        value = min(max(round(4 * (value + dice.uniform(-reach, reach))) / 4, 0), most * TILE)
        edge = round(value / TILE) * TILE
        return edge if abs(value - edge) < 3 else value

    return coordinate(point[0], COLUMNS), coordinate(point[1], ROWS)


def _anywhere(dice):
    return _near(dice, (dice.uniform(0, COLUMNS * TILE), dice.uniform(32, (ROWS - 3) * TILE)), 0)


def _object(made, name, points, options=""):
    made.objects.append(
        f"@{name} {' '.join(f'{x / TILE},{y / TILE}' for x, y in points)} {options}"
    )


def _blob(dice, reach):
    (x, y), sides = _anywhere(dice), dice.randint(3, 7)
    turns = [(n + dice.uniform(0, 0.8)) * tau / sides for n in range(sides)]
    radii = [dice.uniform(0.3, 1) * reach for _ in turns]
    return [
        _near(dice, (x + r * cos(a), y + r * sin(a)), 0) for a, r in zip(turns, radii, strict=True)
    ]


def _is_stout(corners):
    """The terrain is known at whole x alone, so it can miss a needle between two of them."""
    outline = Polygon(corners)
    if not outline.is_valid or outline.area < 100:
        return False
    for x, y in corners:
        cut = outline.intersection(LineString([(round(x), y - 4), (round(x), y + 4)]))
        if not cut.is_empty and cut.distance(Point(round(x), y)) > 1:  # the column misses its tip
            return False
    return outline.buffer(-1).buffer(1.0).hausdorff_distance(outline) < 3


def _polygon(made, dice):
    if _is_stout(corners := _blob(dice, 90)):
        _object(made, "ground", corners)
        made.hard.append(Polygon(corners))


def _stairs(made, dice):
    (x0, y0), steps = _anywhere(dice), dice.choice([2, 4, 8])
    run, rise = dice.choice([-24, -16, -10, -6, 6, 10, 16, 24]), dice.choice([4, 8, 12, 13, 20])
    head = (x0 + run * steps, y0 + rise * steps)
    if 0 <= head[0] <= COLUMNS * TILE and head[1] <= ROWS * TILE:
        _object(made, "stairs", [(x0, y0), head], f"steps={steps}")
        for n in range(steps):
            made.hard.append(box(x0 + run * n, y0, head[0], y0 + rise * (n + 1)))


def _curve(made, dice):
    """Crests and hollows in turn, between which the curve is the plain smooth step."""
    xs = [0, *sorted(dice.sample(range(64, COLUMNS * TILE - 32, 64), 5)), COLUMNS * TILE]
    flip = dice.randrange(2)
    points = [
        (x, dice.randint(20, 90) + (n + flip) % 2 * dice.randint(80, 150)) for n, x in enumerate(xs)
    ]
    _object(made, "curve", points)
    surface = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        pieces = next(2**n for n in range(12) if 2**n * 6 >= x1 - x0)
        shares = [n / pieces for n in range(1, pieces + 1)]
        surface += [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t * t * (3 - 2 * t)) for t in shares]
    made.hard.append(Polygon([(0, 0), *surface, (xs[-1], 0)]))


def _branch(made, dice):
    points = [_anywhere(dice)]
    for _ in range(dice.randint(1, 5)):
        ahead = (points[-1][0] + dice.choice([-60, 70, 70]), points[-1][1])
        if (point := _near(dice, ahead, 60)) != points[-1]:
            points.append(point)
    if len({x for x, _ in points}) > 1:
        _object(made, "branch", points)
        made.lines.append(LineString(points))


def _platform(made, dice):
    corners = [(round(x), round(y)) for x, y in _blob(dice, 60)]
    written = corners
    if dice.random() < 0.6:
        x, y = corners[0]
        written = [(x, y), (min(x + 80, COLUMNS * TILE), y + dice.choice([0, 0, 20, 32]))]
        corners = written + [(x, y - 14) for x, y in reversed(written)]
    by = dice.choice([-128, -40, 0, 0, 96]), dice.choice([-96, 0, 0, 50, 128])
    speed, wait = dice.choice([0.4, 1, 1.5, 4, 16]), dice.choice([0, 10])
    if _is_stout(corners) and max(y for _, y in written) <= ROWS * TILE:
        options = f"by={by[0] / TILE},{by[1] / TILE} speed={speed} wait={wait}"
        _object(made, "platform", written, options)
        made.platforms.append(Platform(Polygon(corners), by, speed, wait))


def _surfaces(made, x):
    """The heights of all that can be stood on at x."""
    cut = LineString([(x, -1), (x, 2 * ROWS * TILE)])
    ground = shapely.line_merge(shapely.union_all(made.hard + made.soft).intersection(cut))
    pieces = [*shapely.get_parts(ground), *(line.intersection(cut) for line in made.lines)]
    return sorted(piece.bounds[3] for piece in pieces if not piece.is_empty)


def _on_the_ground(made, dice):
    """A place on the lowest ground, and now and then one in the air."""
    x = dice.randrange(3 * TILE, (COLUMNS - 3) * TILE)
    return x, [*_surfaces(made, x), 0][0] + dice.choice([0, 0, 0, 0, 50])


def _rounded(corners, radius):
    """The line through some corners, with an arc at each; or None if their legs are too short."""
    points = [corners[0]]
    for a, b, c in zip(corners, corners[1:], corners[2:], strict=False):
        first = atan2(b[1] - a[1], b[0] - a[0])
        turn = remainder(atan2(c[1] - b[1], c[0] - b[0]) - first, tau)
        back, signed = radius * abs(tan(turn / 2)), radius if turn > 0 else -radius
        for end, is_last in ((a, a is corners[0]), (c, c is corners[-1])):
            is_square = is_last and (end[0] == b[0] or end[1] == b[1])
            if back > dist(end, b) / (1 if is_square else 2) + 1e-6:
                return None
        x = b[0] - back * cos(first) - signed * sin(first)
        y = b[1] - back * sin(first) + signed * cos(first)
        steps = ceil(abs(degrees(turn)) / 2) + 1
        headings = [first + turn * n / steps for n in range(steps + 1)]
        points += [(x + signed * sin(h), y - signed * cos(h)) for h in headings]
    return shapely.remove_repeated_points(LineString([*points, corners[-1]]), 1e-6)


def _track(made, corners, radius):
    corners = [(round(x), round(y)) for x, y in corners]
    is_inside = all(0 <= x <= COLUMNS * TILE and 0 <= y <= ROWS * TILE for x, y in corners)
    if is_inside and (line := _rounded(corners, radius)):
        _object(made, "track", corners, f"radius={radius / TILE}")
        made.tracks.append(line)
        return True
    return False


def _ring(x, y, r):
    return [(x, y), (x + r, y), (x + r, y + 2 * r), (x - r, y + 2 * r), (x - r, y), (x, y)]


def _loop(made, dice):
    """On a whole pixel with no other ground near, it is an `@loop` that misses the ground."""
    (x, y), radius = _on_the_ground(made, dice), dice.choice([32, 48, 64, 96])
    near = [top for top in _surfaces(made, x) if abs(top - y) < 20]
    beside = [top for at in (x - 1, x + 1) for top in _surfaces(made, at) if 2 < abs(top - y) < 20]
    if _track(made, _ring(x, y, radius), radius) and near == [round(y)] and y > 8 and not beside:
        lowest = f"{x / TILE},{(y + dice.randint(-6, 6)) / TILE}"
        made.objects[-1] = f"@loop {lowest} radius={radius / TILE}"


def _ball(made, dice):
    radius = dice.choice([16, 40, 80])
    _track(made, _ring(*_on_the_ground(made, dice), radius)[::-1], radius)


def _pipe(made, dice):
    """A half-pipe, a quarter-pipe, or a wall that goes on into a ceiling."""
    (x, y), radius = _on_the_ground(made, dice), dice.choice([24, 48, 64])
    wide, tall = radius + dice.randint(0, 90), 2 * radius + dice.randint(0, 90)
    corners = [(x, y + tall), (x - wide, y + tall), (x - wide, y), (x + wide, y)]
    corners += [(x + wide, y + tall), (x + 8, y + tall)]
    first, last = dice.choice([(1, 4), (1, 3), (2, 4), (0, 3), (2, 5), (0, 5)])
    _track(made, corners[first : last + 1], radius)


def _wave(made, dice):
    """A track that bends both ways, at any angles."""
    corners, heading = [_on_the_ground(made, dice)], dice.choice([0, 0, 0.4, -0.4])
    for _ in range(dice.randint(1, 4)):
        (x, y), length = corners[-1], dice.randint(70, 130)
        corners.append((x + length * cos(heading), y + length * sin(heading)))
        heading += dice.uniform(-1.2, 1.5)
    _track(made, corners, dice.choice([20, 32, 48]))


def _picture(made, dice):
    """A hill with a shaky outline, and a cave in it."""
    width, height = COLUMNS * TILE, ROWS * TILE
    image, shake = Image.new("RGBA", (width, height)), dice.choice([0, 1, 3])
    waves = [(dice.uniform(10, 45), dice.uniform(25, 120), dice.uniform(0, tau)) for _ in range(3)]
    cave, strips = dice.randrange(width), []
    for x in range(width):
        top = round(150 + sum(a * sin(x / b + c) for a, b, c in waves)) + dice.randint(
            -shake, shake
        )
        hollow = max(0, 30 - (x - cave) ** 2 // 200)
        for low, high in ((0, min(top, 70 - hollow)), (70 + hollow, top)):
            if low < high:
                image.paste("green", (x, height - high, x + 1, height - low))
                strips.append(box(x, low, x + 1, high))
    made.picture = image
    made.objects.append("@picture ground.png")
    made.soft.append(shapely.union_all(strips))

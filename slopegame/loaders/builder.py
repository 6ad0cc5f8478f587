"""The one way to make a level. The map readers parse, and call the verbs of `LevelBuilder`.

    builder = LevelBuilder(columns=20, rows=8)
    builder.add_curve([(0, 32), (320, 96), (640, 32)])
    builder.add_trigger_in_cell(GOAL, 19, 1)
    level = builder.build()

Places are in px from the bottom left, unless they are a column and a row. What can't be built
raises `BuildError`, and what can be got round becomes one of the level's warnings.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count, pairwise
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from slopegame.errors import MapError, printable
from slopegame.files import read_bytes
from slopegame.game.actors.actor import ActorType
from slopegame.game.chases import RISING, Chase
from slopegame.game.level import THEMES, GroundImage, Level, MapWarning, Sign, Spawn
from slopegame.game.platforms import MAX_PLATFORM_SIZE, MAX_PLATFORM_SPEED, Platform
from slopegame.game.scenery import Cave, Landmark, Tree
from slopegame.game.triggers import Trigger, TriggerType
from slopegame.loaders import limits
from slopegame.loaders.cutting import cut_line, cut_picture, cut_polygon, ladder_tile, overlaid
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.loaders.outlines import Outline, bounds, cells_under, curve_outline, stairs_outline
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.prototypes import sized
from slopegame.loaders.start import StartOffer, with_best_start, with_guessed_start
from slopegame.loaders.tracks import check_track, on_the_ground
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD, SOFT, Material
from slopegame.terrain.polygons import CrossesItselfError, area, snap_to_tile_edges
from slopegame.terrain.prototype import Tile
from slopegame.terrain.shapes import Box, Point, Polygon
from slopegame.terrain.tiles import TILE, TILE_TOPS, SizedTile, air
from slopegame.terrain.tracks import Track

if TYPE_CHECKING:
    from PIL.Image import Image

# These four are for 32 px tiles, and scale with the tiles' height.
_PLANK = 14  # px; the thickness of a platform that is given as a line
_TRACK_RADIUS = 64  # px
_PLATFORM_SPEED = 1.5  # px a tick
_HAZARD_INSET = 3  # px by which a hazard is smaller than it looks, at its sides and top

_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_PLATFORM_WAIT = 30  # ticks
_ROLLING_SPEED, _RISING_SPEED, _LEAD = 3.0, 0.5, 6 * TILE  # of a chase: px a tick, and px
_HEADROOM = 8  # tiles above the map in which a trigger still counts


class LevelBuilder:
    """A level under construction. It owns the defaults, the limits and the warnings."""

    def __init__(
        self, columns: int, rows: int, tile_size: tuple[int, int] = (TILE, TILE), name: str = "map"
    ):
        """`name` is what messages call the map."""
        limits.check_size(name, columns, rows)
        self.name, self.tile_size, self.scale = name, tile_size, tile_size[1] / TILE
        self.grid = GridBuilder(columns, rows, air(*tile_size))  # for laying tiles in bulk
        self.start: Point | None = None  # exactly where the hero begins; see also `offer_start`
        self.title, self.theme = "", THEMES[0]
        self.light: str | None = None
        self.weather: str | None = None
        self.files: list[Path] = []  # that the map names
        self.guesses: list[str] = []
        self.can_hold_goal = True  # the map's format has a way to place one
        self._offers: list[StartOffer] = []
        self._triggers: list[Trigger] = []
        self._spawns: list[Spawn] = []
        self._signs: list[Sign] = []
        self._platforms: list[Platform] = []
        self._tracks: list[tuple[Track, bool]] = []  # and whether each is a loop
        self._chases: list[Chase] = []
        self._pictures: list[GroundImage] = []
        self._tile_images: dict[object, Image] = {}
        self._caves: list[Cave] = []
        self._landmarks: list[Landmark] = []
        self._trees: list[Tree] = []
        self._warnings: list[MapWarning] = []
        self._warning_counts: Counter[str] = Counter()
        self._shapes_in_cell: Counter[Cell] = Counter()
        self._one_way_ids = count(TILE_TOPS + 1)
        self._cells_spent = 0

    def build(self, file: Path | None = None, avoid_danger: bool = False) -> Level:
        """The finished level. `file` is the map that it was read from, if there is one.

        With no start, one is guessed; `avoid_danger` keeps that clear of hazards and enemies.
        """
        for cell in self.grid.cells_where(lambda tile: tile.prototype and tile.prototype.ladder):
            self.add_ladder(*cell)
        grid = self.grid.build()
        level = Level(
            grid,
            self.start or (0, 0),
            triggers=tuple(self._triggers),
            spawns=tuple(self._spawns),
            signs=tuple(self._signs),
            platforms=tuple(self._platforms),
            tracks=tuple(on_the_ground(t, grid) if loop else t for t, loop in self._tracks),
            chases=tuple(self._chases),
            pictures=tuple(self._pictures),
            tile_images=self._tile_images,
            caves=tuple(self._caves),
            trees=tuple(self._trees),
            landmarks=tuple(self._landmarks),
            source=self.name,
            files=(file, *self.files) if file else tuple(self.files),
            title=self.title or (printable(file.stem) if file else self.name),
            theme=self.theme,
            light=self.light,
            weather=self.weather,
            guesses=tuple(self.guesses),
            can_hold_goal=self.can_hold_goal,
            warnings=tuple(self._warnings),
        )
        if self.start is not None:
            return level
        if self._offers:
            return with_best_start(level, self._offers)
        return with_guessed_start(level, avoid_danger)

    # Ground

    def own_tile(self, prototype: Tile) -> SizedTile:
        """One of the map's own prototypes at the map's size, ready to be put in cells."""
        if prototype.image is not None and prototype.image not in self._tile_images:
            from slopegame.loaders.image import decode_picture  # loads Pillow

            path = Path(prototype.image)
            self.files.append(path)
            data, name = read_bytes(path, MapError), printable(str(path))
            spare = limits.MAX_PIXELS - sum(i.width * i.height for i in self._tile_images.values())
            self._tile_images[prototype.image] = decode_picture(data, name, _IMAGE_FORMATS, spare)
        # Equal prototypes share their work, but `tile_at` gives back the very one that was given.
        tile = sized(prototype, *self.tile_size)
        return tile if tile.prototype is prototype else replace(tile, prototype=prototype)

    def add_tile(self, column: int, row: int, tile: SizedTile) -> None:
        """Add any prototype to what a cell already holds. A cell off the map is passed over."""
        if self.grid.has(column, row):
            self.grid.put(column, row, overlaid(self.grid.get(column, row), tile))

    def add_ladder(self, column: int, row: int) -> None:
        """Add a ladder's cell. Work downwards: a cell with no ladder above it becomes a top."""
        is_top = not (self.grid.has(column, row + 1) and self.grid.get(column, row + 1).ladder)
        self.add_tile(column, row, ladder_tile(*self.tile_size, is_top))

    def add_polygon(self, corners: Sequence[Point], material: Material = HARD) -> None:
        """Add solid ground. A corner that just misses a tile's edge is put on it."""
        self._fill(snap_to_tile_edges(tuple(corners), *self.tile_size), material)

    def add_curve(
        self, points: Sequence[Point], base: float = 0, material: Material = HARD
    ) -> None:
        """Add a smooth hill through the points, solid down to the height `base`."""
        left, _, right, _ = bounds(tuple(points))
        self.spend((right - left) / self.grid.tile_width)  # before the curve is worked out
        self._fill(curve_outline(points, base).points, material)

    def add_stairs(
        self, ends: Sequence[Point], steps: int | None = None, material: Material = HARD
    ) -> None:
        """Add a flight between two points. By default each step is at most a quarter of a tile."""
        self._fill(stairs_outline(ends, steps, self.scale).points, material)

    def add_branch(self, points: Sequence[Point]) -> None:
        """Add a chain of one-way segments."""
        if len({x for x, _ in points}) < 2:
            raise BuildError(Problem.UPRIGHT_BRANCH)
        length = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(points))
        self.spend(length / self.grid.tile_width + len(points))
        self.cut_one_way(points)

    def cut_solid(self, polygon: Polygon, material: Material) -> None:
        """Cut a checked polygon into the cells. A subclass may keep it for later instead."""
        cut_polygon(self.grid, polygon, material)

    def cut_one_way(self, points: Sequence[Point]) -> None:
        """The same for a chain of one-way segments."""
        cut_line(self.grid, points, self._one_way_ids)

    def add_outlines(self, outlines: Sequence[Outline], material: Material) -> set[Cell] | None:
        """Add one object's outlines. Returns the cells that changed, or None if it is off the map.

        The caller first passes their `cost` to `spend`, so that it can measure many objects before
        the work of cutting any.
        """
        grid = self.grid
        parts = [p for o in outlines for p in ([o.points] if o.closed else pairwise(o.points))]
        before = {cell: grid.get(*cell) for part in parts for cell in cells_under(part, grid, -0.1)}
        for outline in outlines:
            outline.cut_into(grid, material, self._one_way_ids)
        changed = {cell for cell, tile in before.items() if grid.get(*cell) is not tile}
        self._shapes_in_cell.update(changed)
        if any(self._shapes_in_cell[cell] > limits.MAX_SHAPES_IN_A_CELL for cell in changed):
            raise BuildError(Problem.CROWDED_CELL)
        # Each shape in a cell is more work than the one before.
        self.spend(sum(self._shapes_in_cell[cell] - 1 for cell in changed))
        return None if outlines and not before else changed

    def add_picture(
        self,
        image: "Image",
        column: int,
        row: int,
        material: Material | None = None,
        name: str = "",
    ) -> None:
        """Add an RGBA picture as ground, soft by default, from the cell of its bottom left.

        It fills only cells of air, and the map grows to hold it. `name` is its file, for an error.
        """
        grid = self.grid
        columns = max(grid.columns, column + ceil(image.width / grid.tile_width))
        rows = max(grid.rows, row + ceil(image.height / grid.tile_height))
        limits.check_size(name or self.name, columns, rows)
        grid.grow(columns, rows)
        self._pictures.append(GroundImage(image, column, row))
        cut_picture(grid, image, column, row, material or SOFT)

    def add_track(self, points: Sequence[Point], radius: float | None = None) -> None:
        """Add a track through some corners. By default they are rounded by two tiles."""
        corners = tuple((round(x), round(y)) for x, y in points)
        track = Track(corners, _TRACK_RADIUS * self.scale if radius is None else radius)
        self._add_track(track, is_loop=False)

    def add_loop(self, lowest: Point, radius: float | None = None) -> None:
        """Add a loop by its lowest point. If that just misses the ground, it is put on it."""
        size = round(_TRACK_RADIUS * self.scale if radius is None else radius)
        self._add_track(Track.loop(round(lowest[0]), round(lowest[1]), size), is_loop=True)

    def _add_track(self, track: Track, is_loop: bool) -> None:
        check_track(track, self.tile_size[1])
        length = sum(abs(b[0] - a[0]) + abs(b[1] - a[1]) for a, b in pairwise(track.points))
        self.spend(length)  # a body's rail has a stop for each pixel
        self._tracks.append((track, is_loop))
        if len(self._tracks) > limits.MAX_TRACKS:
            raise BuildError(Problem.TOO_MANY_TRACKS)

    # What moves

    def plank(self, line: Sequence[Point]) -> Polygon:
        """The corners of a platform whose top is this line."""
        return (*line, *((x, y - _PLANK * self.scale) for x, y in reversed(line)))

    def add_platform(
        self,
        corners: Sequence[Point],
        by: Point,
        speed: float | None = None,
        wait: int | None = None,
        name: str = "a platform",
        place: Point | None = None,
    ) -> int:
        """Add a platform that goes to and fro `by` an offset, and return its number.

        `name` and `place` are for the warning that it is too fast.
        """
        if speed is None:
            speed = _PLATFORM_SPEED * self.scale
        elif speed > MAX_PLATFORM_SPEED:
            text = f"{name} is slowed to {MAX_PLATFORM_SPEED} px a tick, which is the limit"
            self.warn("too-fast", text, place)
        speed, wait = min(speed, MAX_PLATFORM_SPEED), _PLATFORM_WAIT if wait is None else wait
        try:
            self._platforms.append(Platform.of(platform_corners(corners), by, speed, wait))
        except CrossesItselfError:
            raise BuildError(Problem.CROSSES_ITSELF) from None
        self._check_counts()
        return len(self._platforms) - 1

    def add_actor(self, kind: ActorType, box: Box, facing: int | None = None) -> None:
        """Add an actor that stands at the bottom centre of a box. `facing` is -1 or 1."""
        x, y = foot_of(box)
        if not 0 <= x <= self.grid.columns * self.grid.tile_width or box[3] < 0:
            self.warn_outside(f"a {kind.name}", (x, y))
            return
        self._spawns.append(Spawn(kind, round(x), y, facing or default_facing(kind)))
        self._check_counts()

    def add_chase(
        self, name: str, start: Point, end: Point, speed: float | None, lead: float | None
    ) -> None:
        """Add one of the `CHASERS`. One that rises begins at the lower point."""
        if name in RISING:
            start, end = sorted((start, end), key=lambda point: point[1])
        usual = _RISING_SPEED if name in RISING else _ROLLING_SPEED
        chase = Chase(name, start, end, speed or usual, lead or _LEAD)
        if chase.length <= chase.lead or start[0] == end[0]:
            raise BuildError(Problem.SHORT_CHASE)
        if chase.length > limits.MAX_CHASE_LENGTH * TILE:
            raise BuildError(Problem.LONG_CHASE)
        self._chases.append(chase)
        if len(self._chases) > limits.MAX_CHASES:
            raise BuildError(Problem.TOO_MANY_CHASES)

    def offer_start(self, offer: StartOffer) -> None:
        """Offer a place as the start. `build` takes the surest, and lifts it out of the ground."""
        self._offers.append(offer)
        self._check_counts()

    # Triggers. A cell gives one the box of its definition, and a drawing gives it its own.

    def add_trigger_in_cell(self, kind: TriggerType, column: int, row: int) -> None:
        """Add a trigger that has its definition's box, within a cell."""
        (width, height), (left, bottom, right, top) = self.tile_size, kind.box
        x, y = column * width, row * height
        if self.tile_size != (TILE, TILE):
            left, right = left * width / TILE, right * width / TILE
            bottom, top = bottom * self.scale, top * self.scale
        self._triggers.append(Trigger(kind, x + left, y + bottom, x + right, y + top))
        self._check_counts()

    def add_drawn_trigger(self, kind: TriggerType, box: Box) -> Trigger | None:
        """Add a trigger that is drawn as this box. Returns None if the hero can't reach it.

        A hazard counts for a little less than its drawing. A kind whose definition is taller than
        a cell, as a checkpoint's is, reaches at least that high.
        """
        (left, bottom, right, top), grid = box, self.grid
        if kind.hurts:
            inset = min(_HAZARD_INSET * self.scale, (right - left) / 4, (top - bottom) / 4)
            left, right, top = left + inset, right - inset, top - inset
        if kind.box[3] > TILE:
            top = max(top, bottom + kind.box[3] * self.scale)
        left, bottom = max(left, 0), max(bottom, -grid.tile_height)
        right, top = min(right, self.reach[0]), min(top, self.reach[1])
        if left > right or bottom > top:
            if not kind.hurts:  # a hazard below the map is how other games end a fall
                self.warn_outside(f"a {kind.name}", foot_of(box))
            return None
        self._triggers.append(Trigger(kind, left, bottom, right, top))
        self._check_counts()
        return self._triggers[-1]

    def box_at(self, kind: TriggerType, point: Point) -> Box:
        """The box to draw for a trigger that is given only as a point.

        What floats in its cell, as a coin does, is centred on the point. The rest stands on it.
        """
        (x, y), (left, bottom, right, top), unit = point, kind.box, self.scale
        grown, lowered = _HAZARD_INSET * kind.hurts, TILE / 2 if bottom else 0
        left, right = left - TILE / 2 - grown, right - TILE / 2 + grown
        bottom, top = bottom - lowered, top - lowered + grown
        return x + left * unit, y + bottom * unit, x + right * unit, y + top * unit

    @property
    def reach(self) -> Point:
        """The greatest x and y at which a trigger counts."""
        grid = self.grid
        return grid.columns * grid.tile_width, (grid.rows + _HEADROOM) * grid.tile_height

    # What is only seen

    def add_sign(self, place: Point, text: str, shorten: bool = True) -> None:
        """Add a sign. Unless `shorten` is false, a long text is cut short, with a warning."""
        text = one_line(text)
        if shorten and len(text) > limits.MAX_SIGN_LENGTH:
            warning = f"a sign's text is cut to {limits.MAX_SIGN_LENGTH} characters"
            self.warn("long-sign", warning, place)
            text = text[: limits.MAX_SIGN_LENGTH - 1] + "…"
        self._signs.append(Sign(*place, text))
        if len(self._signs) > limits.MAX_SIGNS:
            raise BuildError(Problem.TOO_MANY_SIGNS)

    def add_cave(self, corners: Sequence[Point], style: str | None = None) -> None:
        """Add a polygon of rock behind the ground, which hides the sky."""
        self._caves.append(Cave(tuple(corners), style))
        if sum(len(cave.corners) for cave in self._caves) > limits.MAX_CAVE_CORNERS:
            raise BuildError(Problem.TOO_MANY_CAVE_CORNERS)

    def add_tree(self, top: Point, base: float = 0) -> None:
        """Add a tree behind the ground, whose trunk rises from the height `base` to `top`."""
        self._trees.append(Tree(top[0], base, top[1]))
        if len(self._trees) > limits.MAX_TREES:
            raise BuildError(Problem.TOO_MANY_TREES)

    def add_landmark(self, name: str, foot: Point, size: float | None = None) -> None:
        """Add one of the `LANDMARKS`. `size` is times its usual size."""
        self._landmarks.append(Landmark(name, *foot, size or 1.0))
        if len(self._landmarks) > limits.MAX_LANDMARKS:
            raise BuildError(Problem.TOO_MANY_LANDMARKS)

    # Warnings and budgets

    def warn(self, kind: str, text: str, place: Point | None = None) -> None:
        """Note a likely mistake. Only the first few of each kind are kept."""
        self._warning_counts[kind] += 1
        if self._warning_counts[kind] <= limits.MAX_WARNINGS:
            self._warnings.append(MapWarning(kind, text, place))

    def warn_outside(self, name: str, place: Point) -> None:
        self.warn("outside", f"{name} is outside the map, and is left out", place)

    def spend(self, cells: float) -> None:
        """Count work on so many cells against the budget. Call it before doing that work."""
        self._cells_spent += ceil(cells)
        if self._cells_spent > limits.MAX_DRAWN_CELLS:
            raise BuildError(Problem.TOO_MUCH_GROUND)

    def _fill(self, polygon: Polygon, material: Material) -> None:
        (left, bottom, right, top), (width, height) = bounds(polygon), self.tile_size
        self.spend(((right - left) / width + len(polygon) / 8 + 1) * ((top - bottom) / height + 1))
        try:
            self.cut_solid(polygon, material)
        except CrossesItselfError:
            raise BuildError(Problem.CROSSES_ITSELF) from None
        if not area(polygon):
            raise BuildError(Problem.NO_AREA)

    def _check_counts(self) -> None:
        if len(self._triggers) + len(self._offers) > limits.MAX_OBJECTS:
            raise BuildError(Problem.TOO_MANY_TRIGGERS)
        if len(self._spawns) + len(self._platforms) > limits.MAX_MOVERS:
            raise BuildError(Problem.TOO_MANY_MOVERS)


NewBuilder = Callable[[int, int, tuple[int, int], str], LevelBuilder]  # the class, or a subclass


def platform_corners(points: Sequence[Point]) -> Polygon:
    """A platform's corners, on whole pixels. One with no area, or too large, is refused."""
    corners = tuple((round(x), round(y)) for x, y in points)
    if not area(corners):
        raise BuildError(Problem.NO_AREA)
    left, bottom, right, top = bounds(corners)
    if max(right - left, top - bottom) > MAX_PLATFORM_SIZE:
        raise BuildError(Problem.PLATFORM_TOO_LARGE)
    return corners


def default_facing(kind: ActorType) -> int:
    """The way that an actor sets off, unless the map says: that of its first symbol."""
    return next(iter(kind.symbols.values()), -1)


def foot_of(box: Box) -> Point:
    """The bottom centre of a box."""
    return (box[0] + box[2]) / 2, box[1]


def one_line(text: str) -> str:
    """A map's text as one line, which is safe to print."""
    return printable(" ".join(text.split()))


def title_from(text: str) -> str:
    """A map's text as a level's title."""
    return one_line(text[: limits.MAX_TITLE_LENGTH])

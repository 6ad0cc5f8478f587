"""Where the hero begins."""

from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from slopegame.errors import MapError, SettingError, number_in, quoted
from slopegame.game.level import Level
from slopegame.game.triggers import COIN, Trigger
from slopegame.movement.body import Body
from slopegame.movement.landing import floor_under
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance, fit_at, follow_floor
from slopegame.terrain.contact import contact_at
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.touching import is_hurt_at, is_hurt_by_standing

_MAX_START_HEIGHT = 1_000_000  # px above the map's top
_MAX_TRIES = 2000  # places; a map with no room in so many gets a start above it
_MAX_WALKS = 30  # places that are tried for room to walk
_ROOMY = 4  # tiles


def checked_start(level: Level, clearance: Clearance, start: object) -> tuple[int, float]:
    """The place for a `start` that the user gave, or else for the level's own."""
    x, y = start_within(level.grid, level.start if start is None else start)
    place = fit_at(clearance, x, y)
    if place is None:
        size = f"{2 * clearance.body_shape.half_width} x {clearance.body_shape.height:g} px"
        where = obstacle_at(level, clearance, x)
        tiles = "" if level.artwork else f". The start is at {in_tiles(level.grid, (x, y))}"
        raise MapError(
            f"{level.source}: the start at {x:g},{y:g} is inside {where}: "
            f"there is no room for a hero of {size}{tiles}"
        )
    return place


def obstacle_at(level: Level, clearance: Clearance, x: float) -> str:
    """What a body that has no room at `x` is inside, as a message names it."""
    at_side = min(x, level.width - x) < clearance.body_shape.half_width
    return "the wall at the map's side" if at_side else "the ground"


def start_within(grid: Grid, start: object) -> Point:
    """`start` as two numbers, or an error if it is beside the map or below it."""
    x, y = pair("start", start)
    highest = grid.height + _MAX_START_HEIGHT
    return number_in("the start's x", x, 0, grid.width), number_in("the start's y", y, 0, highest)


def doors_at(level: Level, start: Point) -> frozenset[Trigger]:
    """The doors that a hero who starts here has come in by. A level's only door must be touched."""
    (x, y), unit = start, level.unit
    reach = unit if len(level.doors) > 1 else unit / 4
    near = (
        level.triggers_in(x - reach, y - unit / 2, x + reach, y + 2 * reach) if level.doors else ()
    )
    return frozenset(near).intersection(level.doors)


def in_tiles(grid: Grid, place: Point) -> str:
    """A place as a text map's `@` lines give it."""
    x, y = round(place[0] / grid.tile_width, 2), round(place[1] / grid.tile_height, 2)
    return f"{x:.10g},{y:.10g} in tiles"


def pair(name: str, value: object) -> tuple[object, object]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise SettingError(f"{name} must be two numbers, not {quoted(str(value))}")
    return value[0], value[1]


def guess_start(grid: Grid) -> Point:
    """The leftmost place where the default hero can stand, and there the lowest.

    The top of the map comes last: on a map that is boxed in, that is the roof.
    """
    fallback = min(grid.width // 2, grid.tile_width // 2), float(grid.height)
    return next(_standing_places(default_clearance(Level(grid, fallback))), fallback)


def safe_start(level: Level, within: Callable[[Cell], bool] = lambda cell: True) -> Point:
    """A guessed start that is clear of danger, and has room for a walk if any place does.

    `within` tells the cells to choose from.
    """
    clearance, tile = default_clearance(level), level.grid.tile_height
    places = (place for place in _standing_places(clearance, within) if _is_safe(level, *place))
    best, longest = next(_standing_places(clearance, within), None) or guess_start(level.grid), -1
    for place in islice(places, _MAX_WALKS):
        left, right = (
            follow_floor(clearance, place, place[0] + side * _ROOMY * tile)[0] for side in (-1, 1)
        )
        walk = right - left
        if walk >= _ROOMY * tile:
            return place
        if walk > longest:
            best, longest = place, walk
    return best


def default_clearance(level: Level) -> Clearance:
    """Where the default hero fits as the level begins."""
    tuning, terrain = level.tuned(), Terrain(level.grid)
    terrain.set({}, tuple(platform.kinematic(0) for platform in level.platforms))
    return Clearance(terrain, BodyShape.of(tuning.width, tuning.height, tuning.max_angle))


def _is_safe(level: Level, x: int, y: float) -> bool:
    tile = level.grid.tile_height
    near = level.triggers_in(x - tile, y - tile / 2, x + tile, y + tile)
    return all(trigger.kind is COIN for trigger in near) and not any(
        abs(spawn.x - x) < 4 * tile and abs(spawn.y - y) < 2 * tile for spawn in level.spawns
    )


def _standing_places(
    clearance: Clearance, within: Callable[[Cell], bool] = lambda cell: True
) -> Iterator[tuple[int, float]]:
    grid = clearance.terrain.grid
    surfaces = ((c, r) for c, r in _surfaces(grid) if within((c, r)) or within((c, r + 1)))
    for column, row in islice(surfaces, _MAX_TRIES):
        x = column * grid.tile_width + grid.tile_width // 2
        for y in _tops(grid, column, row):
            if place := fit_at(clearance, x, y):
                floor, one_way_id = floor_under(Body(*place), clearance)
                if (
                    y - floor <= clearance.max_rise
                    and not contact_at(clearance, x, floor, one_way_id).slip
                    and not (grid.hurts and is_hurt_at(clearance, x, floor))
                    and not (grid.hurts and is_hurt_by_standing(clearance, x, floor, one_way_id))
                ):
                    yield x, floor


def _surfaces(grid: Grid) -> Iterator[Cell]:
    """The cells that may have a surface in them, or along their top."""
    full = ((0, grid.tile_height),)
    ground = {n for n, tile in enumerate(grid.palette) if tile.lines or not tile.shape.empty}
    walls = {n for n in ground if grid.palette[n].shape.columns[grid.tile_width // 2] == full}
    for column in range(grid.columns):
        stack = grid.cells[column :: grid.columns]
        if not ground.isdisjoint(stack) and not walls.issuperset(stack):
            for row, (here, above) in enumerate(pairwise(stack)):
                if here in ground and not (here in walls and above in walls):
                    yield column, row
    top = grid.rows - 1
    yield from ((c, top) for c in range(grid.columns) if grid.cells[c - grid.columns] in ground)


def _tops(grid: Grid, column: int, row: int) -> list[float]:
    tile, middle = grid.tile(column, row), grid.tile_width // 2
    tops = [top for _, top in tile.shape.columns[middle]] + [t.here for t in tile.segments[middle]]
    return sorted(row * grid.tile_height + top for top in tops)

"""Where the hero begins."""

from collections.abc import Iterator
from itertools import islice, pairwise

from slopegame.errors import MapError, SettingError, quoted
from slopegame.game.level import Kind, Level
from slopegame.movement.body import Body
from slopegame.movement.landing import floor_under
from slopegame.movement.tuning import Tuning, number_in
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import SLACK, Point

_HIGHEST_START = 1_000_000  # px above the map's top
_MOST_TRIES = 2000  # places; a map with no room in so many gets a start above it
_MOST_WALKS = 30  # places that are tried for room to walk
_ROOMY = 4  # tiles


def checked_start(level: Level, room: Clearance, start: object) -> tuple[int, float]:
    """The place for a `start` that the user gave, or else for the level's own."""
    x, y = pair("start", level.start if start is None else start)
    x = number_in("the start's x", x, 0, level.grid.width)
    y = number_in("the start's y", y, 0, level.grid.height + _HIGHEST_START)
    place = fitted(room, x, y)
    if place is None:
        size = f"{2 * room.profile.half_width} x {room.profile.height:g} px"
        at_side = min(x, level.grid.width - x) < room.profile.half_width
        where = "inside the wall at the map's side" if at_side else "inside the ground"
        tiles = "" if level.artwork else f". The start is at {in_tiles(level.grid, (x, y))}"
        raise MapError(
            f"{level.source}: the start at {x:g},{y:g} is {where}: "
            f"there is no room for a hero of {size}{tiles}"
        )
    return place


def in_tiles(grid: Grid, place: Point) -> str:
    """A place as a text map's `@` lines give it."""
    x, y = round(place[0] / grid.tile_width, 2), round(place[1] / grid.tile_height, 2)
    return f"{x:.10g},{y:.10g} in tiles"


def pair(name: str, value: object) -> tuple[object, object]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise SettingError(f"{name} must be two numbers, not {quoted(str(value))}")
    return value[0], value[1]


def fitted(room: Clearance, x: float, y: float, lift: int = 0) -> tuple[int, float] | None:
    """The place at (x, y) where the body fits, give or take a rise, or up to `lift` px higher."""
    # A tie goes towards the map's middle, so that mirrored starts stay mirrored.
    whole = round(x + (1e-9 if x < room.terrain.grid.width / 2 else -1e-9))
    for height in range(lift + 1):
        if gap := room.gap_near(whole, y + height):
            return whole, min(max(float(y), gap[0]), gap[1])
    return None


def guess_start(grid: Grid) -> Point:
    """The leftmost place where the default hero can stand, and there the lowest.

    The top of the map comes last: on a map that is boxed in, that is the roof.
    """
    fallback = min(grid.width // 2, grid.tile_width // 2), float(grid.height)
    return next(_standing_places(default_room(Level(grid, fallback))), fallback)


def safe_start(level: Level) -> Point:
    """As `guess_start`, but clear of danger, and with room for a walk if any place has it."""
    room, tile = default_room(level), level.grid.tile_height
    places = (place for place in _standing_places(room) if _is_safe(level, *place))
    best, longest = guess_start(level.grid), -1
    for place in islice(places, _MOST_WALKS):
        walk = sum(_walk(room, *place, side, _ROOMY * tile) for side in (-1, 1))
        if walk >= _ROOMY * tile:
            return place
        if walk > longest:
            best, longest = place, walk
    return best


def default_room(level: Level) -> Clearance:
    """Where the default hero fits as the level begins."""
    tuning, terrain = Tuning().scaled(level.grid.tile_height), Terrain(level.grid)
    terrain.set({}, tuple(platform.slab(0) for platform in level.platforms))
    return Clearance(terrain, Profile.of(tuning.width, tuning.height, tuning.max_angle))


def _is_safe(level: Level, x: int, y: float) -> bool:
    tile = level.grid.tile_height
    near = level.things_in(x - tile, y - tile / 2, x + tile, y + tile)
    return all(thing.kind is Kind.COIN for thing in near) and not any(
        abs(spawn.x - x) < 4 * tile and abs(spawn.y - y) < 2 * tile for spawn in level.spawns
    )


def _walk(room: Clearance, x: int, y: float, side: int, most: int) -> int:
    """How many px of unbroken solid ground there are on one side, up to `most`."""
    for gone in range(most):
        gap = room.gap_near(x + side * (gone + 1), y)
        if gap is None or y - gap[0] > room.rise + SLACK:
            return gone
        y = gap[0]
    return most


def _standing_places(room: Clearance) -> Iterator[tuple[int, float]]:
    grid = room.terrain.grid
    for column, row in islice(_surfaces(grid), _MOST_TRIES):
        x = column * grid.tile_width + grid.tile_width // 2
        for y in _tops(grid, column, row):
            if place := fitted(room, x, y):
                floor, line = floor_under(Body(*place), room)
                if y - floor <= room.rise and not room.footing(x, floor, line).slip:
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
    tops = [top for _, top in tile.shape.columns[middle]] + [t.here for t in tile.treads[middle]]
    return sorted(row * grid.tile_height + top for top in tops)

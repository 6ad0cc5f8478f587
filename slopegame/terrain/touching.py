"""Which ground a body touches, for the materials that act on it: belts, and what hurts."""

from collections.abc import Iterator

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.materials import Material
from slopegame.terrain.shapes import EPSILON, Box
from slopegame.terrain.terrain import Terrain


def materials_near(terrain: Terrain, box: Box) -> list[Material]:
    """The material of each cell that a box touches. It is the broad phase of the exact tests."""
    return [terrain.tile(column, row).material for column, row in terrain.grid.cells_in(*box)]


def materials_underfoot(
    clearance: Clearance, x: int, y: float, one_way_id: int | None
) -> frozenset[Material]:
    """The materials that a body stands on. There are two at a seam, and none on a platform."""
    terrain = clearance.terrain
    if one_way_id is not None:
        return terrain.line_materials(x, y, clearance.body_shape.half_width)
    points = clearance.contact_points(x, y)
    return frozenset(m for at, top in points for m in _materials_at(terrain, int(at), top, top))


def is_near_a_belt(clearance: Clearance, x: int, y: float) -> bool:
    """Whether a body at (x, y) may be standing on a belt."""
    terrain, shape = clearance.terrain, clearance.body_shape
    reach = shape.half_width + 1
    near = materials_near(terrain, (x - reach, y - 1, x + reach, y + shape.height))
    return any(each.belt for each in near)


def is_hurt_by_standing(clearance: Clearance, x: int, y: float, one_way_id: int | None) -> bool:
    """Whether a body stands on ground that hurts. That may be one-way, or a ledge under its box."""
    return any(each.hurts for each in materials_underfoot(clearance, x, y, one_way_id))


def is_hurt_at(clearance: Clearance, x: int, y: float) -> bool:
    """Whether a body at (x, y) touches solid ground that hurts, or is inside air that does."""
    terrain, shape = clearance.terrain, clearance.body_shape
    grid, half = terrain.grid, shape.half_width
    near = materials_near(terrain, (x - half, y - EPSILON, x + half, y + shape.height + EPSILON))
    if not any(each.hurts for each in near):
        return False
    for cell in grid.cells_in(x - half + 1, y + 1, x + half - 1, y + shape.height - 1):
        if terrain.tile(*cell).is_harmful_air:
            return True
    for across in range(-half, half + 1):
        bottom, top = shape.slices[min(abs(across), half - 1)]
        if any(each.hurts for each in _materials_at(terrain, x + across, y + bottom, y + top)):
            return True
    return False


def _materials_at(terrain: Terrain, x: int, bottom: float, top: float) -> Iterator[Material]:
    """The materials of the solid ground that meets the upright line at `x` between two heights."""
    width, height = terrain.grid.tile_width, terrain.grid.tile_height
    for column, row in terrain.grid.cells_in(x, bottom - EPSILON, x, top + EPSILON):
        tile, across, base = terrain.tile(column, row), x - column * width, row * height
        for low, high in tile.shape.columns[across]:
            if base + low > top + EPSILON or base + high < bottom - EPSILON:
                continue
            # At a slope's foot the tile under the slope reaches the surface, but in one point only.
            above = terrain.tile(column, row + 1).shape.columns[across]
            if not (base + height <= bottom + EPSILON and above and above[0][0] == 0):
                yield tile.material

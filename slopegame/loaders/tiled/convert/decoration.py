"""Telling which tiles of a solid layer are only decoration, such as flowers on the ground."""

from collections.abc import Mapping

from slopegame.errors import quoted
from slopegame.loaders.cutting import shaped_tile
from slopegame.loaders.outlines import bounds
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.tilesets import PlacedTile, TileType
from slopegame.terrain.shapes import Mask


def scenery_in(job: TiledImport, layer: Layer, solid: Mapping[int, PlacedTile]) -> set[TileType]:
    """The tiles of a solid layer that the hero passes through.

    Where some tiles have collision shapes, one with none is scenery, unless it is opaque or is
    marked as solid.
    """
    shapes = job.shapes
    if not any(shapes.drawn(placed.type) for placed in layer.tiles.values()):
        return set()
    bare = {
        gid: placed
        for gid, placed in solid.items()
        if shapes.given(placed) is None
        if not (_marked(placed.type) or shapes.opaque(placed.type))
    }
    hills = _hills(job, layer, solid, bare)
    scenery = {placed.type for placed in bare.values()} - hills
    name = f"layer {quoted(layer.name)}"
    for _ in hills:
        why = f"forming hills in {name}, where no block or slope has a drawn shape"
        job.guess("tile type", why, "solid", "solid")
    for tile in scenery:
        if tile.region.image().getchannel("A").getbbox():
            why = f"having no drawn shape, unlike others in {name}"
            job.guess("tile type", why, "scenery", "solid")
    return scenery


def _marked(tile: TileType) -> bool:
    """Whether the tileset says that a tile is solid."""
    meaning = tile.label.meaning
    return bool(tile.label.solid or (meaning and meaning.kind is Role.SOLID))


def _hills(
    job: TiledImport, layer: Layer, solid: Mapping[int, PlacedTile], bare: Mapping[int, PlacedTile]
) -> set[TileType]:
    r"""The tiles that have no collision shape but are still solid, being the sides of hills.

    An author who drew a shape for a block or a slope left the other tiles out on purpose. One who
    only trimmed a ledge may not have. Then straight ramps stay solid, if both rising and falling
    ones are built into the blocks:

          /##\
        ########
    """
    shapes, columns, cells = job.shapes, job.builder.grid.columns, layer.cells
    ways = {gid: way for gid, placed in bare.items() if (way := _way_up(job, placed))}
    if len(set(ways.values())) < 2:
        return set()
    shaped = [placed.type for placed in solid.values() if shapes.drawn(placed.type)]
    if any(tile.missing or shapes.opaque(tile) or _slants(job, tile) for tile in shaped):
        return set()
    blocks = {g for g, p in solid.items() if shapes.given(p) is None and shapes.opaque(p.type)}

    def built_in(index: int) -> bool:
        """Whether it stands on a block, and leads up to one or to another ramp."""
        row, column = divmod(index, columns)
        way = ways[cells[index]]
        if not (row and 0 <= column + way < columns):
            return False
        ahead = cells[index + way]
        return cells[index - columns] in blocks and (ahead in blocks or ahead in ways)

    loose = {bare[cells[index]].type for index in layer.cells_with(ways) if not built_in(index)}
    sides = {gid: way for gid, way in ways.items() if bare[gid].type not in loose}
    return {bare[gid].type for gid in sides} if len(set(sides.values())) == 2 else set()


def _way_up(job: TiledImport, placed: PlacedTile) -> int:
    """1 or -1 if its picture is a straight ramp, and otherwise 0."""
    shape = job.shapes.pictured(placed)
    return 0 if isinstance(shape, Mask) else shaped_tile(shape).slope


def _slants(job: TiledImport, tile: TileType) -> bool:
    """Whether its drawn shapes are plainly higher at one end than at the other."""
    points = tuple(point for outline in job.shapes.drawn(tile) for point in outline.points)
    left, _, right, _ = bounds(points)
    near = (right - left) / 8
    ends = [max(y for x, y in points if abs(x - end) <= near) for end in (left, right)]
    return abs(ends[0] - ends[1]) > tile.size[1] / 8

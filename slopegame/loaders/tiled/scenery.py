"""Which of a solid layer's tiles are only there to be looked at."""

from collections.abc import Mapping

from slopegame.errors import quoted
from slopegame.loaders.freehand import shaped_tile
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.layers import Layer
from slopegame.loaders.tiled.objects import bounds
from slopegame.loaders.tiled.tilesets import Placed, TileType
from slopegame.loaders.tiled.words import Role
from slopegame.terrain.shapes import Mask


def scenery_in(build: Build, layer: Layer, solid: Mapping[int, Placed]) -> set[TileType]:
    """Where a layer has drawn shapes, a see-through tile with none, unless marked as solid."""
    shapes = build.shapes
    if not any(shapes.drawn(placed.type) for placed in layer.tiles.values()):
        return set()
    bare = {
        gid: placed
        for gid, placed in solid.items()
        if shapes.given(placed) is None
        if not (_marked(placed.type) or shapes.opaque(placed.type))
    }
    hills = _hills(build, layer, solid, bare)
    scenery = {placed.type for placed in bare.values()} - hills
    name = f"layer {quoted(layer.name)}"
    for _ in hills:
        why = f"forming hills in {name}, where no block or slope has a drawn shape"
        build.guess("tile type", why, "solid", "solid")
    for tile in scenery:
        if tile.cutting.image().getchannel("A").getbbox():
            why = f"having no drawn shape, unlike others in {name}"
            build.guess("tile type", why, "scenery", "solid")
    return scenery


def _marked(tile: TileType) -> bool:
    meaning = tile.label.meaning
    return bool(tile.label.solid or (meaning and meaning.role is Role.SOLID))


def _hills(
    build: Build, layer: Layer, solid: Mapping[int, Placed], bare: Mapping[int, Placed]
) -> set[TileType]:
    """The one exception: the sides of hills, in a layer whose ground is left to its pictures.

    Whoever has drawn a shape for a block or a slope has left the others out on purpose. Whoever
    has only trimmed a ledge has not, if straight ramps are built into the blocks on both sides.
    """
    shapes, columns, cells = build.shapes, build.sheet.columns, layer.cells
    ways = {gid: way for gid, placed in bare.items() if (way := _way_up(build, placed))}
    if len(set(ways.values())) < 2:
        return set()
    shaped = [placed.type for placed in solid.values() if shapes.drawn(placed.type)]
    if any(tile.fault or shapes.opaque(tile) or _slants(build, tile) for tile in shaped):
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


def _way_up(build: Build, placed: Placed) -> int:
    """1 or -1 if its picture is a straight ramp, and otherwise 0."""
    shape = build.shapes.pictured(placed)
    return 0 if isinstance(shape, Mask) else shaped_tile(shape).slope


def _slants(build: Build, tile: TileType) -> bool:
    """Whether its drawn shapes are plainly higher at one end than at the other."""
    points = tuple(point for outline in build.shapes.drawn(tile) for point in outline.points)
    left, _, right, _ = bounds(points)
    near = (right - left) / 8
    ends = [max(y for x, y in points if abs(x - end) <= near) for end in (left, right)]
    return abs(ends[0] - ends[1]) > tile.size[1] / 8

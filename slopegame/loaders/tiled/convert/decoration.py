"""Telling which tiles of a solid layer are only decoration, such as flowers on the ground."""

from collections import Counter
from collections.abc import Mapping, Set
from enum import Enum, auto
from itertools import islice, pairwise

from slopegame.errors import quoted
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.tilesets import PlacedTile, TileType
from slopegame.terrain.shapes import Mask

_UNSEEN = 250  # the alpha from which nothing is seen behind a pixel
_BLOCK = 0.9  # of its tile is filled by a block with a dent or a rough edge
_ROUGH_FLOOR = 0.7
_STEP = 0.4
_THINNEST = 0.1
_SAMPLE = 20_000  # cells whose neighbours are looked at


class _Look(Enum):
    """The sorts of ground that a picture may look like."""

    BLOCK = auto()
    ROUGH_FLOOR = auto()  # mostly filled, from side to side
    PLANK = auto()
    SLAB = auto()  # a plank with straight sides that is thick enough to be a step
    RISING = auto()  # to the right
    FALLING = auto()
    CEILING = auto()  # a ramp upside down


_UPHILL = {_Look.RISING: 1, _Look.FALLING: -1}


def scenery_in(
    job: TiledImport, layer: Layer, solid: Mapping[int, PlacedTile]
) -> dict[TileType, str]:
    """The tiles of a solid layer that the hero passes through, each with the evidence."""
    unsaid = {gid: p for gid, p in solid.items() if not _says_it_is_ground(job, layer, p)}
    if _goes_by_marks(job, layer):
        scenery = unsaid
        why = f"not being marked as colliding, unlike others in layer {quoted(layer.name)}"
        _doubt_marks(job, layer, unsaid.keys())
    elif any(job.shapes.drawn(placed.type) for placed in layer.tiles.values()):
        bare = {gid: p for gid, p in unsaid.items() if not job.shapes.opaque(p.type)}
        ground = _built_in(job, layer, bare, solid.keys() - bare.keys())
        scenery = {gid: placed for gid, placed in bare.items() if placed.type not in ground}
        why = f"having no drawn shape, unlike others in layer {quoted(layer.name)}"
    else:
        return {}
    found = dict.fromkeys((placed.type for placed in scenery.values()), why)
    for tile in found:
        if tile.region.image().getchannel("A").getbbox():
            job.guess("tile type", why, "scenery", "solid")
    return found


def _says_it_is_ground(job: TiledImport, layer: Layer, placed: PlacedTile) -> bool:
    """Whether a tile has a shape, is marked as solid, is called a slope, or has grip or a belt."""
    label = placed.type.label
    if job.shapes.given(placed) is not None or job.told([label], layer):
        return True
    if job.physics.reads_tile_arguments and label.properties.keys() & {"grip", "belt"}:
        return True
    called_solid = label.meaning is not None and label.meaning.kind is Role.SOLID
    return bool(label.solid) or called_solid or label.is_called_a_slope


def _goes_by_marks(job: TiledImport, layer: Layer) -> bool:
    """Whether some of a layer's tiles are marked as colliding, so that the others don't."""
    if any(label.solid for label in layer.labels):  # as in STI, this stands for all its tiles
        return False
    tiles = {placed.type for placed in layer.tiles.values()}
    marked = [tile for tile in tiles if _is_marked(tile)]
    if any(map(job.shapes.drawn, tiles)):
        # Among drawn shapes, a mark on a see-through tile only saves it from being scenery.
        return any(job.shapes.drawn(t) or t.missing or job.shapes.opaque(t) for t in marked)
    return bool(marked)


def _is_marked(tile: TileType) -> bool:
    """Whether a property or a class marks a tile as colliding. Our own `kind` is no such mark."""
    label = tile.label.as_written
    kind = label.meaning.kind if label.meaning else None
    if kind is Role.SOLID and "kind" not in label.properties:
        return label.solid is not False
    return label.is_marked and kind in (None, Role.SOLID, Role.GROUND)


def _doubt_marks(job: TiledImport, layer: Layer, unmarked: Set[int]) -> None:
    filled = len(layer.cells) - layer.cells.count(0)
    if 4 * sum(1 for _ in layer.cells_with(unmarked)) > 3 * filled:
        job.doubt(
            f"most of layer {quoted(layer.name)} is taken as scenery, since only a few of its "
            "tiles are marked as colliding. Choose with --as LAYER=solid"
        )


def _built_in(
    job: TiledImport, layer: Layer, bare: Mapping[int, PlacedTile], ground: Set[int]
) -> set[TileType]:
    """The tiles with no drawn shape that look like ground, and mostly stand with ground."""
    looks = {gid: look for gid, placed in bare.items() if (look := _look_of(job, placed))}
    shaped = [p.type for p in layer.tiles.values() if job.shapes.drawn(p.type)]
    if len(shaped) > len(bare) and any(t.missing or job.shapes.opaque(t) for t in shaped):
        # Who shapes most tiles, and even plain blocks, leaves the ragged ones out on purpose.
        ragged = {g for g in looks if isinstance(job.shapes.pictured(bare[g]), Mask)}
        looks = {g: look for g, look in looks.items() if look is _Look.BLOCK or g not in ragged}
    places = list(islice(layer.cells_with(looks), _SAMPLE))
    found: set[TileType] = set()
    for _ in range(3):  # what is found to be ground holds up more
        votes: Counter[TileType] = Counter()
        for index in places:
            if layer.cells[index] not in ground:
                votes[bare[layer.cells[index]].type] += _vote(job, layer, index, looks, ground)
        found |= {tile for tile, vote in votes.items() if vote > 0}
        ground = ground | {gid for gid in looks if bare[gid].type in found}
    name = f"layer {quoted(layer.name)}"
    for _ in found:
        job.guess("tile type", f"looking like the ground beside it in {name}", "solid", "solid")
    for gid in sorted(looks.keys() - ground):
        if looks[gid] not in (_Look.PLANK, _Look.SLAB):  # which are as often fences
            row, column = divmod(layer.cells.index(gid), job.tiled.area.columns)
            text = f"{bare[gid].type.label.title} looks like ground, but stands apart from it, so "
            text += "it is taken as scenery. Choose with --as LAYER=solid or the property solid"
            job.doubt(text, ((column + 0.5) * job.tiled.cell[0], row * job.tiled.cell[1]))
    return found


def _vote(
    job: TiledImport, layer: Layer, index: int, looks: Mapping[int, _Look], ground: Set[int]
) -> int:
    r"""Above 0 if the tile in a cell stands as ground of its look would, and below 0 if not.

      /##\     ##==##     ##nn##
    ########              ######
     a ramp    a plank    a rough floor
    """
    area, cells = job.tiled.area, layer.cells
    row, column = divmod(index, area.columns)

    def at(across: int, up: int) -> int:
        inside = 0 <= column + across < area.columns and 0 <= row + up < area.rows
        return cells[index + across + up * area.columns] if inside else 0

    look, rests = looks[cells[index]], at(0, -1) in ground
    if way := _UPHILL.get(look):
        leads_up = at(way, 0) in ground or looks.get(at(way, 0)) in _UPHILL
        return 2 if leads_up and (rests or not row or at(way, 0) in ground) else -1
    if look is _Look.BLOCK:
        around = at(-1, 0), at(1, 0), at(0, 1), at(0, -1)
        return 2 if not ground.isdisjoint(around) else 0 if cells[index] in around else -1
    sides = at(-1, 0), at(1, 0)
    if look is _Look.CEILING:
        return 2 if not ground.isdisjoint((at(0, 1), *sides)) else -1
    if look is _Look.SLAB and rests and not ground.isdisjoint(sides):
        return 2
    if look in (_Look.PLANK, _Look.SLAB):  # on the ground it is a fence, and under it a fringe
        return -1 if rests or at(0, 1) else 1
    ends = [gid for gid in sides if looks.get(gid) is not look or gid in ground]
    if not ends and not row:  # a floor along the map's bottom has nothing else to stand with
        return 1
    return sum(2 if gid in ground else -1 for gid in ends)


def _look_of(job: TiledImport, placed: PlacedTile) -> _Look | None:
    """The sort of ground that a tile's picture looks like, if any. Water is seen through."""
    (width, height), label = placed.size, placed.type.label
    alpha = placed.type.region.image().getchannel("A").histogram()
    filled = sum(alpha[_UNSEEN:]) / (width * height)
    if sum(alpha[_UNSEEN:]) < 0.8 * sum(alpha[64:]) or label.words & {"water", "bush", "tree"}:
        return None
    if filled >= _BLOCK:
        return _Look.BLOCK
    if filled < _THINNEST:
        return None
    shape = job.shapes.pictured(placed)
    tops = [column[-1][1] if column else 0 for column in shape.columns]
    rise = tops[-1] - tops[0]
    if sum(top > 0 for top in tops) < (0.75 if isinstance(shape, Mask) else 0.4) * width:
        return None
    steady = all((b - a) * rise >= -abs(rise) for a, b in pairwise(tops))
    if abs(rise) >= height / 5 and steady and shape.extent[0] == 0:
        return _Look.RISING if rise > 0 else _Look.FALLING
    if filled >= _ROUGH_FLOOR and all(tops):
        return _Look.ROUGH_FLOOR
    if not isinstance(shape, Mask) and min(tops) == max(tops):
        ends = [column[0][0] for column in (shape.columns[0], shape.columns[-1])]
        if tops[0] == height and abs(ends[0] - ends[1]) >= height / 5:
            return _Look.CEILING
        if ends == [0, 0] and filled >= _STEP:
            return _Look.SLAB
    level = sum(top >= max(tops) - height / 8 for top in tops)
    return _Look.PLANK if level >= 0.75 * width else None

"""What a tile layer adds to the level. Ground is worked out once for each different tile."""

from dataclasses import replace
from itertools import repeat
from math import ceil, floor, prod

from slopegame.game.actors.actor import ActorType
from slopegame.game.artwork import TileArt, TileLook
from slopegame.game.triggers import Trigger, TriggerType
from slopegame.loaders.builder import foot_of
from slopegame.loaders.cutting import overlaid, shaped_tile
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.loaders.limits import MAX_OVERHANG
from slopegame.loaders.outlines import bounds, cells_under, cost
from slopegame.loaders.tiled.convert import entities
from slopegame.loaders.tiled.convert.decoration import scenery_in
from slopegame.loaders.tiled.convert.explain import verdict_on
from slopegame.loaders.tiled.convert.job import GROUND_ROLES, TiledImport
from slopegame.loaders.tiled.convert.own_tiles import (
    is_ground_that_hurts,
    note_arguments,
    own_arguments,
    with_arguments,
)
from slopegame.loaders.tiled.convert.tile_shapes import stretched
from slopegame.loaders.tiled.convert.tracks import TRACK_ROLES, add_track_at
from slopegame.loaders.tiled.parse.classify import Kind, Role
from slopegame.loaders.tiled.parse.labels import Meaning
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.tilesets import PlacedTile, number_of
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Mask, box
from slopegame.terrain.tiles import TILE_TOPS, SizedTile, made_of

Stamp = dict[Cell, SizedTile]  # the ground of one tile, by the cells from its own


def add_tile_layer(job: TiledImport, layer: Layer) -> TileArt:
    """Add a layer's tiles to the level, and return what is to be drawn of them."""
    meanings = _meanings(job, layer)
    kinds = {gid: meaning.kind for gid, meaning in meanings.items()}
    placed_singly = {gid: m for gid, m in meanings.items() if _is_entity(m.kind)}
    taken = _place(job, layer, placed_singly)
    ground, scenery = _ground(job, layer, meanings)
    stamps, arguments = {}, {gid: own_arguments(job, layer, layer.tiles[gid]) for gid in ground}
    for gid, meaning in ground.items():
        placed = layer.tiles[gid]
        stamps[gid] = {
            cell: with_arguments(tile, arguments[gid], placed.flips.across)
            for cell, tile in _stamp(job, layer, placed, meaning.kind is Role.ONE_WAY).items()
        }
    _lay(job, layer, stamps)
    _explain(job, layer, placed_singly | scenery | {g: m for g, m in ground.items() if stamps[g]})
    for gid in filter(stamps.get, ground):
        note_arguments(job, layer, gid, arguments[gid])
    for gid in layer.unknown_gids:
        x, y = _corner(job, layer, layer.cells.index(gid))
        text = (
            f"{layer.node.title} uses tile {number_of(gid)}, which no tileset has. It is left out"
        )
        job.builder.warn("unknown-tile", text, (x, y))
    looks = {
        gid: TileLook(placed.animation(), placed.box_in_cell(job.tiled.cell))
        for gid, placed in layer.tiles.items()
        if not _is_replaced(placed, kinds.get(gid))
    }
    across, _, up = job.tiled.node.text("renderorder", "right-down").partition("-")
    order = (-1 if across == "left" else 1, 1 if up == "up" else -1)
    return TileArt(layer.style, layer.offset, layer.cells, looks, taken, layer in job.solid, order)


def _is_entity(kind: Kind) -> bool:
    """Whether a tile of this kind stands for something other than ground."""
    return not isinstance(kind, Role) or kind in (Role.START, Role.LADDER, Role.SIGN, *TRACK_ROLES)


def _is_replaced(placed: PlacedTile, kind: Kind | None) -> bool:
    """Whether the game draws its own figure in place of the tile."""
    if kind is Role.SIGN:
        return bool(entities.sign_text([placed.type.label]))
    return kind in (Role.START, *TRACK_ROLES) or isinstance(kind, ActorType)


def _meanings(job: TiledImport, layer: Layer) -> dict[int, Meaning]:
    """What each tile number of a layer means, for those that mean something."""
    solid = layer in job.solid
    # A hidden layer counts if it is there to be collided with, or climbed.
    unseen = not (layer.visible or solid or layer.kind in (Role.ONE_WAY, Role.LADDER))
    idle = unseen or job.is_inert(layer)
    no_ground = not solid and (job.chosen or layer.kind is Role.NONE)
    meanings = {
        gid: meaning
        for gid, placed in layer.tiles.items()
        if (meaning := _meaning(job, layer, placed))
        if job.told([placed.type.label], layer)
        or not (idle or (no_ground and meaning.kind in GROUND_ROLES))
    }
    for meaning in {layer.tiles[gid].type: m for gid, m in meanings.items()}.values():
        if (
            _is_entity(meaning.kind) or meaning.kind is Role.ONE_WAY
        ) and meaning.kind is not Role.START:
            job.report(meaning, "tile type")
    return meanings


def _meaning(job: TiledImport, layer: Layer, placed: PlacedTile) -> Meaning | None:
    told = job.told([placed.type.label], layer)
    if layer in job.solid and is_ground_that_hurts(job, placed.type) and not told:
        return Meaning(Role.ONE_WAY if placed.type.label.says("one_way") else Role.SOLID)
    return job.meaning([placed.type.label], layer)


def _ground(
    job: TiledImport, layer: Layer, meanings: dict[int, Meaning]
) -> tuple[dict[int, Meaning], dict[int, Meaning]]:
    """The tile numbers that are solid or one-way, and those that are guessed to be scenery."""
    kinds = {gid: meaning.kind for gid, meaning in meanings.items()}
    solid = {
        gid: placed
        for gid, placed in layer.tiles.items()
        if layer in job.solid or placed.type.label.option
        if kinds.get(gid) in (None, Role.SOLID, Role.GROUND, Role.MOVER)
        if placed.type.label.solid is not False or placed.type.label.option
    }
    passed = scenery_in(job, layer, solid)
    scenery = {g: Meaning(Role.NONE, passed[p.type]) for g, p in solid.items() if p.type in passed}
    ground = {
        gid: job.thin.meaning(placed, layer) or Meaning(Role.SOLID)
        for gid, placed in solid.items()
        if gid not in scenery
    }
    for meaning in {layer.tiles[gid].type: m for gid, m in ground.items()}.values():
        job.report(meaning, "tile type")
    return ground | {gid: m for gid, m in meanings.items() if m.kind is Role.ONE_WAY}, scenery


def _explain(job: TiledImport, layer: Layer, meanings: dict[int, Meaning]) -> None:
    """Note what each of a layer's tiles was taken for. One that has no meaning is scenery."""
    for gid, placed in layer.tiles.items():
        left, bottom, width, height = placed.box_in_cell(job.tiled.cell)
        left, bottom = left + layer.offset[0], bottom + layer.offset[1]
        verdict = verdict_on(job, layer, [placed.type.label], meanings.get(gid))
        job.verdicts[layer].tiles[gid] = (left, bottom, left + width, bottom + height), verdict


def _stamp(job: TiledImport, layer: Layer, placed: PlacedTile, one_way: bool) -> Stamp:
    """One tile's ground, cut into cells. A large or offset tile reaches into its neighbours."""
    width, height = cell = job.tiled.cell
    left, bottom, wide, tall = placed.box_in_cell(cell)
    target = left + layer.offset[0], bottom + layer.offset[1], wide, tall
    material = job.material([placed.type.label], layer, "tile type")
    if target == (0, 0, *placed.size) and placed.size == cell and not one_way:
        shape = None if job.shapes.given(placed) is not None else job.shapes.pictured(placed)
        if isinstance(shape, Mask):
            return {(0, 0): _for_the_tutorial(made_of(shaped_tile(shape), material))}

    outlines = [
        outline._replace(points=stretched(outline.points, placed.size, target))
        for outline in job.shapes.outlines(placed, one_way)
    ]
    if not outlines:
        return {}
    # It is drawn on a small grid of its own, with a cell to spare on every side.
    left, bottom, right, top = bounds(tuple(p for outline in outlines for p in outline.points))
    column, row = floor(left / width) - 1, floor(bottom / height) - 1
    columns, rows = ceil(right / width) + 1 - column, ceil(top / height) + 1 - row
    job.builder.spend((columns - 2) * (rows - 2) + sum(cost(o, cell) for o in outlines) / 8)
    grid = GridBuilder(columns, rows, job.builder.grid.air)
    moved = [
        o._replace(points=tuple((x - column * width, y - row * height) for x, y in o.points))
        for o in outlines
    ]
    with placed.type.node.blamed():
        for outline in moved:
            outline.cut_into(grid, material, repeat(TILE_TOPS))
    tiles = {(column + c, row + r): grid.get(c, r) for c in range(columns) for r in range(rows)}
    if left >= 0 and bottom >= 0 and right <= width and top <= height:
        tiles = {(0, 0): tiles.get((0, 0), grid.air)}  # a line along its edge needs no second cell
    return {place: _for_the_tutorial(t) for place, t in tiles.items() if t is not grid.air}


def _for_the_tutorial(tile: SizedTile) -> SizedTile:
    """The tile as a wall if it barely rises, lest `classic` take a rounded block for a slope."""
    if not tile.slope or not isinstance(tile.shape, Mask):
        return tile
    ends = [column[0][1] if column else 0 for column in tile.shape.columns[:: tile.shape.width]]
    if abs(ends[0] - ends[1]) > tile.shape.height / 4:
        return tile
    return replace(tile, walkable=False, slope=0)


def _lay(job: TiledImport, layer: Layer, stamps: dict[int, Stamp]) -> None:
    """Lay the stamps on the grid: each one's own cell in bulk, and then what overhangs."""
    grid = job.builder.grid
    own = {gid: grid.number(stamp[0, 0]) for gid, stamp in stamps.items() if (0, 0) in stamp}
    if own:
        grid.lay(map(own.get, layer.cells, repeat(0)), overlaid)
    beyond = {
        gid: [(place, tile) for place, tile in stamp.items() if place != (0, 0)]
        for gid, stamp in stamps.items()
        if stamp.keys() - {(0, 0)}
    }
    if beyond and sum(map(len, map(beyond.get, layer.cells, repeat(())))) > MAX_OVERHANG:
        most = f"The limit is {MAX_OVERHANG:,} cells"
        raise layer.node.error(f"its solid tiles overhang too many cells beside their own. {most}")
    for index in layer.cells_with(beyond):
        row, column = divmod(index, grid.columns)
        for (across, up), tile in beyond[layer.cells[index]]:
            job.builder.add_tile(column + across, row + up, tile)


def _place(job: TiledImport, layer: Layer, meanings: dict[int, Meaning]) -> dict[int, Trigger]:
    """Add the tiles that are not ground. Returns the triggers, by the index of their cell."""
    boxes, seen = {}, {}
    for gid, meaning in meanings.items():
        placed = layer.tiles[gid]
        target = placed.box_in_cell(job.tiled.cell)
        whole = bounds(stretched(box(0, 0, *placed.size), placed.size, target))
        seen[gid] = bounds(stretched(job.shapes.extent(placed), placed.size, target))
        boxes[gid] = seen[gid] if isinstance(meaning.kind, TriggerType) else whole
    found = {}
    for index in layer.cells_with(meanings):
        gid, (x, y) = layer.cells[index], _corner(job, layer, index)
        placed, kind, (left, bottom, right, top) = layer.tiles[gid], meanings[gid].kind, boxes[gid]
        area = x + left, y + bottom, x + right, y + top
        cells = (right - left) * (top - bottom) / prod(job.tiled.cell)
        if cells > 4:
            job.builder.spend(cells)
        labels = [placed.type.label, *layer.labels]
        if isinstance(kind, TriggerType) and kind.facing:
            kind = kind.turned(entities.facing_of(labels, kind.facing, placed.flips.across))
        if kind is Role.LADDER:
            job.builder.spend(1)
            job.ladders.update(cells_under(box(*area), job.builder.grid, 0.25))
        elif kind is Role.START:
            entities.add_start(job, layer, [placed.type.label], meanings[gid], area, seen[gid])
        elif kind is Role.SIGN:
            entities.add_sign(
                job.builder, meanings[gid], area, entities.sign_text([placed.type.label])
            )
        elif kind in TRACK_ROLES:
            add_track_at(job.builder, kind, foot_of(area), None)
        elif isinstance(kind, ActorType):
            entities.add_actor(job.builder, kind, area, labels, placed.flips.across)
        elif isinstance(kind, TriggerType) and (
            trigger := job.builder.add_drawn_trigger(kind, area)
        ):
            found[index] = trigger
            entities.note_goal(job, [placed.type.label], meanings[gid], trigger)
    job.shown_triggers.update(found.values())
    return found


def _corner(job: TiledImport, layer: Layer, index: int) -> tuple[float, float]:
    """The bottom left of a cell of the layer, in px."""
    row, column = divmod(index, job.builder.grid.columns)
    width, height = job.tiled.cell
    return column * width + layer.offset[0], row * height + layer.offset[1]

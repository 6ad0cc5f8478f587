"""What a tile layer puts on the map. All but the placing of things is done once for each tile."""

from dataclasses import replace
from itertools import repeat
from math import ceil, floor, prod

from slopegame.game.artwork import TileArt, TileLook
from slopegame.game.triggers import Trigger
from slopegame.loaders.freehand import overlaid, shaped_tile
from slopegame.loaders.limits import MOST_OVERHANG
from slopegame.loaders.sheet import Sheet
from slopegame.loaders.tiled import triggers
from slopegame.loaders.tiled.build import GROUND_ROLES, Build
from slopegame.loaders.tiled.ground import add_outlines, cells_under, cost
from slopegame.loaders.tiled.layers import Layer
from slopegame.loaders.tiled.objects import bounds
from slopegame.loaders.tiled.scenery import scenery_in
from slopegame.loaders.tiled.tile_shapes import stretched
from slopegame.loaders.tiled.tilesets import Placed, number_of
from slopegame.loaders.tiled.words import Meaning, Role
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Mask, box
from slopegame.terrain.tiles import TILE_TOPS, Tile, made_of

Stamp = dict[Cell, Tile]  # the ground of one tile, by the cells from its own

_PLACED = (*triggers.KINDS, *triggers.SPECIES, Role.START, Role.LADDER, Role.SIGN)


def add_tile_layer(build: Build, layer: Layer) -> TileArt:
    meanings = _meanings(build, layer)
    roles = {gid: meaning.role for gid, meaning in meanings.items()}
    taken = _place(build, layer, {g: m for g, m in meanings.items() if m.role in _PLACED})
    _lay(build, layer, _stamps(build, layer, roles))
    for gid in layer.strays:
        x, y = _corner(build, layer, layer.cells.index(gid))
        text = (
            f"{layer.node.title} uses tile {number_of(gid)}, which no tileset has. It is left out"
        )
        build.warn("unknown-tile", text, (x, y))
    looks = {
        gid: TileLook(placed.look(), placed.box_in_cell(build.tiled.cell))
        for gid, placed in layer.tiles.items()
        if not _is_replaced(placed, roles.get(gid))
    }
    across, _, up = build.tiled.node.text("renderorder", "right-down").partition("-")
    order = (-1 if across == "left" else 1, 1 if up == "up" else -1)
    return TileArt(
        layer.style, layer.offset, layer.cells, looks, taken, layer in build.solid, order
    )


def _is_replaced(placed: Placed, role: Role | None) -> bool:
    """Whether the game draws its own figure in place of the tile."""
    if role is Role.SIGN:
        return bool(triggers.sign_text([placed.type.label]))
    return role is Role.START or role in triggers.SPECIES


def _meanings(build: Build, layer: Layer) -> dict[int, Meaning]:
    solid = layer in build.solid
    # A hidden layer counts if it is there to be collided with, or climbed.
    unseen = not (layer.visible or solid or layer.role in (Role.ONE_WAY, Role.LADDER))
    if unseen or build.is_inert(layer):
        return {}
    no_ground = not solid and (build.chosen or layer.role is Role.NONE)
    meanings = {
        gid: meaning
        for gid, placed in layer.tiles.items()
        if (meaning := build.meaning([placed.type.label], layer))
        if not (no_ground and meaning.role in GROUND_ROLES)
    }
    for meaning in {layer.tiles[gid].type: m for gid, m in meanings.items()}.values():
        if meaning.role in (*_PLACED, Role.ONE_WAY) and meaning.role is not Role.START:
            build.report(meaning, "tile type")
    return meanings


def _stamps(build: Build, layer: Layer, roles: dict[int, Role]) -> dict[int, Stamp]:
    solid = {
        gid: placed
        for gid, placed in (layer.tiles.items() if layer in build.solid else ())
        if roles.get(gid) in (None, Role.SOLID, Role.GROUND, Role.MOVER)
        if placed.type.label.solid is not False
    }
    scenery = scenery_in(build, layer, solid)
    one_way = {gid: layer.tiles[gid] for gid, role in roles.items() if role is Role.ONE_WAY}
    return {
        gid: _stamp(build, layer, placed, gid in one_way)
        for gid, placed in (solid | one_way).items()
        if placed.type not in scenery
    }


def _stamp(build: Build, layer: Layer, placed: Placed, one_way: bool) -> Stamp:
    width, height = cell = build.tiled.cell
    left, bottom, wide, tall = placed.box_in_cell(cell)
    target = left + layer.offset[0], bottom + layer.offset[1], wide, tall
    material = build.material([placed.type.label], layer, "tile type")
    if target == (0, 0, *placed.size) and placed.size == cell and not one_way:
        shape = None if build.shapes.given(placed) is not None else build.shapes.pictured(placed)
        if isinstance(shape, Mask):
            return {(0, 0): _for_the_tutorial(made_of(shaped_tile(shape), material))}

    outlines = [
        outline._replace(points=stretched(outline.points, placed.size, target))
        for outline in build.shapes.outlines(placed, one_way)
    ]
    if not outlines:
        return {}
    # It is drawn on a small sheet of its own, with a cell to spare on every side.
    left, bottom, right, top = bounds(tuple(p for outline in outlines for p in outline.points))
    column, row = floor(left / width) - 1, floor(bottom / height) - 1
    columns, rows = ceil(right / width) + 1 - column, ceil(top / height) + 1 - row
    build.spend(layer.node, (columns - 2) * (rows - 2) + sum(cost(o, cell) for o in outlines) / 8)
    sheet = Sheet(columns, rows, build.sheet.air)
    moved = [
        o._replace(points=tuple((x - column * width, y - row * height) for x, y in o.points))
        for o in outlines
    ]
    add_outlines(placed.type.node, sheet, moved, material, repeat(TILE_TOPS))
    tiles = {(column + c, row + r): sheet.get(c, r) for c in range(columns) for r in range(rows)}
    if left >= 0 and bottom >= 0 and right <= width and top <= height:
        tiles = {(0, 0): tiles.get((0, 0), sheet.air)}  # a line along its edge needs no second cell
    return {place: _for_the_tutorial(t) for place, t in tiles.items() if t is not sheet.air}


def _for_the_tutorial(tile: Tile) -> Tile:
    """A block with a rounded corner rises a little, but `classic` shouldn't take it for a slope."""
    if not tile.slope or not isinstance(tile.shape, Mask):
        return tile
    ends = [column[0][1] if column else 0 for column in tile.shape.columns[:: tile.shape.width]]
    if abs(ends[0] - ends[1]) > tile.shape.height / 4:
        return tile
    return replace(tile, walkable=False, slope=0)


def _lay(build: Build, layer: Layer, stamps: dict[int, Stamp]) -> None:
    sheet = build.sheet
    own = {gid: sheet.number(stamp[0, 0]) for gid, stamp in stamps.items() if (0, 0) in stamp}
    if own:
        sheet.lay(map(own.get, layer.cells, repeat(0)), overlaid)
    beyond = {
        gid: [(place, tile) for place, tile in stamp.items() if place != (0, 0)]
        for gid, stamp in stamps.items()
        if stamp.keys() - {(0, 0)}
    }
    if beyond and sum(map(len, map(beyond.get, layer.cells, repeat(())))) > MOST_OVERHANG:
        most = f"The limit is {MOST_OVERHANG:,} cells"
        raise layer.node.error(f"its solid tiles overhang too many cells beside their own. {most}")
    for index in layer.cells_with(beyond):
        row, column = divmod(index, sheet.columns)
        for (across, up), tile in beyond[layer.cells[index]]:
            if sheet.has(*(cell := (column + across, row + up))):
                sheet.put(*cell, overlaid(sheet.get(*cell), tile))


def _place(build: Build, layer: Layer, meanings: dict[int, Meaning]) -> dict[int, Trigger]:
    """Place what the tiles stand for. Returns the things, by the index of their cell."""
    boxes = {}
    for gid, meaning in meanings.items():
        placed = layer.tiles[gid]
        touched = meaning.role in triggers.KINDS
        points = build.shapes.extent(placed) if touched else box(0, 0, *placed.size)
        boxes[gid] = bounds(stretched(points, placed.size, placed.box_in_cell(build.tiled.cell)))
    found = {}
    for index in layer.cells_with(meanings):
        gid, (x, y) = layer.cells[index], _corner(build, layer, index)
        placed, role, (left, bottom, right, top) = layer.tiles[gid], meanings[gid].role, boxes[gid]
        area = x + left, y + bottom, x + right, y + top
        cells = (right - left) * (top - bottom) / prod(build.tiled.cell)
        if cells > 4:
            build.spend(layer.node, cells)
        if role is Role.LADDER:
            build.spend(layer.node, 1)
            build.ladders.update(cells_under(box(*area), build.sheet, 0.25))
        elif role is Role.START:
            triggers.add_start(build, meanings[gid], area)
        elif role is Role.SIGN:
            triggers.add_sign(build, meanings[gid], area, triggers.sign_text([placed.type.label]))
        elif role in triggers.SPECIES:
            labels = [placed.type.label, *layer.labels]
            triggers.add_spawn(build, role, area, labels, placed.flips.across)
        elif trigger := triggers.add_trigger(build, role, area):
            found[index] = trigger
        build.check_counts(layer.node)
    build.shown_things.update(found.values())
    return found


def _corner(build: Build, layer: Layer, index: int) -> tuple[float, float]:
    row, column = divmod(index, build.sheet.columns)
    width, height = build.tiled.cell
    return column * width + layer.offset[0], row * height + layer.offset[1]

"""The shape of one of Tiled's tiles: from the tutorial's properties, drawn shapes, or alpha."""

from contextlib import suppress
from statistics import median_low

from slopegame.errors import SettingError
from slopegame.loaders.outlines import Outline
from slopegame.loaders.prototypes import outline_in
from slopegame.loaders.tiled.convert.alpha import is_opaque, shape_of
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.node import as_number
from slopegame.loaders.tiled.parse.objects import Form, outline_of, read_object
from slopegame.loaders.tiled.parse.tilesets import Numbering, PlacedTile, TilesetCache, TileType
from slopegame.terrain.polygons import miss_for, on_fraction, snap_to_tile_edges
from slopegame.terrain.prototype import Tile, ground_of
from slopegame.terrain.shapes import Mask, Point, Polygon, Shape, box

_NO_SHAPES = (Role.NONE, Role.SENSOR)


def says_its_shape(tile: TileType) -> bool:
    """Whether the tileset gives a tile a shape, or marks it as solid."""
    drawn = tile.node.child("objectgroup", "collision shapes").children("objects", "shape")
    return bool(drawn or tile.label.is_marked or _tutorial(tile))


def _tutorial(tile: TileType) -> list[Outline] | None:
    """The outlines that the properties `outline`, `slope` and `walkable` give, if it has them."""
    (width, height), slope = tile.size, as_number(tile.label.properties.get("slope"))
    with suppress(SettingError):  # another game's `outline` may be a colour or a width
        drawn = Tile(True, outline=outline_in(str(tile.label.properties.get("outline"))))
        return [Outline(tuple((x * width, y * height) for x, y in ground_of(drawn)))]
    if slope in (1, -1):
        return [Outline(((0, 0), (width, 0), (width if slope == 1 else 0, height)))]
    walkable = tile.label.says("walkable")
    if walkable is None or (walkable and tile.label.is_called_a_slope):
        return None
    return (
        [] if walkable and not tile.label.says("one_way") else [Outline(box(0, 0, width, height))]
    )


class TileShapes:
    """The shapes of a map's tiles, each worked out once, in px from the tile's bottom left."""

    def __init__(self, tilesets: TilesetCache):
        self._tilesets, self._no_tiles = tilesets, Numbering([], tilesets)
        self._drawn: dict[TileType, list[Outline]] = {}
        self._pictured: dict[PlacedTile, Shape] = {}
        self._opaque: dict[TileType, bool] = {}

    def given(self, placed: PlacedTile) -> list[Outline] | None:
        """The outlines that the tileset gives, if it does. None leaves it to the picture."""
        outlines = _tutorial(placed.type)
        if outlines == [] and placed.type.label.option:  # it is walkable, but --as says otherwise
            outlines = None
        if outlines is None:
            outlines = self.drawn(placed.type) or None
        if outlines is None:
            return None
        return [each._replace(points=_flipped(each.points, placed)) for each in outlines]

    def drawn(self, tile: TileType) -> list[Outline]:
        """The collision shapes that were drawn for a tile in Tiled."""
        if tile not in self._drawn:
            nodes = tile.node.child("objectgroup", "collision shapes").children("objects", "shape")
            found = self._drawn[tile] = []
            for node in nodes:
                each = read_object(node, (0, tile.size[1]), self._no_tiles, self._tilesets)
                kind = each.label.meaning.kind if each.label.meaning else None
                if each.form not in (Form.POINT, Form.TEXT) and kind not in _NO_SHAPES:
                    outline = outline_of(each.form, each.outline, kind is Role.ONE_WAY)
                    points = _mended(outline.points, tile.size) if outline.rough else outline.points
                    found.append(outline._replace(points=points))
        return self._drawn[tile]

    def pictured(self, placed: PlacedTile) -> Shape:
        """The shape that a tile's alpha shows."""
        if placed not in self._pictured:
            _need_picture(placed.type)
            image = placed.flips.applied(placed.type.region.image())
            if placed.type.label.solid and not image.getchannel("A").getbbox():
                image.putalpha(255)  # an invisible wall
            self._pictured[placed] = shape_of(image)
        return self._pictured[placed]

    def opaque(self, tile: TileType) -> bool:
        if tile not in self._opaque:
            _need_picture(tile)
            self._opaque[tile] = is_opaque(tile.region.image())
        return self._opaque[tile]

    def outlines(self, placed: PlacedTile, one_way: bool = False) -> list[Outline]:
        """A tile's ground: the outlines that the tileset gives, or else those of its picture."""
        outlines = self.given(placed)
        if outlines is None:
            shape = self.pictured(placed)
            polygons = [_plank(shape)] if one_way and isinstance(shape, Mask) else shape.polygons
            outlines = [Outline(polygon) for polygon in polygons]
        return [each._replace(one_way=True) for each in outlines] if one_way else outlines

    def extent(self, placed: PlacedTile) -> Polygon:
        """Points that reach as far as the tile does, for something that is only touched."""
        if outlines := self.given(placed):
            return tuple(point for outline in outlines for point in outline.points)
        width, height = placed.size
        alpha = placed.flips.applied(placed.type.region.image()).getchannel("A")
        seen = None if placed.type.missing else alpha.point([0] * 64 + [1] * 192).getbbox()
        left, top, right, bottom = seen or (0, 0, width, height)
        return box(left, height - bottom, right, height - top)


def stretched(points: Polygon, size: Point, target: tuple[float, float, float, float]) -> Polygon:
    """Points of a tile of that size, when it is drawn at a left, bottom, width and height."""
    left, bottom, width, height = target
    return tuple((left + x * width / size[0], bottom + y * height / size[1]) for x, y in points)


def _need_picture(tile: TileType) -> None:
    if tile.missing:
        raise tile.tileset.node.error(
            f"{tile.missing}, and the shape of its solid tile {tile.number} depends on it"
        )


def _plank(mask: Mask) -> Polygon:
    """A level stand-in for a bumpy picture, such as a bridge of logs."""
    tops = {x: column[-1][1] for x, column in enumerate(mask.columns) if column}
    outline = box(min(tops), 0, max(tops), median_low(tops.values()))
    return snap_to_tile_edges(outline, mask.width, mask.height)


def _mended(points: Polygon, size: tuple[int, int]) -> Polygon:
    """The points, moved onto the tile's edges, and along them onto halves, thirds and quarters."""

    def along(value: float, side: int) -> float:
        return value if value == int(value) else on_fraction(value, side, miss_for(side) * 0.75)

    width, height = size
    return tuple(
        (along(x, width) if y in (0, height) else x, along(y, height) if x in (0, width) else y)
        for x, y in snap_to_tile_edges(points, width, height)
    )


def _flipped(points: Polygon, placed: PlacedTile) -> Polygon:
    (width, height), (across, up, diagonal) = placed.size, placed.flips
    if diagonal:  # about the diagonal from the top left
        points = tuple((width - y, height - x) for x, y in points)
    return tuple((width - x if across else x, height - y if up else y) for x, y in points)

r"""Smooth floors: a short cut on the ground. Nothing here changes a result.

Most ground is smooth. It runs on unbroken at a walkable gradient, with nothing else near it. There
only the foot touches, so the floor is simply a height for each x, and no gaps need be found.

         \   /    _..-
          \ / _.-'
    ____...*-'
"""

from dataclasses import dataclass
from math import inf
from operator import sub
from typing import Any, NamedTuple

from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import EPSILON, Box, KinematicShape, Shape
from slopegame.terrain.tiles import SizedTile

SMOOTHING = 3  # px either way that a slope is taken over, which evens out a line's pixels


class Layer(NamedTuple):
    """One piece of the ground in a stack of tiles: some solid tiles, or a one-way line."""

    bottom: float
    top: float
    one_way_id: int | None = None
    heights: list[float] | None = None  # of its surface, if that crosses the stack unbroken
    lowest: float = inf  # of those heights
    steepest: float = inf  # the most that they change in a pixel


@dataclass(slots=True, eq=False)
class SmoothFloor:
    """A floor as one body shape walks it, in a neighbourhood's own pixels."""

    heights: list[float]  # of the foot, at each whole x
    first: int  # from this x to `last`, the floor is smooth for as far as a body looks
    last: int
    bottom: float  # and between these heights, it is within the block that it was found for
    top: float
    one_way_id: int | None
    is_under_sky: bool  # it is solid, and there is nothing solid above it
    contacts: list[Any]  # the ground contact at each x, once it has been asked for


def layers_of(tiles: tuple[SizedTile, ...]) -> list[Layer]:
    """All the ground in a stack of tiles."""
    layers = _solid_layers([tile.shape for tile in tiles])
    for tile in tiles:
        if tile.lines:
            return layers + _one_way_layers(tiles)
    return layers


def _solid_layers(shapes: list[Shape]) -> list[Layer]:
    """A layer for each mound of solid tiles, and one for each tile that is part of no mound."""
    layers, width, height = [], shapes[0].width, shapes[0].height
    bottom, y, tops = 0.0, 0.0, None  # of the mound so far; it has no tops while it is all full
    for shape in shapes:
        if tops is None and shape.is_full:
            y += height
            continue
        higher = None if shape.empty else _tops_with(shape, y, tops or [y] * (width + 1))
        if higher:
            y, tops = y + height, higher
            continue
        if y > bottom:
            layers.append(_mound(bottom, y, tops, width))
        bottom, tops = y, None
        if not shape.is_full:
            if not shape.empty:
                layers.append(Layer(y + shape.extent[0], y + shape.extent[1]))
            bottom += height
        y += height
    return [*layers, _mound(bottom, y, tops, width)] if y > bottom else layers


def _mound(bottom: float, level: float, tops: list[float] | None, width: int) -> Layer:
    if tops is None:
        return Layer(bottom, level, None, [level] * (width + 1), level, 0.0)
    layer = _layer(tops, bottom, None)
    return layer if layer.lowest > bottom else Layer(bottom, layer.top)


def _tops_with(shape: Shape, y: float, below: list[float]) -> list[float] | None:
    """The tops of the ground with a shape added at height `y`, if all of that rests on `below`."""
    tops = []
    for column, top in zip(shape.columns, below):  # noqa: B905
        for low, high in column:
            if low + y >= top + EPSILON:
                return None
            top = high + y
        tops.append(top)
    return tops


def _one_way_layers(tiles: tuple[SizedTile, ...]) -> list[Layer]:
    """A layer for each line. A line's parts in several tiles are put together if they agree."""
    width, height = tiles[0].shape.width, tiles[0].shape.height
    parts: dict[tuple[int, int], list[tuple[int, list[float]]]] = {}
    layers = []
    for row, tile in enumerate(tiles):
        y = row * height
        for line, (first, heights) in zip(tile.lines, tile.line_heights, strict=True):
            if heights:
                key = line.one_way_id, 0 if line.one_way_id else row  # each row of planks is apart
                parts.setdefault(key, []).append((first, [each + y for each in heights]))
            else:
                ys = [each + y for _, each in line.points]
                layers.append(Layer(min(ys), max(ys), line.one_way_id))
    for (one_way_id, _), found in parts.items():
        whole: list[float] = []
        for first, heights in sorted(found):
            shared = whole[first : first + len(heights)]
            if first >= max(len(whole), 1) or shared != heights[: len(shared)]:
                whole = []
                break
            whole += heights[len(shared) :]
        if len(whole) > width:
            layers.append(_layer(whole, min(whole), one_way_id))
        else:
            layers += [Layer(min(heights), max(heights), one_way_id) for _, heights in found]
    return layers


def _layer(heights: list[float], bottom: float, one_way_id: int | None) -> Layer:
    lowest, top = min(heights), max(heights)
    steepest = max(map(abs, map(sub, heights, heights[1:]))) if top > lowest else 0.0
    return Layer(bottom, top, one_way_id, heights, lowest, steepest)


def smooth_floors(stacks: list[list[Layer]], block: Box, shape: BodyShape) -> list[SmoothFloor]:
    """The smooth floors that cross a block, which is in the middle one of some stacks."""
    middle, width, floors = len(stacks) // 2, int(block[2] - block[0]), []
    for layer in stacks[middle]:
        heights, steepest, one_way_id = layer.heights, layer.steepest, layer.one_way_id
        if not heights or layer.top < block[1] - shape.height or layer.lowest > block[3]:
            continue
        if (roof := _roof(layer, stacks[middle], shape)) is None:
            continue
        first = middle
        for side, end in ((-1, -1), (1, len(stacks))):
            for index in range(middle + side, end, side):
                joint = heights[0] if side < 0 else heights[-1]
                for other in stacks[index]:
                    more = other.heights
                    if more and more[min(side, 0)] == joint and other.one_way_id == one_way_id:
                        break
                else:
                    break
                if (other_roof := _roof(other, stacks[index], shape)) is None:
                    break
                heights = more + heights[1:] if side < 0 else heights + more[1:]
                first, roof = min(first, index), min(roof, other_roof)
                steepest = max(steepest, other.steepest)
        floors.append(_floor(heights, first * width, steepest, one_way_id, roof, block, shape))
    return floors


def floor_on(
    kinematic: KinematicShape, others: list[Layer], width: int, block: Box, shape: BodyShape
) -> list[SmoothFloor]:
    """The top of a moving shape between x = 0 and `width`, if that is a smooth floor."""
    form, left, y = kinematic
    box = Layer(y, y + form.height, None, None, y, 0.0)
    if (roof := _roof(box, others, shape)) is None or not form.tops:
        return []
    heights = [top + y for top in form.tops[max(-left, 0) : max(width + 1 - left, 0)]]
    if len(heights) < 2 or _roof(layer := _layer(heights, y, None), [], shape) is None:
        return []
    return [_floor(heights, max(left, 0), layer.steepest, None, roof, block, shape)]


def _floor(
    tops: list[float],
    start: int,
    steepest: float,
    one_way_id: int | None,
    roof: float,
    block: Box,
    shape: BodyShape,
) -> SmoothFloor:
    """The floor on a surface that has these tops from x = `start` on."""
    # A body looks half a width along the floor, and is that wide again. Beyond each end of the
    # surface, and on the line at that end, there may be anything.
    half, heights = shape.half_width, [-inf] * start + tops
    reach = max(half, SMOOTHING + 1) + half
    first, last = (
        max(start + reach, int(block[0])),
        min(len(heights) - 1 - reach, int(block[2]) - 1),
    )
    if steepest > shape.gentle_rise and one_way_id is None and first <= last:
        looks = max(half, SMOOTHING)
        heights = _under_foot(heights, range(first - looks, last + looks + 1), shape)
    is_under_sky = one_way_id is None and roof == inf
    contacts = [None] * len(heights)
    return SmoothFloor(heights, first, last, block[1], block[3], one_way_id, is_under_sky, contacts)


def _roof(layer: Layer, stack: list[Layer], shape: BodyShape) -> float | None:
    """The bottom of the solid ground above a layer; or None if the layer is not smooth.

    It is smooth if it is walkable all over, and nothing else in its stack could touch a walker.
    """
    steepest = layer.steepest + EPSILON
    if steepest > shape.max_rise or steepest > shape.highest_step:
        return None
    roof, margin = inf, (shape.half_width + 2) * shape.max_rise
    for other in stack:
        if other is not layer and other.top > layer.lowest - margin:
            is_solid = other.one_way_id is None
            if other.bottom < layer.top + margin + (shape.height if is_solid else 0.0):
                return None
            if is_solid and other.bottom < roof:
                roof = other.bottom
    return roof


def _under_foot(tops: list[float], xs: range, shape: BodyShape) -> list[float]:
    """The floor for a body that touches these tops with more than its foot, such as a ball."""
    lifts, reach = [lift for lift, _ in shape.slices], shape.half_width - 1
    lifts = lifts[:0:-1] + lifts
    floor = tops[:]
    for x in xs:
        floor[x] = max(map(sub, tops[x - reach : x + reach + 1], lifts))
    return floor

"""A tile's shape from its picture's alpha, tidied so that what looks straight is straight."""

import re
from statistics import linear_regression, median

from PIL import Image

from slopegame.terrain.polygons import clipped, miss_for, on_fraction
from slopegame.terrain.shapes import Mask, Polygon, Shape, box

_WHOLE = 0.98  # of the pixels; what is left is rounded corners
_CORNER = 1 / 8  # of a side, that a rounded corner may take
_UNSEEN = 250  # the alpha from which nothing is seen behind a pixel
_TUFT = 1 / 8  # of the tile's width; what is no wider than this is grass
_ON_LINE = 0.7  # of the columns must be on a line for the surface to be straight
_Turn = Image.Transpose


def is_opaque(image: Image.Image) -> bool:
    """Whether a picture hides all behind it, but for rounded corners and an edge a pixel short."""
    alpha, (width, height) = image.getchannel("A"), image.size
    if sum(alpha.histogram()[128:]) < _WHOLE * width * height:
        return False
    x, y = round(width * _CORNER), round(height * _CORNER)
    rim = int(min(width, height) > 2)
    cross = (x, rim, width - x, height - rim), (rim, y, width - rim, height - y)
    return not any(any(alpha.crop(bar).histogram()[:_UNSEEN]) for bar in cross)


def shape_of(image: Image.Image) -> Shape:
    """The shape in a picture: a block, a straight ramp, or else the pixels themselves."""
    width, height = image.size
    alpha = image.getchannel("A")
    # Tiles that only mark collision are often see-through all over.
    most = max(value for value, count in enumerate(alpha.histogram()) if count)
    mask = _filled_out(alpha.point([int(2 * value > most) for value in range(256)]))
    solid = mask.histogram()[1]
    if solid == width * height:
        return Shape(width, height, [box(0, 0, width, height)])
    mask = _remove_thin_runs(mask)
    if not mask.getbbox():
        return Shape(width, height)
    if polygon := _straight(mask):
        return Shape(width, height, [polygon])
    if solid >= _WHOLE * width * height:
        return Shape(width, height, [box(0, 0, width, height)])
    return Mask(width, height, mask.transpose(_Turn.ROTATE_270).tobytes())


def _filled_out(mask: Image.Image) -> Image.Image:
    """Where a long side stops just short of the tile's edge, draw it on to the edge."""
    for _ in range(4):
        blank = (mask.getbbox() or (0,))[0]
        if 0 < blank <= miss_for(mask.width) and mask.width >= 8:
            side = mask.crop((blank, 0, blank + 1, mask.height))
            if side.histogram()[1] > mask.height / 4:
                mask.paste(side.resize((blank, mask.height)), (0, 0))
        mask = mask.transpose(_Turn.ROTATE_90)
    return mask


def _remove_thin_runs(mask: Image.Image) -> Image.Image:
    """The mask without its blades of grass. A pole is as thin, but is kept for being tall."""
    width, height = mask.size
    thin = b"\1{1,%d}" % max(int(width * _TUFT), 1)
    data = mask.tobytes()
    rows = b"\2".join(data[first : first + width] for first in range(0, len(data), width))
    if not re.search(b"\1" + thin.replace(b"1,", b""), rows):
        _, top, _, bottom = mask.getbbox() or (0, 0, 0, 0)
        return mask if bottom - top > 0.75 * height else Image.new("L", mask.size)
    # A thin run at the tile's side stays: it may be the tip of a ramp.
    rows = re.sub(b"(?<=\0)" + thin + b"(?=\0)", lambda run: bytes(len(run[0])), rows)
    return Image.frombytes("L", mask.size, rows.replace(b"\2", b""))


def _straight(mask: Image.Image) -> Polygon | None:
    """The part of the tile on one side of a line, if that is what the picture shows."""
    width, height = mask.size
    if floor := _floor(mask):
        return floor
    if ceiling := _floor(mask.transpose(_Turn.FLIP_TOP_BOTTOM)):
        return tuple((x, height - y) for x, y in ceiling)
    if right := _floor(mask.transpose(_Turn.ROTATE_270)):
        return tuple((width - y, x) for x, y in right)
    if left := _floor(mask.transpose(_Turn.ROTATE_90)):
        return tuple((y, height - x) for x, y in left)
    return None


def _floor(mask: Image.Image) -> Polygon | None:
    """The ground under a straight line, if the tops of the mask's columns lie on one.

       |   .##        The line is fitted three times, each time without the
     | |.#####        columns that stand out above it, so that tufts (|)
    .|########        don't lift it.
    """
    width, height = mask.size
    data, slack = mask.transpose(_Turn.ROTATE_270).tobytes(), miss_for(height) / 2 + 0.5
    columns = [data[first : first + height] for first in range(0, len(data), height)]
    tops = [(x + 0.5, height - len(column.lstrip(b"\1"))) for x, column in enumerate(columns)]
    loose = sum(column.lstrip(b"\1").count(1) for column in columns)
    surface = [(x, y) for x, y in tops if 0 < y < height]
    if loose > width or len(surface) < max(width / 4, 3):
        return None
    for _ in range(3):  # each time without what stands out above the line
        slope, base = linear_regression(*zip(*surface, strict=True))
        above = [y - base - slope * x for x, y in surface]
        most = median(above) + 0.75
        surface = [point for point, by in zip(surface, above, strict=True) if by <= most]
        if len(surface) < 2:
            return None
    misses = [y - min(max(base + slope * x, 0), height) for x, y in tops]
    if abs(slope) > 1.5 * height / width or min(misses) < -slack - abs(slope) / 2:
        return None
    if max(misses) > height / 4 or sum(abs(m) <= slack for m in misses) < _ON_LINE * width:
        return None
    left, right = base, base + slope * width
    if abs(left - right) < 1:
        left = right = round((left + right) / 2)
    left, right = (on_fraction(y, height, miss_for(height) + 0.6) for y in (left, right))
    low = min(left, right, 0) - 1
    polygon = clipped(((0, low), (width, low), (width, right), (0, left)), 0, 1)
    return tuple(dict.fromkeys(clipped(polygon, height, -1)))

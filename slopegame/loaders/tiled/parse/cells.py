"""The cells of tile layers, from any encoding to one array for each layer."""

import binascii
import sys
import zlib
from array import array
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.loaders.limits import MAX_DISTANCE, MAX_LAYER_CELLS
from slopegame.loaders.tiled.parse.node import Node

_CSV_PIECE = 2**16  # characters parsed at a time, so that no list of all the cells is made
_CSV_SKETCH = bytes.maketrans(b"123456789 \t\r\n", b"000000000,,,,")  # digits, and what parts them
_ZLIB_OR_GZIP = 47  # window bits that take either header


class Area(NamedTuple):
    """A rectangle of cells, with rows counted downwards as in Tiled."""

    column: int
    row: int
    columns: int
    rows: int


class Chunk(NamedTuple):
    """A rectangle of a layer's tile numbers, which Tiled calls gids."""

    area: Area
    gids: "array[int]"  # along the rows, top row first


def chunks_of(layer: Node, whole: Area) -> list[tuple[Area, Node]]:
    """Where a layer's data lies, before any of it is unpacked. `whole` is the map's own size."""
    if "chunks" not in layer:
        size = (
            layer.whole(key, n) for key, n in (("width", whole.columns), ("height", whole.rows))
        )
        return [(Area(0, 0, *size), layer)]
    chunks = []
    for chunk in layer.children("chunks", f"chunk of {layer.title}"):
        x, y = (chunk.whole(key, 0, -MAX_DISTANCE) for key in "xy")
        area = Area(x, y, chunk.whole("width", None), chunk.whole("height", None))
        chunks.append((area, chunk))
    return chunks


def check_total(node: Node, cells: int) -> None:
    """Refuse a map whose layers have too many cells between them."""
    if cells > MAX_LAYER_CELLS:
        raise node.error(
            f"its layers are too large, at {cells:,} cells in all. The limit is {MAX_LAYER_CELLS:,}"
        )


def unpack(layer: Node, area: Area, holder: Node) -> Chunk:
    """Decode the cells of one area. `holder` has the data: the layer, or one of its chunks."""
    data, encoding = holder.data.get("data") or "", layer.text("encoding", "csv")
    try:
        if isinstance(data, list):
            _check_length(holder, area, len(data))
            gids = array("I", map(int, data))
        elif encoding == "base64":
            size = 4 * area.columns * area.rows
            gids = _from_bytes(holder, _inflated(layer, holder.text("data"), size))
            _check_length(holder, area, len(gids))
        elif encoding == "csv":
            _check_length(holder, area, _count_csv(holder.text("data")))
            gids = _from_csv(holder.text("data"))
        else:
            raise layer.error(f"unknown encoding {quoted(encoding)}. There are csv and base64")
    except (ValueError, TypeError, OverflowError):
        raise holder.error("its data holds something that is no tile number") from None
    return Chunk(area, gids)


def _check_length(holder: Node, area: Area, length: int) -> None:
    count, size = area.columns * area.rows, f"{area.columns:,} x {area.rows:,}"
    if length > count:
        raise holder.error(f"its data is too long: it runs on past its {size} cells")
    if length < count:
        raise holder.error(f"its data is too short: {length:,} cells, where it has {size}")


def _count_csv(text: str) -> int:
    """Count the numbers in CSV without parsing them, so that too many are refused cheaply."""
    sketch = text.encode("ascii").translate(_CSV_SKETCH)
    if sketch.translate(None, b"0,"):
        raise ValueError
    return sketch.count(b",0") + sketch.startswith(b"0")


def _from_csv(text: str) -> "array[int]":
    gids, first = array("I"), 0
    while first < len(text):
        last = text.find(",", first + _CSV_PIECE) + 1 or len(text)
        gids.extend(map(int, text[first:last].replace(",", " ").split()))
        first = last
    return gids


def _inflated(layer: Node, text: str, size: int) -> bytes:
    """Decode and decompress base64. It stops one cell past `size` bytes, to bound the memory."""
    try:
        packed = binascii.a2b_base64(text)
    except ValueError:
        raise layer.error("its base64 data is damaged or cut off") from None
    compression = layer.text("compression")
    damaged = layer.error(f"its {compression} data is damaged or cut off")
    if not compression or not packed:
        return packed
    if compression in ("zlib", "gzip"):
        inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
        try:
            data = inflater.decompress(packed, size + 4)
        except zlib.error:
            raise damaged from None
        if len(data) <= size and not inflater.eof:
            raise damaged
    elif compression == "zstd":
        import zstandard

        try:
            data = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 4)
        except zstandard.ZstdError:
            raise damaged from None
    else:
        raise layer.error(f"unknown compression {quoted(compression)}. There are gzip, zlib, zstd")
    if len(data) > size:
        raise layer.error(f"its {compression} data inflates past the size of the layer")
    return data


def _from_bytes(holder: Node, data: bytes) -> "array[int]":
    if len(data) % 4:
        raise holder.error("its data is cut off in the middle of a cell")
    gids = array("I", data)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def used_area(chunks: Sequence[Chunk]) -> Area | None:
    """The smallest rectangle that holds every tile."""
    runs = [run for chunk in chunks for run in _used_runs(chunk)]
    if not runs:
        return None
    rows, firsts, ends = zip(*runs, strict=True)
    return Area(min(firsts), min(rows), max(ends) - min(firsts), max(rows) - min(rows) + 1)


def _used_runs(chunk: Chunk) -> Iterator[tuple[int, int, int]]:
    """For each row with a tile: the row, its first used column, and the one after its last."""
    column, row, columns, rows = chunk.area
    for n in range(rows if columns else 0):
        data = chunk.gids[n * columns : (n + 1) * columns].tobytes()
        if kept := len(data.rstrip(b"\0")):
            blank = len(data) - len(data.lstrip(b"\0"))
            yield row + n, column + blank // 4, column + (kept + 3) // 4


def laid_out(chunks: Sequence[Chunk], area: Area) -> "array[int]":
    """The cells of `area` along its rows, bottom row first, as a `Grid` has them."""
    cells = array("I", [0]) * (area.columns * area.rows)
    for (column, row, columns, rows), gids in chunks:
        first, end = max(column, area.column), min(column + columns, area.column + area.columns)
        if first < end:
            for r in range(max(row, area.row), min(row + rows, area.row + area.rows)):
                source = (r - row) * columns - column
                target = (area.row + area.rows - 1 - r) * area.columns - area.column
                cells[target + first : target + end] = gids[source + first : source + end]
    return cells

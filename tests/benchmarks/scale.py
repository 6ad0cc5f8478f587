"""Large maps: loading one against arcade, and what size does to loading, a tick and a frame."""

import zlib
from array import array
from base64 import b64encode
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from slopegame import World, load_map
from slopegame.app.window import new_window
from slopegame.replay.session import Session
from tests.benchmarks.busiest_frame import playing, timed
from tests.benchmarks.cost import RIGHT, world_running
from tests.benchmarks.measuring import best_of, hills, in_fresh_process
from tests.tiled_maps import GIDS, Project, tile_layer


def write_map(folder, columns, rows):
    """Hills halfway up, with sky above them and solid ground below."""
    surface = [row[1:] for row in hills(columns // 10).split("\n")]
    lines = ["." * columns] * (rows // 2 - 4) + surface + ["#" * columns] * (rows // 2)
    cells = array("I", (GIDS[character] for line in lines for character in line))
    layer = tile_layer(".", id=1, x=0, y=0, width=columns, height=rows)
    layer |= {"encoding": "base64", "compression": "zlib"}
    layer["data"] = b64encode(zlib.compress(cells.tobytes())).decode()
    sheet = {"columns": 4, "tilecount": 4, "imagewidth": 128, "imageheight": 32}
    header = {"infinite": False, "nextlayerid": 2, "nextobjectid": 1, "tiledversion": "1.8.2"}
    project, tileset = Project(Path(folder)), sheet | {"margin": 0, "spacing": 0}
    document = project.document(layer, tileset=tileset, renderorder="right-down", **header)
    return project.save(document, f"{columns}x{rows}.json")


def frames(window, level):
    _, play = playing(Session(World(level)), window.size, RIGHT)
    frame = partial(timed, window, play)
    frame()  # the first belongs to loading
    return frame


def row(title, first, second, unit):
    digits = 2 if unit == "s" else 1
    both = (f"{value:.{digits}f} {unit}" for value in (first, second))
    return title, *both, f"{second / first:.2f} ×"


def table(quick):
    columns, rows, rounds = (200, 10, 1) if quick else (2000, 200, 3)
    yield "first against second", "first", "second", "second ÷ first"
    with TemporaryDirectory() as folder:
        usual, longer = write_map(folder, columns, rows), write_map(folder, 10 * columns, rows)
        entrants = (("ours", usual), ("arcade", usual), ("ours", longer))
        runs = [[in_fresh_process("loading", *each) for each in entrants] for _ in range(rounds)]
        ours, peer, long = ([*map(min, zip(*r, strict=True))] for r in zip(*runs, strict=True))
        size = f"{columns} × {rows}"
        for what, unit, n in (("time", "s", 0), ("memory", "MB", 1)):
            yield row(f"loading {size}, {what}: ours, arcade", ours[n], peer[n], unit)
        for what, unit, n in (("time", "s", 0), ("memory", "MB", 1)):
            yield row(f"loading, {what}: {size}, ten times as long", ours[n], long[n], unit)
        levels = [load_map(write_map(folder, n * columns // 10, n * 40)) for n in (1, 10)]

    sizes = ", ".join(f"{level.grid.columns} × {level.grid.rows}" for level in levels)
    for title, calls, scene in (
        ("a tick on hills like those seen before", columns * 3 // 4, world_running),
        ("a tick on the first hill", 100, world_running),
    ):
        ticks = best_of(5 * rounds, *((calls, partial(scene, level)) for level in levels))
        yield row(f"{title}: {sizes}", *ticks, "µs")
    window = new_window(visible=False)
    drawn = best_of(rounds, *((columns // 20, partial(frames, window, x)) for x in levels))
    yield row(f"a frame: {sizes}", *(each / 1000 for each in drawn), "ms")
    window.close()

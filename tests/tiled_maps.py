"""Tiled maps written in a test, other people's maps, and Tiled's own tools."""

import json
import os
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path
from textwrap import dedent

import pytest
from PIL import Image, ImageDraw

from slopegame import World, load_map

SHARED = Path(__file__).parent.parent.parent / "shared" / "maps"
ARCADE = Path(find_spec("arcade").origin).parent / "resources" / "assets" / "tiled_maps"
REAL_MAPS = [
    SHARED / "bevy-demo/demo.tmx",
    SHARED / "phaser-matter/tilemaps/level.tmx",
    SHARED / "melonjs/map/map1.tmx",
    SHARED / "tiled2unity/minimalist-collision.tmx",
    SHARED / "fox-flux/data/maps/forest-1.tmx.json",
    ARCADE / "level_1.json",
    ARCADE / "map2_level_2.json",
    ARCADE / "map_with_ladders.json",
    ARCADE / "pymunk_test_map.json",
    ARCADE / "test_map_7.json",
]
each_real_map = pytest.mark.parametrize(
    "path",
    [
        pytest.param(
            path,
            id=path.name,
            marks=pytest.mark.skipif(not path.exists(), reason="other people's maps are not here"),
        )
        for path in REAL_MAPS
    ],
)

ACROSS, UP, DIAGONAL = 2**31, 2**30, 2**29
GIDS = {".": 0, "#": 1, "/": 2, "\\": 2 | ACROSS, "*": 3, "x": 4}
GREEN = (60, 160, 60, 255)


def run_tiled(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip("Tiled is not installed")
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run([tool, *map(str, arguments)], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr


def picture(size, inside, colour=GREEN):
    """A tile that is opaque where `inside(x, y)` holds of a pixel's middle. y runs up."""
    image = Image.new("RGBA", size)
    pixels = [(x, y) for x in range(size[0]) for y in range(size[1])]
    ImageDraw.Draw(image).point(
        [p for p in pixels if inside(p[0] + 0.5, size[1] - p[1] - 0.5)], colour
    )
    return image


def usual_tiles(size=(32, 32)):
    """A block, a slope, a bush and a second block."""
    width, height = size
    return [
        picture(size, lambda x, y: True),
        picture(size, lambda x, y: y / height <= x / width),
        picture(size, lambda x, y: y < height / 2 and width / 4 < x < width * 3 / 4),
        picture(size, lambda x, y: True, (200, 60, 60, 255)),
    ]


def sheet_of(tiles, margin=0, spacing=0, colour=0):
    width, height = tiles[0].size
    size = 2 * margin + len(tiles) * (width + spacing) - spacing, 2 * margin + height
    sheet = Image.new("RGBA", size, colour)
    for number, tile in enumerate(tiles):
        sheet.paste(tile, (margin + number * (width + spacing), margin), tile)
    return sheet


def properties(**values):
    types = {bool: "bool", int: "int", float: "float", str: "string", dict: "class"}
    return [{"name": k, "type": types[type(v)], "value": v} for k, v in values.items()]


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def tile_layer(drawing, name="Ground", gids=GIDS, **fields):
    rows = dedent(drawing).split()
    data = [gids[character] for row in rows for character in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    return {"type": "tilelayer", "name": name, **size, "data": data, **_SHOWN, **fields}


def object_layer(name, *objects, **fields):
    listed = [{"id": n, "visible": True, **each} for n, each in enumerate(objects, 1)]
    return {"type": "objectgroup", "name": name, "objects": listed, **_SHOWN, **fields}


def group(name, *layers, **fields):
    return {"type": "group", "name": name, "layers": list(layers), **_SHOWN, **fields}


def image_layer(name, image, **fields):
    return {"type": "imagelayer", "name": name, "image": image, **_SHOWN, **fields}


def drawn(number, *objects):
    """A tile with collision shapes."""
    return {"id": number, "objectgroup": object_layer("", *objects)}


_SHOWN = {"visible": True, "opacity": 1}


class Project:
    """A folder with a tileset's picture, in which maps are written as JSON."""

    def __init__(self, folder):
        self.folder, self.file = folder, folder / "map.json"

    def document(self, *layers, size=(32, 32), pictures=None, tiles=(), tileset=(), **fields):
        pictures = pictures or usual_tiles(size)
        sheet_of(pictures).save(self.folder / "tiles.png")
        sized = next((layer for layer in layers if "data" in layer), {"width": 12, "height": 6})
        own = {"firstgid": 1, "name": "tiles", "image": "tiles.png", "tiles": list(tiles)}
        own |= {"tilewidth": pictures[0].width, "tileheight": pictures[0].height}
        return {
            "type": "map",
            "version": "1.8",
            "orientation": "orthogonal",
            "width": sized["width"],
            "height": sized["height"],
            "tilewidth": size[0],
            "tileheight": size[1],
            "tilesets": [own | dict(tileset)],
            "layers": list(layers),
            **fields,
        }

    def save(self, document, name="map.json"):
        (self.folder / name).write_text(json.dumps(document))
        return self.folder / name

    def write(self, *layers, **options):
        return self.save(self.document(*layers, **options))

    def level(self, *layers, solid=(), kinds=None, **options):
        return load_map(self.write(*layers, **options), solid, kinds)

    def world(self, *layers, start=None, controller="modern", **options):
        return World(self.level(*layers, **options), controller, start=start)


def spans_at(level, x):
    """The solid stretches of the whole map at one x."""
    from slopegame.terrain.neighbourhood import Neighbourhood

    grid = level.grid
    stacks = tuple(tuple(grid.tile(c, r) for r in range(grid.rows)) for c in range(grid.columns))
    return Neighbourhood.of(stacks).column(x)

"""One map, saved in every form, gives one trace."""

import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from slopegame import World, load_map
from tests.scenes import played, run_on
from tests.tiled_maps import (
    ACROSS,
    DIAGONAL,
    GIDS,
    UP,
    drawn,
    group,
    object_layer,
    points,
    properties,
    run_tiled,
    sheet_of,
    tile_layer,
    usual_tiles,
)

HILL = r"""
    ...........#
    ..../\.....#
    .../##\....#
    ############
"""
KEYS = "right:70 left+jump:20 left:40"
TRACE = run_on(HILL.replace(".../##", ".P./##"), KEYS)
START = {"name": "Spieler Größe", "type": "start", "x": 48, "y": 96, "point": True}
CELLS = tile_layer(HILL)["data"]
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}
TILESET = 'name="tiles" tilewidth="32" tileheight="32"><image source="tiles.png"/></tileset>'
OBJECT = '<object name="Größe" type="start" x="48" y="96"/>'


@pytest.fixture
def document(project):
    return project.document(tile_layer(HILL), object_layer("Objects", START))


def gives_the_trace(path):
    level = load_map(path)
    assert played(World(level), KEYS, checked=False) == TRACE
    assert not level.warnings
    return level


def packed(cells, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def tmx(data=None, tileset=f'<tileset firstgid="1" {TILESET}', start=OBJECT, head=""):
    data = data or f'<data encoding="csv">\n{",".join(map(str, CELLS))}\n</data>'
    return (
        f'{head}<map width="12" height="4" tilewidth="32" tileheight="32">\n{tileset}\n'
        f'<layer name="Ground">{data}</layer>\n<objectgroup>{start}</objectgroup></map>'
    )


def saved(project, text, encoding="utf-8", name="map.tmx"):
    project.document()
    (project.folder / name).write_bytes(text.encode(encoding))
    return project.folder / name


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_in_both_formats(project, document, compression):
    data = packed(CELLS, compression)
    document["layers"][0] |= {"encoding": "base64", "compression": compression, "data": data}
    gives_the_trace(project.save(document))
    tag = f'<data encoding="base64" compression="{compression}">\n   {data}\n  </data>'
    gives_the_trace(saved(project, tmx(tag)))


def test_csv_and_xml_tags(project):
    gives_the_trace(saved(project, tmx()))
    tags = "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS)
    gives_the_trace(saved(project, tmx(f"<data>{tags}</data>")))


def test_what_tiled_itself_exports(project, document):
    run_tiled("tiled", "--export-map", "tmx", project.save(document), project.folder / "a.tmx")
    run_tiled("tiled", "--export-map", "json", project.folder / "a.tmx", project.folder / "b.json")
    gives_the_trace(project.folder / "a.tmx")
    gives_the_trace(project.folder / "b.json")


@pytest.mark.parametrize("form", ["tsx", "tsj"])
def test_an_outer_tileset_of_either_form_in_either_map(project, document, form):
    (project.folder / "sets").mkdir()
    own = document["tilesets"][0] | {"image": "../tiles.png"}
    text = f"<tileset {TILESET}".replace("tiles.png", "../tiles.png")
    outer = saved(project, text if form == "tsx" else json.dumps(own), name=f"sets/a.{form}")
    document["tilesets"] = [{"firstgid": 1, "source": f"sets/a.{form}"}]
    level = gives_the_trace(project.save(document))
    assert [f.resolve() for f in level.files] == [project.file, outer, project.folder / "tiles.png"]
    gives_the_trace(saved(project, tmx(tileset=f'<tileset firstgid="1" source="sets/a.{form}"/>')))


@pytest.mark.parametrize("path", [r".\Art\TILES.png", r"C:\Users\me\game\art\tiles.png"])
def test_windows_paths(project, document, path):
    (project.folder / "art").mkdir()
    (project.folder / "tiles.png").rename(project.folder / "art" / "tiles.png")
    document["tilesets"][0]["image"] = path
    gives_the_trace(project.save(document))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(project, document, encoding):
    head = '<?xml version="1.0" encoding="UTF-8"?>\r\n<!DOCTYPE map SYSTEM "map.dtd">\r\n'
    gives_the_trace(saved(project, tmx(head=head), encoding))
    gives_the_trace(saved(project, json.dumps(document, ensure_ascii=False), encoding, "map"))


def test_a_declared_encoding_is_believed(project):
    text = tmx(head='<?xml version="1.0" encoding="Shift_JIS"?>', start="").replace(
        "Ground", "地面"
    )
    assert load_map(saved(project, text, "shift_jis"), ["地面"]).solid == ("地面",)


def test_margin_spacing_and_a_colour_key(project, document):
    sheet = sheet_of(usual_tiles(), margin=3, spacing=2, colour="#ff00ff")
    sheet.convert("RGB").save(project.folder / "keyed.bmp")
    fields = {"image": "keyed.bmp", "margin": 3, "spacing": 2, "transparentcolor": "#ff00ff"}
    document["tilesets"][0] |= fields
    gives_the_trace(project.save(document))


def test_a_collection_of_pictures_and_of_their_parts(project, document):
    usual_tiles()[0].save(project.folder / "block.png")
    part = {"id": 1, "image": "tiles.png", "x": 32, "y": 0, "width": 32, "height": 32}
    document["tilesets"] = [{"firstgid": 1, "tiles": [{"id": 0, "image": "block.png"}, part]}]
    gives_the_trace(project.save(document))


def test_a_picture_within_the_map(project):
    project.document()
    data = base64.b64encode((project.folder / "tiles.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">{data}</data></image>'
    gives_the_trace(saved(project, tmx().replace('<image source="tiles.png"/>', image)))


def test_large_tiles_that_are_drawn_to_the_grid(project):
    layers = tile_layer(HILL), object_layer("Objects", START)
    options = {"pictures": usual_tiles((64, 64)), "tileset": {"tilerendersize": "grid"}}
    gives_the_trace(project.write(*layers, **options))


def test_offsets_of_groups_layers_and_tiles_add_up(project, document):
    ground, objects = document["layers"]
    objects["objects"][0] |= {"x": 43, "y": 90}
    inner = group("Inner", ground | {"offsetx": -12, "offsety": 3}, objects, offsetx=2, offsety=6)
    document["layers"] = [group("World", inner, offsetx=3)]
    document["tilesets"][0]["tileoffset"] = {"x": 7, "y": -9}
    gives_the_trace(project.save(document))


@pytest.mark.parametrize("compression", [None, "zlib"])
def test_an_infinite_map_begins_at_its_tiles(project, document, compression):
    ground, objects = document["layers"]
    chunks = []
    for left in (-16, 0, 16):  # the map's top left is at column -5, row -7
        cells = [
            CELLS[(row + 7) * 12 + column + 5] if -7 <= row < -3 and -5 <= column < 7 else 0
            for row in range(-16, 0)
            for column in range(left, left + 16)
        ]
        data = packed(cells, compression) if compression else cells
        chunks.append({"x": left, "y": -16, "width": 16, "height": 16, "data": data})
    del ground["data"]
    ground |= {"chunks": chunks, "encoding": compression and "base64", "compression": compression}
    objects["objects"][0] |= {"x": 48 - 5 * 32, "y": 96 - 7 * 32}
    gives_the_trace(project.save(document | {"infinite": True}))
    run_tiled("tiled", "--export-map", "tmx", project.file, project.folder / "a.tmx")
    gives_the_trace(project.folder / "a.tmx")


SHAPES = {
    "alpha": [],
    "drawn": [drawn(1, {"x": 0, "y": 32, "polygon": points((0, 0), (32, -32), (32, 0))})],
    "rough": [drawn(1, {"x": 0.4, "y": 31.6, "polygon": points((0, 0), (31, -31.2), (32, 0))})],
    "tutorial": [{"id": 1, "properties": properties(slope=1, walkable=True)}],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("rising", "falling"),
    [(0, ACROSS), (DIAGONAL, DIAGONAL | ACROSS), (2**28, ACROSS | 2**28)],
)
def test_each_source_of_shape_under_flips(project, shape, rising, falling):
    gids = GIDS | {"/": 2 | rising, "\\": 2 | falling, "#": 1 | UP | DIAGONAL}
    layers = tile_layer(HILL, gids=gids), object_layer("Objects", START)
    gives_the_trace(project.write(*layers, tiles=SHAPES[shape]))


def test_properties_in_the_old_spelling(project, document):
    tables = {"0": {"walkable": "false"}, "1": {"slope": "1"}}
    document["tilesets"][0] |= {"tiles": {}, "tileproperties": tables, "image": "gone.png"}
    document |= {"version": 1, "properties": {"Title": "Old"}}
    level = load_map(project.save(document))
    assert played(World(level), KEYS) == TRACE
    assert level.title == "Old"


def test_every_type_of_property_in_tmx(project):
    kinds = {"int": "1", "float": "1.5", "bool": "false", "color": "#ff102030", "object": "3"}
    listed = "".join(f'<property name="a {k}" type="{k}" value="{v}"/>' for k, v in kinds.items())
    listed += '<property name="file" type="file" value=""/><property name="text">a\nb</property>'
    listed += '<property name="list" type="list"><item type="int" value="1"/></property>'
    listed += '<property name="PlayerStart" type="class" propertytype="Start"/>'
    start = f'<object class="" x="48" y="96"><properties>{listed}</properties></object>'
    level = gives_the_trace(saved(project, tmx(start=start)))
    assert "PlayerStart" in level.guesses[-1]


def test_templates_of_either_form(project, document):
    tile = '<object gid="13" width="32" height="32" type="start"/>'
    text = f'<template><tileset firstgid="11" source="a.tsx"/>{tile}</template>'
    saved(project, f"<tileset {TILESET}", name="a.tsx")
    template = saved(project, text, name="a.tx")
    document["layers"][1]["objects"] = [{"template": "a.tx", "x": 32, "y": 96}]
    assert template in gives_the_trace(project.save(document)).files
    project.save({"type": "template", "object": START | {"x": 300}}, "a.tj")
    gives_the_trace(saved(project, tmx(start='<object template="a.tj" x="48" y="96"/>')))


def test_the_same_ground_as_objects(project):
    hill = {"x": 96.3, "y": 96.2, "polygon": points((0, 0), (63.6, -64), (128, 0))}
    floor = {"x": 0, "y": 96, "width": 384, "height": 32}
    turned_wall = {"x": 384, "y": 0, "width": 96, "height": 32, "rotation": 90}
    layers = object_layer("Collision", hill, floor, turned_wall), object_layer("Objects", START)
    gives_the_trace(project.write(*layers, height=4))

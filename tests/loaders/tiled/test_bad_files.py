"""A bad file gets one message that names it and the cause, and nothing but our own error."""

import base64
import copy
import json
import re
import zlib
from random import Random

import pytest
import zstandard

from slopegame import Keys, SlopeGameError, World, load_map
from slopegame.analysis.lint import warnings_of
from slopegame.loaders.tiled.starter import write_starter
from tests.tiled_maps import (
    drawn,
    group,
    image_layer,
    object_layer,
    points,
    properties,
    tile_layer,
)

ROUNDS = 500  # of fuzzing
CAP = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))"
MAP = '<map width="2" height="2" tilewidth="32" tileheight="32" {}>{}</map>'
LAYER = '<layer name="Ground"><data encoding="csv">0,0,0,0</data></layer>'
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def layer(data, **attributes):
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return MAP.format("", f'<layer name="Ground"><data {listed}>{data}</data></layer>')


def packed(data, compression):
    return layer(base64.b64encode(data).decode(), encoding="base64", compression=compression)


def chunk(x, side=1):
    return f'<chunk x="{x}" y="{x}" width="{side}" height="{side}">1</chunk>'


def zstd_bomb():
    packer, zeros = zstandard.ZstdCompressor().compressobj(), bytes(2**24)
    return packed(b"".join(packer.compress(zeros) for _ in range(100)) + packer.flush(), "zstd")


def zlib_bomb():
    packer = zlib.compressobj()
    first, more = (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    return packed(first + more * 2000, "zlib")


BAD = {
    r"bad.tmx:1:\d+: the XML is broken: it is cut off": MAP.format("", LAYER)[:-9],
    r"bad.tmx:1:\d+: the JSON is broken: it is cut off": '{"width": 2, "layers": [',
    "bad.tmx:4:1: the XML is broken": '\n\n<?xml version="1.0"?>\n?',
    "the file is empty": " ",
    r"bad.tmx:1:\d+: layer 'Ground': its data is too short: 3 cells": layer("1,1,1"),
    "too long": layer("1,1,1,1,1"),
    "no tile number": layer("1,1,x,-1"),
    "zlib data is damaged or cut off": packed(zlib.compress(bytes(16))[:-3], "zlib"),
    "too short: 0 cells": packed(zstandard.compress(bytes(16))[:-3], "zstd"),
    "unknown compression 'lzma'": packed(b"1234", "lzma"),
    "tileset .*gone.tsx is missing": MAP.format("", f'<tileset source="gone.tsx"/>{LAYER}'),
    "tile 7, and the tileset for that is missing": layer("7,0,0,0"),
    "not a Tiled tileset": MAP.format("", f'<tileset source="bad.tmx"/>{LAYER}'),
    "not a Tiled map: it holds a 'tileset'": "<tileset/>",
    "'isometric', and only orthogonal": MAP.format('orientation="isometric"', LAYER),
    "'hexagonal', and only orthogonal": MAP.format('orientation="hexagonal"', LAYER),
    "tilewidth must be a number from 1 to 1,024": layer("").replace('"32"', '"1e9"'),
    "offsetx must be a number": MAP.format("", '<layer offsetx="nan"/>'),
    "circular": MAP.format("", '<objectgroup><object template="a.tx"/></objectgroup>'),
    "nested too deeply": MAP.format("", "<group>" * 5000 + "</group>" * 5000),
    "is nested too deeply": '{"layers":' + "[" * 100_000,
    r"'\\x1b\[2J'": json.dumps({"orientation": "\x1b[2J"}),
}
HUGE = {
    "too large, at 90,000 x 90,000": lambda: layer("1").replace('"2"', '"90000"'),
    "too large, at 900,001 x 900,001": lambda: layer(chunk(0) + chunk(900_000)),
    "layers are too large": lambda: layer(chunk(0, 90_000)),
    "zstd data inflates past": zstd_bomb,
    "zlib data inflates past": zlib_bomb,
    "XML entities": lambda: f'<!DOCTYPE map [<!ENTITY e0 "a">{ENTITIES}]>' + layer("&e9;"),
    "shapes lie in one cell": lambda: MAP.format(
        "",
        '<objectgroup name="Solid">' + '<object width="3" height="3"/>' * 5000 + "</objectgroup>",
    ),
    "too many corners": lambda: MAP.format(
        "", f'<objectgroup><object><polygon points="{"1,2 " * 5_000_000}"/></object></objectgroup>'
    ),
    "too many objects": lambda: MAP.format(
        "", "<objectgroup>" + '<object x="1"/>' * 100_001 + "</objectgroup>"
    ),
    "too many parts": lambda: MAP.format("", "<a/>" * 2**21),
    "cells that they may cover": lambda: MAP.format(
        "", '<objectgroup name="Solid"><object width="1e8" height="1e8"/></objectgroup>'
    ),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_names_its_cause(tmp_path, cause):
    for name, other in ("ab", "ba"):
        (tmp_path / f"{name}.tx").write_text(
            f'<template><object template="{other}.tx"/></template>'
        )
    (tmp_path / "bad.tmx").write_text(BAD[cause])
    with pytest.raises(SlopeGameError, match=cause) as raised:
        load_map(tmp_path / "bad.tmx")
    assert str(raised.value).startswith(str(tmp_path))


def test_files_that_would_fill_the_memory_are_refused_under_a_cap(slopegame, tmp_path):
    for number, make in enumerate(HUGE.values()):
        (tmp_path / f"{number}.tmx").write_text(make())
    done = slopegame("check", *(f"{number}.tmx" for number in range(len(HUGE))), before=CAP)
    assert done.returncode == 2
    for number, (cause, line) in enumerate(zip(HUGE, done.stderr.splitlines(), strict=True)):
        assert line.startswith(f"{number}.tmx") and cause in line


def test_a_missing_picture_is_a_warning_unless_a_shape_depends_on_it(project):
    block = drawn(0, {"width": 32, "height": 32})
    layers = tile_layer("## .."), tile_layer("*. ..", "Decor"), image_layer("Sky", "sky.png")
    level = project.level(*layers, tiles=[block], tileset={"image": "gone.png"})
    assert [flaw.kind for flaw in level.warnings] == ["missing-picture"] * 2
    assert "gone.png" in level.warnings[0].text
    assert level.files == (project.file,)
    with pytest.raises(SlopeGameError, match=r"gone.png is missing, and the shape"):
        project.level(*layers, tileset={"image": "gone.png"})


def test_a_stray_tile_number_is_left_out_with_a_warning(project):
    level = project.level(tile_layer("#?", gids={"#": 1, "?": 99}))
    assert [(flaw.kind, flaw.place) for flaw in level.warnings] == [("unknown-tile", (32, 0))]


ODD = [None, True, -1, 0, 1, 2, 0.5, 33, 1e9, -1e9, 1e300, 2**32, 10**400, float("nan"), "", "x"]
ODD += ["\0", "\ud800", "..", "map.json", "base64", "start", "curve", "mover", [], [[]], {}, [{}]]


def loads_or_refuses(path):
    """The level, if it loads. Any error but our own fails the test."""
    try:
        level = load_map(path)
        World(level).step(Keys(right=True))
        if len(level.grid.cells) < 100 and level.grid.tile_width == 8:
            warnings_of(level)
    except SlopeGameError:
        return None
    return level


def places_in(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 12)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def test_fuzzed_json(project):
    line = {"x": 3, "y": 9, "polyline": points((0, 0), (9, 2), (20, 1)), "rotation": 0}
    box = {"x": 8, "y": 2, "width": 9, "height": 7, "rotation": 5}
    project.save({"object": box | {"type": "coin"}}, "a.tj")
    objects = object_layer(
        "Collision",
        *(box | {"type": kind} for kind in ("", "start", "hazard", "ladder", "one-way", "walker")),
        *(line | {"type": kind} for kind in ("", "curve", "branch", "hazard")),
        box | {"type": "mover", "gid": 2, "properties": properties(dx=4, speed=1)},
        box | {"gid": 3},
        box | {"ellipse": True},
        box | {"text": {"text": "a", "pixelsize": 3}},
        {"template": "a.tj"},
    )
    tiles = [
        drawn(1, {"polygon": points((0, 8), (8, 0), (8, 8))}),
        {"id": 2, "type": "coin", "animation": [{"tileid": 3, "duration": 5}]},
    ]
    solid = {"properties": properties(solid=True)}
    layers = [
        tile_layer(r"..*. x/\. ####", offsetx=0) | solid,
        group(
            "All", objects, image_layer("Cave", "tiles.png", offsety=2) | solid, tintcolor="#808080"
        ),
    ]
    extras = {"margin": 0, "spacing": 0, "tileoffset": {"x": 0, "y": 0}}
    clean = project.document(*layers, size=(8, 8), tiles=tiles, tileset=extras, infinite=False)
    assert World(load_map(project.save(clean)))
    random, loaded = Random(5), []
    for _ in range(ROUNDS):
        document = copy.deepcopy(clean)
        for _ in range(random.randint(1, 3)):
            holder, key = random.choice(list(places_in(document)))
            holder[key] = copy.deepcopy(random.choice(ODD))
        loaded.append(bool(loads_or_refuses(project.save(document))))
    assert 0.1 < sum(loaded) / ROUNDS < 0.9


@pytest.mark.parametrize("index", range(3), ids=["map", "tileset", "picture"])
def test_fuzzed_tmx(tmp_path, index):
    files = write_starter(tmp_path / "map.tmx")
    clean, random = files[index].read_bytes(), Random(index)
    loaded = [loads_or_refuses(files[0])]
    words = list(re.finditer(rb'"[^"]*"|<[^>]*>\n|[a-z]+|IHDR.{13}', clean, re.DOTALL))
    for _ in range(ROUNDS // 8):
        found, other, odd = random.choice(words), random.choice(words), random.choice(ODD)
        new = random.choice(
            [b"", other[0], f'"{odd}"'.encode(errors="replace"), random.randbytes(2)]
        )
        rest = clean[found.end() :] if random.random() < 0.9 else b""
        files[index].write_bytes(clean[: found.start()] + new + rest)
        loaded.append(loads_or_refuses(files[0]))
    assert not loaded[0].warnings
    assert any(level is None or level.warnings for level in loaded)

"""A pack from a stranger reaches nothing outside itself, and one past the limits is refused."""

import json
import os
import random
import stat
import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from slopegame.campaign.pack_storage import MAX_FILE_BYTES, MAX_FILES, MAX_LEVELS
from slopegame.campaign.packs import read_pack
from slopegame.errors import MapError
from slopegame.loaders.load import load_map, reload_map
from slopegame.loaders.tiled.parse.documents import arcade_resources
from tests.packs import FLAT, LONG, files_in, make_folder, make_zip, manifest, png, record
from tests.tiled_maps import Project, object_layer, properties, tile_layer

SIZE = {"tilewidth": 32, "tileheight": 32}
SECRETS = {
    "secret.png": png(),
    "secret.txt": FLAT,
    "secret.tsj": json.dumps({"name": "set", "image": "secret.png", **SIZE}),
    "secret.tj": json.dumps({"type": "template", "object": {"type": "goal", "width": 9}}),
}


def tiled(**parts):
    blank = {"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, **SIZE}
    return json.dumps({**blank, "layers": [tile_layer(".. ##")], "tilesets": [], **parts})


def naming(kind, way):
    """The files of a pack whose one level names a secret, in the folder that `way` leads to."""
    own = [{"firstgid": 1, "name": "set", "image": "own.png", **SIZE}]
    things = object_layer("Things", {"template": f"{way}secret.tj", "x": 0, "y": 0})
    return {
        "picture": {"a.txt": f"@picture {way}secret.png\n{FLAT}"},
        "tile": {"a.txt": f"@tile m walkable=false image={way}secret.png\n.P.G\n#m##"},
        "tileset": {"a.tmj": tiled(tilesets=[{"firstgid": 1, "source": f"{way}secret.tsj"}])},
        "image": {"a.tmj": tiled(tilesets=[own[0] | {"image": f"{way}secret.png"}])},
        "template": {
            "a.tmj": tiled(tilesets=own, layers=[tile_layer(".. ##"), things]),
            "own.png": png(),
        },
        "map": {"pack.json": manifest(f"{way}secret.txt")},
    }[kind]


KINDS = ["picture", "tile", "tileset", "image", "template", "map"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("way", ["../", "..\\", "sub/../../", "absolute", "link/", "arcade"])
def test_no_path_leads_out_of_a_pack(tmp_path, kind, way):
    make_folder(tmp_path, SECRETS)
    from_arcade = f"{arcade_resources()}/{os.path.relpath(tmp_path, arcade_resources())}/"
    files = naming(kind, {"absolute": f"{tmp_path}/", "arcade": from_arcade}.get(way, way))
    folder = make_folder(tmp_path / "pack", {**files, "sub/x": ""})
    (folder / "link").symlink_to(tmp_path)
    zipped = make_zip(tmp_path / "pack.zip", files)
    with zipfile.ZipFile(zipped, "a") as archive:
        (link := zipfile.ZipInfo("link")).external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(tmp_path))
    for path in (folder, zipped):
        with pytest.raises(MapError, match="is a link" if way == "link/" else "outside the pack"):
            read_pack(path).entries[0].load()
    if kind != "map":  # the player's own map may name the same file
        assert any("secret" in file.name for file in load_map(next(folder.glob("a.*"))).files)


@pytest.mark.parametrize("way", ["C:\\art\\", "C:", "\\\\server\\art\\"])
def test_a_path_of_windows_is_outside_the_pack(tmp_path, way):
    pack = read_pack(make_zip(tmp_path / "a.zip", naming("picture", way)))
    with pytest.raises(MapError, match=r"outside the pack|is missing"):
        pack.entries[0].load()


def test_arcades_resources_are_in_reach_and_lead_nowhere_else(tmp_path):
    make_folder(tmp_path, SECRETS)
    way_out = f":resources:{os.path.relpath(tmp_path, arcade_resources())}/"
    with pytest.raises(MapError, match=r"missing|outside"):
        read_pack(make_zip(tmp_path / "a.zip", naming("image", way_out))).entries[0].load()
    grass = {"firstgid": 1, "name": "set", "image": ":resources:images/tiles/grass.png", **SIZE}
    pack = read_pack(make_zip(tmp_path / "b.zip", {"a.tmj": tiled(tilesets=[grass])}))
    assert pack.entries[0].load().files[1].name == "grass.png"


def test_a_project_counts_only_if_it_is_in_the_pack(tmp_path):
    project = Project(make_folder(tmp_path / "game" / "maps", {}))
    prize = {"type": "Prize", "x": 96, "y": 0, "width": 32, "height": 32}
    project.write(tile_layer("..... #####"), object_layer("Things", prize))
    classes = [{"name": "Prize", "type": "class", "members": properties(kind="gem")}]
    make_folder(tmp_path / "game", {"a.tiled-project": json.dumps({"propertyTypes": classes})})
    inner, outer = (read_pack(f).entries[0].load() for f in (project.folder, tmp_path / "game"))
    assert (inner.project, outer.project.name) == (None, "a.tiled-project")


def test_a_linked_map_or_replay_is_not_read_and_a_pipe_is_not_waited_on(tmp_path):
    record(make_folder(tmp_path, SECRETS) / "secret.txt")
    folder = make_folder(tmp_path / "pack", {"b.txt": FLAT})
    (folder / "a.txt").symlink_to(tmp_path / "secret.txt")
    (folder / "b.replay").symlink_to(tmp_path / "secret.replay")
    os.mkfifo(folder / "c.txt")
    a, b, c = read_pack(folder).entries
    b.inspect()
    assert ("is a link" in a.error, "is a link" in b.replay_error) == (True, True)
    assert "no ordinary file" in c.error


def test_the_map_that_a_replay_names_is_not_the_one_that_is_played(tmp_path):
    record(make_folder(tmp_path, SECRETS) / "secret.txt")
    replay = (tmp_path / "secret.replay").read_text().replace("secret.txt", "../secret.txt")
    (entry,) = read_pack(make_folder(tmp_path / "p", {"a.txt": LONG, "a.replay": replay})).entries
    entry.inspect()
    assert "doesn't reach the goal" in entry.replay_error


def test_a_map_that_is_reloaded_stays_within_its_pack(tmp_path):
    make_folder(tmp_path, SECRETS)
    folder = make_folder(tmp_path / "pack", {"a.txt": FLAT})
    (entry,) = read_pack(folder).entries
    level = entry.load()
    make_folder(folder, {**naming("picture", ""), "secret.png": png("blue")})
    assert len(reload_map(level).pictures) == 1
    (folder / "secret.png").unlink()
    (folder / "secret.png").symlink_to(tmp_path / "secret.png")
    with pytest.raises(MapError, match="is a link"):
        entry.load()
    make_folder(folder, naming("picture", "../"))
    with pytest.raises(MapError, match="outside the pack"):
        reload_map(level)


def test_a_zip_writes_nothing_wherever_its_names_lead(tmp_path, monkeypatch):
    folder = make_folder(tmp_path / "down", {})
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    ways_out = ["../b.txt", "..\\c.txt", f"{tmp_path}/d.txt", "C:/e.txt", "x/../../f.txt"]
    path = make_zip(folder / "a.zip", dict.fromkeys(["a.txt", *ways_out], FLAT))
    (entry,) = (pack := read_pack(path)).entries
    assert (entry.load().title, len(pack.notes)) == ("Flat", len(ways_out))
    assert list(files_in(tmp_path)) == ["down/a.zip"]


def with_sizes(path, size):
    """Make a zip's list of files claim this unpacked size for each."""
    head, *entries = path.read_bytes().split(b"PK\1\2")
    entries = [each[:20] + struct.pack("<I", size) + each[24:] for each in entries]
    path.write_bytes(b"PK\1\2".join([head, *entries]))
    return path


@pytest.mark.parametrize(
    ("count", "size", "cause"), [(1, MAX_FILE_BYTES + 1, "32 MB"), (5, MAX_FILE_BYTES, "128 MB")]
)
def test_a_pack_that_is_too_large_is_refused_by_its_sizes_alone(tmp_path, count, size, cause):
    files = {f"{n}.txt": "" for n in range(count)}
    for file in make_folder(tmp_path / "a", files).iterdir():
        os.truncate(file, size)
    for path in (tmp_path / "a", with_sizes(make_zip(tmp_path / "a.zip", files), size)):
        with pytest.raises(MapError, match=f"too large.* The limit is {cause}"):
            read_pack(path)


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(tmp_path):
    path = with_sizes(make_zip(tmp_path / "a.zip", {"a.txt": "." * 20 * 2**20}), 100)
    (entry,) = read_pack(path).entries
    tracemalloc.start()
    try:
        error, (_, peak) = entry.error, tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert ("damaged" in error, peak < 2**20) == (True, True)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([f"{n}.png" for n in range(MAX_FILES + 1)], "too many files. The limit is 5,000"),
        ([f"{n:060000}" for n in range(40)], "too many files"),
        ([f"{n}.csv" for n in range(MAX_LEVELS + 1)], "too many levels. The limit is 1,000"),
    ],
    ids=["files", "long list", "levels"],
)
def test_a_zip_of_too_many_things_is_refused(tmp_path, names, cause):
    with pytest.raises(MapError, match=cause):
        read_pack(make_zip(tmp_path / "a.zip", dict.fromkeys(names, ""), zipfile.ZIP_STORED))


def test_a_folder_of_too_many_things_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.campaign.pack_storage.MAX_FILES", 3)
    with pytest.raises(MapError, match="too many files"):
        read_pack(make_folder(tmp_path / "a", {"b/c/d/e.txt": FLAT}))


def test_a_replay_is_played_no_further_than_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.campaign.fast_route.MAX_ROUTE_TICKS", 20)
    record(make_folder(tmp_path / "a", {"a.txt": FLAT}) / "a.txt")
    (entry,) = read_pack(tmp_path / "a").entries
    entry.inspect()
    assert "it is too long. The limit is 20 ticks" in entry.replay_error


def test_a_zip_with_any_bytes_changed_opens_or_gives_a_clear_error(tmp_path):
    path = make_zip(tmp_path / "a.zip", {"pack.json": manifest("é.txt"), "é.txt": FLAT})
    whole, dice, outcomes = path.read_bytes(), random.Random(1), set()
    for _ in range(400):
        data = bytearray(whole)
        data[dice.randrange(len(data))] = dice.choice([0, 255, dice.randrange(256)])
        path.write_bytes(data[: dice.choice([None] * 9 + [dice.randrange(len(data))])])
        outcome = "refused"
        with suppress(MapError):
            outcome = "bad map" if read_pack(path).entries[0].error else "good"
        outcomes.add(outcome)
    assert outcomes == {"refused", "bad map", "good"}

"""Exporting maps as a pack, and copying a pack's map to the player's own."""

import json
import shutil
from zipfile import ZipFile

import pytest

from slopegame import load_map
from slopegame.campaign.export import export
from slopegame.campaign.library import Library, copy_to_own, new_map_path, own_folder
from slopegame.campaign.medals import MedalTimes
from slopegame.campaign.packs import read_pack
from slopegame.errors import MapError
from slopegame.replay.playback import Playback
from tests.packs import BROKEN, FLAT, LONG, files_in, make_folder, make_zip, png, record
from tests.tiled_maps import ARCADE, Project, object_layer, properties, tile_layer

GROUND = tile_layer("........ ########")


@pytest.fixture
def library():
    return Library(pytest.fail)


def names_in(path):
    with ZipFile(path) as archive:
        return sorted(archive.namelist())


def test_a_level_goes_unchanged_with_its_replay_and_a_manifest(tmp_path, library):
    folder = make_folder(tmp_path / "work", {"a.txt": FLAT.replace("\n", "\r\n"), "b.txt": LONG})
    ticks = record(folder / "a.txt")
    done = export([folder / "a.txt"], library)
    assert (done.path.name, done.notes) == ("flat.zip", [])
    assert str(done.path) in done.message
    assert names_in(done.path) == ["a.replay", "a.txt", "pack.json"]
    (entry,) = (pack := read_pack(done.path)).entries
    entry.inspect()
    assert (pack.title, entry.medals) == ("Flat", MedalTimes.of(ticks))
    shutil.unpack_archive(done.path, tmp_path / "out")
    assert (tmp_path / "out" / "a.txt").read_bytes() == (folder / "a.txt").read_bytes()


@pytest.mark.parametrize(
    "line",
    ["@picture {} 3,1", '@picture "{}"', "@\tpicture\t{}", "@tile m image={} walkable=false"],
)
@pytest.mark.parametrize("way", ["../my art/a b.png", "..\\my art\\a b.png", "absolute"])
def test_a_picture_from_outside_the_folder_goes_too(tmp_path, library, line, way):
    art = make_folder(tmp_path / "my art", {"a b.png": png()})
    written = art / "a b.png" if way == "absolute" else way
    rows = "........\n.P....G.\n" + ("###m####" if "tile" in line else "########")
    file = make_folder(tmp_path / "work", {"a.txt": f"{line.format(written)}\n{rows}"}) / "a.txt"
    done = export([file], library)
    shutil.rmtree(art)
    assert names_in(done.path) == ["a.txt", "files/a b.png", "pack.json"]
    shutil.unpack_archive(done.path, tmp_path / "out")
    assert load_map(tmp_path / "out" / "a.txt").files[1].read_bytes() == png()
    assert str(tmp_path) not in (tmp_path / "out" / "a.txt").read_text()


def test_the_replay_of_a_map_whose_paths_were_changed_verifies_once_unzipped(tmp_path, library):
    make_folder(tmp_path, {"m.png": png()})
    text = "@tile m walkable=false image=../m.png\n.P..G.\n##m###"
    file = make_folder(tmp_path / "work", {"a.txt": text}) / "a.txt"
    record(file)
    shutil.unpack_archive(export([file], library).path, tmp_path / "out")
    playback = Playback(tmp_path / "out" / "a.replay")
    while not playback.finished:
        playback.step()
    assert (playback.changes(), playback.diverged_at) == ([], None)
    assert playback.session.world.won


def test_maps_and_pictures_with_the_same_names_stay_apart(tmp_path, library):
    text = "@tile m walkable=false image=m.png\n.P..G.\n##m###"
    maps = [
        make_folder(tmp_path / colour, {name: text, "m.png": png(colour)}) / name
        for colour, name in (("red", "a.txt"), ("blue", "A.txt"))
    ]
    levels = [entry.load() for entry in read_pack(export(maps, library).path).entries]
    colours = [image.getpixel((0, 31)) for each in levels for image in each.tile_images.values()]
    assert colours == [(255, 0, 0, 255), (0, 0, 255, 255)]


@pytest.mark.parametrize("tileset", ["set.tsx", "set.tsj"])
def test_a_tiled_map_goes_with_its_tileset_its_picture_and_its_project(tmp_path, library, tileset):
    project = Project(make_folder(tmp_path / "game" / "maps", {}))
    prize = {"type": "Prize", "x": 96, "y": 0, "width": 32, "height": 32}
    document = project.document(GROUND, object_layer("Things", prize))
    picture = project.folder / "tiles.png"
    picture = picture.rename(make_folder(tmp_path / "R&D", {}) / "tiles.png")
    size = {"tilewidth": 32, "tileheight": 32}
    classes = [{"name": "Prize", "type": "class", "members": properties(kind="gem")}]
    files = {
        "sets/set.tsj": json.dumps({"name": "set", "image": str(picture), **size}),
        "sets/set.tsx": '<tileset name="set" tilewidth="32" tileheight="32">'
        '<image source="../../R&amp;D/tiles.png"/></tileset>',
        "game.tiled-project": json.dumps({"propertyTypes": classes}),
    }
    make_folder(tmp_path / "game", files)
    file = project.save(document | {"tilesets": [{"firstgid": 1, "source": f"../sets/{tileset}"}]})
    before, done = load_map(file), export([file], library)
    after = read_pack(done.path).entries[0].load()
    assert [each.name for each in after.files] == [each.name for each in before.files]
    assert (len(after.files), after.missing, after.triggers) == (4, (), before.triggers)


def test_the_pictures_that_come_with_arcade_are_not_packed(library):
    done = export([ARCADE / "level_1.json"], library)
    assert names_in(done.path) == ["level_1.json", "pack.json"]
    assert read_pack(done.path).entries[0].load().missing == ()


def test_no_other_file_is_written_over_and_the_same_zip_is_not_made_twice(tmp_path, library):
    file = make_folder(tmp_path / "work", {"a.txt": FLAT}) / "a.txt"
    first = export([file], library).path
    kept = first.read_bytes()
    assert export([file], library).path == first
    file.write_text(FLAT.replace("P.", "Po"))
    second = export([file], library).path
    assert (second.name, first.read_bytes()) == ("flat-2.zip", kept)
    assert sorted(files_in(first.parent)) == ["flat-2.zip", "flat.zip"]
    assert read_pack(first).id == read_pack(second).id


def test_zips_go_among_the_documents_and_a_folder_in_the_way_is_an_error(tmp_path, library):
    file = make_folder(tmp_path / "work", {"a.txt": FLAT}) / "a.txt"
    documents = make_folder(tmp_path / "XDG_DOCUMENTS_DIR", {"slopegame": "a file"})
    with pytest.raises(MapError, match="slopegame: can't be written"):
        export([file], library)
    (documents / "slopegame").unlink()
    assert export([file], library).path == documents / "slopegame" / "flat.zip"


def test_what_is_broken_is_left_out_with_its_cause(tmp_path, library):
    folder = make_folder(tmp_path / "work", {"a.txt": FLAT, "b.txt": BROKEN, "c.txt": LONG})
    record(folder / "c.txt", most=5)
    done = export(sorted(folder.glob("*.txt")), library)
    assert names_in(done.path) == ["a.txt", "c.txt", "pack.json"]
    assert read_pack(done.path).title == "Flat and 1 more"
    for cause in ("unknown tile '§'", "until you beat it", "doesn't reach the goal"):
        assert cause in done.message
    with pytest.raises(MapError, match="unknown tile"):
        export([folder / "b.txt"], library)


def test_a_new_map_takes_no_name_that_a_map_or_a_replay_has():
    make_folder(own_folder(), {"level.txt": FLAT, "Level-2.replay": ""})
    assert new_map_path() == own_folder() / "level-3.txt"
    assert new_map_path("../My Hill: con?") == own_folder() / "my-hill-con.txt"


def test_a_packs_map_is_copied_with_its_pictures(tmp_path):
    text = "@tile m walkable=false image=../art/m.png\n.P..G.\n##m###"
    pack = read_pack(make_zip(tmp_path / "p.zip", {"maps/a.txt": text, "art/m.png": png()}))
    make_folder(own_folder(), {"a.txt": FLAT})
    copy = copy_to_own(pack.entries[0].load())
    assert sorted(files_in(own_folder())) == ["a-2.txt", "a-2/m.png", "a.txt"]
    assert load_map(copy).files[1].read_bytes() == png()

"""What a folder or a zip holds: which files are levels, their order, and their replays."""

import json
import unicodedata
import zipfile

import pytest

from slopegame import Tuning
from slopegame.bundled import MAPS
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Campaign
from slopegame.campaign.medals import MedalTimes
from slopegame.campaign.packs import open_pack, read_pack
from slopegame.campaign.progress import Best, Progress
from slopegame.errors import MapError
from tests.packs import BROKEN, FLAT, LONG, files_in, make_folder, make_zip, manifest, png, record
from tests.tiled_maps import Project, tile_layer

PICTURED = "@tile m walkable=false image={}\n.P..G.\n##m###"


@pytest.fixture(params=["folder", "zip"])
def pack_of(request, tmp_path):
    def make(files):
        if request.param == "zip":
            return read_pack(make_zip(tmp_path / "hills.zip", files))
        return read_pack(make_folder(tmp_path / "hills", files))

    return make


def names(pack):
    return [entry.name for entry in pack.entries]


def inspected(pack):
    for entry in pack.entries:
        entry.inspect()
    return pack.entries


def test_with_no_manifest_maps_go_in_the_order_of_their_names(pack_of):
    pack = pack_of(dict.fromkeys(["b.txt", "a10.TXT", "A2.txt", "a.txt", "a-1.txt"], FLAT))
    assert (pack.title, names(pack)) == ("hills", ["a", "A2", "a10", "a-1", "b"])
    assert [entry.number for entry in pack.entries] == ["1", "2", "3", "4", "5"]


def test_a_manifest_gives_the_title_the_order_and_the_kinds(pack_of, tmp_path):
    project = Project(make_folder(tmp_path / "made", {}))
    project.write(tile_layer("..... #####"), tile_layer("..#.. .....", "Pipes"))
    listed = manifest("z.txt", {"map": "map.json", "as": {"Pipes": "solid"}}, title="My hills")
    pack = pack_of({"pack.json": listed, "z.txt": FLAT, "a.txt": FLAT, **files_in(project.folder)})
    assert (pack.title, names(pack)) == ("My hills", ["z", "map"])
    assert pack.entries[1].load().kinds == {"Pipes": "solid"}


def test_documents_pictures_and_tilesets_are_not_levels(pack_of, tmp_path):
    project = Project(make_folder(tmp_path / "made", {}))
    project.write(tile_layer("..... #####"))
    others = {
        "README.txt": FLAT,
        "licence.txt": "CC0",
        "Lies mich.txt": "Entpacke die Datei und zieh sie auf das Fenster. Viel Spaß!",
        "set.json": json.dumps({"type": "tileset", "tilewidth": 32}),
        "levels.json": json.dumps(["another game's"]),
        "one.replay": "",
    }
    pack = pack_of({**files_in(project.folder), **others, "one.txt": FLAT, "two.txt": "oops"})
    assert names(pack) == ["map", "one", "two"]
    assert pack.notes == ["passed over 'Lies mich.txt', since it reads as prose"]


@pytest.mark.parametrize("name", ["credits", "license-to-slide", "notes", "requirements", "todo"])
@pytest.mark.parametrize("text", [FLAT, "", "slopegame==1.0\n", "@ann drew the hills\n"])
def test_a_file_with_a_documents_name_is_a_level_only_if_it_is_a_map(pack_of, name, text):
    pack = pack_of({"a.txt": FLAT, f"{name}.txt": text})
    assert names(pack) == ["a", *[name] * (text == FLAT)]


def test_many_maps_with_long_rows_of_sky_are_told_from_prose(pack_of):
    wide = f"{'.' * 16_000}\n...P.G\n######\n"
    assert len(pack_of({f"{n}.txt": wide for n in range(100)}).entries) == 100


def test_maps_whose_names_differ_only_in_their_suffixes_are_told_apart(pack_of):
    assert names(pack_of({"a.txt": FLAT, "a.csv": "0,0\n1,1", "b.txt": FLAT})) == [
        "a.csv",
        "a.txt",
        "b",
    ]


@pytest.mark.parametrize("with_manifest", [False, True])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_zip_of_a_folder_with_a_systems_clutter_is_the_same_pack(tmp_path, slash, with_manifest):
    files = {"Hills/": "", "Hills/one.txt": PICTURED.format("Art\\M.png"), "Hills/art/m.PNG": png()}
    clutter = ["__MACOSX/Hills/._one.txt", "Hills/._one.txt", ".DS_Store", "Hills/Thumbs.db"]
    files |= dict.fromkeys(clutter, b"\0\5\x16\7") | {"Read me.txt": "Hello"}
    if with_manifest:
        files["Hills/PACK.JSON"] = manifest("ONE.txt", title="Hills")
    pack = read_pack(
        make_zip(tmp_path / "Hills.ZIP", {n.replace("/", slash): d for n, d in files.items()})
    )
    (entry,) = inspected(pack)
    assert (pack.title, entry.name.lower(), entry.error, pack.notes) == ("Hills", "one", "", [])


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("côte", unicodedata.normalize("NFD", "côte").encode()),
        ("côte", "côte".encode("cp437")),
        ("горка", "горка".encode("cp866")),
        ("坂道", "坂道".encode("cp932")),
    ],
)
def test_a_name_is_found_however_the_zip_has_encoded_it(tmp_path, name, stored):
    blank = "X" * len(stored)
    path = make_zip(
        tmp_path / "a.zip", {f"{blank}.txt": FLAT, "pack.json": manifest(f"{name}.txt")}
    )
    path.write_bytes(path.read_bytes().replace(blank.encode(), stored))
    (entry,) = inspected(read_pack(path))
    assert (entry.name, entry.title, entry.error) == (name, "Flat", "")


def test_a_bad_map_has_its_cause_and_the_others_are_unharmed(pack_of):
    files = {"a.txt": BROKEN, "b.txt": FLAT, "c.tmx": "<map", "d.txt": b"\0\1\2"}
    listed = manifest(*files, "gone.txt", ".")
    errors = [entry.error for entry in inspected(pack_of({**files, "pack.json": listed}))]
    causes = ["a.txt:2:4: unknown tile", "", "XML is broken", "binary", "is missing", "is missing"]
    assert [cause in error for cause, error in zip(causes, errors, strict=True)] == [True] * 6
    assert errors[1] == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "pack.json:1:1: the JSON is broken: the file is empty"),
        ('{"levels": [{"map": "a.txt"},]}', "pack.json:1:30: the JSON is broken"),
        ("[]", "Expected 'object', got 'array'"),
        ('{"version": 2, "levels": 5}', "unknown version '2'. It needs a newer slopegame"),
        ('{"levels": ["a.txt"]}', r"at 'levels\[0\]'"),
        ('{"levels": [{"file": "a.txt"}]}', "missing required field 'map'"),
        ('{"levels": []}', "lists no levels"),
        (manifest("a.txt", "./a.txt"), "lists 'a.txt' twice"),
        (manifest({"map": "a.txt", "bonus": True}), "can't be a bonus level"),
        pytest.param("[" * 100_000, "nesting too deep", id="deep"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_cause(pack_of, text, cause):
    with pytest.raises(MapError, match=cause):
        pack_of({"pack.json": text, "a.txt": FLAT})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_manifest_is_read_as_windows_saves_it(pack_of, encoding):
    text = '{"version": 1,\r\n"title": "Côtes", "titel": 1}'.encode(encoding)
    pack = pack_of({"pack.json": text, "a.txt": FLAT})
    assert (pack.title, pack.notes) == ("Côtes", ["passed over the field 'titel' of pack.json"])


def test_a_pack_with_no_map_is_refused(pack_of):
    with pytest.raises(MapError, match="it has no text map or Tiled map"):
        pack_of({"README.txt": "Soon", "a.png": png()})


def test_worlds_are_all_open_but_for_a_bonus_level_which_their_gems_open(pack_of):
    listed = manifest(
        {"map": "a.txt", "world": "Low"},
        {"map": "b.txt", "bonus": True},
        "c.txt",
        {"map": "d.txt", "world": "High"},
    )
    files = {"a.txt": LONG, "b.txt": FLAT, "c.txt": f"{LONG}@theme none", "d.txt": FLAT}
    career = Career(pack := pack_of({"pack.json": listed, **files}), Progress(pytest.fail))
    assert [(entry.name, entry.number, career.is_open(entry)) for entry in pack.entries] == [
        ("a", "1-1", True),
        ("c", "1-2", True),
        ("b", "1-B", False),
        ("d", "2-1", True),
    ]
    inspected(pack)  # which shows that the second gem can't be had
    career.finish(pack.entries[0], Best(200), assisted=False, gem=True)
    assert career.is_open(pack.worlds[0].bonus)


def test_the_campaigns_folder_read_as_a_strangers_pack_is_the_campaign():
    def described(pack):
        return [(e.name, e.number, e.world, e.bonus, e.title, e.error) for e in pack.entries]

    campaign, pack = Campaign(), read_pack(MAPS)
    assert described(pack) == described(campaign)
    pack.entries[0].inspect()
    assert pack.entries[0].medals == campaign.entries[0].medals
    assert isinstance(open_pack(MAPS), Campaign)


def test_a_replay_gives_medals_from_the_tick_of_its_goal(pack_of, tmp_path):
    made = make_folder(tmp_path / "made", {"a.txt": FLAT, "b.txt": LONG})
    ticks = record(made / "a.txt")
    (made / "a.txt").write_text(FLAT.replace("Flat", "Renamed"))
    with_replay, without = inspected(pack_of(files_in(made)))
    assert (with_replay.medals, len(with_replay.route.keys)) == (MedalTimes.of(ticks), ticks)
    assert (without.medals, without.replay_error) == (None, "")


@pytest.mark.parametrize(
    ("options", "change", "cause"),
    [
        ({"most": 9}, ("", ""), "a.replay: it doesn't reach the goal"),
        ({}, ("G..", "..G"), "the map has changed since it was recorded, and it doesn't reach"),
        ({"tuning": Tuning(run_speed=9)}, ("", ""), "run_speed changed"),
        ({"controller": "classic"}, ("", ""), "a controller other than modern"),
        ({"start": (200, 32)}, ("", ""), "at the map's start"),
        ({"velocity": (9, 0)}, ("", ""), "begin at rest"),
    ],
)
def test_a_replay_that_no_player_could_match_gives_no_medals(tmp_path, options, change, cause):
    folder = make_folder(tmp_path / "hills", {"a.txt": FLAT})
    record(folder / "a.txt", **options)
    (folder / "a.txt").write_text(FLAT.replace(*change))
    (entry,) = inspected(read_pack(folder))
    assert cause in entry.replay_error
    assert (entry.error, entry.medals) == ("", None)


def test_a_damaged_replay_leaves_its_map_playable(pack_of):
    (entry,) = inspected(pack_of({"a.txt": FLAT, "a.replay": "slopegame replay 1\nkeys"}))
    assert (entry.error, "cut off" in entry.replay_error) == ("", True)


def test_a_damaged_or_unusual_member_of_a_zip_spoils_only_its_own_level(tmp_path):
    path = make_zip(tmp_path / "a.zip", {"a.txt": FLAT, "b.txt": LONG}, zipfile.ZIP_STORED)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("c.txt", FLAT, zipfile.ZIP_BZIP2)
    path.write_bytes(path.read_bytes().replace(b"Long", b"Lung"))
    good, damaged, unusual = (entry.error for entry in inspected(read_pack(path)))
    assert (good, "the zip is damaged" in damaged, "Deflate" in unusual) == ("", True, True)

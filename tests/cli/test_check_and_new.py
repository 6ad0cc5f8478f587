import json
import re

import pytest

from slopegame import World, load_map
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.actors.bomb import BOMB
from slopegame.game.triggers import TRIGGER_TYPES
from slopegame.loaders.tiled.starter import write_starter
from slopegame.terrain.materials import MATERIALS
from tests.scenes import played
from tests.tiled_maps import ACROSS, Project, object_layer, picture, run_tiled, tile_layer

WIN = " right+jump:30 ".join(f"right:{ticks}" for ticks in (108, 37, 28, 26, 91, 340))


@pytest.fixture
def faulty_map(tmp_path):
    goal = {"name": "Exit", "x": 80, "y": 90, "point": True}
    ground = tile_layer("..... ##### ##### #####")
    return Project(tmp_path).write(ground, object_layer("Objects", goal)).name


def test_check_lists_guesses_and_warnings_and_only_strict_fails(slopegame, faulty_map):
    done = slopegame("check", faulty_map)
    assert done.returncode == 0
    assert "map.json: guessed that layer 'Ground' is solid" in done.stdout
    assert "map.json: warning at 80,38 (column 2, row 2): a goal is buried" in done.stdout
    assert slopegame("check", "--strict", faulty_map).returncode == 1
    assert slopegame("check", "--strict", "meadow").returncode == 0


def test_check_as_json_goes_on_past_a_bad_map(slopegame, faulty_map):
    done = slopegame("check", "--json", "gone.tmx", faulty_map)
    bad, good = json.loads(done.stdout)
    assert done.returncode == 2
    assert done.stderr.strip() == bad["error"] and "gone.tmx" in bad["error"]
    assert len(good["guesses"]) == 3
    assert [(w["kind"], w["x"], w["row"]) for w in good["warnings"]] == [("buried-goal", 80, 2)]


def test_run_reports_guesses_takes_solid_and_loads_no_graphics(slopegame, faulty_map):
    before = "import sys; sys.modules.update(arcade=None, pyglet=None, pymunk=None)"
    options = "--keys", "none:5", "--solid", "Ground", "--start", "16,96"
    done = slopegame("run", faulty_map, *options, before=before)
    assert (done.returncode, done.stdout) == (
        0,
        "tick 5: the script ended at 16,96, on the ground\n",
    )
    assert [line.split(",")[0] for line in done.stderr.splitlines()] == [
        "map.json: guessed goal for 1 object"
    ]


def test_new_writes_a_map_with_nothing_to_guess_that_can_be_won(slopegame, tmp_path):
    assert slopegame("new", "my.tmx").returncode == 0
    assert slopegame("check", "my.tmx").stdout == "my.tmx: 90 x 10 tiles, no warnings\n"
    assert slopegame("run", "my.tmx", "--keys", WIN, "--expect", "goal", "--debug").returncode == 0


def test_new_overwrites_nothing(slopegame, tmp_path):
    def contents():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir()}

    assert len(write_starter(tmp_path / "a.tmx")) == 3
    assert write_starter(tmp_path / "b.tmx") == [tmp_path / "b.tmx"]
    (tmp_path / "slopegame-tiles.png").write_text("the user's own")
    before = contents()
    for name in ("a.tmx", "c.txt", "gone/c.tmx"):
        done = slopegame("new", name)
        assert (done.returncode, done.stderr.startswith(name), contents()) == (2, True, before)
    write_starter(tmp_path / "c.tmx")
    assert contents().items() > before.items()
    assert load_map(tmp_path / "c.tmx").warnings == ()


def test_tiled_opens_the_new_map_and_saves_the_same_game(tmp_path):
    ours, theirs = write_starter(tmp_path / "my.tmx")[0], tmp_path / "my.json"
    run_tiled("tiled", "--embed-tilesets", "--export-map", "json", ours, theirs)
    first, second = (played(World(load_map(path)), WIN, checked=False) for path in (ours, theirs))
    assert first == second


def test_the_tileset_has_every_shape_and_object(tmp_path):
    write_starter(tmp_path / "my.tmx")
    tileset = (tmp_path / "slopegame-tiles.tsx").read_text()
    booster = int(re.search(r'id="(\d+)" type="booster"', tileset)[1]) + 1
    gids = [*range(1, tileset.count("<tile ") + 1), booster | ACROSS]
    row = {"type": "tilelayer", "name": "Ground", "data": gids}
    outer = [{"firstgid": 1, "source": "slopegame-tiles.tsx"}]
    level = Project(tmp_path).level(row | {"width": len(gids), "height": 1}, tilesets=outer)
    tiles = level.grid.used_tiles
    assert {trigger.kind for trigger in level.triggers} == set(TRIGGER_TYPES.values())
    assert {spawn.kind for spawn in level.spawns} == set(ACTOR_TYPES.values()) - {BOMB}
    assert len(level.tracks) == 2
    assert "blank-sign" in {warning.kind for warning in level.warnings}
    assert {tile.material for tile in tiles} == set(MATERIALS.values())
    assert (
        any(tile.ladder for tile in tiles)
        and len({tile.lines for tile in tiles if tile.lines}) == 3
    )
    middles = [(t.shape.columns[20], t.shape.columns[21]) for t in tiles if t.slope]
    rises = {round(abs(a[0][1] - b[0][1]), 2) for a, b in middles if a and b}
    assert rises >= {1, 0.5, 0.33, 0.25, 2}


def test_a_text_maps_buried_start_is_given_in_tiles_too(slopegame, tmp_path):
    (tmp_path / "a.txt").write_text("@ground 0,1 3,1 3,3 0,3\n...\n.P.\n###")
    assert "at 48,32 (1.5,1 in tiles; column 1, row 1)" in slopegame("check", "a.txt").stdout
    assert "1.5,1 in tiles" in slopegame("run", "a.txt", "--keys", "none:1").stderr


def test_strict_fails_for_a_missing_goal_only_where_the_format_could_hold_one(slopegame, tmp_path):
    (tmp_path / "grid.csv").write_text("0,0,0\n0,0,0\n1,1,1\n")
    picture((96, 96), lambda x, y: y < 32).save(tmp_path / "bare.png")
    done = slopegame("check", "--strict", "grid.csv", "bare.png")
    assert done.returncode == 0
    assert done.stdout.count("make it a text map with a G") == done.stdout.count("no warnings") == 2

    (tmp_path / "text.txt").write_text("...\nP..\n###\n")
    (tmp_path / "drawn.txt").write_text("@picture bare.png\n...\nP..\n...\n")
    (tmp_path / "mended.txt").write_text("@picture bare.png\n...\nP.G\n...\n")
    tiled = Project(tmp_path).write(tile_layer("... ... ###")).name
    done = slopegame("check", "--strict", "--json", "text.txt", "drawn.txt", tiled, "mended.txt")
    kinds = [[each["kind"] for each in report["warnings"]] for report in json.loads(done.stdout)]
    assert (done.returncode, kinds) == (1, [["no-goal"]] * 3 + [[]])

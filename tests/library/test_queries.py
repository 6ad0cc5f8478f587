"""What a program can ask of a world, and do to it."""

import pickle
import subprocess
import sys
from copy import deepcopy
from itertools import islice

import pytest
from click.testing import CliRunner
from shapely import Polygon, union_all

from slopegame import (
    Character,
    Keys,
    SlopeGameError,
    Tile,
    Tuning,
    World,
    load_map,
    make_level,
    parse_keys,
    play,
    solve,
)
from slopegame.cli.commands.check import check
from slopegame.cli.commands.replay import replay
from slopegame.cli.commands.run import run
from slopegame.replay.file import Recorder
from slopegame.replay.history import History
from tests.scenes import played, world_of

HILL = "......\nP./#\\.\n######"
FERRY = "......\n......\nP.....\n#.....\n@platform 2,1 4,1 by=1,0 speed=1"
GEM_BEHIND = "......\n*..P.G\n######"


def test_tile_at_describes_the_built_in_tiles():
    world = world_of("P......H\n#/~%-//H")
    assert [world.tile_at(16 + 32 * column, 5) for column in range(8)] == [
        Tile(False, 0, 1),
        Tile(True, 1, 4),
        Tile(False, 0, 6, grip=0.1),
        Tile(False, 0, 3, soft=True),
        Tile(True, 0, 2, one_way=True),
        Tile(True, 1, 4, outline=[(0, 0), (1, 0), (1, 0.5)]),
        Tile(True, 1, 4, outline=[(0, 0), (1, 0), (1, 1), (0, 0.5)]),
        Tile(True, 0, 7, ladder=True),
    ]
    assert {world.tile_at(*at) for at in ((-1, 5), (256, 5), (5, -1), (5, 64), (48, 48))} == {
        Tile(True)
    }


def test_every_cell_of_a_level_can_be_described_and_measured():
    world = World(load_map("playground"))
    for x in range(0, world.level.width, 96):
        world.carve(x, 100, 37)
    level = world.level
    cells = [(x, y) for x in range(16, level.width, 32) for y in range(16, level.height, 32)]
    assert any(tile.outline for tile in [world.tile_at(*cell) for cell in cells])
    for _ in range(150):
        state = world.step(Keys(right=True))
        if state.grounded and state.angle and world.hero.contact and world.hero.contact.smooth:
            assert world.ground_below(state.x, state.y + 5).y == pytest.approx(state.y)


def test_ground_below_finds_slopes_lines_platforms_and_craters():
    world = world_of(HILL)
    assert [world.ground_below(x, 500) for x in (5, 80.5, 100, 144)] == [
        (32, 0),
        (48.5, 45),
        (64, 0),
        (48, -45),
    ]
    assert world.ground_below(5, 32).y == 32
    assert [world.ground_below(*at) for at in ((5, 31), (-1, 99), (193, 99), (100, 40))] == [
        None
    ] * 4

    world = world_of(".-.\nP..\n#%.\n##.")
    assert [world.ground_below(48, y).y for y in (1e6, 127)] == [128, 64]
    assert world.ground_below(80, 99) is None
    world.carve(48, 64, 10)
    assert world.ground_below(48, 127) == (54, 0) and world.tile_at(48, 40).outline

    world = world_of(FERRY)
    assert world.ground_below(140, 99) is None
    played(world, "none:20")
    assert world.ground_below(140, 99) == (32, 0)


def test_outlines_cover_the_ground_as_it_is():
    world = world_of("..-...\nP./%\\.\n######\n@platform 4,3 5,3 by=1,0")

    def area():
        return union_all([Polygon(p) for p in world.outlines(-1e6, -1e6, 1e6, 1e6)[0]]).area

    assert area() == 8 * 32 * 32 + 32 * 14
    world.carve(112, 64, 10)
    assert area() == pytest.approx(8 * 32 * 32 + 32 * 14 - 157, abs=5)
    assert world.outlines(70, 90, 80, 99) == ([], [((64, 96), (96, 96))])
    assert world.outlines(-99, 0, -9, 99) == ([], [])


def test_entities_are_all_that_is_in_play():
    world = world_of("Po^" + "." * 90 + "EG\n" + "#" * 95 + "\n@platform 5,2 7,2 by=1,0")
    kinds = {each.kind: each for each in world.entities}
    assert set(kinds) == {"coin", "hazard", "goal", "walker", "mover"}
    assert kinds["walker"] == ("walker", 93.5 * 32, 32, 24, 18)
    assert kinds["mover"] == ("mover", 192, 50, 64, 14)
    played(world, "right:9")
    assert "coin" not in [each.kind for each in world.entities]


def test_wall_is_the_side_that_is_pushed_on(both_ways):
    run = both_ways("..#\n..#\n..#\nP.#\n###", "right:30 right+jump:15 none:2")
    assert run[0].wall == 0 == run.last.wall
    assert {state.wall for state in run[20:45]} == {1}


def test_place_puts_the_hero_there_with_that_velocity():
    world = world_of(HILL)
    world.place(100, 80, 6, 3)
    assert world.state[1:6] == (100, 80, 6, 3, False)
    assert played(world, "right:1").last.x == 106
    world.place(80, 48)
    assert (world.state.grounded, world.state.angle) == (True, 45)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda world: world.place(112, 40), "112,40 is inside the ground"),
        (lambda world: world.place(2, 90), "2,90 is inside the wall at the map's side"),
        (lambda world: world.place(-5, 40), "x must be"),
        (lambda world: world.place(16, 40, vy="up"), "vy must be"),
        (lambda world: world.tile_at(1, None), "y must be"),
        (lambda world: world.ground_below(float("nan"), 1), "x must be"),
        (lambda world: world.outlines(9, 0, 1, 9), "right must be"),
        (lambda world: Character(world.level, 16, 32), "needs a World"),
        (lambda world: Character(world, 112, 40), "inside the ground"),
        (lambda world: Character(world, 16, 32, "best"), "unknown controller"),
        (lambda world: Character(world, 16, 32, tuning={}), "tuning must be"),
        (lambda world: Character(world, 16, 32).step("right"), "needs a Keys"),
        (lambda world: parse_keys("rihgt:5"), "unknown key"),
        (lambda world: parse_keys(5), "parse_keys needs"),
        (lambda world: solve(world.level, "coin"), "target must be"),
        (lambda world: solve(world.level, time_limit=0), "time_limit must be"),
        (lambda world: solve("meadow"), "level must be what load_map or make_level returns"),
        (lambda world: play(world), "level must be"),
        (lambda world: play(world.level, controller="best"), "unknown controller"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(SlopeGameError, match=words):
        call(world_of(HILL))


@pytest.mark.parametrize("controller", ["modern", "classic", "sweep"])
def test_a_character_moves_as_the_hero_does(controller):
    world = world_of(HILL, controller, run_speed=3)
    twin = Character(world, 16, 32, controller, Tuning(run_speed=3))
    for keys in parse_keys("right:30 jump:9 left:30"):
        assert world.step(keys) == twin.step(keys)


def test_a_character_rides_platforms_and_touches_nothing():
    world = world_of(FERRY.replace("P.....", "P.o^G."))
    rider = Character(world, 96, 32)
    for _ in range(20):
        played(world, "none:1")
        state = rider.step()
    assert (state.x, state.vx, state.events, world.coins, world.won) == (116, 1, (), 0, False)


def test_a_character_falls_into_a_crater_and_is_lifted_when_that_closes():
    world = world_of("P^....\n##%%%%\n######")
    digger = Character(world, 128, 64)
    world.carve(128, 64, 25)
    assert [digger.step() for _ in range(30)][-1].y < 45
    assert played(world, "right:9").count_of("die")
    assert (digger.state.y, digger.state.grounded) == (64, True)


def test_snapshots_and_pickles_include_characters():
    world = world_of(HILL)
    before = world.snapshot()
    friend = Character(world, 16, 32)
    friend.place(20, 60, 3)
    saved, (_, copy) = world.snapshot(), pickle.loads(pickle.dumps((world, friend)))
    first = [friend.step(keys) for keys in parse_keys("right:30")]
    for _ in range(2):
        world.restore(saved)
        assert [friend.step(keys) for keys in parse_keys("right:30")] == first
    assert [copy.step(keys) for keys in parse_keys("right:30")] == first
    world.restore(before)
    with pytest.raises(SlopeGameError, match="is gone"):
        friend.step()


@pytest.mark.parametrize("clone", [deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_of_a_game_can_restore_the_snapshot_that_it_holds(clone):
    world = World(make_level("P..o.E.\n#%%%###"))
    friend = Character(world, 80, 32)
    world.carve(64, 32, 20)
    game = world, friend, world.snapshot()

    def replayed(world, friend, saved):
        world.restore(saved)
        return [(world.step(keys), friend.step(keys)) for keys in parse_keys("right:40")]

    first = replayed(*game)
    world.place(16, 32)
    assert replayed(*clone(game)) == first
    assert world.state.x == 16


def test_parse_keys_is_lazy():
    keys = parse_keys("right+jump:1 none:1000000000")
    assert list(islice(keys, 2)) == [Keys(right=True, jump=True), Keys()]


def test_solve_gives_a_script_that_wins_with_the_gem_if_asked():
    for target, gems in (("goal", 0), ("gem", 1)):
        world = world_of(GEM_BEHIND)
        assert played(world, solve(world.level, target)).count_of("gem") == gems and world.won
    assert solve(make_level("P.G\n###"), "gem") is None
    assert solve(make_level("#####\nP.#.G\n#####")) is None


def test_expect_gem(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(GEM_BEHIND)
    (tmp_path / "walled.txt").write_text("######\n*#.P.G\n######")

    def call(command, *arguments):
        done = CliRunner().invoke(command, [*arguments, "--expect=gem"])
        return done.exit_code, done.output

    for keys, status in (("right:40", 1), ("left:30 right:60", 0)):
        ran = call(run, "a.txt", "--keys", keys, "--record=a.replay")
        for code, output in (ran, call(replay, "a.replay")):
            assert code == status and ("without the gem" in output) == bool(status)
    assert call(check, "a.txt", "--solve")[0] == 0
    code, output = call(check, "walled.txt", "--solve", "--time-limit=0.3")
    assert code == 1 and "px of the gem" in output


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda world: world.place(16, 99), "world.place was called"),
        (lambda world: world.carve(48, 32, 9), "world.carve was called"),
        (lambda world: Character(world, 16, 32), "a Character was added"),
        (None, "the level has no file"),
    ],
)
def test_a_run_that_no_replay_could_reproduce_is_refused(tmp_path, change, reason):
    (tmp_path / "a.txt").write_text("P.\n#%")
    level = load_map(tmp_path / "a.txt") if change else make_level("P.\n#%")
    history = History(World(level))
    history.step(Keys())
    if change:
        change(history.world)
    history.step(Keys())
    with pytest.raises(SlopeGameError, match=reason):
        Recorder(level).save(history.so_far(), tmp_path / "a.replay")
    assert reason in Recorder(level).keep(history, "saved")
    assert not list(tmp_path.rglob("*.replay"))


def test_the_library_loads_no_arcade():
    program = (
        "import sys; from slopegame import *; assert solve(make_level('PG\\n##'));"
        "assert not {'arcade', 'pyglet', 'pymunk'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)

"""On flat ground, the same game is played on both engines and must go the same way."""

import inspect
from random import Random

import arcade
import pytest
from arcade.hitbox import HitBox

import slopegame
from slopegame import PhysicsEngineSlopes
from tests.arcade_scenes import block, game_of, listed, player_at

ENGINES = (PhysicsEngineSlopes, arcade.PhysicsEnginePlatformer)
ROOM = """
    ################
    #..............#
    #..............#
    #.....###......#
    #..............#
    #.P.........#..#
    ################
"""


def record(engine, ticks, each_tick=lambda engine, tick: None):
    player, rows = engine.player_sprite, []
    for tick in range(ticks):
        each_tick(engine, tick)
        hits = {sprite.position for sprite in engine.update()}
        rows.append((player.position, player.velocity, engine.can_jump(), hits))
    return rows


def assert_alike(build, ticks, each_tick=lambda engine, tick: None, within=0.26, hits=True):
    """Arcade gets out of a floor in steps of a quarter pixel, and of a ceiling in whole ones."""
    ours, theirs = (record(build(engine), ticks, each_tick) for engine in ENGINES)
    for tick, (a, b) in enumerate(zip(ours, theirs, strict=True)):
        assert a[0] == pytest.approx(b[0], abs=within), tick
        assert a[1:3] == b[1:3], tick
        assert not hits or a[3] == b[3], tick
    return ours


def steer(change_x, jump=0, every=50):
    def each_tick(engine, tick):
        engine.player_sprite.change_x = change_x
        if jump and tick % every == 5 and engine.can_jump():
            engine.jump(jump)

    return each_tick


def test_it_has_arcades_arguments_and_names_and_adds_a_few():
    ours, theirs = (inspect.signature(engine).parameters for engine in ENGINES)
    assert [(p.name, p.default) for p in ours.values()] == [
        *((p.name, p.default) for p in theirs.values()),
        ("max_angle", 50),
        ("one_way", None),
        ("tilt", False),
        ("move_platforms", True),
    ]
    ours, theirs = ({n for n in dir(e(player_at(0, 0))) if n[0] != "_"} for e in ENGINES)
    assert ours == theirs | {
        "drop_through",
        "ground_ahead",
        "ground_angle",
        "ground_sprite",
        "max_angle",
        "move_platforms",
        "one_way",
        "tilt",
        "wall_side",
    }


@pytest.mark.parametrize("hashed", [True, False])
@pytest.mark.parametrize("change_x", [0, 1, -3, 5, 2.5, -0.25])
def test_running_and_jumping(change_x, hashed):
    def build(engine):
        floor = [block(x, -32, x + 32, 0) for x in range(-1024, 1024, 32)]
        return engine(player_at(3, 40), walls=listed(*floor, hashed=hashed))

    rows = assert_alike(build, 150, steer(change_x, jump=9))
    assert rows[-1][0][0] == 3 + 150 * change_x


@pytest.mark.parametrize("seed", range(8))
def test_random_play_among_walls_ledges_and_ceilings(seed):
    def each_tick(engine, tick):
        dice = Random(seed * 1000 + tick // 12)
        engine.player_sprite.change_x = dice.choice([-1, 0, 1, 1])
        if dice.random() < 0.4 and engine.can_jump():
            engine.jump(16)

    def build(engine):
        game = game_of(ROOM, engine, gravity_constant=2)
        game.player_sprite.center_x += 40 * seed
        return game

    ours, theirs = (record(build(engine), 300, each_tick) for engine in ENGINES)
    assert [row[:3] for row in ours] == [row[:3] for row in theirs]


@pytest.mark.parametrize("side", [1, -1])
def test_update_returns_the_floor_the_wall_and_the_ceiling(side):
    def build(engine):
        walls = block(-99, -9, 99, 0), block(-99, 50, 99, 59), block(side * 80, 0, side * 99, 50)
        return engine(player_at(0, 0), walls=listed(*walls), gravity_constant=1)

    rows = assert_alike(build, 60, steer(side * 5, jump=9, every=99))
    assert set().union(*(row[3] for row in rows)) == {(0, -4.5), (0, 54.5), (side * 89.5, 25)}


@pytest.mark.parametrize("height", [16, 32])
def test_a_low_wall_stops_a_wide_player(height):
    def build(engine):
        walls = listed(block(-99, -9, 300, 0), block(132, 0, 164, height))
        return engine(player_at(0, 0, 64, 96), walls=walls)

    assert assert_alike(build, 40, steer(5))[-1][0][0] == 100


@pytest.mark.parametrize(("height", "reached"), [(95, True), (99, True), (101, False)])
def test_the_same_ledges_can_be_reached(height, reached):
    for engine in ENGINES:
        walls = listed(block(-99, -9, 30, 0), block(30, 0, 999, height))
        game = engine(player_at(0, 0), walls=walls)
        record(game, 70, steer(5, jump=10, every=99))
        assert (game.player_sprite.bottom >= height) == reached


@pytest.mark.parametrize("change_x", [5, 10])
@pytest.mark.parametrize("height", [50, 57, 66, 78, 85, 92, 99])
def test_a_rising_player_gets_onto_a_ledge_on_the_same_tick(height, change_x):
    """One that is missed by only a pixel is taken a tick sooner; docs/arcade.md says so."""

    def build(engine):
        walls = listed(block(-99, -9, 30, 0), block(30, 0, 999, height))
        return engine(player_at(0, 0), walls=walls, gravity_constant=1)

    assert_alike(build, 50, steer(change_x, jump=14, every=99), hits=False)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("width", [20, 20.2, 21])
@pytest.mark.parametrize(("overlap", "jumps"), [(0, False), (3, True)])
def test_a_player_put_against_a_wall_cannot_jump_from_it(side, width, overlap, jumps):
    for engine in ENGINES:
        player = player_at(side * (50.25 - width / 2 + overlap - 0.001), 200, width)
        game = engine(player, walls=listed(block(side * 50.25, 0, side * 99, 999)))
        assert game.can_jump() == jumps


def test_a_platform_at_rest_is_left_outside_its_boundary():
    def build(engine):
        platform = block(-99, -9, 99, 0, velocity=[0, 0], boundary_left=50)
        return engine(player_at(0, 0), listed(platform))

    assert_alike(build, 5)


def test_a_list_of_platforms_that_comes_later_carries_at_once():
    def each_tick(engine, tick):
        if tick == 1:
            engine.platforms = listed(block(-99, -9, 99, 0, change_x=2))
        engine.gravity_constant = tick and 1

    game = PhysicsEngineSlopes(player_at(0, 0))
    record(game, 5, each_tick)
    assert game.player_sprite.center_x == game.platforms[0][0].center_x == 8


def test_a_door_that_opens_and_shuts_by_its_hit_box():
    def build(engine):
        walls = listed(block(-99, -9, 999, 0), block(50, 0, 70, 99), hashed=False)
        return engine(player_at(0, 0), walls=walls)

    def each_tick(engine, tick):
        engine.player_sprite.change_x = 1
        door = engine.walls[0][1]
        if tick in (0, 5):
            corners = [(-10, -49), (10, -49), (10, 49), (-10, 49)] if tick else []
            door.hit_box = HitBox(corners, door.position)

    assert assert_alike(build, 60, each_tick)[-1][0][0] == 40


def test_a_row_of_crates_with_rounded_corners_is_flat():
    def build(engine):
        name = ":resources:images/tiles/boxCrate_double.png"
        crates = [arcade.Sprite(name, 0.5, x, -32) for x in range(0, 640, 64)]
        return engine(player_at(0, 0), walls=listed(*crates))

    assert_alike(build, 100, steer(3), hits=False)


@pytest.mark.parametrize("gravity", [0, -0.5])
def test_no_gravity_and_gravity_that_pulls_up(gravity):
    def build(engine):
        return game_of(ROOM, engine, gravity_constant=gravity)

    ours, theirs = (record(build(engine), 60, steer(1)) for engine in ENGINES)
    for a, b in zip(ours, theirs, strict=True):  # arcade trembles under a ceiling
        assert a[0] == pytest.approx(b[0], abs=1)


def test_multi_jump():
    def build(engine):
        game = engine(player_at(0, 0), walls=listed(block(-99, -9, 99, 0)))
        game.enable_multi_jump(3)
        return game

    rows = assert_alike(build, 200, steer(0, jump=8, every=7))
    assert [row[1][1] for row in rows[:40]].count(7.5) == 3


def test_a_ladder_turns_gravity_off():
    def build(engine):
        ladders, walls = listed(block(40, 0, 70, 120)), listed(block(-99, -9, 300, 0))
        return engine(player_at(0, 0), ladders=ladders, walls=walls)

    def each_tick(engine, tick):
        engine.player_sprite.change_x = 0 if 25 < tick < 70 else 2
        if engine.is_on_ladder():
            engine.player_sprite.change_y = 2 if 25 < tick < 60 else 0

    rows = assert_alike(build, 130, each_tick)
    assert rows[65][0] == rows[69][0] == (52, 82)


@pytest.mark.parametrize("velocity", [(2, 0), (-3, 0), (0, 2), (0, -1), (0.5, 0.25), (1.3, -0.7)])
def test_platforms_go_between_their_boundaries_and_carry_a_rider(velocity):
    bounds = {"boundary_left": -90, "boundary_right": 120, "boundary_top": 50}
    lifts = [block(-48, -9, 48, 0, velocity=velocity, boundary_bottom=-45, **bounds) for _ in "ab"]
    ours, theirs = (e(player_at(0, 0), listed(p)) for e, p in zip(ENGINES, lifts, strict=True))
    for _ in range(300):
        theirs.update()
        assert ours.update() == [lifts[0]]
        assert lifts[0].position == pytest.approx(lifts[1].position)
        assert lifts[0].velocity == lifts[1].velocity
        assert ours.player_sprite.bottom == pytest.approx(lifts[0].top)
        assert ours.player_sprite.center_x == pytest.approx(lifts[0].center_x, abs=1e-6)
        assert ours.player_sprite.change_y == min(0, lifts[0].change_y)
        assert ours.can_jump()


@pytest.mark.parametrize("change_x", [0, 3, -2])
@pytest.mark.parametrize("kind", ["platforms", "walls"])
def test_walking_and_jumping_on_a_moving_platform_and_on_a_belt(kind, change_x):
    def build(engine):
        return engine(player_at(0, 0), **{kind: listed(block(-600, -9, 600, 0, change_x=2))})

    assert_alike(build, 100, steer(change_x, jump=6))


def test_a_position_set_from_outside_is_respected():
    def each_tick(engine, tick):
        engine.player_sprite.change_x = 1
        if tick % 40 == 20:
            engine.player_sprite.position = 100.25 + tick, 70.5

    assert_alike(lambda engine: game_of(ROOM, engine), 100, each_tick, hits=False)


def test_change_angle_spins_the_sprite():
    game = game_of(ROOM, PhysicsEngineSlopes)
    game.player_sprite.change_angle = 5
    for _ in range(18):
        game.update()
        assert game.player_sprite.bottom >= 32 - 1e-6
    assert game.player_sprite.angle == 90


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"player_sprite": "me"}, "must be a Sprite"),
        ({"walls": [block(0, 0, 9, 9)]}, "walls must be a SpriteList"),
        ({"platforms": 3}, "platforms must be a SpriteList"),
        ({"platforms": listed(block(0, 0, 9, 9, change_x="1"))}, "speeds and boundaries"),
        ({"walls": listed(block(0, 0, 9, 9, center_x=float("nan")), hashed=False)}, "finite"),
        ({"max_angle": 90}, "max_angle must be a number from 1 to 89"),
        ({"gravity_constant": "1"}, "finite numbers"),
        ({"gravity_constant": float("nan")}, "finite numbers"),
    ],
)
def test_bad_input_gets_a_clear_error(arguments, words):
    with pytest.raises(slopegame.SlopeGameError, match=words):
        PhysicsEngineSlopes(**{"player_sprite": player_at(0, 0), **arguments}).update()


@pytest.mark.parametrize("name", ["walls", "platforms", "ladders"])
def test_a_sprite_put_among_the_lists_gets_a_clear_error(name):
    game = PhysicsEngineSlopes(player_at(0, 0))
    game.update()
    getattr(game, name).append(block(0, 0, 9, 9))
    with pytest.raises(slopegame.SlopeGameError, match=f"{name}.* must be a SpriteList"):
        game.update()


@pytest.mark.parametrize("name", ["walls", "platforms", "ladders"])
def test_setting_the_lists_adds_to_them_or_clears_them_as_in_arcade(name):
    first, second = listed(block(0, 0, 9, 9)), listed(block(0, 0, 9, 9))
    for engine in ENGINES:
        game = engine(player_at(0, 0), **{name: first})
        setattr(game, name, iter([second]))
        assert getattr(game, name) == [first, second]
        with pytest.raises(TypeError):
            setattr(game, name, 3)
        setattr(game, name, None)
        assert getattr(game, name) == []
        setattr(game, name, second)
        assert getattr(game, name) == [second]
        delattr(game, name)
        assert getattr(game, name) == []


@pytest.mark.parametrize("name", ["walls", "platforms", "ladders"])
@pytest.mark.parametrize("given", [3, "walls", [block(0, 0, 9, 9)]])
def test_setting_the_lists_to_something_else_gets_a_clear_error(name, given):
    game = PhysicsEngineSlopes(player_at(0, 0))
    with pytest.raises(slopegame.SlopeGameError, match=f"{name} must be a SpriteList"):
        setattr(game, name, given)
    assert getattr(game, name) == []


def test_a_basic_sprite_is_a_type_error_as_in_arcade():
    for engine in ENGINES:
        with pytest.raises(TypeError):
            engine(arcade.BasicSprite(arcade.get_default_texture()))

"""What the engine tells a game about the ground and the walls, and how it leans a sprite."""

from math import cos, radians, sin

import pytest

from slopegame import PhysicsEngineSlopes, SlopeGameError
from tests.arcade_scenes import block, game_of, listed, player_at

HILL = r"""
    #............
    #..../\......
    #P../##\.....
    ##########.##
    """


def run(game, ticks, speed):
    game.player_sprite.change_x = speed
    for _ in range(ticks):
        game.update()


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("speed", [0.3, 5])
@pytest.mark.parametrize("height", [0, 5000])
def test_wall_side_is_set_while_the_player_pushes_on_a_wall(side, speed, height):
    walls = listed(block(-99, -9, 99, 0), block(-40, 0, -15, 6000), block(15, 0, 40, 6000))
    game = PhysicsEngineSlopes(player_at(0, height), walls=walls)
    assert game.wall_side == 0
    run(game, 20, side * speed)
    for pushing in (1, 1, 1, 0, 1, -1):
        run(game, 1, pushing * side * speed)
        assert game.wall_side == (side if pushing > 0 else 0)


def test_ground_sprite_is_the_one_under_the_middle_of_the_feet():
    game = game_of(HILL, PhysicsEngineSlopes)
    assert game.ground_sprite is None
    for _ in range(80):
        run(game, 1, 3.3)
        under, player = game.ground_sprite, game.player_sprite
        assert under.left - 1 <= player.center_x <= under.right + 1
        assert under.bottom - 1 <= player.bottom <= under.top + 1
    game.jump(5)
    game.update()
    assert game.ground_sprite is None


def test_ground_sprite_is_the_ledge_that_is_overhung_and_not_a_wall_beside_it():
    ledge = block(-50, -9, -8, 0)
    game = PhysicsEngineSlopes(player_at(0, 0), walls=listed(block(10, -99, 30, 99), ledge))
    run(game, 2, 1)
    assert game.ground_sprite is ledge


@pytest.mark.parametrize(
    ("dx", "expected"),
    [(0, True), (-6, True), (-8, False), (150.5, True), (280, True), (285, False), (320, False)],
)
def test_ground_ahead_follows_hills_and_ends_at_walls_and_holes(dx, expected):
    game = game_of(HILL, PhysicsEngineSlopes)
    place = game.player_sprite.position
    assert game.ground_ahead(dx) is expected
    assert game.player_sprite.position == place
    game.jump(5)
    game.update()
    assert not game.ground_ahead(dx)


def test_an_enemy_that_turns_where_no_ground_is_ahead_never_falls():
    game, speed, turns = game_of(HILL, PhysicsEngineSlopes, tilt=True), 3, 0
    for _ in range(400):
        if not game.ground_ahead(4 * speed):
            speed, turns = -speed, turns + 1
        run(game, 1, speed)
        assert game.ground_sprite
    assert turns == 4


def soles(sprite):
    """The point between the feet of a sprite that may lean."""
    turn, half = radians(sprite.angle), sprite.height / 2
    return sprite.center_x - half * sin(turn), sprite.center_y - half * cos(turn)


def test_a_tilted_sprite_leans_about_the_feet_of_an_upright_one():
    plain, tilted = (game_of(HILL, PhysicsEngineSlopes, tilt=tilt) for tilt in (False, True))
    angles = set()
    for tick in range(200):
        for game in (plain, tilted):
            if game.can_jump() and tick == 110:
                game.jump(6)
            if tick == 130:
                game.player_sprite.position = 150, 200
            run(game, 1, 0 if 40 < tick < 100 else 2.5)
        assert soles(tilted.player_sprite) == pytest.approx(soles(plain.player_sprite), abs=1e-9)
        assert tilted.player_sprite.angle == -plain.ground_angle
        angles.add(round(tilted.player_sprite.angle))
    assert {-45, 0, 45} <= angles


@pytest.mark.parametrize(("name", "value"), [("center_x", 300), ("center_y", 400)])
def test_setting_one_coordinate_of_a_tilted_sprite_leaves_the_other_alone(name, value):
    plain, tilted = (game_of(HILL, PhysicsEngineSlopes, tilt=tilt) for tilt in (False, True))
    for game in (plain, tilted):
        run(game, 25, 4)
        assert game.ground_angle == 45
        setattr(game.player_sprite, name, value)
        run(game, 1, 0)
    assert soles(tilted.player_sprite) == pytest.approx(soles(plain.player_sprite))


def test_deleting_one_way_clears_it_as_it_does_walls():
    game = PhysicsEngineSlopes(player_at(0, 0), one_way=listed(block(0, 0, 1, 1)))
    del game.one_way
    assert game.one_way == []


def test_a_tilted_sprite_that_stands_is_steady_and_stands_up_when_tilt_is_off():
    game = game_of(HILL, PhysicsEngineSlopes, tilt=True)
    run(game, 25, 4)
    player, poses = game.player_sprite, set()
    for _ in range(30):
        run(game, 1, 0)
        assert (game.can_jump(), game.ground_ahead(5), game.is_on_ladder()) == (True, True, False)
        poses.add((player.position, player.angle))
    assert [angle for _, angle in poses] == [-45]
    game.tilt = False
    assert (player.angle, player.center_x, player.bottom) == (0, 148, 52)


@pytest.mark.parametrize(
    ("name", "value"),
    [("one_way", 3), ("one_way", [block(0, 0, 1, 1)]), ("tilt", "no"), ("move_platforms", None)],
)
def test_a_wrong_argument_is_named(name, value):
    with pytest.raises(SlopeGameError, match=name):
        PhysicsEngineSlopes(player_at(0, 0), **{name: value})
    with pytest.raises(SlopeGameError, match=name):
        setattr(PhysicsEngineSlopes(player_at(0, 0)), name, value)


@pytest.mark.parametrize("dx", ["far", None, float("nan"), float("inf"), 1e9])
def test_a_wrong_distance_is_named(dx):
    with pytest.raises(SlopeGameError, match="dx"):
        PhysicsEngineSlopes(player_at(0, 0)).ground_ahead(dx)

"""The tops of `one_way` sprites are stood on from above, and passed from below and the side."""

from random import Random

import arcade
import pytest

from slopegame import PhysicsEngineSlopes
from tests.arcade_scenes import block, listed, player_at, sprite_of


def game_with(*one_way, at, walls=(), moved=False, **options):
    """The floor is at y = 0. If the sprites are `moved`, they are platforms too."""
    tops, floor = listed(*one_way, hashed=not moved), listed(block(-2000, -20, 2000, 0), *walls)
    platforms = tops if moved else None
    return PhysicsEngineSlopes(player_at(*at), platforms, walls=floor, one_way=tops, **options)


def feet(game):
    return game.player_sprite.center_x, game.player_sprite.bottom


def run(game, ticks, speed=0):
    game.player_sprite.change_x = speed
    for _ in range(ticks):
        game.update()
    return pytest.approx(feet(game), abs=1e-6)


def ramp(left, bottom, width, rise, **attributes):
    corners = (0, -8), (width, rise - 8), (width, rise), (0, 0)
    return sprite_of([(left + x, bottom + y) for x, y in corners], **attributes)


def test_a_jump_passes_up_through_it_and_lands_on_it():
    plank = block(-50, 40, 50, 60)
    game = game_with(plank, at=(0, 0))
    game.jump(10)
    while game.player_sprite.change_y > 0:
        assert game.update() == []
        assert not game.can_jump() or feet(game)[1] < 5
    assert run(game, 40) == (0, 60)
    assert (game.update(), game.ground_sprite, game.can_jump()) == ([plank], plank, True)


def test_it_is_no_wall_and_is_not_met_from_the_side():
    game = game_with(block(30, 0, 90, 20), at=(0, 0))
    game.player_sprite.change_x = 4
    for _ in range(30):
        assert game.update() == [game.walls[0][0]]
    assert feet(game) == (120, 0)


@pytest.mark.parametrize("speed", [1, 30, 900])
def test_no_fall_passes_through_it(speed):
    game = game_with(block(-50, 99, 50, 100), at=(55, 333))
    game.player_sprite.change_y = -speed
    assert run(game, 60) == (55, 100)


@pytest.mark.parametrize("shift", [0, 0.3, 0.5])
@pytest.mark.parametrize("speed", [1.5, 4, 11])
def test_the_feet_follow_a_hill_of_several_sprites_from_the_floor(speed, shift):
    rises = [32, 32, 0, 16, -16, -32, -32]
    game = game_with(
        *(ramp(32 * n + shift, sum(rises[:n]), 32, rise) for n, rise in enumerate(rises)),
        at=(-20, 0),
    )
    for side in (1, -1):
        for _ in range(int(280 / speed)):
            run(game, 1, side * speed)
            x, y = feet(game)
            height = sum(r * min(max((x - shift) / 32 - n, 0), 1) for n, r in enumerate(rises))
            assert y == pytest.approx(height, abs=1)
            assert game.can_jump(0.01)
            assert game.ground_sprite


@pytest.mark.parametrize("scale", [0.5, 0.4, 1])
def test_slopes_made_from_pictures_join(scale):
    size, picture = 128 * scale, ":resources:images/tiles/grassHill_right.png"
    tiles = [arcade.Sprite(picture, scale, (n + 0.5) * size, (n + 0.5) * size) for n in range(4)]
    game = game_with(*tiles, at=(-20, 0))
    run(game, int((3.5 * size + 20) / 4), 4)
    assert feet(game)[1] == pytest.approx(feet(game)[0], abs=2)
    assert game.ground_angle == pytest.approx(45, abs=1)


def test_a_top_that_is_too_steep_is_slipped_off():
    game = game_with(ramp(0, 50, 40, 120), at=(30, 200))
    run(game, 120)
    assert feet(game)[0] <= 0
    assert feet(game)[1] == 0


@pytest.mark.parametrize("rise", [0, -300])
@pytest.mark.parametrize("speed", [0, 5])
@pytest.mark.parametrize("velocity", [(0, 0), (0, -6), (0, 3), (-2.5, -1)])
def test_dropping_through_takes_the_player_to_the_floor(rise, speed, velocity):
    top = ramp(-300, 1000, 600, rise, velocity=velocity)
    game = game_with(top, at=(0, 1001 + rise / 2), moved=True)
    run(game, 40)
    run(game, 2, speed)
    assert game.ground_sprite is top
    assert game.drop_through()
    assert not game.drop_through()
    assert not game.can_jump()
    run(game, 100, speed)
    assert feet(game)[1] == 0


def test_a_drop_ends_on_the_next_top_down_and_solid_ground_has_none():
    game = game_with(
        block(-50, 50, 50, 60), block(-50, 40, 50, 50), block(-50, -9, 50, 0), at=(0, 60)
    )
    for height in (50, 0):
        assert game.drop_through()
        assert run(game, 30) == (0, height)
    assert not game.drop_through()


@pytest.mark.parametrize("rise", [0, 150])
@pytest.mark.parametrize("velocity", [(2, 0), (0, 7), (0, -7), (-1.3, 0.7), (25, -9)])
def test_one_that_moves_carries_its_rider(rise, velocity):
    top = ramp(-75.4, 900, 150, rise)
    game = game_with(top, at=(0, 901 + rise / 2), moved=True)
    run(game, 10)
    top.velocity = velocity
    for _ in range(40):
        assert game.update() == [top]
        x, y = feet(game)
        assert x == pytest.approx(top.center_x, abs=2)
        assert y == pytest.approx(top.top - rise * (top.right - x) / 150, abs=1)


@pytest.mark.parametrize("velocity", [(1.3, 0), (-2.5, 0.7), (0.4, 4)])
def test_no_gap_opens_in_a_row_of_them_that_moves(velocity):
    dice, x, y, row = Random(1), -20.3, 100, []
    for rise in (1, 1, 0, -1, 1, -1, -1, 0.5, 0, 0):
        width = dice.uniform(25, 40)
        row.append(ramp(x, y, width, rise * width, velocity=velocity))
        x, y = x + width, y + rise * width
    game = game_with(*row, at=(0, 121), moved=True)
    run(game, 8)
    for _ in range(60):
        run(game, 1, velocity[0] + 4)
        assert game.ground_sprite in row


@pytest.mark.parametrize("speed", [1, 9, 70])
def test_one_that_rises_picks_the_player_up_and_one_that_sinks_sets_it_down(speed):
    lift = block(-50, -90, 50, -80)
    game = game_with(lift, at=(0, 0), moved=True)
    run(game, 1)
    lift.change_y = speed
    assert run(game, 100) == (0, lift.top)
    lift.change_y = -speed
    assert run(game, 100) == (0, 0)


def test_one_that_the_game_moves_carries_too_and_a_jump_is_always_allowed():
    lift = block(-50, 90, 50, 100, velocity=(2, 6))
    game = game_with(lift, at=(0, 100))
    assert run(game, 1) == (2, 100)  # a belt, since the engine doesn't move it
    for _ in range(20):
        lift.update()
        assert game.can_jump()
        assert game.ground_ahead(10)
        game.update()
    assert feet(game) == (42, 220)


def test_a_slope_that_goes_on_under_a_rider_at_a_wall_lifts_it():
    top = ramp(-100, 100, 200, 100, change_x=-3)
    game = game_with(top, at=(0, 150), walls=[block(-60, 0, -30, 400)], moved=True)
    run(game, 30)
    assert game.ground_sprite is top
    assert feet(game) == pytest.approx((-20, 100 + (-20 - top.left) / 2))


def test_a_lift_that_meets_a_ceiling_passes_through_its_rider():
    game = game_with(
        block(-50, 0, 50, 10, change_y=2), at=(0, 12), walls=[block(-99, 80, 99, 90)], moved=True
    )
    assert run(game, 80) == (0, 0)


def test_sprites_and_lists_may_come_and_go():
    game, plank = game_with(at=(0, 200)), block(-50, 90, 50, 100)
    run(game, 2)
    game.one_way[0].append(plank)
    assert run(game, 40) == (0, 100)
    game.one_way = listed(block(-50, 40, 50, 50))
    plank.remove_from_sprite_lists()
    assert run(game, 40) == (0, 50)
    game.one_way = None
    assert run(game, 40) == (0, 0)


@pytest.mark.parametrize("tilt", [False, True])
def test_the_game_may_walk_round_and_animate_a_player_on_it(tilt):
    game = game_with(ramp(0, 50, 300, 200), at=(20, 70), tilt=tilt)
    run(game, 20)
    player = game.player_sprite
    for tick in range(60):
        player.position = round(player.center_x + 3), round(player.center_y)
        player.scale_y = 1 - tick % 3 / 4
        assert game.update() == [game.one_way[0][0]]

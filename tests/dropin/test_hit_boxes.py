"""A hit box that is given no position, as games write it, plays like one that is."""

import arcade
import pytest
from arcade.hitbox import HitBox, RotatableHitBox

from slopegame import PhysicsEngineSlopes
from tests.arcade_scenes import block, listed, player_at

BODY = [(-10, -20), (10, -20), (10, 20), (-10, 20)]
SQUARE = [(-32, -32), (32, -32), (32, 32), (-32, 32)]
RAMP = SQUARE[:3]
kinds = pytest.mark.parametrize("kind", [HitBox, RotatableHitBox])
moments = pytest.mark.parametrize("when", ["before", "after", "in play", "every tick"])


def play(when, give, make_engine, ticks=90):
    """`give` sets the hit boxes. Returns all that the game can see, tick by tick."""
    if when == "before":
        give()
    engine, seen = make_engine(), []
    for tick in range(ticks):
        if when == "every tick" or (when, tick) in (("after", 0), ("in play", 5)):
            give()
        can_jump, hits = engine.can_jump(), engine.update()
        seen.append((can_jump, len(hits), *(round(v, 6) for v in engine.player_sprite.position)))
    return seen


def tile(x, y):
    return arcade.SpriteSolidColor(64, 64, x, y)


@kinds
@moments
@pytest.mark.parametrize("scale", [(1, 1), (2, 1.5)])
def test_the_players(kind, when, scale):
    def game(positioned):
        player = player_at(500, 300, 20, 40)
        player.change_x = 2

        def give():
            place = {"position": player.position} if positioned else {}
            player.hit_box = kind(BODY, scale=scale, **place)

        walls = listed(block(400, 236, 900, 300))
        return play(when, give, lambda: PhysicsEngineSlopes(player, walls=walls))

    seen = game(positioned=False)
    assert seen == game(positioned=True)
    assert seen[-1] == (True, 1, 680, 300 + 20 * scale[1])


@kinds
@moments
@pytest.mark.parametrize("hashed", [True, False])
def test_the_walls(kind, when, hashed):
    def game(positioned):
        player = player_at(500, 300, 20, 40)
        player.change_x = 2
        tiles = [tile(x, 268) for x in (500, 564)] + [tile(x, 332) for x in (628, 692)]

        def give():
            for each, points in zip(tiles, (SQUARE, SQUARE, RAMP, SQUARE), strict=True):
                each.hit_box = kind(points, **({"position": each.position} if positioned else {}))

        return play(
            when, give, lambda: PhysicsEngineSlopes(player, walls=listed(*tiles, hashed=hashed))
        )

    seen = game(positioned=False)
    assert seen == game(positioned=True)
    assert seen[-1] == (True, 1, 680, 384)


@kinds
@moments
def test_a_platforms(kind, when):
    player, lift = player_at(500, 300), tile(500, 268)
    lift.change_x, lift.boundary_left, lift.boundary_right = 1, 400, 900

    def give():
        lift.hit_box = kind(SQUARE)

    play(when, give, lambda: PhysicsEngineSlopes(player, listed(lift)))
    assert (lift.center_x, player.center_x, player.bottom) == (590, 590, 300)


def test_one_that_many_walls_share():
    shared, tiles = RotatableHitBox(SQUARE), [tile(x, 268) for x in range(500, 900, 64)]
    for each in tiles:
        each.hit_box = shared
    player = player_at(500, 300)
    player.change_x = 3
    play("never", None, lambda: PhysicsEngineSlopes(player, walls=listed(*tiles)))
    assert (player.center_x, player.bottom) == (770, 300)


@pytest.mark.parametrize(
    ("hit_box", "top"),
    [
        (HitBox([(x + 500, y + 268) for x, y in SQUARE]), 300),
        (HitBox(SQUARE, position=(500, 258)), 290),
    ],
    ids=["in the world's coordinates", "set off on purpose"],
)
def test_a_walls_hit_box_that_is_in_its_place_stays_there(hit_box, top):
    player, wall = player_at(500, 320), tile(500, 268)
    wall.hit_box = hit_box
    play("never", None, lambda: PhysicsEngineSlopes(player, walls=listed(wall)))
    assert player.bottom == top


def test_a_player_with_a_new_hit_box_is_still_on_its_ladder():
    player = player_at(500, 300, 20, 40)
    engine = PhysicsEngineSlopes(player, ladders=listed(tile(500, 320)))
    player.hit_box = HitBox(BODY)
    assert engine.is_on_ladder()
    player.hit_box = HitBox(BODY)
    engine.update()
    assert player.position == (500, 320)


def test_a_hit_box_that_is_scaled_by_itself_is_noticed():
    player = player_at(500, 300, 20, 40)
    engine = PhysicsEngineSlopes(player, walls=listed(block(400, 236, 900, 300)))
    engine.update()
    player.hit_box.scale = 1, 2
    engine.update()
    assert (player.bottom, player.top) == (300, 380)


@pytest.mark.parametrize("centre", [(0, 32), (0, 5), (20, 20), (-3, 30), (32, 32), (400, 32)])
@pytest.mark.parametrize("half_width", [32, 40])
def test_a_plank_with_no_position_is_on_its_sprite_near_the_origin_too(centre, half_width):
    (x, y), wall = centre, tile(*centre)
    wall.hit_box = HitBox(
        [(-half_width, 10), (half_width, 10), (half_width, 32), (-half_width, 32)]
    )
    player = player_at(x, 200)
    play("never", None, lambda: PhysicsEngineSlopes(player, walls=listed(wall)))
    assert player.bottom == y + 32


@pytest.mark.parametrize("centre", [(0, 32), (10, 10), (32, 32)])
def test_the_worlds_coordinates_are_kept_near_the_origin_too(centre):
    (x, y), wall = centre, tile(*centre)
    wall.hit_box = HitBox([(x + dx, y + dy) for dx, dy in SQUARE])
    player = player_at(x, 200)
    play("never", None, lambda: PhysicsEngineSlopes(player, walls=listed(wall)))
    assert player.bottom == y + 32

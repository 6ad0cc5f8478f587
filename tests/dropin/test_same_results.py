"""No short cut changes a result: the same game goes the same way with all of them off."""

import gc
import weakref
from itertools import product
from math import inf
from random import Random

import arcade
import pytest
from arcade.hitbox import HitBox, RotatableHitBox

from slopegame import PhysicsEngineSlopes, SlopeGameError
from slopegame.dropin import platforms, shared, sprite_terrain
from slopegame.dropin.colliders import collider_of
from tests.arcade_scenes import block, listed, player_at, sprite_of


def random_game(seed):
    """Where everything is on each tick. The player is now and then put on a platform."""
    dice, movers = Random(seed), []
    for n in range(6):
        x, y = dice.uniform(-600, 600), 5 + 70 * n
        mover = block(x, y, x + 80, y + 10, boundary_left=x - 400, boundary_right=x + 400)
        mover.boundary_bottom, mover.boundary_top = y - 4, y + 20
        mover.velocity = dice.choice([1, -2.5, 9, 150]), dice.choice([0, 0.5])
        movers.append(mover)
    player, floor = player_at(0, 0), listed(block(-3000, -20, 3000, 0))
    game, rows = PhysicsEngineSlopes(player, listed(*movers, hashed=seed % 2), walls=floor), []
    for tick in range(300):
        mover = dice.choice(movers)
        if tick % 20 == 0:
            player.change_x = dice.choice([0, 0, 4, -7, 60])
        if tick % 45 == 44:
            player.center_x, player.bottom = mover.center_x, mover.top
        if tick % 70 == 69:
            mover.scale_x = dice.choice([0.5, 4])
        if tick == 200:
            mover.remove_from_sprite_lists()
        if (can_jump := game.can_jump()) and dice.random() < 0.05:
            game.jump(12)
        hits = sorted(each.position for each in game.update())
        rows.append((player.position, can_jump, hits, [each.position for each in movers]))
    return rows


@pytest.mark.parametrize("seed", range(12))
def test_among_platforms_that_come_and_go(monkeypatch, seed):
    quick = random_game(seed)
    monkeypatch.setattr(sprite_terrain, "FAR_MARGIN", inf)
    monkeypatch.setattr(platforms, "is_well_within_bounds", lambda _: False)
    assert random_game(seed) == quick


def with_a_distant_platform():
    platform = block(900, 0, 960, 10, change_x=1)
    game = PhysicsEngineSlopes(player_at(0, 0), listed(platform, hashed=False), 0)
    game.update()
    return game, platform


def test_a_distant_platform_is_not_read_as_ground(monkeypatch):
    game, platform = with_a_distant_platform()
    monkeypatch.setattr(shared, "collider_of", None)
    for _ in range(299):
        game.update()
    assert platform.left == 1200


def test_a_distant_platform_that_is_removed_is_forgotten():
    game, platform = with_a_distant_platform()
    platform.remove_from_sprite_lists()
    for _ in range(250):
        game.update()
    remains = weakref.ref(platform)
    del platform
    gc.collect()
    assert remains() is None


def test_a_distant_platform_that_is_put_nowhere_is_an_error():
    game, platform = with_a_distant_platform()
    platform.center_x = float("nan")
    with pytest.raises(SlopeGameError, match="finite"):
        game.update()


class Stretched(RotatableHitBox):
    def get_adjusted_points(self):
        return [(x, 2 * y) for x, y in super().get_adjusted_points()]


@pytest.mark.parametrize("kind", [HitBox, RotatableHitBox, Stretched])
@pytest.mark.parametrize("pair", [tuple, list])
def test_a_collider_is_where_arcade_has_the_hit_box(kind, pair):
    sprite = arcade.SpriteSolidColor(20, 20)
    sprite.hit_box = kind([pair(each) for each in [(-9, -4), (7, -4), (3, 8)]])
    sprite.position, sprite.scale, sprite.angle = (100.3, -7), (-1.5, 0.7), 25
    collider = collider_of(sprite)
    sides = sprite.left, sprite.bottom, sprite.right, sprite.top
    assert (collider.left, collider.bottom, collider.right, collider.top) == pytest.approx(sides)


@pytest.mark.parametrize("seed", range(6))
def test_the_way_out_of_a_heap_of_sprites(monkeypatch, seed):
    def freed():
        dice, places = Random(seed), []
        heap = []
        for x, y in product(range(0, 280, 70), repeat=2):
            size, cut = dice.uniform(50, 90), dice.choice([0, 3, 20, 45])
            corners = [(0, 0), (size, 0), (size, size - cut), (size - cut, size), (0, size)]
            heap.append(sprite_of([(x + dx, y + dy) for dx, dy in corners]))
        heap[5].change_x = 0.7
        player = player_at(0, 0, dice.choice([9, 32, 70]), dice.choice([12, 48]))
        game = PhysicsEngineSlopes(player, listed(*heap), gravity_constant=0)
        for _ in range(5):
            player.position = dice.uniform(0, 280), dice.uniform(0, 280)
            game.update()
            places.append(player.position)
        return places

    quick = freed()
    monkeypatch.setattr(sprite_terrain.SpriteTerrain, "solid_boxes", lambda *_: [])
    assert freed() == quick

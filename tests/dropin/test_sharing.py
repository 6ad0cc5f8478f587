"""Engines that are given the same lists share their ground, and no engine can tell."""

import gc
import weakref
from random import Random

import pytest
from arcade.hitbox import HitBox

from slopegame import PhysicsEngineSlopes, SlopeGameError
from slopegame.dropin import shared, sprite_terrain
from tests.arcade_scenes import block, listed, player_at, sprite_of

# The size of each engine's player, where it starts, its first tick, and the ticks between updates.
ENGINES = [
    ((20, 28), 0, 0, 1),
    ((50, 60), 90, 0, 3),
    ((20, 28), 3000, 25, 1),
    ((9, 9), 200, 70, 11),
]


def changing_game(seed, playing):
    """What each of the engines that are `playing` does, while the game changes its lists."""
    dice, hashed = Random(seed), seed % 2

    def piece():
        x, y = dice.choice([0, 3000]) + dice.uniform(-250, 250), dice.uniform(-10, 25)
        corners = (x, y - 8), (x + 70, y - 8), (x + 70, y + dice.choice([0, 30])), (x, y)
        return sprite_of(corners)

    walls, tops = (listed(*(piece() for _ in range(8)), hashed=hashed) for _ in range(2))
    floor, spare, engines = listed(block(-900, -20, 3900, 0)), [], {}
    traces = {number: [] for number in playing}
    for tick in range(200):
        sprites = dice.choice([walls, tops])
        sprite, change = dice.choice(sprites.sprite_list), dice.randrange(25)
        if change == 0:
            sprite.velocity = dice.choice([(1.3, 0), (-2, 0.2), (0, 0)])
        elif change in (1, 2):
            sprite.center_x += dice.uniform(-9, 9)
        elif change in (3, 4) and len(sprites) > 1:
            sprites.remove(sprite)
            spare.append(sprite)
        elif change in (5, 6):
            sprites.append(spare.pop() if spare and change == 5 else piece())
        walls.update()
        tops.update()
        for number in playing:
            size, x, first, every = ENGINES[number]
            if tick == first:
                player = player_at(x, 70, *size)
                engines[number] = PhysicsEngineSlopes(player, walls=[floor, walls], one_way=tops)
            if tick >= first and tick % every == 0:
                engine = engines[number]
                engine.player_sprite.change_x = [4, 0, -5.5][tick // 30 % 3]
                if engine.can_jump() and engine.wall_side:
                    engine.jump(8)
                hits = [each.position for each in engine.update()]
                traces[number].append((engine.player_sprite.position, hits))
        for number, engine in engines.items():
            traces[number].append(engine.ground_sprite and engine.ground_sprite.size)
    return traces


@pytest.mark.parametrize("seed", range(2))
def test_each_engine_does_what_it_would_do_alone(monkeypatch, seed):
    monkeypatch.setattr(sprite_terrain, "REST_TICKS", 10)
    together = changing_game(seed, range(len(ENGINES)))
    for number, trace in together.items():
        assert changing_game(seed, [number])[number] == trace


def standing(walls, x=0, **options):
    engine = PhysicsEngineSlopes(player_at(x, 0), walls=walls, **options)
    engine.update()
    return engine


def test_a_further_engine_reads_no_sprite_again(monkeypatch):
    walls = listed(*(block(x, -32, x + 32, 0) for x in range(-64, 640, 32)))
    first = standing(walls)
    monkeypatch.setattr(shared, "collider_of", None)
    assert (first.ground_sprite.top, standing(walls, 500).ground_sprite.left) == (0, 480)


def test_a_further_engine_finds_a_hit_box_that_no_other_has_come_near():
    wall = block(900, -32, 1000, 0)
    walls = listed(block(-50, -9, 50, 0), wall)
    first = standing(walls)
    wall.hit_box = HitBox([(-500, -16), (50, -16), (50, 16), (-500, 16)], wall.position)
    assert standing(walls, 500).ground_sprite is wall
    assert first.update()


def test_the_ground_goes_with_its_lists_and_engines():
    walls = listed(block(-50, -9, 50, 0))
    engines, remains = (
        [standing(walls), standing(walls)],
        [weakref.ref(walls), weakref.ref(walls[0])],
    )
    player = weakref.ref(engines.pop().player_sprite)
    gc.collect()
    assert player() is None
    del walls, engines
    gc.collect()
    assert [each() for each in remains] == [None, None]


def test_an_idle_engine_keeps_no_sprite_that_came_and_went():
    walls = listed(block(-50, -9, 50, 0))
    idle, busy = standing(walls), standing(walls)
    walls.append(block(500, 0, 510, 10))
    for _ in range(3):
        busy.update()
        walls[1].center_x += 1
    remains = weakref.ref(walls.pop())
    busy.update()
    gc.collect()
    assert remains() is None
    assert idle.update()


def test_each_engine_is_told_of_a_wall_that_is_nowhere():
    walls = listed(block(-50, -9, 50, 0), hashed=False)
    engines = standing(walls), standing(walls)
    walls[0].center_x = float("nan")
    for engine in engines:
        with pytest.raises(SlopeGameError, match="finite"):
            engine.update()


def test_players_that_are_among_the_walls_stand_on_each_other():
    lower, upper = player_at(0, 0), player_at(0, 60)
    walls = listed(block(-50, -9, 50, 0), lower, upper)
    engines = [PhysicsEngineSlopes(player, walls=walls) for player in (lower, upper)]
    for engine in engines * 30:
        engine.update()
    assert (lower.bottom, upper.bottom, engines[1].ground_sprite) == (0, 28, lower)


@pytest.mark.parametrize("velocity", [(3, 0), (-2, -8), (0, 6)])
@pytest.mark.parametrize("mover", [0, 1, 2])
@pytest.mark.parametrize("one_way", [False, True])
def test_one_engine_moves_the_platforms_and_all_ride_them(velocity, mover, one_way):
    platforms = listed(block(-100, -9, 100, 0), hashed=False)
    options = {"platforms": platforms, "one_way": platforms if one_way else None}
    engines = [standing(None, 40 * n, move_platforms=n == mover, **options) for n in range(3)]
    platforms[0].velocity = dx, dy = velocity
    for tick in range(1, 21):
        for n, engine in enumerate(engines):
            assert engine.can_jump()
            assert engine.ground_ahead(10)
            assert engine.update() == [platforms[0]]
            moves, player = tick - (n < mover), engine.player_sprite
            assert (player.center_x, player.bottom) == (40 * n + dx * moves, dy * moves)

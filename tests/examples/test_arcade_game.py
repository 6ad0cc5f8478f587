"""examples/arcade_game.py can be won, and its enemies keep to their ground."""

import pytest
from arcade import key


@pytest.fixture
def game(window):
    from examples.arcade_game import Game

    return Game()


def play(game, ticks, *keys):
    game.held = set(keys)
    for _ in range(ticks):
        game.on_fixed_update(1 / 60)


def test_the_enemies_turn_and_lean_and_never_fall(game):
    play(game, 20)
    ways, angles = {enemy: set() for enemy in game.enemies}, set()
    for _ in range(300):
        play(game, 1)
        for enemy, engine in game.enemy_engines.items():
            assert engine.ground_sprite
            ways[enemy].add(enemy.change_x)
            angles.add(round(enemy.angle))
    assert [len(each) for each in ways.values()] == [2, 2, 1, 2]  # one has the hills to cross
    assert {-45, 0, 45} <= angles
    game.on_draw()


def test_a_bridge_is_jumped_onto_and_dropped_through(game):
    game.enemies.clear()
    play(game, 12, key.RIGHT)
    for pressed, ground in ((key.UP, game.bridges), (key.DOWN, game.walls)):
        game.on_key_press(pressed, 0)
        play(game, 40)
        assert game.engine.ground_sprite in ground


def test_wall_jumps_reach_the_gem(game):
    game.enemies.clear()
    play(game, 230, key.RIGHT)
    way = key.RIGHT
    game.on_key_press(key.UP, 0)
    for _ in range(300):
        play(game, 1, way)
        if game.engine.wall_side and game.player.change_y < 4:
            game.on_key_press(key.UP, 0)
            way = key.LEFT if game.engine.wall_side > 0 else key.RIGHT
    assert not game.gems

"""Arcade's own platformers, from the installed package, with the one name swapped."""

import os
import subprocess
import sys
from math import copysign
from pathlib import Path
from types import SimpleNamespace

import arcade
import pytest
from arcade.hitbox import HitBox

from slopegame import PhysicsEngineSlopes
from tests.arcade_scenes import block, listed, player_at
from tests.test_docs import blocks

NAME = "arcade.PhysicsEnginePlatformer"
EXAMPLES = [
    path
    for path in sorted((Path(arcade.__file__).parent / "examples").rglob("*.py"))
    if NAME in path.read_text(encoding="utf-8")
]
UNEVEN = {
    "12_tiled",
    "15_ladders_moving_platforms",
    "16_better_input",
    "17_animations",
    "18_enemies",
    "19_shooting",
    "20_views",
    "sprite_enemies_in_platformer",
    "sprite_tiled_map",
    "sprite_tiled_map_with_levels",
    "template_platformer",
}


def started(path, engine, window, monkeypatch):
    """The example's game. Those that are windows become views, to share the tests' window."""
    source = path.read_text(encoding="utf-8").replace(NAME, "ENGINE")
    source = source.replace("GameView(arcade.Window)", "GameView(SHARED)")

    class Shared(arcade.View):
        def __init__(self, *size_and_title):
            super().__init__(window)

    arcade.set_window(window)
    monkeypatch.setattr(arcade, "play_sound", lambda *_, **__: None)
    names = {"__name__": "example", "ENGINE": engine, "SHARED": Shared}
    exec(compile(source, path, "exec"), names)
    game = names["GameView"]()
    (game.setup if hasattr(game, "setup") else game.reset)()
    return game


def play(game):
    """Come to rest, jump on the spot, and run right with a jump now and then."""
    places = []
    for tick in range(330):
        if tick == 130:
            game.on_key_press(arcade.key.RIGHT, 0)
        if tick in (60, 150, 210, 270):
            game.on_key_press(arcade.key.UP, 0)
        if tick in (62, 152, 212, 272):
            game.on_key_release(arcade.key.UP, 0)
        game.on_update(1 / 60)
        places.append(game.physics_engine.player_sprite.position)
    return places


def test_the_examples_are_found():
    assert len(EXAMPLES) >= 20


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_plays_as_before(path, window, monkeypatch):
    theirs = play(started(path, arcade.PhysicsEnginePlatformer, window, monkeypatch))
    game = started(path, PhysicsEngineSlopes, window, monkeypatch)
    ours = play(game)
    assert type(game.physics_engine) is PhysicsEngineSlopes
    # Once running, some soon meet a slope or a cut corner. The next test follows those further.
    for tick in range(59, 132 if path.stem in UNEVEN else len(ours)):
        assert ours[tick] == pytest.approx(theirs[tick], abs=1), tick
    assert max(y for _, y in ours[60:130]) > ours[59][1] + 30
    assert max(x for x, _ in ours) > ours[129][0] + 64


def with_square_corners(game):
    """Give the player, and every wall that is no slope, the box round its hit box."""
    engine = game.physics_engine
    for sprite in (engine.player_sprite, *walls_of(game)):
        if len(sprite.hit_box.points) > 4:
            xs, ys = zip(*sprite.hit_box.points, strict=True)
            left, right, bottom, top = min(xs), max(xs), min(ys), max(ys)
            corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
            sprite.hit_box = HitBox(corners, sprite.position, sprite.scale)
    return game


def walls_of(game):
    engine = game.physics_engine
    return [sprite for sprites in (*engine.walls, *engine.platforms) for sprite in sprites]


@pytest.mark.parametrize("path", [p for p in EXAMPLES if p.stem in UNEVEN], ids=lambda p: p.stem)
def test_with_square_corners_only_a_slope_makes_a_difference(path, window, monkeypatch):
    runs = []
    for engine in (arcade.PhysicsEnginePlatformer, PhysicsEngineSlopes):
        game = with_square_corners(started(path, engine, window, monkeypatch))
        player = game.physics_engine.player_sprite  # a game that is lost makes another
        slopes = [wall for wall in walls_of(game) if len(wall.hit_box.points) == 3]
        runs.append(play(game))
    theirs, ours = runs
    for tick in range(59, len(ours)):
        player.position = ours[tick]
        if any(arcade.check_for_collision(player, slope) for slope in slopes):
            break
        assert ours[tick] == pytest.approx(theirs[tick], abs=1), tick
    assert tick > 180


def test_only_asking_for_the_engine_loads_arcade():
    program = """if True:
        import sys, slopegame
        from slopegame import *
        assert "PhysicsEngineSlopes" in dir(slopegame) and "arcade" not in sys.modules
        from slopegame import PhysicsEngineSlopes
        assert "arcade" in sys.modules
    """
    assert subprocess.run([sys.executable, "-c", program], env=os.environ).returncode == 0


def test_the_lines_in_the_docs_give_a_tiled_game_its_slopes():
    lines, _ = blocks("docs/arcade.md", "python")
    tiles = arcade.load_tilemap(":resources:tiled_maps/map_with_ladders.json", 0.5, lazy=True)
    hill = min(
        (tile for tile in tiles.sprite_lists["Platforms"] if len(tile.hit_box.points) == 3),
        key=lambda tile: tile.position,
    )
    player = player_at(hill.center_x, hill.top)
    game = SimpleNamespace(player_sprite=player, scene=arcade.Scene.from_tilemap(tiles))
    exec(lines, {"self": game})
    for _ in range(20):
        hits = game.physics_engine.update()
    assert len(lines.splitlines()) <= 5
    assert hill in hits
    assert (player.bottom, abs(game.physics_engine.ground_angle)) == (hill.center_y, 45)


def test_the_lines_in_the_docs_turn_an_enemy_at_a_ledge():
    _, lines = blocks("docs/arcade.md", "python")
    set_up, tick = lines.split("\n\n")
    enemy, walls = player_at(0, 0), listed(block(-50, -9, 50, 0))
    names = {"enemy": enemy, "walls": walls, "platforms": None, "copysign": copysign}
    exec(f"from slopegame import PhysicsEngineSlopes\n{set_up}", names)
    enemy.change_x, places = 2, []
    for _ in range(100):
        exec(tick, names)
        places.append(enemy.center_x)
    assert (min(places), max(places), enemy.bottom) == (-50, 50, 0)

"""Every material, actor, trigger and state of the hero has all that it needs.

A new entry in one of the core's tables is tested here without a change to this file.
"""

import pickle
from copy import deepcopy
from dataclasses import fields
from itertools import combinations

import pytest

from slopegame import Keys
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.actors.actor import Actor
from slopegame.game.actors.bomb import BOMB
from slopegame.game.triggers import TRIGGER_TYPES
from slopegame.movement.hero import HERO_STATES, RIDING, hero_state
from slopegame.terrain.materials import MATERIALS
from tests.scenes import level_of, world_of
from tests.tiled_maps import Project, object_layer, properties, tile_layer

PLACED_ACTORS = [kind for kind in ACTOR_TYPES.values() if kind is not BOMB]


def each(name, definitions):
    return pytest.mark.parametrize(name, list(definitions), ids=lambda kind: kind.name)


def map_with(symbol):
    """A map with one character in cell 6,1, which is on the floor."""
    return "\n".join(["." * 12] * 3 + [f"P.....{symbol}.....", "#" * 12])


def tiled_level_with(folder, **values):
    """A Tiled map with one object that has these properties, in cell 6,1."""
    box = {"x": 192, "y": 96, "width": 32, "height": 32, "properties": properties(**values)}
    ground = tile_layer(" ".join(["." * 12] * 4 + ["#" * 12]))
    return Project(folder).level(ground, object_layer("Objects", box))


@each("material", MATERIALS.values())
def test_a_material_has_its_symbol_and_its_name_in_tiled(material, tmp_path):
    from_tiled = tiled_level_with(tmp_path, kind="solid", material=material.name)
    for level in (level_of(map_with(material.symbol)), from_tiled):
        tile = level.grid.tile(6, 1)
        assert tile.material is material and not tile.shape.empty


@each("kind", PLACED_ACTORS)
def test_an_actor_has_its_symbols_and_its_kind_in_tiled(kind, tmp_path):
    assert kind.symbols
    for symbol, facing in kind.symbols.items():
        (spawn,) = level_of(map_with(symbol)).spawns
        assert (spawn.kind, spawn.facing) == (kind, facing)
    assert [spawn.kind for spawn in tiled_level_with(tmp_path, kind=kind.name).spawns] == [kind]


def test_the_bomb_is_thrown_and_not_placed():
    world = world_of(map_with("."))
    world.step(Keys(bomb=True))
    assert [actor.kind for actor in world.current.actors] == [BOMB]
    assert not BOMB.symbols


@each("kind", TRIGGER_TYPES.values())
def test_a_trigger_has_its_symbol_and_its_kind_in_tiled(kind, tmp_path):
    from_tiled = tiled_level_with(tmp_path, kind=kind.tiled_kind, facing=kind.facing or 1)
    for level in (level_of(map_with(kind.symbol)), from_tiled):
        assert [trigger.kind for trigger in level.triggers] == [kind]


@each("definition", [*MATERIALS.values(), *ACTOR_TYPES.values(), *TRIGGER_TYPES.values()])
def test_a_definition_is_the_same_object_after_pickling_or_copying(definition):
    assert pickle.loads(pickle.dumps(definition)) is definition
    assert deepcopy(definition) is definition


def drawn(window, world):
    """A world's picture, as bytes. It has no HUD, whose hints could tell two maps apart."""
    from slopegame.app.render.world import WorldRenderer
    from slopegame.app.window import read_back

    renderer = WorldRenderer(world, (480, 270))
    return read_back(window, lambda: (renderer.draw_ground(), renderer.draw_figures())).tobytes()


def assert_all_differ(pictures):
    names = {}
    for name, picture in pictures.items():
        assert names.setdefault(picture, name) == name, f"{name} looks like {names[picture]}"


def test_each_material_is_drawn_unlike_the_others(window):
    from slopegame.app.render.art.materials import MATERIAL_LOOKS, coat
    from slopegame.app.render.art.themes import theme_named

    symbols = {"air": "."} | {name: material.symbol for name, material in MATERIALS.items()}
    assert_all_differ({name: drawn(window, world_of(map_with(s))) for name, s in symbols.items()})
    coats = {
        name: coat(theme_named("meadow"), MATERIAL_LOOKS[each], (32, 32))
        for name, each in MATERIALS.items()
    }
    assert_all_differ({name: (c.fill.tobytes(), c.crust[0].tobytes()) for name, c in coats.items()})


def textures_of(monkeypatch, window, world):
    """Which textures a world is drawn with. Unlike pixels, they don't vary with a body's size."""
    from slopegame.app.render import world as rendering
    from slopegame.app.render.batch import SpriteBatch

    put, used = SpriteBatch.put, set()

    def spy(batch, texture, *place, **options):
        used.add(texture.image_data.hash)
        put(batch, texture, *place, **options)

    with monkeypatch.context() as patch:
        patch.setattr(SpriteBatch, "put", spy)
        patch.setattr(rendering, "warm_up", lambda world: None)  # it paints what is not drawn
        return drawn(window, world), frozenset(used)


def test_each_actor_and_trigger_is_drawn_unlike_the_others(window, monkeypatch):
    worlds = {name: world_of(map_with(kind.symbol)) for name, kind in TRIGGER_TYPES.items()}
    for name, kind in ACTOR_TYPES.items():
        worlds[name] = world_of(map_with("."))
        worlds[name].current.actors = [Actor(208, 32.0, kind=kind, name=name)]
    worlds["nothing"] = world_of(map_with("."))
    seen = {name: textures_of(monkeypatch, window, world) for name, world in worlds.items()}
    assert_all_differ({name: pixels for name, (pixels, _) in seen.items()})
    assert_all_differ({name: textures for name, (_, textures) in seen.items()})


def hero_in(state):
    """The game's hero in a state, found by setting as few of its flags as that takes."""
    if state is RIDING:  # upside down, at the top of a loop
        world = world_of(map_with(".") + "\n@loop 3,1 radius=1.5", velocity=(14, 0))
        while abs(world.step(Keys(right=True)).angle) < 150:
            assert world.tick < 60
        return world
    world = world_of(map_with("."))
    hero = world.hero
    flags = [field.name for field in fields(hero) if isinstance(getattr(hero, field.name), bool)]
    for count in range(len(flags) + 1):
        for chosen in combinations(flags, count):
            for flag in flags:
                setattr(hero, flag, flag in chosen)
            if hero_state(hero) is state:
                return world
    pytest.fail(f"no flags of the hero make it {state.name}")


def test_each_state_of_the_hero_is_drawn_in_a_pose_of_its_own(window, monkeypatch):
    seen = {state.name: textures_of(monkeypatch, window, hero_in(state)) for state in HERO_STATES}
    assert_all_differ({name: pixels for name, (pixels, _) in seen.items()})
    assert_all_differ({name: textures for name, (_, textures) in seen.items()})


@each("state", HERO_STATES)
def test_a_hero_is_in_the_same_state_after_pickling(state):
    assert hero_state(pickle.loads(pickle.dumps(hero_in(state).hero))) is state

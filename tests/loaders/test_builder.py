"""Levels that are made in code, and definitions that both map formats pick up by themselves."""

import subprocess
import sys
from dataclasses import replace

import pytest

from slopegame import Keys, World
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.triggers import CHECKPOINT, COIN, GOAL, SPIKES, TRIGGER_TYPES
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.tiled.parse.classify import KINDS
from slopegame.terrain.materials import HARD, ICE, MATERIALS, SOFT
from slopegame.terrain.tiles import WALL
from tests.scenes import level_of


def test_a_level_made_in_code_is_played_to_its_goal():
    builder = LevelBuilder(columns=20, rows=8)
    builder.add_curve([(0, 32), (320, 96), (640, 32)])
    builder.add_trigger_in_cell(GOAL, 19, 1)
    world = World(builder.build())
    for _ in range(300):
        world.step(Keys(right=True))
    assert world.won


def test_a_prototype_of_ones_own_is_kept():
    builder, mine = LevelBuilder(2, 3), replace(WALL, frame=40)
    builder.add_tile(1, 0, mine)
    assert builder.build().grid.tile(1, 0) is mine


def test_a_refusal_says_its_problem():
    with pytest.raises(BuildError, match="it has no area") as error:
        LevelBuilder(4, 4).add_platform([(0, 0), (9, 0), (20, 0)], by=(10, 0))
    assert error.value.problem is Problem.NO_AREA


@pytest.mark.parametrize(
    ("a", "b", "both"), [(SOFT, HARD, HARD), (ICE, HARD, ICE), (SOFT, ICE, ICE)]
)
def test_two_materials_in_a_cell_make_the_same_one_in_either_order(a, b, both):
    for first, second in ((a, b), (b, a)):
        builder = LevelBuilder(1, 1)
        builder.add_polygon([(0, 0), (10, 0), (0, 10)], first)
        builder.add_polygon([(20, 0), (30, 0), (30, 10)], second)
        assert builder.grid.get(0, 0).material is both


@pytest.mark.parametrize(
    ("kind", "box"),
    [(COIN, (54, 22, 74, 42)), (SPIKES, (54, 32, 74, 44)), (CHECKPOINT, (48, 32, 80, 224))],
)
def test_a_trigger_at_a_point_floats_on_it_or_stands_on_it(kind, box):
    builder = LevelBuilder(4, 4)
    assert builder.add_drawn_trigger(kind, builder.box_at(kind, (64, 32)))[1:] == box


def test_every_definition_has_its_own_symbol_and_its_tiled_kind():
    for material in MATERIALS.values():
        assert level_of(f"P\n{material.symbol}").grid.tile(0, 0).material is material
    for kind in TRIGGER_TYPES.values():
        assert level_of(f"P{kind.symbol}\n##").triggers[0].kind is kind
        assert KINDS[kind.tiled_kind].turned(kind.facing) is kind
    for kind in ACTOR_TYPES.values():
        for symbol, facing in kind.symbols.items():
            (spawn,) = level_of(f"P{symbol}\n##").spawns
            assert (spawn.kind, spawn.facing, KINDS[kind.name]) == (kind, facing, kind)


NEW_DEFINITIONS = """
from dataclasses import replace
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.triggers import TRIGGER_TYPES
from slopegame.terrain.materials import MATERIALS, Material

MATERIALS["tar"] = Material("tar", "=", frame=90, colour=(0, 0, 0))
ACTOR_TYPES["newt"] = replace(ACTOR_TYPES["walker"], name="newt", symbols={"?": 1})
TRIGGER_TYPES["bell"] = replace(TRIGGER_TYPES["coin"], name="bell", symbol="!")

from slopegame import load_map

for level in map(load_map, ["a.txt", "a.tmx"]):
    (spawn,), (trigger,) = level.spawns, level.triggers
    materials = {level.grid.tile(*cell).material.name for cell in ((0, 0), (3, 1), (4, 0))}
    print(spawn.kind.name, spawn.facing, trigger.kind.name, *materials)
"""
TILED = """<map width="5" height="3" tilewidth="32" tileheight="32"><objectgroup name="Ground">
<object x="0" y="32" width="160" height="64">
<properties><property name="material" value="tar"/></properties></object>
<object type="Newt" x="40" y="32"/><object type="bell" x="80" y="16"/>
<object name="newt" x="10" y="32"/><object name="a bell" x="20" y="16"/>
</objectgroup></map>"""


def test_a_new_material_actor_and_trigger_are_read_by_both_formats(tmp_path):
    (tmp_path / "a.txt").write_text("P=...\n.?!/.\n====.\n@ground 4,0 5,0 5,1 of=tar")
    (tmp_path / "a.tmx").write_text(TILED)
    done = subprocess.run(
        [sys.executable, "-c", NEW_DEFINITIONS], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stderr, done.stdout) == ("", "newt 1 bell tar\n" * 2)

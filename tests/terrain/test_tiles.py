import dataclasses

import pytest

from slopegame.terrain.shapes import Shape, box
from slopegame.terrain.tiles import AIR, SLOPE_DOWN, SLOPE_UP, WALL
from tests.scenes import level_of


def test_prototypes_have_the_tutorials_values():
    tiles = (AIR, WALL, SLOPE_UP, SLOPE_DOWN)
    assert [(t.walkable, t.slope, t.frame) for t in tiles] == [
        (True, 0, 0),
        (False, 0, 1),
        (True, 1, 4),
        (True, -1, 5),
    ]


def test_a_prototype_is_immutable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        WALL.walkable = True


def test_all_cells_of_a_kind_share_one_prototype():
    grid = level_of("P/./\n####").grid
    assert grid.tile(1, 1) is grid.tile(3, 1) is SLOPE_UP


def test_a_slope_is_solid_under_its_diagonal():
    assert [SLOPE_UP.shape.columns[x] for x in (0, 5, 32)] == [((0, 0),), ((0, 5),), ((0, 32),)]
    assert SLOPE_DOWN.shape.columns == SLOPE_UP.shape.columns[::-1]


def test_a_shape_may_have_several_spans_and_its_upright_edges_are_solid():
    shape = Shape(32, 32, [box(4, 0, 8, 5), box(8, 20, 12, 32)])
    assert shape.columns[3] == ()
    assert shape.columns[8] == ((0, 5), (20, 32))
    assert shape.columns[12] == ((20, 32),)


def test_the_sides_of_the_map_are_walls_and_its_top_and_bottom_are_open():
    grid = level_of("P\n#").grid
    assert grid.tile(-1, 50) is grid.tile(1, -50) is WALL
    assert grid.tile(0, 50) is grid.tile(0, -1) is AIR

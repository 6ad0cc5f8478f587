"""The @ lines that place ground and platforms."""

import pytest

from slopegame import SlopeGameError
from slopegame.terrain.materials import HARD, ICE, SOFT
from slopegame.terrain.tiles import WALL
from tests.scenes import level_of

EMPTY = "P...\n....\n....\n....\n"


def test_a_polygon_is_cut_into_tiles_and_its_inside_is_plain_wall():
    grid = level_of(EMPTY + "@ground 0,0 4,0 4,2").grid
    assert grid.tile(3, 0) is WALL
    assert grid.tile(0, 0).shape.columns == grid.tile(2, 1).shape.columns
    assert (grid.tile(0, 0).slope, grid.tile(0, 0).shape.columns[32]) == (1, ((0, 16),))


def test_a_polygon_may_be_concave():
    tile = level_of(EMPTY + "@ground 0,0 1,0 0.25,0.5 1,1 0,1").grid.tile(0, 0)
    assert tile.shape.columns[20] == ((0, 8), (24, 32))


def test_a_curve_goes_through_its_points_and_not_past_them():
    grid = level_of(EMPTY + "@curve 0,0.25 2,0.75 4,0.5").grid
    tops = [column[0][1] for c in range(4) for column in grid.tile(c, 0).shape.columns[:32]]
    assert (tops[0], tops[64], max(tops), min(tops)) == (8, 24, 24, 8)


def test_a_ramp_is_made_of_what_it_stands_on():
    grid = level_of("P/././/\n#%#~#%#").grid
    materials = [grid.tile(column, 1).material for column in (1, 3, 5)]
    assert materials == [SOFT, ICE, HARD]


def test_spaces_round_a_comma_change_nothing():
    assert level_of(EMPTY + "@branch  0 , 1\t3, 2").grid.tile(0, 1).lines


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@branch 1,1", "5:1: @branch needs at least 2 points"),
        ("@branch 1,1 1,1", "two different points"),
        ("@branch 1,1 nan,2", "5:13: 'nan,2' is no point"),
        ("@branch 1,1 64,2", "5:13: '64,2' is outside the map. Points are in tiles"),
        ("@branch 1,1 2,2 of=ice", "has no options"),
        ("@ground 0,0 2,2 2,0 0,3", "crosses itself"),
        ("@ground 0,0 1,1 2,2", "has no area"),
        ("@ground 0,0 1,1 2,0 of=mud", "unknown material"),
        ("@curve 0,1 2,2 1,1", "to the right of the one before"),
        ("@curve 0,1 2,2 base=3", "base must be a number from 0 to 1"),
        ("@stairs 0,1 2,1", "aslant"),
        ("@platform 0,1 2,1", "needs by=X,Y"),
        ("@platform 0,1 2,1 by=1,0 speed=0", "speed must be a number"),
        ("@platform 0,1 0,2 by=1,0", "has no area"),
        ("@picture none.png", "5:10: none.png: can't be read"),
        ("@branch " + "1,1 " * 1001, "too many points"),
        ("@cave 1,1 2,2", "@cave needs at least 3 points"),
        ("@cave 0,0 1,1 2,0\n" * 334, "338:1: @cave takes the caves past their limit of 1,000"),
        ("@tree 1,1 2,2", "needs one point"),
        ("@tree 1,1 base=2", "base must be a number from 0 to 1"),
        ("@tree 1,1\n" * 1001, "1005:1: @tree is one too many"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_object_is_refused_with_its_place_and_cause(line, message):
    with pytest.raises(SlopeGameError) as error:
        level_of(EMPTY + line)
    assert message in str(error.value)

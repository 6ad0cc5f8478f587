"""Other people's maps, untouched and with no options."""

from itertools import pairwise

import pytest

from slopegame import World, load_map
from slopegame.game.start import default_clearance
from slopegame.terrain.clearance import fit_at
from slopegame.terrain.contact import contact_at
from tests.scenes import played
from tests.tiled_maps import ARCADE, SHARED, each_real_map


def slopes_of(level):
    """For each prototype that is a walkable slope, the middle of one with room for the hero."""
    grid, clearance, found = level.grid, default_clearance(level), {}
    half = grid.tile_width // 2
    for row in range(grid.rows):
        for column in range(grid.columns):
            tile = grid.tile(column, row)
            if tile.slope and tile not in found and tile.shape.columns[half]:
                x = column * grid.tile_width + half
                y = row * grid.tile_height + tile.shape.columns[half][0][1]
                if (
                    fit_at(clearance, x, y) == (x, y)
                    and (footing := contact_at(clearance, x, y, None)).slope
                ):
                    found |= {} if footing.slip else {tile: (x, y)}
    return list(found.values())


@each_real_map
def test_the_hero_stands_and_plays_with_pymunk_agreeing(path):
    world = World(load_map(path))
    rest = played(world, "none:60")
    assert rest.last.grounded and not rest.count_of("die")
    assert not world.level.warnings
    run = played(world, "right:60 right+jump:25 right:40 left+jump:25 left:60")
    assert max(state.x for state in run) > rest.last.x + world.level.grid.tile_width


@each_real_map
def test_the_hero_walks_every_slope_up_and_down(path):
    level = load_map(path)
    slopes = slopes_of(level)
    assert slopes
    for start in slopes:
        for way in ("left", "right"):
            run = played(World(level, start=start), f"none:3 {way}:40")
            on_it = [s for s in run if abs(s.x - start[0]) < level.grid.tile_width / 4]
            assert (run[2].x, run[2].y) == start
            assert all(state.grounded for state in on_it if not run.count_of("die"))
            assert any(state.angle for state in on_it)


@pytest.mark.parametrize(
    ("path", "start", "ticks"),
    [
        (ARCADE / "level_1.json", (2800, 128), 115),
        (ARCADE / "test_map_7.json", (1100, 128), 100),
        (ARCADE / "pymunk_test_map.json", (900, 128), 80),
        (SHARED / "bevy-demo/demo.tmx", (2600, 384), 50),
        (SHARED / "fox-flux/data/maps/forest-1.tmx.json", (64, 576), 130),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_rough_hill_makes_no_bump(path, start, ticks):
    if not path.exists():
        pytest.skip("other people's maps are not here")
    world = World(load_map(path), start=start)
    run = played(world, f"right:{ticks}")
    assert run.always_grounded and not run.count_of("wall")
    assert run.highest - min(state.y for state in run) >= 2 * world.level.grid.tile_height
    assert all(abs(b.y - a.y) <= b.x - a.x for a, b in pairwise(run))
    assert all(state.y * 2 == int(state.y * 2) for state in run)

"""Rough descriptions of a world, by which the search tells what it has tried already."""

from collections.abc import Hashable

from slopegame.game.world import World

_PLATFORMS_NEAR, _ACTORS_NEAR, _TRACKS_NEAR, _DESTRUCTIBLE_NEAR = 7, 4, 4, 2  # tiles
_PHASE = 20  # ticks of a platform's round that count as one


def region_of(world: World) -> Hashable:
    """The hero's cell, and whether it is faster than a run."""
    hero, tile = world.hero, world.level.grid.tile_height
    return hero.x // tile, hero.y // tile, int(0.8 * hero.vx / (world.tuning.run_speed or 1))


def state_key(world: World, grain: float) -> Hashable:
    """A key that is equal for states too alike to be worth trying both. `grain` is in px."""
    hero = world.hero
    speed = round(1.6 * hero.vx / (world.tuning.run_speed or 1))
    place = hero.x // grain, hero.y // grain, speed, hero.climbing, hero.one_way_id, _ride(world)
    return place, platforms_near(world), actors_near(world), destructible_near(world)


def _ride(world: World) -> int | None:
    """The hero's speed along a track, roughly. On a wall, its sideways speed tells nothing."""
    hero = world.hero
    return round(hero.ground_speed / (world.tuning.run_speed or 1)) if hero.grip else None


def is_track_near(world: World) -> bool:
    hero, rails = world.hero, world.controller.move_params.rails
    return bool(rails and rails.near(hero.x, hero.y, _TRACKS_NEAR * world.level.grid.tile_height))


def platforms_near(world: World) -> tuple[int, ...]:
    """How far through its round trip each platform near the hero is."""
    x, y, near = world.hero.x, world.hero.y, _PLATFORMS_NEAR * world.level.grid.tile_height
    phases = []
    for platform in world.level.platforms:
        across, up = (near + abs(way) for way in platform.by)
        if platform.home.touches(x - across, y - up, x + across, y + up):
            phases.append(world.tick % (2 * (platform.ticks + platform.wait)) // _PHASE)
    return tuple(phases)


def actors_near(world: World) -> tuple[tuple[int, int], ...]:
    """The column and the facing of each actor near the hero."""
    hero, tile = world.hero, world.level.grid.tile_height
    return tuple(
        (actor.x // tile, actor.facing)
        for actor in world.current.actors
        if max(abs(actor.x - hero.x), abs(actor.y - hero.y)) < _ACTORS_NEAR * tile
    )


def destructible_near(world: World) -> tuple[int, ...]:
    """How much is left of each destructible cell near the hero, in halves."""
    grid, x, y = world.level.grid, world.hero.x, world.hero.y
    near, left = _DESTRUCTIBLE_NEAR * grid.tile_height, []
    for cell in grid.cells_in(x - near, y - near / 2, x + near, y + 1.5 * near):
        tile = world.terrain.tile(*cell)
        if tile.material.destructible:
            middle = tile.shape.columns[grid.tile_width // 2]
            left.append(round(2 * sum(top - bottom for bottom, top in middle) / grid.tile_height))
    return tuple(left)

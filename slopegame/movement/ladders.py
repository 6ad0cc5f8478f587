"""Ladders: taking hold of one, going up or down it, and letting go."""

from math import ceil, floor

from slopegame.movement.body import approach
from slopegame.movement.controller import Keys
from slopegame.movement.hero import ModernHero
from slopegame.movement.landing import snap_to_ground
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance

_HAIR = 0.01  # px; a foot that is exactly on a ladder's top is above it


def use_ladder(
    hero: ModernHero, keys: Keys, side: int, tuning: Tuning, clearance: Clearance
) -> None:
    """Take hold of a ladder, climb it, or let go of it."""
    if not (hero.climbing or clearance.terrain.grid.ladder_columns):
        return
    way, whole_body = (
        bool(keys.up) - bool(keys.down),
        clearance.terrain.physics.ladders_fit_the_body,
    )
    foot = hero.y + (-_HAIR if way < 0 else _HAIR)
    middle = clearance.terrain.ladder_at(
        hero.x, foot, clearance.body_shape.height - 2 * _HAIR if whole_body else 0
    )
    if hero.climbing and middle is None and not hero.grounded:
        hero.vy = min(hero.vy, 0.0)
        snap_to_ground(
            hero, clearance, within=tuning.climb_speed
        )  # onto the top, which is one-way ground
    holding = hero.climbing and not hero.grounded
    hero.climbing = middle is not None and (holding or _takes_hold(hero, way, side, tuning))
    if middle is None or not hero.climbing:
        return

    dropping, vy = way < 0, way * tuning.climb_speed
    if dropping and whole_body:
        hatch = _hatch(hero, clearance)
        lane = None if hatch is None else _lane(hero, clearance, middle, hatch)
        if lane is None and not holding:
            hero.climbing = False  # there is no way down from here
            return
        dropping = hatch is not None and abs(hatch - hero.y) <= 2 * clearance.max_rise
        if hatch is not None and not _fits_below(clearance, hero.x, hatch):
            vy = 0.0  # or the rim of the hatch would push the body aside
        middle = middle if lane is None else lane

    if hero.grounded:
        hero.take_off()
    hero.platform_velocity, hero.dropping, hero.vy = (0.0, 0.0), dropping, vy
    hero.vx = approach(0.0, middle - hero.x - hero.subpixel_x, tuning.climb_speed) if way else 0.0


def _takes_hold(hero: ModernHero, way: int, side: int, tuning: Tuning) -> bool:
    if way > 0:
        return not (hero.jumping and hero.vy > 0)
    # From the top, and only when all but still: a slide passes over it.
    return (
        way < 0
        and hero.one_way_id is not None
        and not side
        and abs(hero.ground_speed) < tuning.climb_speed
    )


def _hatch(hero: ModernHero, clearance: Clearance) -> float | None:
    """The height of the one-way ground that the hero is climbing down through, if any.

    It has a whole tile of ladder under it. One with less is the floor at the ladder's foot.
    """
    terrain, lowest, highest = (
        clearance.terrain,
        hero.y - 2 * clearance.max_rise,
        hero.y + clearance.body_shape.bevel_height,
    )
    for y, _ in clearance.one_way_heights(hero.x, hero.y):
        depths = (_HAIR, terrain.grid.tile_height - _HAIR)
        if lowest <= y <= highest and all(terrain.ladder_at(hero.x, y - d) for d in depths):
            return y
    return None


def _lane(hero: ModernHero, clearance: Clearance, middle: float, hatch: float) -> float | None:
    """The x nearest the ladder's middle at which the body fits through a hatch."""
    if all(_fits_below(clearance, x, hatch) for x in (floor(middle), ceil(middle))):
        return middle
    half = clearance.terrain.grid.tile_width / 2
    lanes = [
        x
        for x in range(int(middle - half), int(middle + half) + 1)
        if _fits_below(clearance, x, hatch)
    ]
    return min(
        lanes, key=lambda x: (abs(x - middle), abs(x - hero.x), -x * hero.facing), default=None
    )


def _fits_below(clearance: Clearance, x: int, hatch: float) -> bool:
    """Whether there is room at `x` for a body that is far enough down to be at its full width."""
    return (
        clearance.gap_near(
            x, hatch - clearance.body_shape.bevel_height - clearance.max_rise, within=0
        )
        is not None
    )

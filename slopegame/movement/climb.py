"""Ladders."""

from math import ceil, floor

from slopegame.movement.body import approach
from slopegame.movement.hero import ModernHero
from slopegame.movement.keys import Keys
from slopegame.movement.landing import settle
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance

_REACH = 0.01  # px; a foot that is exactly on a ladder's top is above it


def climb(hero: ModernHero, keys: Keys, side: int, tuning: Tuning, room: Clearance) -> None:
    """Take hold of a ladder, steer on it, or let go of it."""
    way, fitted = bool(keys.up) - bool(keys.down), room.terrain.physics.ladders_fit_the_body
    foot = hero.y + (-_REACH if way < 0 else _REACH)
    middle = room.terrain.ladder_at(hero.x, foot, room.profile.height - 2 * _REACH if fitted else 0)
    if hero.climbing and middle is None and not hero.grounded:
        hero.vy = min(hero.vy, 0.0)
        settle(hero, room, within=tuning.climb_speed)  # onto the top, which is one-way ground
    holding = hero.climbing and not hero.grounded
    hero.climbing = middle is not None and (holding or _takes_hold(hero, way, side, tuning))
    if middle is None or not hero.climbing:
        return

    dropping, vy = way < 0, way * tuning.climb_speed
    if dropping and fitted:
        hatch = _hatch(hero, room)
        lane = None if hatch is None else _lane(hero, room, middle, hatch)
        if lane is None and not holding:
            hero.climbing = False  # there is no way down from here
            return
        dropping = hatch is not None and abs(hatch - hero.y) <= 2 * room.rise
        if hatch is not None and not _fits_below(room, hero.x, hatch):
            vy = 0.0  # or the rim of the hatch would push the body aside
        middle = middle if lane is None else lane

    if hero.grounded:
        hero.take_off()
    hero.drift, hero.dropping, hero.vy = (0.0, 0.0), dropping, vy
    centring = approach(0.0, middle - hero.x - hero.carry, tuning.climb_speed) if way else 0.0
    hero.vx = side * tuning.climb_speed if side else centring


def _takes_hold(hero: ModernHero, way: int, side: int, tuning: Tuning) -> bool:
    if way > 0:
        return not (hero.jumping and hero.vy > 0)
    # From the top, and only when all but still: a slide passes over it.
    return way < 0 and hero.line is not None and not side and abs(hero.speed) < tuning.climb_speed


def _hatch(hero: ModernHero, room: Clearance) -> float | None:
    """The height of the one-way ground that the hero is climbing down through, if any.

    It has a whole tile of ladder under it. One with less is the floor at the ladder's foot.
    """
    terrain, lowest, highest = room.terrain, hero.y - 2 * room.rise, hero.y + room.profile.knee
    for y, _ in room.lines_at(hero.x, hero.y):
        depths = (_REACH, terrain.grid.tile_height - _REACH)
        if lowest <= y <= highest and all(terrain.ladder_at(hero.x, y - d) for d in depths):
            return y
    return None


def _lane(hero: ModernHero, room: Clearance, middle: float, hatch: float) -> float | None:
    """The x nearest the ladder's middle at which the body fits through a hatch."""
    if all(_fits_below(room, x, hatch) for x in (floor(middle), ceil(middle))):
        return middle
    half = room.terrain.grid.tile_width / 2
    lanes = [
        x for x in range(int(middle - half), int(middle + half) + 1) if _fits_below(room, x, hatch)
    ]
    return min(
        lanes, key=lambda x: (abs(x - middle), abs(x - hero.x), -x * hero.facing), default=None
    )


def _fits_below(room: Clearance, x: int, hatch: float) -> bool:
    """Whether there is room at `x` for a body that is far enough down to be at its full width."""
    return room.gap_near(x, hatch - room.profile.knee - room.rise, within=0) is not None

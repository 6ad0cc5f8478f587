"""Ladders."""

from slopegame.movement.body import approach
from slopegame.movement.hero import ModernHero
from slopegame.movement.keys import Keys
from slopegame.movement.landing import settle
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance

_REACH = 0.01  # px; a foot that is exactly on a ladder's top is above it


def climb(hero: ModernHero, keys: Keys, side: int, tuning: Tuning, room: Clearance) -> None:
    """Take hold of a ladder, steer on it, or let go of it."""
    way = bool(keys.up) - bool(keys.down)
    middle = room.terrain.ladder_at(hero.x, hero.y + (-_REACH if way < 0 else _REACH))
    if hero.climbing and middle is None and not hero.grounded:
        hero.vy = min(hero.vy, 0.0)
        settle(hero, room, within=tuning.climb_speed)  # onto the top, which is one-way ground
    holding = hero.climbing and not hero.grounded
    hero.climbing = middle is not None and (holding or _takes_hold(hero, way, side, tuning))
    if middle is None or not hero.climbing:
        return

    if hero.grounded:
        hero.take_off()
    hero.drift, hero.dropping = (0.0, 0.0), way < 0
    hero.vy = way * tuning.climb_speed
    centring = approach(0.0, middle - hero.x - hero.carry, tuning.climb_speed) if way else 0.0
    hero.vx = side * tuning.climb_speed if side else centring


def _takes_hold(hero: ModernHero, way: int, side: int, tuning: Tuning) -> bool:
    if way > 0:
        return not (hero.jumping and hero.vy > 0)
    # From the top, and only when all but still: a slide passes over it.
    return way < 0 and hero.line is not None and not side and abs(hero.speed) < tuning.climb_speed

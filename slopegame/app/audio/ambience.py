"""Ambience: the wind and a slide's hiss, which follow the hero's speed and the surface."""

from functools import cache
from math import hypot, sqrt
from pathlib import Path

from slopegame.app.momentum import pace_of
from slopegame.bundled import RESOURCES
from slopegame.game.world import World

_WIND, _HISS = 0.65, 0.45  # gains at the top speed
_SHELTER = 0.6  # the share of the wind that is heard on the ground


def ambience_of(world: World) -> dict[Path, float]:
    """The loops that should be heard now, with their gains."""
    hero, pace = world.hero, pace_of(world)
    gains: dict[Path, float] = {}
    if pace:
        gains |= _blend("wind", pace, _WIND * pace * (_SHELTER if hero.grounded else 1))
    if hero.grounded and hero.sliding and (speed := hypot(hero.vx, hero.vy)):
        share = min(speed / max(world.tuning.max_slide, 1), 1)
        gains |= _blend(surface_of(world), pace, _HISS * share**0.7)
    return gains


def surface_of(world: World) -> str:
    """What the hero stands on, by the name of its hiss."""
    hero = world.hero
    on_line, half_width = hero.one_way_id is not None, int(world.tuning.width / 2)
    material = world.terrain.material_under(hero.x, hero.y, half_width, on_line)
    if material.slippery or material.grip < 0.5:
        return "ice"
    if material.destructible:
        return "soft"
    return "wood" if on_line else "ground"


def _blend(name: str, pace: float, gain: float) -> dict[Path, float]:
    """A noise's dull loop and its bright one, crossfaded so that the pace keeps the power."""
    return {_path(name, "slow"): gain * sqrt(1 - pace), _path(name, "fast"): gain * sqrt(pace)}


@cache
def _path(name: str, layer: str) -> Path:
    return RESOURCES / "sounds" / f"{name}-{layer}.flac"

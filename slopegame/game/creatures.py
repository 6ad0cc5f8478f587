"""Enemies, boulders and bombs. Each sets its intent, and the hero's own `move_char` moves it."""

from dataclasses import dataclass

from slopegame.game.level import Species
from slopegame.movement.body import Body, Physics, approach
from slopegame.movement.check_for_slopes import check_for_slopes
from slopegame.movement.move_char import move_char
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile
from slopegame.terrain.tiles import TILE

_SIZES = {
    Species.WALKER: (24, 18),
    Species.HOPPER: (24, 20),
    Species.FLIER: (24, 20),
    Species.BOULDER: (28, 28),
    Species.BOMB: (10, 10),
}  # px
_MAX_ANGLE = 50  # degrees

# Enemies' speeds are shares of `walker_speed` sideways, and of gravity upwards.
_HOP_EVERY, _HOP = 80, (1.6, 17)  # ticks; speeds
_PATROL, _BOB = 128, 32  # ticks for which a flier goes one way, and up or down
_FLIGHT = (1.0, 0.8)

# A boulder's numbers, as shares of gravity.
_PULL = 0.45  # downhill, times the sine
_CLIMB = 0.65  # uphill; more than it gained, so that it swings less each time
_ROLLING_FRICTION = 0.025
_AT_REST = 2.0  # the speed at which a hollow holds it
_FLYING = 6.0  # the speed at which it leaves a crest

_SETTLING = 0.95  # of a slow climb's speed each tick, or whole pixels would keep it rocking
_REBOUND = 0.3  # of its speed, off a wall


@dataclass(slots=True)
class Creature(Body):
    species: Species = Species.WALKER
    name: str = ""
    age: int = 0  # ticks awake
    spin: float = 0.0  # radians, anticlockwise
    spin_rate: float = 0.0


def physics_of(species: Species, terrain: Terrain, tuning: Tuning) -> Physics:
    width, height = (side * terrain.grid.tile_height / TILE for side in _SIZES[species])
    profile = Profile.of(width, height, _MAX_ANGLE, ball=species is Species.BOULDER)
    return Physics(Clearance(terrain, profile), tuning.gravity, tuning.max_fall)


def walk(walker: Creature, physics: Physics, tuning: Tuning) -> None:
    if walker.grounded:
        here = walker.footing if walker.version is physics.room.terrain.version else None
        brink = None if here is None else here.brink[walker.facing + 1]
        if brink is None:
            brink = _at_ledge(walker, physics.room)
            if here:
                here.brink[walker.facing + 1] = brink
        if brink or walker.blocked:
            walker.facing = -walker.facing
        walker.speed = walker.facing * tuning.walker_speed
    move_char(walker, physics)


def _at_ledge(walker: Creature, room: Clearance) -> bool:
    """Whether its middle is at the edge. Being cautious alone would let its whole box overhang."""
    half, side = room.profile.half_width, walker.facing
    lowest = walker.y - (half + 1) * room.rise
    gap = room.gap_near(walker.x + side * half, walker.y)
    if gap is None or gap[0] >= lowest:
        return False
    treads = room.treads(walker.x + side * (half - 1), walker.y, side)
    return all(abs(tread.there - walker.y) > walker.y - lowest for tread in treads)


def hop(hopper: Creature, physics: Physics, tuning: Tuning) -> None:
    """It hops out and back between two places, so a map can say where it will be."""
    if hopper.grounded and hopper.age % _HOP_EVERY == _HOP_EVERY // 2:
        hopper.take_off()
        hopper.note("jump")
        hopper.carry, hopper.vx = 0.0, hopper.facing * _HOP[0] * tuning.walker_speed
        hopper.vy = _HOP[1] * physics.gravity
    move_char(hopper, physics)
    if "land" in hopper.events:
        hopper.set_speed(0.0)
        if hopper.age > _HOP_EVERY // 2:  # and not just fallen from where it was put
            hopper.facing = -hopper.facing


def fly(flier: Creature, physics: Physics, tuning: Tuning) -> None:
    if flier.blocked or flier.age % _PATROL == 0:
        flier.facing = -flier.facing
    if flier.grounded:
        flier.take_off()
        flier.note("jump")
    flier.weight, flier.vx = 0.0, flier.facing * _FLIGHT[0] * tuning.walker_speed
    flier.vy = _FLIGHT[1] * physics.gravity * (-1 if (flier.age - 1) // _BOB % 2 else 1)
    move_char(flier, physics)


def roll(boulder: Creature, physics: Physics, tuning: Tuning) -> None:
    gravity = physics.gravity
    if boulder.grounded:
        sine = boulder.slope / boulder.length
        speed = boulder.speed - sine * gravity * (_CLIMB if boulder.speed * sine > 0 else _PULL)
        speed = approach(speed, 0.0, gravity * _ROLLING_FRICTION)
        if speed * sine > 0 and abs(speed) < gravity * _FLYING:
            speed *= _SETTLING
        boulder.speed = min(max(speed, -tuning.max_slide), tuning.max_slide)
        if abs(speed) < gravity * _AT_REST and _in_hollow(boulder, physics.room):
            boulder.speed = 0.0
    boulder.sliding, boulder.airy = True, abs(boulder.speed) > gravity * _FLYING
    before = boulder.speed if boulder.grounded else boulder.vx
    move_char(boulder, physics)

    if boulder.blocked * before > gravity * _AT_REST:
        if boulder.grounded:
            boulder.set_speed(-before * _REBOUND)
        else:
            boulder.vx = -before * _REBOUND
    if boulder.grounded:
        boulder.spin_rate = -boulder.speed / physics.room.profile.half_width
    boulder.spin += boulder.spin_rate


def _in_hollow(boulder: Creature, room: Clearance) -> bool:
    """Whether the ground rises on one side and doesn't fall on the other."""
    steps = [check_for_slopes(boulder, room, side) for side in (-1, 1)]
    if any(step and (step.footing is None or step.y < boulder.y) for step in steps):
        return False
    return any(step is None or step.y > boulder.y for step in steps)

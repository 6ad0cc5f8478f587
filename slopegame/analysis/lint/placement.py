"""Checks of what is placed on a map: the start, the goal, triggers, actors and platforms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from slopegame.errors import MapError
from slopegame.game.actors.system import ActorSystem
from slopegame.game.level import Level, MapWarning
from slopegame.game.triggers import GOAL, Trigger
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.loaders.builder import foot_of
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.terrain import Terrain

_MAX_FALL = 1800  # ticks, which is about 900 tiles
_MAX_PLATFORM_MOVES = 200_000  # every platform moves on every tick of the fall
_SAMPLES = 9  # places that are tried across a trigger, and up it
_MAX_OVERHANG = 1 / 2  # of a tile, by which a platform may leave the map


def missing_goal(level: Level) -> Iterator[MapWarning]:
    """A map that could have a goal, and has none."""
    if level.can_hold_goal and not any(trigger.kind is GOAL for trigger in level.triggers):
        yield MapWarning("no-goal", "the map has no goal, so it can't be finished")


def bad_start(level: Level, tuning: Tuning) -> Iterator[MapWarning]:
    """A start that is buried or deadly. The hero is let go there, with no key held."""
    level = replace(level, spawns=())  # an enemy is the player's to deal with
    try:
        last = _before_death(level, tuning)
    except MapError:
        yield MapWarning(
            "buried-start", "the start is buried: the hero has no room there", level.start
        )
        return
    if last is None:
        return
    harmless = tuple(trigger for trigger in level.triggers if not trigger.kind.hurts)
    if last != _before_death(replace(level, triggers=harmless), tuning):
        text = "the start is over a hazard: with no key held, the hero dies on it"
        yield MapWarning("start-over-hazard", text, level.start)
    elif last.y < tuning.max_fall:  # higher up, it was squeezed
        text = "the start is over a pit: with no key held, the hero falls out of the map"
        yield MapWarning("start-over-pit", text, level.start)


def _before_death(level: Level, tuning: Tuning) -> State | None:
    """The last state of a hero who holds no key, if it dies before it comes to rest."""
    world = World(level, tuning=tuning)
    half, height = world.controller.body_shape.half_width, world.controller.body_shape.height
    for _ in range(min(_MAX_FALL, _MAX_PLATFORM_MOVES // (len(level.platforms) + 1))):
        now = world.state
        touched = level.triggers_in(now.x - half, now.y, now.x + half, now.y + height)
        at_rest = now.grounded and not now.vx
        if world.won or (at_rest and not any(trigger.kind.hurts for trigger in touched)):
            break
        if "die" in world.step().events:
            return now
    return None


def buried_triggers(level: Level, clearance: Clearance) -> Iterator[MapWarning]:
    """Triggers that the hero can't touch. A hazard may be sunk on purpose, as lava is."""
    for trigger in level.triggers:
        if not trigger.kind.hurts and not _can_be_touched(trigger, clearance):
            name, place = trigger.kind.tiled_kind, foot_of(trigger[1:])
            yield MapWarning(f"buried-{name}", f"a {name} is buried in the ground", place)


def buried_actors(level: Level, tuning: Tuning) -> Iterator[MapWarning]:
    """Actors that the game leaves out, because they fit nowhere near their place."""
    actor_system = ActorSystem(level, Terrain(level.grid), tuning)
    for kind, x, y, _ in level.spawns:
        if actor_system.spawn_place(kind, x, y) is None:
            text = f"a {kind.name} is buried in the ground, and is left out"
            yield MapWarning("buried-creature", text, (x, y))


def _can_be_touched(trigger: Trigger, clearance: Clearance) -> bool:
    """Whether the hero fits anywhere that touches a trigger, or could blast a way to it."""
    grid, body_shape = clearance.terrain.grid, clearance.body_shape
    half, height = body_shape.half_width, body_shape.height
    x, y = (trigger.left + trigger.right) / 2, (trigger.bottom + trigger.top) / 2
    middle = grid.tile(*grid.cell_at(x, y))
    if middle.shape.empty or middle.material.destructible:
        return True
    xs = _across(trigger.left - half + 1, trigger.right + half - 1)
    ys = _across(trigger.bottom - height + 1, trigger.top - 1)
    return any(clearance.gap_near(round(x), y, 0) for x, y in product(xs, ys))


def _across(low: float, high: float) -> list[float]:
    return [low + (high - low) * n / (_SAMPLES - 1) for n in range(_SAMPLES)]


def stray_platforms(level: Level) -> Iterator[MapWarning]:
    """Platforms whose way leaves the map. Each warning is placed where the platform begins."""
    grid = level.grid
    for platform in level.platforms:
        home, far = platform.home, platform.kinematic(platform.ticks)
        width, height = home.shape.width, home.shape.height
        beyond = {
            "left side": -min(home.x, far.x),
            "right side": max(home.x, far.x) + width - grid.width,
            "bottom": -min(home.y, far.y) - height,  # its top is what is stood on
            "top": max(home.y, far.y) - grid.height,
        }
        side = max(beyond, key=beyond.__getitem__)
        if beyond[side] > _MAX_OVERHANG * grid.tile_height:
            text = f"a platform's way leaves the map, by {beyond[side]} px at its {side}"
            yield MapWarning("stray-platform", text, (home.x + width / 2, home.y + height))

"""A start that can't be played from, and a map that can't be finished."""

from collections.abc import Iterator
from dataclasses import replace

from slopegame.errors import MapError
from slopegame.game.level import Level, MapWarning
from slopegame.game.triggers import GOAL, SPIKES
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.movement.tuning import Tuning

_LONGEST_FALL = 1800  # ticks, which is about 900 tiles
_MOST_PLATFORM_MOVES = 200_000  # every platform moves on every tick of the fall


def missing_goal(level: Level) -> Iterator[MapWarning]:
    if not any(trigger.kind is GOAL for trigger in level.triggers):
        yield MapWarning("no-goal", "the map has no goal, so it can't be finished")


def bad_start(level: Level, tuning: Tuning) -> Iterator[MapWarning]:
    """The hero is let go at the start, so that slopes, springs and platforms all count."""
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
    harmless = tuple(trigger for trigger in level.triggers if trigger.kind is not SPIKES)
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
    for _ in range(min(_LONGEST_FALL, _MOST_PLATFORM_MOVES // (len(level.platforms) + 1))):
        now = world.state
        touched = level.triggers_in(now.x - half, now.y, now.x + half, now.y + height)
        at_rest = now.grounded and not now.vx
        if world.won or (at_rest and all(trigger.kind is not SPIKES for trigger in touched)):
            break
        if "die" in world.step().events:
            return now
    return None

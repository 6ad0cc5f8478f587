"""What happens when the hero touches something."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import ceil, floor, inf
from typing import Any

from slopegame.game.creatures import Creature
from slopegame.game.herd import Herd, remove
from slopegame.game.level import ENEMIES, Kind, Level, Species, Thing
from slopegame.game.situation import Situation
from slopegame.game.touch import Box, first_touch, swept_box
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller

_STOMP_BOUNCE = 0.85  # of a jump's speed
_KICK = 1.2  # of the hero's speed
_GOAL_REACH = 6  # tiles


class Rules:
    def __init__(self, level: Level, herd: Herd, controller: Controller[Any]):
        self._level, self._herd, self._controller = level, herd, controller
        self._half_width = controller.profile.half_width
        # Enough to tell at a glance, on most ticks, that no thing is near.
        things = sorted(level.things, key=lambda thing: thing.left)
        self._goal_reach = _GOAL_REACH * level.grid.tile_height
        self._lefts = [thing.left for thing in things]
        self._rights = list(accumulate((thing.right for thing in things), max, initial=-inf))

    def meet(self, now: Situation) -> bool:
        """Deal with all that is on the hero's path, in the order met. False if the hero dies."""
        hero, takeoff_y = now.hero, now.takeoff_y
        if hero.grounded or hero.climbing:
            now.takeoff_y = hero.y
        reach = self._half_width + len(hero.path) + abs(hero.x - hero.path[0][0])
        things_near = self._rights[bisect(self._lefts, hero.x + reach)] > hero.x - reach
        if not (things_near or now.creatures):
            return True
        profile, reach = self._controller.profile, reach + self._herd.reach
        left, right = floor(hero.x - reach), ceil(hero.x + reach)  # ints compare quicker with ints
        near: list[tuple[Thing | Creature, Box]] = [
            (creature, swept_box(creature, self._herd.room(creature).profile))
            for creature in now.creatures
            if left < creature.x < right
        ]
        if things_near:
            swept = swept_box(hero, profile)
            near += [(thing, thing[1:]) for thing in self._level.things_in(*swept)]
        met = [
            (leg, what)
            for what, box in near
            if (leg := first_touch(hero, profile, box)) is not None
        ]
        if things_near and self._controller.terrain.physics.goals_reach_up and not now.won:
            met += self._goals_passed(hero, takeoff_y)

        # All that is met on the fatal leg still counts, whichever of them is listed first.
        alive, until = True, len(hero.path)
        for leg, what in sorted(met, key=lambda each: (each[0], not isinstance(each[1], Thing))):
            if leg > until:
                break
            if isinstance(what, Thing):
                safe = _meet_thing(now, what, self._controller)
            else:
                safe = _meet_creature(now, what, self._herd, self._controller)
            if not safe and self._controller.tuning.damage:
                alive, until = False, leg
        return alive

    def _goals_passed(self, hero: Body, takeoff_y: float) -> Iterator[tuple[int, Thing]]:
        """The goals that the hero has passed above, each with the leg of its path.

        A goal reaches up six tiles, or for a flight that began no higher than that, to the sky.
        It never reaches through a roof or a floor.
        """
        terrain, chest = self._controller.terrain, self._controller.profile.height / 2
        left, bottom, right, top = swept_box(hero, self._controller.profile)
        lowest = min(bottom, takeoff_y) - self._goal_reach
        for goal in self._level.things_in(left, lowest, right, min(top, terrain.grid.height)):
            if goal.kind is not Kind.GOAL:
                continue
            for leg, ((x0, _), (x1, y)) in enumerate(pairwise([*hero.path, (hero.x, hero.y)])):
                first = max(int(min(x0, x1)), floor(goal.left) + 1)
                last = min(int(max(x0, x1)), max(ceil(goal.right) - 1, floor(goal.left) + 1))
                within = (
                    goal.top <= y + chest and min(y, takeoff_y) < goal.bottom + self._goal_reach
                )
                if within and any(
                    terrain.is_open(x, goal.top, y + chest) for x in range(first, last + 1)
                ):
                    yield leg, goal
                    break


def _meet_thing(now: Situation, thing: Thing, controller: Controller[Any]) -> bool:
    if thing.kind is Kind.GOAL and not now.won:
        now.won = True
        now.hero.note("goal")
    elif thing.kind in (Kind.COIN, Kind.GEM) and thing not in now.taken:
        now.taken |= {thing}
        now.hero.note(thing.kind.value)
    elif thing.kind is Kind.CHECKPOINT and thing != now.checkpoint:
        now.checkpoint = thing
        now.hero.note("checkpoint")
    elif thing.kind is Kind.SPRING and now.hero.vy < controller.tuning.spring_speed / 2:
        controller.bounce(now.hero, controller.tuning.spring_speed)
        now.hero.note("spring")
    return thing.kind is not Kind.SPIKES


def _meet_creature(
    now: Situation, creature: Creature, herd: Herd, controller: Controller[Any]
) -> bool:
    hero, tuning = now.hero, controller.tuning
    away = creature.x - hero.x
    if creature.species is Species.BOULDER:
        gaining = creature.vx * away < 0 and (creature.vx - hero.whole_vx) * away < 0
        coming = gaining or (creature.vy < 0 and creature.y > hero.y)
        if coming and herd.is_crushing(creature):
            return False
        if creature.grounded and hero.vx * away > 0 and abs(creature.vx) < abs(hero.vx):
            creature.set_speed(hero.vx * _KICK)
    elif creature.species in ENEMIES:
        y = hero.path[0][1]
        from_above = y > hero.y and y > creature.y + herd.room(creature).profile.height / 2
        stomp = from_above and (not hero.grounded or "land" in hero.events)
        if not stomp and not (hero.sliding and abs(hero.speed or hero.vx) > tuning.launch_speed):
            return False
        if stomp:
            controller.bounce(hero, tuning.jump_speed * _STOMP_BOUNCE)
        hero.note("stomp")
        remove(now, [creature])
    return True

"""The hero against triggers, actors and tiles that hurt: what it met, and in what order."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from math import ceil, floor, inf
from typing import Any

from slopegame.game.actors.actor import Actor, Outcome
from slopegame.game.actors.system import ActorSystem
from slopegame.game.level import Level
from slopegame.game.overlap import first_touch, overlaps, swept_box
from slopegame.game.triggers import GOAL, REACH_UP, Trigger
from slopegame.game.world_state import WorldState
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller
from slopegame.movement.landing import floor_under
from slopegame.terrain.shapes import Box
from slopegame.terrain.touching import is_hurt_at, is_hurt_by_standing, materials_near

# The leg of the hero's path on which it was met, and what. None stands for a tile that hurts.
Touch = tuple[int, Trigger | Actor | None]


class Collisions:
    """Finds what the hero's path met, and lets each of those act."""

    def __init__(self, level: Level, actor_system: ActorSystem, controller: Controller[Any]):
        self._level, self._actor_system, self._controller = level, actor_system, controller
        self._body_shape, self._terrain = controller.body_shape, controller.terrain
        self._triggers = _Ranges(level.triggers)
        self._tiles_hurt = level.grid.hurts
        self._has_fixtures = bool(level.triggers) or self._tiles_hurt
        goals = (trigger for trigger in level.triggers if trigger.kind is GOAL)
        self._tall_goals = _Ranges(goals if self._terrain.physics.goals_reach_up else ())

    def resolve(self, state: WorldState) -> bool:
        """Deal with all that is on the hero's path, in the order met. False if the hero dies."""
        hero, takeoff_y = state.hero, state.takeoff_y
        if hero.grounded or hero.climbing:
            state.takeoff_y = hero.y
        if not (self._has_fixtures or state.actors):
            return True
        swept = swept_box(hero, self._body_shape)
        touches = self._actors_touched(state, swept) if state.actors else []
        if self._triggers.any_between(swept[0], swept[2]):
            touches += self._triggers_touched(state, swept)
            if not state.won and self._tall_goals.any_between(swept[0], swept[2]):
                touches += self._goals_passed(hero, swept, takeoff_y)
        if self._tiles_hurt and self._is_near_harm(swept):
            touches += self._tiles_touched(hero)
        if not touches:
            return True

        # All that is met on the fatal leg still counts, whichever of them is listed first.
        alive, until = True, len(hero.path)
        for leg, what in sorted(touches, key=lambda touch: _order(touch, hero)):
            if leg > until:
                break
            if self._act(what, state) and self._controller.tuning.damage:
                alive, until = False, leg
        return alive

    def _act(self, what: Trigger | Actor | None, state: WorldState) -> bool:
        """Let a trigger or an actor that was touched act. Returns whether it hurts the hero."""
        if what is None:
            return True
        if isinstance(what, Trigger):
            if what.kind.on_touch:
                what.kind.on_touch(what, state, self._controller)
            return what.kind.hurts
        if what.kind.on_touch is None:
            return False
        context = self._actor_system.contexts[what.kind]
        outcome = what.kind.on_touch(what, context, state.hero, self._controller)
        if outcome is Outcome.ACTOR_BEATEN:
            state.remove([what])
        return outcome is Outcome.HERO_HURT

    def _actors_touched(self, state: WorldState, swept: Box) -> list[Touch]:
        system, hero = self._actor_system, state.hero
        touches: list[Touch] = []
        reach = self._body_shape.half_width + len(hero.path) + abs(hero.x - hero.path[0][0])
        left, right = floor(hero.x - reach - system.reach), ceil(hero.x + reach + system.reach)
        for actor in state.actors:
            if left < actor.x < right:
                box = swept_box(actor, system.clearance(actor).body_shape)
                leg = first_touch(hero, self._body_shape, box) if overlaps(swept, box) else None
                if leg is not None:
                    touches.append((leg, actor))
        return touches

    def _triggers_touched(self, state: WorldState, swept: Box) -> list[Touch]:
        return [
            (leg, trigger)
            for trigger in self._level.triggers_in(*swept)
            if trigger not in state.taken
            and (leg := first_touch(state.hero, self._body_shape, trigger[1:])) is not None
        ]

    def _is_near_harm(self, swept: Box) -> bool:
        """Whether a tile that hurts is on the hero's path, or under it. It is the broad phase."""
        left, bottom, right, top = swept
        under = bottom - self._body_shape.bevel_height
        near = materials_near(self._terrain, (left - 1, under - 1, right + 1, top + 1))
        return any(each.hurts for each in near)

    def _tiles_touched(self, hero: Body) -> list[Touch]:
        """The first touch of a tile that hurts, if there is one."""
        clearance, places = self._controller.clearance, [*hero.path, (hero.x, hero.y)]
        for index, (x, y) in enumerate(places):
            if is_hurt_at(clearance, int(x), y):
                return [(max(index - 1, 0), None)]
        return [(len(hero.path), None)] if hero.grounded and self._stands_on_harm(hero) else []

    def _stands_on_harm(self, hero: Body) -> bool:
        """Whether the ground underfoot hurts. A plain box stands on a corner, above a slope."""
        clearance, y, one_way_id = self._controller.clearance, hero.y, hero.one_way_id
        if self._controller.box():
            below = floor_under(hero, clearance)
            if y - below[0] <= self._body_shape.bevel_height:
                y, one_way_id = below
        return is_hurt_by_standing(clearance, hero.x, y, one_way_id)

    def _goals_passed(self, hero: Body, swept: Box, takeoff_y: float) -> Iterator[Touch]:
        """The goals that the hero has passed above.

        A goal reaches up six tiles, or for a flight that began no higher than that, to the sky.
        It never reaches through a roof or a floor.
        """
        terrain, chest = self._terrain, self._body_shape.height / 2
        left, bottom, right, top = swept
        reach = REACH_UP * terrain.grid.tile_height
        below = left, min(bottom, takeoff_y) - reach, right, min(top, terrain.grid.height)
        for goal in self._level.triggers_in(*below):
            if goal.kind is not GOAL:
                continue
            first = floor(goal.left) + 1
            last = max(ceil(goal.right) - 1, first)
            for leg, ((x0, _), (x1, y)) in enumerate(pairwise([*hero.path, (hero.x, hero.y)])):
                xs = range(max(int(min(x0, x1)), first), min(int(max(x0, x1)), last) + 1)
                within = goal.top <= y + chest and min(y, takeoff_y) < goal.bottom + reach
                if within and any(terrain.is_open(x, goal.top, y + chest) for x in xs):
                    yield leg, goal
                    break


def _order(touch: Touch, hero: Body) -> tuple[int, bool, int]:
    """On one leg, triggers act before actors. Of opposite boosters, the hero's way acts last."""
    leg, what = touch
    way = what.kind.facing * hero.facing if isinstance(what, Trigger) else 0
    return leg, isinstance(what, Actor), way


class _Ranges:
    """The ranges of x that some triggers cover. It is the broad phase of their collisions."""

    def __init__(self, triggers: Iterable[Trigger]):
        ranges = sorted((trigger.left, trigger.right) for trigger in triggers)
        self._lefts = [left for left, _ in ranges]
        self._rights = list(accumulate((right for _, right in ranges), max, initial=-inf))

    def any_between(self, left: float, right: float) -> bool:
        return self._rights[bisect(self._lefts, right)] > left

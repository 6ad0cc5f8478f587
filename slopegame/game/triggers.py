"""Triggers: what stays in its place, and acts when the hero touches it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from slopegame.game.overlap import overlaps
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller
from slopegame.terrain.shapes import Box
from slopegame.terrain.tiles import TILE

REACH_UP = 6  # tiles that a checkpoint and a goal count for, so that they are not jumped over


@dataclass(frozen=True, eq=False)
class TriggerType:
    """The definition of one kind of trigger. The map readers and the game read it."""

    name: str
    symbol: str  # its character in a text map
    box: Box  # the part of a text map's cell that counts
    on_touch: Callable[["Trigger", "TriggerState", Controller[Any]], None] | None = None
    hurts: bool = False
    tiled_name: str = ""  # its `kind` in Tiled, where that is not its name
    colour: tuple[int, int, int] = (232, 236, 245)  # in plots
    facing: int = 0  # the side that it points to, if it has a twin that points to the other

    @property
    def tiled_kind(self) -> str:
        return self.tiled_name or self.name

    def turned(self, side: int) -> "TriggerType":
        """The one of it and its twin that points to a side."""
        twins = (each for each in TRIGGER_TYPES.values() if each.tiled_kind == self.tiled_kind)
        return next((each for each in twins if each.facing == side), self)

    def __reduce__(self) -> str:
        """A copy or a pickle refers to the constant below, so that `is` still holds."""
        return self.name.upper()


class Trigger(NamedTuple):
    """One trigger of a level, and its box."""

    kind: TriggerType
    left: float
    bottom: float
    right: float
    top: float


@dataclass(slots=True)
class TriggerState:
    """The part of a world's state that triggers change."""

    hero: Body
    won: bool = False
    taken: frozenset[Trigger] = frozenset()  # coins and gems
    checkpoint: Trigger | None = None  # the last one touched
    entrances: frozenset[Trigger] = frozenset()  # the doors that the hero started at


def _win(goal: Trigger, state: TriggerState, controller: Controller[Any]) -> None:
    if not state.won and goal not in state.entrances:
        state.won = True
        state.hero.emit("goal")


def _take(prize: Trigger, state: TriggerState, controller: Controller[Any]) -> None:
    if prize not in state.taken:
        state.taken |= {prize}
        state.hero.emit(prize.kind.name)


def _save(checkpoint: Trigger, state: TriggerState, controller: Controller[Any]) -> None:
    if checkpoint != state.checkpoint:
        state.checkpoint = checkpoint
        state.hero.emit("checkpoint")


def _bounce(spring: Trigger, state: TriggerState, controller: Controller[Any]) -> None:
    speed = controller.tuning.spring_speed
    if state.hero.vy < speed / 2:
        controller.bounce(state.hero, speed)
        state.hero.emit("spring")


def _boost(booster: Trigger, state: TriggerState, controller: Controller[Any]) -> None:
    if not controller.takes_boosts:
        return
    hero, speed, shape = state.hero, controller.tuning.boost_speed, controller.body_shape
    gain, (x, y) = hero.boost(booster.kind.facing, speed), hero.path[0]
    before = x - shape.half_width, y, x + shape.half_width, y + shape.height
    # It pushes on every tick of a touch, but is reported once.
    if not overlaps(before, booster[1:]) or (gain > speed / 2 and not hero.wall_side):
        hero.emit("boost")


GOAL = TriggerType("goal", "G", (0, 0, 32, 32), _win, colour=(90, 230, 120))
COIN = TriggerType("coin", "o", (6, 6, 26, 26), _take, colour=(200, 170, 60))
# Spikes count for less than their picture, which is kinder.
SPIKES = TriggerType(
    "spikes", "^", (6, 0, 26, 12), hurts=True, tiled_name="hazard", colour=(230, 80, 80)
)
SPRING = TriggerType("spring", "S", (4, 0, 28, 14), _bounce)
CHECKPOINT = TriggerType("checkpoint", "C", (0, 0, 32, REACH_UP * TILE), _save)
GEM = TriggerType("gem", "*", (4, 4, 28, 28), _take)
BOOSTER = TriggerType("booster", ">", (4, 0, 28, 28), _boost, colour=(255, 150, 40), facing=1)
LEFT_BOOSTER = replace(BOOSTER, name="left_booster", symbol="<", tiled_name="booster", facing=-1)

TRIGGER_TYPES: dict[str, TriggerType] = {
    kind.name: kind for kind in (GOAL, COIN, SPIKES, SPRING, CHECKPOINT, GEM, BOOSTER, LEFT_BOOSTER)
}

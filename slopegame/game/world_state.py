"""All that changes in a world, and the part of it that a tick reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import atan, atan2, copysign, degrees
from typing import NamedTuple

from slopegame.game.actors.actor import Actor
from slopegame.game.chases import Pursuit
from slopegame.game.triggers import GEM, TriggerState
from slopegame.movement.body import Body
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.terrain.craters import Crater
from slopegame.terrain.tracks import Stop

Rules = tuple[str, Tuning]  # a controller's name, and its tuning


@dataclass(slots=True)
class CharacterState:
    """All that a world keeps of one `Character`."""

    rules: Rules
    body: Body
    tick: int
    keys: Keys = field(default_factory=Keys)  # of its last step


@dataclass(slots=True)
class WorldState(TriggerState):
    """All that changes in a world, apart from its terrain."""

    actors: list[Actor] = field(default_factory=list)
    pursuits: tuple[Pursuit, ...] = ()  # one for each of the level's chases
    tick: int = 0
    keys: Keys = field(default_factory=Keys)  # of the last tick
    takeoff_y: float = 0.0  # where the hero last stood, climbed or appeared
    next_bomb: int = 0  # the first tick on which one may be thrown
    blasts: tuple[Crater, ...] = ()  # of the last tick
    characters: Mapping[object, CharacterState] = field(default_factory=dict)
    outside_change: str = ""  # what a program has done that no keys could, and so no replay can

    @property
    def has_gem(self) -> bool:
        return any(trigger.kind is GEM for trigger in self.taken)

    def copy(self) -> "WorldState":
        copy = replace(self, hero=self.hero.copy(), actors=[each.copy() for each in self.actors])
        if self.characters:
            copy.characters = {
                k: replace(c, body=c.body.copy()) for k, c in self.characters.items()
            }
        return copy

    def remove(self, gone: list[Actor] | list[Body]) -> None:
        """Take some actors out of play."""
        if gone:
            self.actors = [actor for actor in self.actors if all(actor is not g for g in gone)]


class State(NamedTuple):
    """The hero after a tick. All but `wall` are the fields of a line of the trace."""

    tick: int
    x: int  # of the point between the feet
    y: float
    vx: float
    vy: float
    grounded: bool  # standing on ground that holds
    angle: float  # of that ground in degrees, positive where it rises to the right; 0 in the air
    events: tuple[str, ...]
    wall: int = 0  # -1 or 1 while it pushes on a wall at that side


class Ground(NamedTuple):
    """A surface at one x."""

    y: float
    angle: float  # in degrees, positive where it rises to the right


def state_of(hero: Body, tick: int) -> State:
    across, up = hero.platform_velocity  # adding its zeros also turns -0 into 0
    vx, vy = hero.vx + across, hero.vy + up
    angle = _track_angle(hero.grip.stop, hero.ground_speed) if hero.grip else angle_of(hero.slope)
    # Every tick makes one, and this takes half the time of State(...).
    return tuple.__new__(
        State, (tick, hero.x, hero.y, vx, vy, hero.grounded, angle, (*hero.events,), hero.wall_side)
    )


def _track_angle(stop: Stop, speed: float) -> float:
    """A track's angle in degrees. A level ceiling is 180 or -180, by the way that it is ridden."""
    angle = round(degrees(atan2(stop.along_y, stop.along_x)), 6) + 0.0
    return copysign(180.0, speed) if abs(angle) == 180 else angle


@lru_cache(maxsize=1024)
def angle_of(slope: float) -> float:
    """A slope in degrees. It is rounded, since atan's last bits differ between platforms."""
    return round(degrees(atan(slope)), 6) + 0.0

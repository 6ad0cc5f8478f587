"""An actor, and the definition of a kind of actor."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pkgutil import resolve_name
from typing import Any, NamedTuple

from slopegame.movement.body import Body, MoveParams
from slopegame.movement.controller import Controller
from slopegame.movement.tuning import Tuning
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import TILE
from slopegame.terrain.tracks import Rails

_MAX_ANGLE = 50  # degrees


class Outcome(Enum):
    """What comes of the hero's touching an actor."""

    NOTHING = auto()
    HERO_HURT = auto()
    ACTOR_BEATEN = auto()


class ActorContext(NamedTuple):
    """What the actors of one kind know of their world."""

    params: MoveParams
    tuning: Tuning
    scale: float  # the level's unit over 32 px


@dataclass(frozen=True, eq=False)
class ActorType:
    """The definition of one kind of actor. The map readers and the game read it.

    It must be a constant, named as it is in capitals, in the module that has its `move`.
    """

    name: str  # also its `kind` in Tiled
    size: tuple[float, float]  # px, on 32 px tiles
    move: Callable[["Actor", ActorContext], None]  # one tick
    # Its characters in a text map, each with the way that it sets off. The first is the default.
    symbols: Mapping[str, int] = field(default_factory=dict)
    on_touch: Callable[["Actor", ActorContext, Body, Controller[Any]], Outcome] | None = None
    watch: Callable[["Actor", ActorContext, Body], None] | None = None  # the hero, before a move
    on_blast: Callable[["Actor", ActorContext, float], None] | None = None  # given its x offset
    crushes: Callable[["Actor", ActorContext], bool] | None = None  # it beats enemies while true
    is_enemy: bool = False  # it is beaten by a blast and by what crushes
    is_round: bool = False  # it is a ball, and so it rides tracks too
    stops_at_ledges: bool = False
    fuse: int | None = None  # it explodes on meeting anything, or after so many ticks

    def context(self, terrain: Terrain, tuning: Tuning, unit: float) -> ActorContext:
        """`unit` is the level's, which is usually the height of a tile."""
        width, height = (side * unit / TILE for side in self.size)
        clearance = Clearance(terrain, BodyShape.of(width, height, _MAX_ANGLE, self.is_round))
        rides = self.is_round and terrain.tracks
        rails = Rails(terrain.tracks, clearance.body_shape) if rides else None
        params = MoveParams(
            clearance, tuning.gravity, tuning.max_fall, 0, rails, tuning.launch_speed
        )
        return ActorContext(params, tuning, unit / TILE)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle refers to the constant, so that `is` still holds."""
        return resolve_name, (f"{self.move.__module__}:{self.name.upper()}",)


@dataclass(slots=True)
class Actor(Body):
    """A body other than the hero."""

    kind: ActorType = None  # type: ignore[assignment]  # always given; the fields before have defaults
    name: str = ""
    age: int = 0  # ticks awake
    is_roused: bool = False  # a mood that its kind gives a meaning to
    spin: float = 0.0  # radians, anticlockwise
    spin_rate: float = 0.0

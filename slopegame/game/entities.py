"""What is in play, as a program sees it."""

from collections.abc import Iterator
from typing import NamedTuple

from slopegame.game.actors.system import ActorSystem
from slopegame.game.level import Level
from slopegame.game.world_state import WorldState


class Entity(NamedTuple):
    """A trigger, an actor, a moving platform, or all that a chase has covered."""

    kind: str  # as Tiled's property `kind` has it
    x: float  # of its bottom centre
    y: float
    width: float
    height: float


def entities_in(level: Level, state: WorldState, actor_system: ActorSystem) -> Iterator[Entity]:
    for trigger in level.triggers:
        if trigger not in state.taken:
            kind, left, bottom, right, top = trigger
            yield Entity(kind.tiled_kind, (left + right) / 2, bottom, right - left, top - bottom)
    for actor in state.actors:
        body = actor_system.clearance(actor).body_shape
        yield Entity(actor.kind.name, actor.x, actor.y, 2 * body.half_width, body.height)
    for platform in level.platforms:
        shape, x, y = platform.kinematic(state.tick)
        yield Entity("mover", x + shape.width / 2, y, shape.width, shape.height)
    for chase, pursuit in zip(level.chases, state.pursuits, strict=True):
        left, bottom, right, top = chase.covered(pursuit)
        yield Entity("chase", (left + right) / 2, bottom, right - left, top - bottom)

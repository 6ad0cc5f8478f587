"""Painting a level's figures as it opens. A first picture can take longer than a whole frame."""

from itertools import product

from slopegame.app.render.actors import ACTOR_PICTURES
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.hero import POSES, pose_picture
from slopegame.app.render.triggers import TRIGGER_PICTURES, ShownTrigger
from slopegame.game.actors.actor import Actor
from slopegame.game.actors.bomb import BOMB
from slopegame.game.world import World

_MOMENTS = 12  # of a second, at which an animation is sampled


def warm_up(world: World) -> None:
    """Put one of each figure in a batch that is never drawn, which paints and uploads it."""
    sprites, level = SpriteBatch(), world.level
    for trigger in {each.kind: each for each in level.triggers}.values():
        for moment in range(_MOMENTS):
            shown = ShownTrigger(trigger, 0, 0, 1, 1, world, moment / _MOMENTS)
            TRIGGER_PICTURES[trigger.kind](sprites, shown)
    for kind in {BOMB, *(spawn.kind for spawn in level.spawns)}:
        for grounded, sliding in product((False, True), repeat=2):
            actor = Actor(0, 0, grounded=grounded, sliding=sliding, kind=kind, name=kind.name)
            ACTOR_PICTURES[kind](sprites, actor, 0, 0, 1)
    for pose in POSES:
        pose_picture(pose)
    sprites.clear()

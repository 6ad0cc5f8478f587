"""Work that is done as a level opens, since a first picture or a rail can outlast a whole frame."""

from itertools import product
from math import inf

from slopegame.app.render.actors import ACTOR_PICTURES
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.hero import POSES, pose_picture
from slopegame.app.render.triggers import TRIGGER_PICTURES, ShownTrigger
from slopegame.game.actors.actor import Actor
from slopegame.game.actors.bomb import BOMB
from slopegame.game.world import World

_MOMENTS = 12  # of a second, at which an animation is sampled
_ROLL = 10  # tiles


def warm_up(world: World) -> None:
    """Make what a world would otherwise make when it is first wanted."""
    _paint_figures(world)
    _lay_rails(world)


def _lay_rails(world: World) -> None:
    """Make the hero's rail on every track, and each round actor's on the tracks near it."""
    if rails := world.controller.move_params.rails:
        rails.near(0, 0, inf)
    for actor in world.current.actors:
        if rails := world.actor_system.contexts[actor.kind].params.rails:
            rails.near(actor.x, actor.y, _ROLL * world.level.tile_height)


def _paint_figures(world: World) -> None:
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

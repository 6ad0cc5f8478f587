"""The picture of each type of actor. CONTRIBUTING.md says how to add an enemy.

A picture is a function that adds an actor's sprites to a batch. It is given the actor's foot, `x`
and `y`, and the `width` of its body, all in screen pixels.
"""

from collections.abc import Callable, Iterable
from math import atan, cos, degrees, sin

from slopegame.app.render.art import enemies
from slopegame.app.render.art.enemies import enemy
from slopegame.app.render.art.objects import bomb, boulder
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.tick_loop import Interpolator
from slopegame.game.actors.actor import Actor, ActorType
from slopegame.game.actors.bomb import BOMB
from slopegame.game.actors.boulder import BOULDER
from slopegame.game.actors.cog import COG
from slopegame.game.actors.enemies import FLIER, HOPPER, WALKER
from slopegame.game.actors.slope_enemies import CONKER, HEDGEHOG, PENGUIN, SHARK
from slopegame.game.actors.system import ActorSystem
from slopegame.terrain.shapes import Point


def _walker(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    """A slime, which wobbles and lies flat on the slope."""
    lean, wobble = atan(actor.slope), 0.06 * sin(actor.age / 4)
    size = (1.45 * width * (1 + wobble), 1.5 * width * (1 - wobble))
    centre = (x - sin(lean) * size[1] / 2, y + cos(lean) * size[1] / 2)
    sprites.put(texture("enemies/slimePurple", actor.facing > 0), centre, size, degrees(lean))


def _hopper(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    frog = texture("enemies/frog" if actor.grounded else "enemies/frog_move", actor.facing > 0)
    sprites.put(frog, (x, y + 0.95 * width), (1.9 * width, 1.9 * width))


def _flier(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    size = (1.6 * width, 1.6 * width * (1 + 0.05 * sin(actor.age)))
    sprites.put(texture("enemies/bee", actor.facing > 0), (x, y + 0.45 * width), size)


def _boulder(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    sprites.put(boulder(), (x, y + width / 2), (width, width), degrees(actor.spin))


def _cog(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    """Its teeth reach past its body, and bite into the ground."""
    size = (1.4 * width, 1.4 * width)
    sprites.put(enemy(enemies.cog), (x, y + width / 2), size, degrees(actor.spin))


def _hedgehog(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    if actor.sliding:
        size = (1.4 * width, 1.4 * width)
        sprites.put(enemy(enemies.curled_hedgehog), (x, y + width / 2), size, degrees(actor.spin))
    else:
        waddle = 0.07 * sin(actor.age / 3)
        _put_leaning(sprites, enemies.hedgehog, actor, (x, y), 1.7 * width, 0.32, waddle)


def _conker(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    size = (1.55 * width, 1.55 * width)
    sprites.put(enemy(enemies.conker), (x, y + width / 2), size, degrees(actor.spin))


def _shark(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    if actor.grounded:
        _put_leaning(
            sprites, enemies.fin, actor, (x, y), 1.5 * width, 0.36, sin(actor.age / 3) / 16
        )
    else:
        _put_leaning(sprites, enemies.shark, actor, (x, y), 2.1 * width, 0.2)


def _penguin(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    if actor.sliding:
        _put_leaning(sprites, enemies.sliding_penguin, actor, (x, y), 1.6 * width, 0.3)
    else:
        rocking = 0.1 * sin(actor.age / 8) - atan(actor.slope)  # it stands upright
        _put_leaning(sprites, enemies.penguin, actor, (x, y), 1.3 * width, 0.46, rocking)


def _put_leaning(
    sprites: SpriteBatch,
    paint: Callable[[Sketch], None],
    actor: Actor,
    foot: Point,
    size: float,
    lift: float,
    sway: float = 0,
) -> None:
    """Add a picture along an actor's slope or flight. Its middle is `lift` sizes from the foot."""
    flight = actor.vy / actor.vx if abs(actor.vx) > 1 else 0
    lean = atan(actor.slope if actor.grounded else flight) + sway
    centre = foot[0] - sin(lean) * lift * size, foot[1] + cos(lean) * lift * size
    sprites.put(enemy(paint, actor.facing > 0), centre, (size, size), degrees(lean))


def _bomb(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    turn = -12 * actor.age * actor.facing
    sprites.put(bomb(), (x, y + width / 2), (1.7 * width, 1.7 * width), turn)


ACTOR_PICTURES: dict[ActorType, Callable[[SpriteBatch, Actor, float, float, float], None]] = {
    WALKER: _walker,
    HOPPER: _hopper,
    FLIER: _flier,
    BOULDER: _boulder,
    COG: _cog,
    HEDGEHOG: _hedgehog,
    CONKER: _conker,
    SHARK: _shark,
    PENGUIN: _penguin,
    BOMB: _bomb,
}


def put_actors(
    sprites: SpriteBatch,
    camera: Camera,
    actor_system: ActorSystem,
    actors: Iterable[Actor],
    interpolator: Interpolator,
) -> None:
    """Add the actors that are in view."""
    left, bottom, right, top = camera.bounds(4 * actor_system.reach)
    for actor in actors:
        if left < actor.x < right and bottom < actor.y < top:
            x, y = camera.to_screen(*interpolator.place(actor.name, actor))
            width = 2 * actor_system.clearance(actor).body_shape.half_width * camera.zoom
            ACTOR_PICTURES[actor.kind](sprites, actor, x, y, width)

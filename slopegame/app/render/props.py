"""The pictures of platforms, things and creatures."""

from collections.abc import Iterable
from math import atan, cos, degrees, sin

import arcade

from slopegame.app.render.art.ground import paint_platform
from slopegame.app.render.art.objects import bomb, boulder, darker, signpost, spring
from slopegame.app.render.art.textures import cached, texture, texture_of
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.tick_loop import Interpolator
from slopegame.game.actors.actor import Actor
from slopegame.game.actors.boulder import BOULDER
from slopegame.game.actors.enemies import FLIER, HOPPER, WALKER
from slopegame.game.actors.system import ActorSystem
from slopegame.game.triggers import CHECKPOINT, COIN, GEM, GOAL, SPRING, Trigger
from slopegame.game.world import World
from slopegame.terrain.shapes import Point, Shape


def put_props(
    sprites: SpriteBatch, camera: Camera, world: World, interpolator: Interpolator, seconds: float
) -> None:
    tile = world.level.grid.tile_height
    seen = camera.bounds(2 * tile)
    art = world.level.artwork
    for number, kinematic in enumerate(world.terrain.kinematics):
        if kinematic.touches(*seen) and not (art and number in art.platforms):
            shape, (x, y) = kinematic.shape, platform_place(world, interpolator, number)
            centre = camera.to_screen(x + shape.width / 2, y + shape.height / 2)
            size = (shape.width * camera.zoom, shape.height * camera.zoom)
            sprites.put(_slab(shape, tile, camera.zoom), centre, size)
    for trigger in world.level.triggers_in(*seen):
        if trigger not in world.current.taken and not (art and trigger in art.triggers):
            _put_trigger(sprites, camera, trigger, world, seconds)
    for x, y, _ in world.level.signs:
        if seen[0] < x < seen[2] and seen[1] < y < seen[3]:
            side = 0.9 * tile * camera.zoom
            sprites.put(signpost(), camera.to_screen(x, y + 0.45 * tile), (side, side))


def put_actors(
    sprites: SpriteBatch,
    camera: Camera,
    actor_system: ActorSystem,
    actors: Iterable[Actor],
    interpolator: Interpolator,
) -> None:
    seen = camera.bounds(4 * actor_system.reach)
    for actor in actors:
        if seen[0] < actor.x < seen[2] and seen[1] < actor.y < seen[3]:
            foot = camera.to_screen(*interpolator.place(actor.name, actor))
            width = 2 * actor_system.clearance(actor).body_shape.half_width * camera.zoom
            _put_actor(sprites, actor, *foot, width)


def platform_place(world: World, interpolator: Interpolator, number: int) -> Point:
    """Where a platform's bottom-left corner is drawn."""
    before = world.level.platforms[number].kinematic(max(world.tick - 1, 0))
    now = world.terrain.kinematics[number]
    return interpolator.between((before.x, before.y), (now.x, now.y))


def _put_trigger(
    sprites: SpriteBatch, camera: Camera, trigger: Trigger, world: World, seconds: float
) -> None:
    tile = world.level.grid.tile_height * camera.zoom
    x, y = camera.to_screen((trigger.left + trigger.right) / 2, trigger.bottom)
    if trigger.kind is GOAL:
        flag, size = texture(f"items/flagRed{int(seconds * 4) % 2 + 1}"), 1.5 * tile
        sprites.put(flag, (x + 0.35 * size, y + size / 2), (size, size))
    elif trigger.kind is CHECKPOINT:  # it hangs until it is reached
        pose = int(seconds * 4) % 2 + 1 if trigger == world.current.checkpoint else "_down"
        size = 1.15 * tile
        sprites.put(
            texture(f"items/flagYellow{pose}"), (x + 0.35 * size, y + size / 2), (size, size)
        )
    elif trigger.kind is GEM:
        middle = (
            y + (trigger.top - trigger.bottom) * camera.zoom / 2 + 0.06 * tile * sin(3 * seconds)
        )
        sprites.put(texture("items/gemBlue"), (x, middle), (1.7 * tile, 1.7 * tile))
    elif trigger.kind is SPRING:
        hero, reach = world.hero, 2 * world.level.grid.tile_height
        above = abs(hero.x - trigger.left) < reach and 0 < hero.y - trigger.bottom < reach
        tall = tile * (0.85 if above and hero.vy > world.tuning.jump_speed else 0.55)
        sprites.put(spring(), (x, y + tall / 2), (0.85 * tile, tall))
    elif trigger.kind is COIN:
        size = (trigger.top - trigger.bottom) * camera.zoom
        turn = max(abs(cos(3 * seconds + trigger.left / 90)), 0.15)
        sprites.put(texture("items/gold_1"), (x, y + size / 2), (size * turn, size))
    else:
        sprites.put(darker("tiles/spikes", 0.62), (x, y + tile / 2), (tile, tile))


def _put_actor(sprites: SpriteBatch, actor: Actor, x: float, y: float, width: float) -> None:
    if actor.kind is WALKER:
        lean, wobble = atan(actor.slope), 0.06 * sin(actor.age / 4)
        size = (1.45 * width * (1 + wobble), 1.5 * width * (1 - wobble))
        centre = (x - sin(lean) * size[1] / 2, y + cos(lean) * size[1] / 2)
        sprites.put(texture("enemies/slimePurple", actor.facing > 0), centre, size, degrees(lean))
    elif actor.kind is HOPPER:
        frog = texture("enemies/frog" if actor.grounded else "enemies/frog_move", actor.facing > 0)
        sprites.put(frog, (x, y + 0.95 * width), (1.9 * width, 1.9 * width))
    elif actor.kind is FLIER:
        size = (1.6 * width, 1.6 * width * (1 + 0.05 * sin(actor.age)))
        sprites.put(texture("enemies/bee", actor.facing > 0), (x, y + 0.45 * width), size)
    elif actor.kind is BOULDER:
        sprites.put(boulder(), (x, y + width / 2), (width, width), degrees(actor.spin))
    else:
        turn = -12 * actor.age * actor.facing
        sprites.put(bomb(), (x, y + width / 2), (1.7 * width,) * 2, turn)


@cached
def _slab(shape: Shape, tile: int, zoom: float) -> arcade.Texture:
    most = 1024 / max(shape.width, shape.height)  # a larger picture might not fit the atlas
    return texture_of(paint_platform(shape, tile, min(zoom, most)))

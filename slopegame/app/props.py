"""The pictures of platforms, things and creatures."""

from collections.abc import Iterable
from math import atan, cos, degrees, sin

import arcade

from slopegame.app.art.cache import cached
from slopegame.app.art.ground import paint_slab
from slopegame.app.art.kenney import texture, texture_of
from slopegame.app.art.objects import bomb, boulder, darker, signpost, spring
from slopegame.app.brush import Sprites
from slopegame.app.camera import Camera
from slopegame.app.tween import Tween
from slopegame.game.creatures import Creature
from slopegame.game.herd import Herd
from slopegame.game.level import Kind, Species, Thing
from slopegame.game.world import World
from slopegame.terrain.shapes import Shape
from slopegame.terrain.spans import Point


def put_props(sprites: Sprites, camera: Camera, world: World, tween: Tween, seconds: float) -> None:
    tile = world.level.grid.tile_height
    seen = camera.bounds(2 * tile)
    art = world.level.artwork
    for number, slab in enumerate(world.terrain.slabs):
        if slab.touches(*seen) and not (art and number in art.platforms):
            shape, (x, y) = slab.shape, platform_place(world, tween, number)
            centre = camera.to_screen(x + shape.width / 2, y + shape.height / 2)
            size = (shape.width * camera.zoom, shape.height * camera.zoom)
            sprites.put(_slab(shape, tile, camera.zoom), centre, size)
    for thing in world.level.things_in(*seen):
        if thing not in world.now.taken and not (art and thing in art.things):
            _put_thing(sprites, camera, thing, world, seconds)
    for x, y, _ in world.level.signs:
        if seen[0] < x < seen[2] and seen[1] < y < seen[3]:
            side = 0.9 * tile * camera.zoom
            sprites.put(signpost(), camera.to_screen(x, y + 0.45 * tile), (side, side))


def put_creatures(
    sprites: Sprites, camera: Camera, herd: Herd, creatures: Iterable[Creature], tween: Tween
) -> None:
    seen = camera.bounds(4 * herd.reach)
    for creature in creatures:
        if seen[0] < creature.x < seen[2] and seen[1] < creature.y < seen[3]:
            foot = camera.to_screen(*tween.place(creature.name, creature))
            width = 2 * herd.room(creature).profile.half_width * camera.zoom
            _put_creature(sprites, creature, *foot, width)


def platform_place(world: World, tween: Tween, number: int) -> Point:
    """Where a platform's bottom-left corner is drawn."""
    before = world.level.platforms[number].slab(max(world.tick - 1, 0))
    now = world.terrain.slabs[number]
    return tween.between((before.x, before.y), (now.x, now.y))


def _put_thing(
    sprites: Sprites, camera: Camera, thing: Thing, world: World, seconds: float
) -> None:
    tile = world.level.grid.tile_height * camera.zoom
    x, y = camera.to_screen((thing.left + thing.right) / 2, thing.bottom)
    if thing.kind is Kind.GOAL:
        flag, size = texture(f"items/flagRed{int(seconds * 4) % 2 + 1}"), 1.5 * tile
        sprites.put(flag, (x + 0.35 * size, y + size / 2), (size, size))
    elif thing.kind is Kind.CHECKPOINT:  # it hangs until it is reached
        pose = int(seconds * 4) % 2 + 1 if thing == world.now.checkpoint else "_down"
        size = 1.15 * tile
        sprites.put(
            texture(f"items/flagYellow{pose}"), (x + 0.35 * size, y + size / 2), (size, size)
        )
    elif thing.kind is Kind.GEM:
        middle = y + (thing.top - thing.bottom) * camera.zoom / 2 + 0.06 * tile * sin(3 * seconds)
        sprites.put(texture("items/gemBlue"), (x, middle), (1.7 * tile, 1.7 * tile))
    elif thing.kind is Kind.SPRING:
        hero, reach = world.hero, 2 * world.level.grid.tile_height
        above = abs(hero.x - thing.left) < reach and 0 < hero.y - thing.bottom < reach
        tall = tile * (0.85 if above and hero.vy > world.tuning.jump_speed else 0.55)
        sprites.put(spring(), (x, y + tall / 2), (0.85 * tile, tall))
    elif thing.kind is Kind.COIN:
        size = (thing.top - thing.bottom) * camera.zoom
        turn = max(abs(cos(3 * seconds + thing.left / 90)), 0.15)
        sprites.put(texture("items/gold_1"), (x, y + size / 2), (size * turn, size))
    else:
        sprites.put(darker("tiles/spikes", 0.62), (x, y + tile / 2), (tile, tile))


def _put_creature(sprites: Sprites, creature: Creature, x: float, y: float, width: float) -> None:
    if creature.species is Species.WALKER:
        lean, wobble = atan(creature.slope), 0.06 * sin(creature.age / 4)
        size = (1.45 * width * (1 + wobble), 1.5 * width * (1 - wobble))
        centre = (x - sin(lean) * size[1] / 2, y + cos(lean) * size[1] / 2)
        sprites.put(
            texture("enemies/slimePurple", creature.facing > 0), centre, size, degrees(lean)
        )
    elif creature.species is Species.HOPPER:
        frog = texture(
            "enemies/frog" if creature.grounded else "enemies/frog_move", creature.facing > 0
        )
        sprites.put(frog, (x, y + 0.95 * width), (1.9 * width, 1.9 * width))
    elif creature.species is Species.FLIER:
        size = (1.6 * width, 1.6 * width * (1 + 0.05 * sin(creature.age)))
        sprites.put(texture("enemies/bee", creature.facing > 0), (x, y + 0.45 * width), size)
    elif creature.species is Species.BOULDER:
        sprites.put(boulder(), (x, y + width / 2), (width, width), degrees(creature.spin))
    else:
        turn = -12 * creature.age * creature.facing
        sprites.put(bomb(), (x, y + width / 2), (1.7 * width,) * 2, turn)


@cached
def _slab(shape: Shape, tile: int, zoom: float) -> arcade.Texture:
    most = 1024 / max(shape.width, shape.height)  # a larger picture might not fit the atlas
    return texture_of(paint_slab(shape, tile, min(zoom, most)))

"""The picture of each type of trigger, and the signposts that stand among them."""

from collections.abc import Callable
from math import cos, sin
from typing import NamedTuple

from slopegame.app.render.art.objects import (
    FLUTTERS,
    chequered_flag,
    chevron,
    signpost,
    spikes,
    spring,
)
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.game.level import Level
from slopegame.game.triggers import (
    BOOSTER,
    CHECKPOINT,
    COIN,
    GEM,
    GOAL,
    LEFT_BOOSTER,
    SPIKES,
    SPRING,
    Trigger,
    TriggerType,
)
from slopegame.game.world import World


class ShownTrigger(NamedTuple):
    """What a trigger's picture is made from. Lengths are in screen pixels."""

    trigger: Trigger
    x: float  # the middle of the bottom of its box
    y: float
    height: float  # of its box
    tile: float  # the height of a tile
    world: World
    seconds: float  # the time, for animations


def _goal(sprites: SpriteBatch, at: ShownTrigger) -> None:
    """A chequered flag. Where there is room, the scenery builds an arch over it."""
    size, flag = 2 * at.tile, chequered_flag(int(9 * at.seconds) % FLUTTERS)
    sprites.put(flag, (at.x + 0.4 * size, at.y + size / 2), (size, size))


def _checkpoint(sprites: SpriteBatch, at: ShownTrigger) -> None:
    """A flag, which hangs limp until it is reached."""
    pose = _flutter(at.seconds) if at.trigger == at.world.current.checkpoint else "_down"
    size = 1.15 * at.tile  # the pole is at the picture's left side
    flag = texture(f"items/flagYellow{pose}")
    sprites.put(flag, (at.x + 0.35 * size, at.y + size / 2), (size, size))


def _gem(sprites: SpriteBatch, at: ShownTrigger) -> None:
    middle = at.y + at.height / 2 + 0.06 * at.tile * sin(3 * at.seconds)
    sprites.put(texture("items/gemBlue"), (at.x, middle), (1.7 * at.tile, 1.7 * at.tile))


def _spring(sprites: SpriteBatch, at: ShownTrigger) -> None:
    """A spring, which is stretched while the hero flies up from it."""
    world, trigger = at.world, at.trigger
    hero, reach = world.hero, 2 * world.level.grid.tile_height
    above = abs(hero.x - trigger.left) < reach and 0 < hero.y - trigger.bottom < reach
    tall = at.tile * (0.85 if above and hero.vy > world.tuning.jump_speed else 0.55)
    sprites.put(spring(), (at.x, at.y + tall / 2), (0.85 * at.tile, tall))


def _coin(sprites: SpriteBatch, at: ShownTrigger) -> None:
    """A coin, which spins a little out of step with its neighbours."""
    turn = max(abs(cos(3 * at.seconds + at.trigger.left / 90)), 0.15)
    size = (at.height * turn, at.height)
    sprites.put(texture("items/gold_1"), (at.x, at.y + at.height / 2), size)


def _booster(sprites: SpriteBatch, at: ShownTrigger) -> None:
    """Three chevrons, along which a light runs the way that they point."""
    side = at.trigger.kind.facing
    for n in (-1, 0, 1):
        glow = round(215 + 40 * cos(12 * at.seconds - 2 * n))
        place = at.x + side * n * 0.3 * at.tile, at.y + at.height / 2
        size = 0.5 * at.tile, 0.8 * at.tile
        sprites.put(chevron(side), place, size, colour=(255, glow, glow - 60, 255))


def _spikes(sprites: SpriteBatch, at: ShownTrigger) -> None:
    sprites.put(spikes(), (at.x, at.y + at.tile / 2), (at.tile, at.tile))


TRIGGER_PICTURES: dict[TriggerType, Callable[[SpriteBatch, ShownTrigger], None]] = {
    GOAL: _goal,
    COIN: _coin,
    SPIKES: _spikes,
    SPRING: _spring,
    CHECKPOINT: _checkpoint,
    GEM: _gem,
    BOOSTER: _booster,
    LEFT_BOOSTER: _booster,
}


def put_triggers(sprites: SpriteBatch, camera: Camera, world: World, seconds: float) -> None:
    """Add the triggers that are in view, apart from those that the map has pictures for."""
    tile, art = world.level.grid.tile_height, world.level.artwork
    for trigger in world.level.triggers_in(*camera.bounds(2 * tile)):
        if trigger not in world.current.taken and not (art and trigger in art.triggers):
            x, y = camera.to_screen((trigger.left + trigger.right) / 2, trigger.bottom)
            height = (trigger.top - trigger.bottom) * camera.zoom
            shown = ShownTrigger(trigger, x, y, height, tile * camera.zoom, world, seconds)
            TRIGGER_PICTURES[trigger.kind](sprites, shown)


def put_signposts(sprites: SpriteBatch, camera: Camera, level: Level) -> None:
    """Add the signposts that are in view. The HUD shows their words."""
    tile = level.grid.tile_height
    left, bottom, right, top = camera.bounds(2 * tile)
    for x, y, _ in level.signs:
        if left < x < right and bottom < y < top:
            side = 0.9 * tile * camera.zoom
            sprites.put(signpost(), camera.to_screen(x, y + 0.45 * tile), (side, side))


def _flutter(seconds: float) -> int:
    """Which of a flag's two pictures is showing."""
    return int(seconds * 4) % 2 + 1

"""The picture of each swatch. It is the game's own, fitted to a square."""

from functools import cache
from typing import NamedTuple

import arcade
from arcade.types import RGBA255

from slopegame.app.editor.icons import icon
from slopegame.app.render.actors import ACTOR_PICTURES
from slopegame.app.render.art.ground import paint_tile
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import WHITE, SpriteBatch
from slopegame.app.render.hero import SIZE, pose_texture
from slopegame.app.render.triggers import TRIGGER_PICTURES, ShownTrigger
from slopegame.editor.palette import Swatch
from slopegame.game.actors.actor import Actor, ActorType
from slopegame.game.triggers import Trigger
from slopegame.game.world import World
from slopegame.loaders.make import make_level
from slopegame.loaders.outlines import bounds
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import AIR, SizedTile

_SIZE = (64, 64)


class Layer(NamedTuple):
    """One picture of a swatch, in a square whose side is 1 and whose middle is 0,0."""

    texture: arcade.Texture
    centre: Point = (0, 0)
    size: Point = (1, 1)
    angle: float = 0


def pictures_of(swatch: Swatch, theme: Theme) -> list[Layer]:
    """A swatch's pictures, back to front."""
    if swatch.tile:
        return [Layer(_tile(theme, swatch.tile) or icon("air"))]
    return _figure(swatch)


@cached
def _tile(theme: Theme, tile: SizedTile) -> arcade.Texture | None:
    image = paint_tile(theme, tile, AIR, _SIZE)
    return texture_of(image) if image and image.getbbox() else None


@cache
def _figure(swatch: Swatch) -> list[Layer]:
    drawn, kind = _Recorder(), swatch.kind
    if isinstance(kind, ActorType):
        ACTOR_PICTURES[kind](drawn, Actor(0, 0, facing=swatch.facing, kind=kind), 0, 0, 1)
    elif kind:
        world = World(make_level("P\n#"))
        TRIGGER_PICTURES[kind](drawn, ShownTrigger(Trigger(kind, 0, 0, 1, 1), 0, 0, 1, 1, world, 0))
    else:
        drawn.put(pose_texture("idle", False, None), (0, 0), SIZE)
    left, bottom, right, top = bounds(tuple(c for layer in drawn.layers for c in _corners(layer)))
    side, x, y = max(right - left, top - bottom), (left + right) / 2, (bottom + top) / 2
    return [
        Layer(texture, ((across - x) / side, (up - y) / side), (wide / side, tall / side), angle)
        for texture, (across, up), (wide, tall), angle in drawn.layers
    ]


def _corners(layer: Layer) -> tuple[Point, Point]:
    """Two corners of the box round all that is not clear in a layer."""
    texture, (x, y), (wide, tall), _ = layer
    width, height = texture.image.size
    left, top, right, bottom = texture.image.getchannel("A").getbbox() or (0, 0, width, height)
    half = max(width / 2 - left, right - width / 2) / width * wide  # since it may be mirrored
    return (x - half, y + (0.5 - bottom / height) * tall), (
        x + half,
        y + (0.5 - top / height) * tall,
    )


class _Recorder(SpriteBatch):
    """Keeps what a figure puts in it."""

    def __init__(self) -> None:
        super().__init__()
        self.layers: list[Layer] = []

    def put(
        self,
        texture: arcade.Texture,
        centre: Point,
        size: Point,
        angle: float = 0.0,
        colour: RGBA255 = WHITE,
    ) -> None:
        self.layers.append(Layer(texture, centre, size, angle))

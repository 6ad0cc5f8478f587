"""Several of a map's layers, back to front."""

from collections.abc import Sequence

from slopegame.app.artwork.object_layer import ObjectLayer
from slopegame.app.artwork.picture_layer import PictureLayer
from slopegame.app.artwork.tile_layer import TileLayer
from slopegame.app.artwork.view import View
from slopegame.app.camera import Camera
from slopegame.app.tween import Tween
from slopegame.game.artwork import ArtLayer, ObjectArt, TileArt
from slopegame.game.world import World
from slopegame.terrain.shapes import Point


class Stack:
    def __init__(self, layers: Sequence[ArtLayer], origin: Point, world: World, tween: Tween):
        """`origin` is that of the parallax."""
        self._origin = origin
        self._layers = [(art, _layer_for(art, world, tween)) for art in layers]

    def draw(self, camera: Camera, seconds: float) -> None:
        for art, layer in self._layers:
            offset = art.offset if isinstance(art, TileArt) else (0, 0)
            layer.draw(View.of(camera, art.style, self._origin, offset), seconds)


def _layer_for(art: ArtLayer, world: World, tween: Tween) -> TileLayer | ObjectLayer | PictureLayer:
    if isinstance(art, TileArt):
        return TileLayer(art, world)
    return ObjectLayer(art, world, tween) if isinstance(art, ObjectArt) else PictureLayer(art)

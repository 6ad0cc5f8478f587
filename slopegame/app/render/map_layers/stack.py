"""Several of a map's layers, back to front."""

from collections.abc import Sequence

from slopegame.app.render.camera import Camera
from slopegame.app.render.map_layers.image_layer import ImageLayer
from slopegame.app.render.map_layers.object_layer import ObjectLayer
from slopegame.app.render.map_layers.tile_layer import TileLayer
from slopegame.app.render.map_layers.viewport import Viewport
from slopegame.app.tick_loop import Interpolator
from slopegame.game.artwork import ArtLayer, ObjectArt, TileArt
from slopegame.game.world import World
from slopegame.terrain.shapes import Point


class LayerStack:
    """Draws the layers that are behind the hero, or those that are in front."""

    def __init__(
        self, layers: Sequence[ArtLayer], origin: Point, world: World, interpolator: Interpolator
    ):
        """`origin` is the map's parallax origin."""
        self._origin = origin
        self._layers = [(art, _layer_for(art, world, interpolator)) for art in layers]

    def draw(self, camera: Camera, seconds: float) -> None:
        for art, layer in self._layers:
            offset = art.offset if isinstance(art, TileArt) else (0, 0)
            layer.draw(Viewport.of(camera, art.style, self._origin, offset), seconds)

    def clear(self) -> None:
        """Let go of the sprites and their textures. The next `draw` makes them again."""
        for _, layer in self._layers:
            layer.clear()


def _layer_for(
    art: ArtLayer, world: World, interpolator: Interpolator
) -> TileLayer | ObjectLayer | ImageLayer:
    if isinstance(art, TileArt):
        return TileLayer(art, world)
    return ObjectLayer(art, world, interpolator) if isinstance(art, ObjectArt) else ImageLayer(art)

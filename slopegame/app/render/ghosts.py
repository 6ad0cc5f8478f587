"""Drawing a ghost: the hero of another run of the level, dyed and see-through."""

from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.hero import Colour, HeroSprite
from slopegame.app.tick_loop import exact_place
from slopegame.game.world import World

_ALPHA = 165


class GhostSprite:
    """The animation of one ghost. It is hidden while its `world` is None."""

    def __init__(self, colour: Colour):
        self.world: World | None = None
        self._sprite = HeroSprite(colour)

    def animate(self, seconds: float) -> None:
        if self.world:
            self._sprite.animate(self.world.hero, self.world.tuning.height, seconds)

    def put(self, sprites: SpriteBatch, camera: Camera, height: float, share: float) -> None:
        """Add the ghost to a batch. `share` is how far the frame is between two ticks."""
        if not self.world:
            return
        hero, lag = self.world.hero, 0 if self.world.won else 1 - share
        x, y = exact_place(hero)
        foot = camera.to_screen(x - lag * hero.world_vx, y - lag * hero.vy)
        self._sprite.put(sprites, hero, foot, height, _ALPHA)

"""The moment after a death. The world has already moved on; this is only shown."""

from collections.abc import Sequence

from slopegame.app.brush import Sprites
from slopegame.app.camera import Camera
from slopegame.app.hero_figure import SIZE, pose_texture
from slopegame.app.tween import exact_place
from slopegame.game.actors.actor import Actor
from slopegame.movement.body import Body

_SECONDS = 0.45


class Tumble:
    def __init__(self, hero: Body, actors: Sequence[Actor]):
        """These are the bodies that the world has just replaced, as they were at the end."""
        self.hero, self.actors = hero, actors
        self._share = 0.0

    def advance(self, seconds: float) -> bool:
        """False once it is over."""
        self._share += seconds / _SECONDS
        return self._share < 1

    def put(self, sprites: Sprites, camera: Camera, height: float) -> None:
        """The hero is knocked up and over backwards, and fades."""
        x, y = camera.to_screen(*exact_place(self.hero))
        share, back = self._share, -self.hero.facing
        centre = x + back * share * height, y + (0.75 + 4 * share - 3 * share**2) * height
        colour = (255, 190, 190, round(255 * (1 - share**3)))
        size = SIZE[0] * height, SIZE[1] * height
        sprites.put(pose_texture("fall", back > 0, None), centre, size, -back * 150 * share, colour)

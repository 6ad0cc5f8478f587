"""Puffs that are only there to be looked at."""

from dataclasses import dataclass
from random import Random

import arcade

from slopegame.app.render.art.textures import cached
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.terrain.shapes import Point

_MOST = 200


@dataclass
class _Puff:
    x: float
    y: float
    vx: float
    vy: float
    size: float
    colour: tuple[int, int, int]
    life: float  # seconds
    age: float = 0.0


class Particles:
    def __init__(self) -> None:
        self._puffs: list[_Puff] = []
        self._random = Random(0)

    def burst(
        self,
        place: Point,
        count: int,
        spread: float,
        colour: tuple[int, int, int] = (255, 255, 255),
    ) -> None:
        """Puffs that travel about `spread` px of the map from `place`."""
        between = self._random.uniform
        for _ in range(min(count, _MOST - len(self._puffs))):
            life = between(0.25, 0.5)
            vx, vy = between(-1, 1) * spread / life, between(0, 0.7) * spread / life
            self._puffs.append(_Puff(*place, vx, vy, between(0.4, 0.7) * spread, colour, life))

    def animate(self, seconds: float) -> None:
        for puff in self._puffs:
            puff.age += seconds
        self._puffs = [puff for puff in self._puffs if puff.age < puff.life]

    def put(self, sprites: SpriteBatch, camera: Camera) -> None:
        for puff in self._puffs:
            left = 1 - puff.age / puff.life
            place = camera.to_screen(puff.x + puff.vx * puff.age, puff.y + puff.vy * puff.age)
            size = puff.size * camera.zoom * (0.4 + 0.6 * left)
            sprites.put(_disc(), place, (size, size), colour=(*puff.colour, round(220 * left)))


@cached
def _disc() -> arcade.Texture:
    return arcade.make_circle_texture(64, (255, 255, 255, 255))

"""Particles: puffs of dust, sparks and smoke. They have no effect on the game."""

from dataclasses import dataclass
from random import Random

import arcade

from slopegame.app.render.art.textures import cached
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.terrain.shapes import Point

_MAX_PARTICLES = 200


@dataclass
class _Particle:
    """One particle, by its place and velocity at birth."""

    x: float
    y: float
    vx: float
    vy: float
    size: float
    colour: tuple[int, int, int]
    life: float  # seconds
    age: float = 0.0


class Particles:
    """The particles that are alive."""

    def __init__(self) -> None:
        self._alive: list[_Particle] = []
        self._random = Random(0)

    def burst(
        self,
        place: Point,
        count: int,
        spread: float,
        colour: tuple[int, int, int] = (255, 255, 255),
    ) -> None:
        """Add particles that travel about `spread` px of the map from `place`."""
        between = self._random.uniform
        for _ in range(min(count, _MAX_PARTICLES - len(self._alive))):
            life = between(0.25, 0.5)
            vx, vy = between(-1, 1) * spread / life, between(0, 0.7) * spread / life
            self._alive.append(_Particle(*place, vx, vy, between(0.4, 0.7) * spread, colour, life))

    def animate(self, seconds: float) -> None:
        for each in self._alive:
            each.age += seconds
        self._alive = [each for each in self._alive if each.age < each.life]

    def put(self, sprites: SpriteBatch, camera: Camera) -> None:
        for each in self._alive:
            left = 1 - each.age / each.life
            place = camera.to_screen(each.x + each.vx * each.age, each.y + each.vy * each.age)
            size = each.size * camera.zoom * (0.4 + 0.6 * left)
            sprites.put(_disc(), place, (size, size), colour=(*each.colour, round(220 * left)))


@cached
def _disc() -> arcade.Texture:
    return arcade.make_circle_texture(64, (255, 255, 255, 255))

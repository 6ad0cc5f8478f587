"""A pygame game with a dash and a tile of its own. slopegame moves, and pygame draws.

The arrow keys run, Space jumps, and X dashes once in each jump. It needs pygame-ce.
"""

from collections.abc import Sequence
from functools import cached_property
from math import sin

import pygame

from slopegame import Keys, Tile, World, make_level

LAVA = Tile(walkable=False, hurts=True, outline=[(0, 0), (1, 0), (1, 0.6), (0, 0.6)])
LEVEL = make_level(
    r"""
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............o.o.o...........
    .........o....................
    .......o.................o....
    ........./##.........##\\.....
    ..---..//###.........#####..G.
    .P...//#####.........#########
    ############LLLLLLLLL#########
    ##############################
    """,
    tiles={"L": LAVA},
)
DASH = (11, 3)  # px a tick, forwards and up
SKY, HORIZON, HILLS = pygame.Color("#241b47"), pygame.Color("#e8836b"), "#6d4573"
ROCK, GRASS, GLOW, GOLD, HERO = "#2a2140", "#69d6a5", "#ff6a2b", "#ffd95a", "#f4f1ff"


class Game:
    def __init__(self) -> None:
        self.world = World(LEVEL)
        self.facing, self.can_dash = 1, True
        self.trail: list[tuple[float, float]] = []

    def update(self, keys: Keys, dash: bool) -> None:
        state = self.world.state
        self.facing = keys.right - keys.left or self.facing
        if dash and self.can_dash:
            self.world.place(state.x, state.y, self.facing * DASH[0], DASH[1])
            self.can_dash = False
        state = self.world.step(keys)
        self.can_dash |= state.grounded
        self.trail = [*self.trail[-11:], (state.x, state.y)] if abs(state.vx) > 6 else []

    def draw(self, screen: pygame.Surface) -> None:
        screen.blit(self.scenery)
        for kind, x, y, _, height in self.world.entities:
            if kind == "coin":
                pygame.draw.aacircle(screen, GOLD, flipped([(x, y + height / 2)])[0], 7)
            elif kind == "goal":
                pygame.draw.lines(screen, HERO, False, flipped([(x, y), (x, y + 48)]), 3)
                flag = [(x + 2, y + 48), (x + 26, y + 39), (x + 2, y + 30)]
                pygame.draw.polygon(screen, GRASS if self.world.won else GOLD, flipped(flag))
        for age, (x, y) in enumerate(self.trail):
            pygame.draw.aacircle(screen, GRASS, flipped([(x, y + 14)])[0], 1 + age * 0.7)
        x, y = flipped([(self.world.state.x, self.world.state.y)])[0]
        pygame.draw.rect(screen, HERO, (x - 10, y - 28, 20, 28), border_radius=8)
        for eye in (-3, 3):
            pygame.draw.rect(screen, ROCK, (x + eye + 3 * self.facing - 1, y - 21, 3, 6))

    @cached_property
    def scenery(self) -> pygame.Surface:
        """The sky and the ground, which never change in this level."""
        screen = pygame.Surface((LEVEL.width, LEVEL.height))
        for y in range(LEVEL.height):
            screen.fill(SKY.lerp(HORIZON, y / LEVEL.height), (0, y, LEVEL.width, 1))
        for x in range(LEVEL.width):
            screen.fill(HILLS, (x, 250 + 34 * sin(x / 95) + 14 * sin(x / 37), 1, LEVEL.height))
        solids, _ = self.world.outlines(0, 0, LEVEL.width, LEVEL.height)
        for polygon in solids:
            middle = sum(map(pygame.Vector2, polygon), pygame.Vector2()) / len(polygon)
            is_lava = self.world.tile_at(middle.x, middle.y) is LAVA
            pygame.draw.polygon(screen, GLOW if is_lava else ROCK, flipped(polygon))
        for x in range(LEVEL.width):
            ground = self.world.ground_below(x + 0.5, LEVEL.height)
            while ground:  # each surface at this x, one-way ground too
                is_lava = self.world.tile_at(x + 0.5, ground.y - 1) is LAVA
                screen.fill(GOLD if is_lava else GRASS, (x, LEVEL.height - ground.y, 1, 5))
                ground = self.world.ground_below(x + 0.5, ground.y - 1)
        return screen


def flipped(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """Points on the screen, where y runs down."""
    return [(x, LEVEL.height - y) for x, y in points]


def main() -> None:
    pygame.display.init()
    pygame.display.set_caption("Arrows run, Space jumps, X dashes")
    screen = pygame.display.set_mode((LEVEL.width, LEVEL.height))
    game, clock = Game(), pygame.Clock()
    while True:
        events = pygame.event.get()
        if any(event.type == pygame.QUIT for event in events):
            return
        pressed = [event.key for event in events if event.type == pygame.KEYDOWN]
        held = pygame.key.get_pressed()
        keys = Keys(held[pygame.K_LEFT], held[pygame.K_RIGHT], jump=held[pygame.K_SPACE])
        game.update(keys, dash=pygame.K_x in pressed)
        game.draw(screen)
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main()

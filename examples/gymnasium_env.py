"""A Gymnasium environment that sees the ground ahead and the enemies. It needs gymnasium.

Run as a program, it plays an episode by a simple rule, and saves a picture of it as episode.png.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from slopegame import Keys, World, make_level

LEVEL = make_level(
    r"""
    ................................
    ................................
    ................................
    ................................
    ................................
    ................................
    .P..//##\\.....E........./##\.G.
    ###################..###########
    """
)
ACTIONS = (Keys(), Keys(left=True), Keys(right=True), Keys(right=True, jump=True))
AHEAD = range(16, 144, 16)  # px in front of the hero at which the ground is seen
ENEMIES = ("walker", "hopper", "flier")
SIGHT = 160  # px; distances are given as shares of this
TICKS_PER_STEP, MAX_TICKS = 4, 1200

Observation = NDArray[np.float32]


class SlopeEnv(gymnasium.Env[Observation, np.int64]):
    """It observes vx, vy, grounded, the ground's heights ahead, and the two nearest enemies."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 60 // TICKS_PER_STEP}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None):
        self.render_mode = render_mode
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = gymnasium.spaces.Box(-1, 1, (3 + len(AHEAD) + 4,), np.float32)
        self.world = World(LEVEL)
        self.start = self.world.snapshot()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.world.restore(self.start)
        return self.observe(), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = self.world.state.x
        for _ in range(TICKS_PER_STEP):
            state = self.world.step(ACTIONS[action])
            if "die" in state.events:
                return self.observe(), -1.0, True, False, {}
        reward = (state.x - before) / LEVEL.width + self.world.won
        return self.observe(), reward, self.world.won, state.tick >= MAX_TICKS, {}

    def observe(self) -> Observation:
        hero = self.world.state
        heights = [y - hero.y for _, y in self.ground_ahead()]
        enemies = [(e.x - hero.x, e.y - hero.y) for e in self.world.entities if e.kind in ENEMIES]
        first, second, *_ = sorted(enemies, key=lambda e: abs(e[0])) + [(SIGHT, SIGHT)] * 2
        distances = [each / SIGHT for each in (*heights, *first, *second)]
        seen = [hero.vx / 16, hero.vy / 16, hero.grounded, *distances]
        return np.array(seen, np.float32).clip(-1, 1)

    def ground_ahead(self) -> list[tuple[float, float]]:
        """The ground's points in front of the hero. A pit is as deep as can be seen."""
        hero = self.world.state
        found = {hero.x + dx: self.world.ground_below(hero.x + dx, hero.y + SIGHT) for dx in AHEAD}
        return [(x, ground.y if ground else hero.y - SIGHT) for x, ground in found.items()]

    def render(self) -> Any:
        """The level, with a ray to each point of the ground that is seen."""
        image, hero = Image.new("RGB", (LEVEL.width, LEVEL.height), "#cfe9f7"), self.world.state
        draw = ImageDraw.Draw(image)
        for polygon in self.world.outlines(0, 0, LEVEL.width, LEVEL.height)[0]:
            draw.polygon(polygon, "#4f9d69")
        for kind, x, y, width, height in self.world.entities:
            colour = "#d6455d" if kind in ENEMIES else "#f2b632"
            draw.rounded_rectangle((x - width / 2, y, x + width / 2, y + height), 7, colour)
        for point in self.ground_ahead():
            draw.line([(hero.x, hero.y + 20), point], "#7d9cc0")
            draw.circle(point, 3, "#1f3a5f")
        draw.rounded_rectangle((hero.x - 10, hero.y, hero.x + 10, hero.y + 28), 7, "#1f3a5f")
        return np.array(image.transpose(Image.Transpose.FLIP_TOP_BOTTOM))


gymnasium.register("Slopes-v0", lambda **options: SlopeEnv(**options))


def policy(seen: Observation) -> np.int64:
    """Run right, and jump at a pit or an enemy. A jump is held while it rises."""
    _, vy, grounded, first_height, *_, enemy_x, _, _, _ = seen
    is_in_danger = first_height == -1 or 0 < enemy_x < 0.35
    return np.int64(3 if (is_in_danger if grounded else vy > 0) else 2)


def main() -> None:
    env = gymnasium.make("Slopes-v0", render_mode="rgb_array")
    (seen, _), total, frames = env.reset(), 0.0, []
    while True:
        seen, reward, terminated, truncated, _ = env.step(policy(seen))
        total += float(reward)
        frames.append(np.asarray(env.render()))
        if terminated or truncated:
            break
    Image.fromarray(np.vstack(frames[len(frames) // 8 :: len(frames) // 3])).save("episode.png")
    print(f"{'won' if total > 1 else 'lost'} in {len(frames)} steps, with a return of {total:.2f}")


if __name__ == "__main__":
    main()

"""What the lab plays: a world for each controller, all given the same keys."""

from collections.abc import Mapping
from dataclasses import replace
from math import floor, log10

from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.movement.controller import Keys
from slopegame.movement.controllers import CONTROLLERS
from slopegame.movement.tuning import SETTINGS, SWITCH, Tuning


class Race:
    """A world for each controller. The heroes never meet, and each has its own craters."""

    def __init__(self, level: Level, settings: Mapping[str, float]):
        self.level = level
        self.changed: dict[str, float] = {}  # the settings that were changed in play
        tuning = Tuning(**settings)
        self.worlds = {name: World(level, name, tuning) for name in CONTROLLERS}
        self._starts = {name: world.snapshot() for name, world in self.worlds.items()}

    @property
    def tuning(self) -> Tuning:
        return next(iter(self.worlds.values())).tuning

    def step(self, keys: Keys) -> None:
        for world in self.worlds.values():
            world.step(keys)

    def restart(self) -> None:
        tuning = self.tuning
        for name, world in self.worlds.items():
            world.restore(self._starts[name])
            _retune(world, tuning)

    def parameters(self, controller: str) -> list[str]:
        """The settings that move one hero, its own first. Its size can't change in mid-run."""
        own = [name for name in SETTINGS if name.startswith(f"{controller}.")]
        reads = CONTROLLERS[controller].reads - {"width", "height"}
        return own + [name for name in SETTINGS if name in reads]

    def value(self, name: str) -> float:
        value: float = getattr(self.tuning, name.replace(".", "_"))
        return value

    def nudge(self, name: str, notches: int) -> None:
        """Raise or lower a setting by so many steps of a size that suits it."""
        spec = SETTINGS[name]
        whole = spec.unit in ("degrees", "ticks", SWITCH)
        notch = 1 if whole else 10 ** floor(log10(abs(spec.default) or 1)) / 2
        value = min(max(round(self.value(name) + notches * notch, 6), spec.low), spec.high)
        self.change({name: value})

    def change(self, settings: Mapping[str, float]) -> None:
        """Change settings for every hero that reads them, where the heroes are."""
        self.changed.update(settings)
        tuning = self.level.tuned(Tuning(**{**self.tuning.given, **settings}))
        for world in self.worlds.values():
            _retune(world, tuning)


def _retune(world: World, tuning: Tuning) -> None:
    before = world.controller.box() or world.controller.body_shape
    world.restore(replace(world.snapshot(), tuning=tuning))
    if (world.controller.box() or world.controller.body_shape) != before:
        world.switch_controller(world.controller.name)  # which fits the new shape to the ground

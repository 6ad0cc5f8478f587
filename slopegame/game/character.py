"""`Character`: a body that a program steers, on the ground of a world."""

from slopegame.errors import SettingError, quoted
from slopegame.game.world import World, checked_keys, scaled_tuning
from slopegame.game.world_state import CharacterState, State, state_of
from slopegame.movement.controller import Keys
from slopegame.movement.controllers import controller_named
from slopegame.movement.tuning import Tuning

_NO_KEYS = Keys()


class _Key:
    """What a world files a character under. Copies share it, as they share snapshots."""

    def __deepcopy__(self, memo: object) -> "_Key":
        return self


class Character:
    """Another body on a world's ground. It rides platforms and belts, and touches nothing.

    All that changes in it is kept in the world, so that the world's snapshots include it.
    """

    def __init__(
        self,
        world: World,
        x: float,
        y: float,
        controller: str = "modern",
        tuning: Tuning | None = None,
    ):
        if not isinstance(world, World):
            raise SettingError(f"a Character needs a World, not {quoted(str(world))}")
        rules = controller_named(controller).name, scaled_tuning(tuning, world.level)
        body = world.placed_body(world.controller_for(rules), x, y, 0, 0)
        self._world, self._key = world, _Key()
        own = CharacterState(rules, body, world.tick)
        world.current.characters = {**world.current.characters, self._key: own}
        world.current.outside_change = "a Character was added"

    @property
    def state(self) -> State:
        """Where it is now. Its `tick` counts its own steps, on from the tick it was made at."""
        own = self._own()
        return state_of(own.body, own.tick)

    def step(self, keys: Keys = _NO_KEYS) -> State:
        """Move by one tick with these keys held. Only the world's own `step` moves platforms."""
        own, keys = self._own(), checked_keys(keys)
        own.body.begin_tick()
        self._world.controller_for(own.rules).step(own.body, keys, own.keys)
        own.keys, own.tick = keys, own.tick + 1
        return state_of(own.body, own.tick)

    def place(self, x: float, y: float, vx: float = 0, vy: float = 0) -> None:
        """Put its feet at (x, y), with that velocity."""
        own, world = self._own(), self._world
        own.body = world.placed_body(world.controller_for(own.rules), x, y, vx, vy, own.body)

    def _own(self) -> CharacterState:
        if own := self._world.current.characters.get(self._key):
            return own
        raise SettingError("this Character is gone: its world was restored to before it was made")

"""Verifying the replay beside a map, before its medal times and its ghost are believed."""

from pathlib import Path
from typing import NamedTuple

from slopegame.errors import ReplayError, printable
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.replay.file import map_hash
from slopegame.replay.history import History
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import ALL_KEYS, Recording

MAX_ROUTE_TICKS = 36_000  # ten minutes


class Route(NamedTuple):
    """A run that has been played again, and has reached the goal."""

    recording: Recording  # up to the goal
    has_gem: bool
    map_has_changed: bool  # since it was recorded


def route_in(file: Path, level: Level) -> Route | None:
    """A replay's run on this level, or None if there is no such file.

    It must be a run that a player could match. If it isn't, a ReplayError says why. Whatever map
    the replay names is not read.
    """
    if level.storage.reaches(file) and not level.storage.is_file(file):
        return None
    with level.storage.in_use():
        replay = read_replay(file)
    recording, world = replay.recording, World(level, physics=replay.recording.physics_version)
    has_changed = replay.map_hash != map_hash(level)
    stale = "the map has changed since it was recorded, and " * has_changed

    def refusal(cause: str) -> ReplayError:
        return ReplayError(f"{printable(str(file))}: {cause}")

    if recording.tuning.given:
        raise refusal(f"it was played with {', '.join(recording.tuning.given)} changed")
    if {recording.controller, *recording.switches.values()} != {world.controller.name}:
        raise refusal(f"it was played with a controller other than {world.controller.name}")
    if recording.start != world.start or any(recording.velocity):
        raise refusal(f"{stale}it doesn't begin at rest at the map's start")
    history = History(world)
    for number in recording.keys[:MAX_ROUTE_TICKS]:
        history.step(ALL_KEYS[number])
        if world.won:
            return Route(history.recording, world.current.has_gem, has_changed)
    if len(recording.keys) > MAX_ROUTE_TICKS:
        raise refusal(f"it is too long. The limit is {MAX_ROUTE_TICKS:,} ticks")
    raise refusal(f"{stale}it doesn't reach the goal")

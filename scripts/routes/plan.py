"""A level's route plans, read from maps/NAME.route. CONTRIBUTING.md has the format."""

import re
from pathlib import Path
from typing import NamedTuple

from slopegame import Keys, SlopeGameError, parse_keys
from slopegame.game.level import Level
from slopegame.game.triggers import GEM, GOAL, Trigger

SUFFIXES = {"fast": ".replay", "safe": ".safe.replay", "gem": ".gem.replay"}
_DEFAULTS = {
    "fast": ["slide to goal"],
    "safe": ["run to goal"],
    "gem": ["run to gem", "run to goal"],
}
_NUMBER = r"(\d+(?:\.\d+)?)"
_WITHIN = 1.5  # tiles


class RouteError(SlopeGameError):
    """A plan that can't be read, or can't be followed."""


class Waypoint(NamedTuple):
    """A place to search for a way to, in px."""

    line: str
    slides: bool
    x: float
    y: float
    within: float = 0.0
    trigger: Trigger | None = None  # the goal or the gem, which must be touched


class Hold(NamedTuple):
    """Keys that are held until the hero passes an x."""

    line: str
    keys: Keys
    x: float


class Script(NamedTuple):
    """Keys that are played as they are written."""

    line: str
    keys: list[Keys]


Step = Waypoint | Hold | Script


def read_plans(level: Level, path: Path) -> dict[str, list[Step]]:
    """The steps of each route. One that the file leaves out goes straight for its target."""
    written: dict[str, list[str]] = {}
    sharing: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        line = " ".join(line.partition("#")[0].split())
        if heading := re.fullmatch(r"\[(.*)\]", line):
            sharing = heading[1].split()
            if not sharing or not set(sharing) <= set(SUFFIXES):
                raise RouteError(f"{line} names no route. Routes are {' '.join(SUFFIXES)}")
        elif line and not sharing:
            raise RouteError(f"'{line}' needs a heading above it, such as [fast]")
        elif line:
            for route in sharing:
                written.setdefault(route, []).append(line)
    has_gem = any(trigger.kind is GEM for trigger in level.triggers)
    plans = (_DEFAULTS if has_gem else {"fast": _DEFAULTS["fast"]}) | written
    return {route: [_step(level, line) for line in lines] for route, lines in plans.items()}


def _step(level: Level, line: str) -> Step:
    tile = level.grid.tile_height
    if found := re.fullmatch(rf"(run|slide) to {_NUMBER},{_NUMBER}(?: within {_NUMBER})?", line):
        x, y, within = (tile * float(each) for each in found.groups(_WITHIN)[1:])
        return Waypoint(line, found[1] == "slide", x, y, within)
    if found := re.fullmatch(r"(run|slide) to (goal|gem)", line):
        kind = GOAL if found[2] == "goal" else GEM
        if target := next((each for each in level.triggers if each.kind is kind), None):
            middle = (target.left + target.right) / 2
            return Waypoint(line, found[1] == "slide", middle, target.bottom, trigger=target)
        raise RouteError(f"'{line}': the map has no {kind.name}")
    if found := re.fullmatch(rf"hold (\S+) until {_NUMBER}", line):
        return Hold(line, next(parse_keys(f"{found[1]}:1")), tile * float(found[2]))
    if line.startswith("keys "):
        return Script(line, list(parse_keys(line.removeprefix("keys "))))
    raise RouteError(f"'{line}' is no step. Steps are run to, slide to, hold and keys")

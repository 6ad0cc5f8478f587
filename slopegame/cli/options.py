"""The options that several commands share, and the world that they describe."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import click

from slopegame.cli.output import warning_line
from slopegame.errors import SettingError, quoted
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.loaders.load import load_map
from slopegame.movement.controllers import CONTROLLERS
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import Point

_Command = TypeVar("_Command", bound=Callable[..., Any])

settings_option = click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    help="Change a number that `slopegame settings` lists. Repeatable.",
)
solid_option = click.option(
    "--solid",
    metavar="LAYER",
    multiple=True,
    help="A Tiled layer to collide with, in place of the guess. Repeatable.",
)
kinds_option = click.option(
    "--as",
    "kinds",
    metavar="NAME=KIND",
    multiple=True,
    help="The kind of a Tiled layer, class or object, in place of the guess. Repeatable.",
)

_OPTIONS = (
    click.option(
        "--controller",
        metavar="NAME",
        default="modern",
        help=f"What moves the hero: {', '.join(CONTROLLERS)}. The default is modern.",
    ),
    click.option("--start", metavar="X,Y", help="Where the feet begin, in px from bottom left."),
    click.option("--velocity", metavar="VX,VY", help="The first velocity, in px a tick."),
    settings_option,
    solid_option,
    kinds_option,
    click.option("--trace", metavar="FILE", help="Write a line of JSON a tick; - is stdout."),
    click.option("--debug", is_flag=True, help="Cross-check with pymunk, and show the overlay."),
)


def world_options(command: _Command) -> _Command:
    """Add the options of `play`, `run` and `solve` to a command."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class WorldOptions:
    """The options that choose how a map is played, as they were typed."""

    controller: str
    start: str | None
    velocity: str | None
    settings: tuple[str, ...]
    solid: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()

    def open(self, map_name: str) -> World:
        """Load a map and make its world. Report what was guessed, and what the controller lacks."""
        level = load_map(map_name, self.solid, kinds_of(self.kinds))
        world = self.world(level)
        for note in (*self.notes(level), *world.limits()):
            click.echo(f"{level.source}: {note}", err=True)
        return world

    def notes(self, level: Level) -> list[str]:
        """The loader's warnings, and those of its guesses that these options don't override."""
        guesses = [line for line in level.guesses if not (self.start and line == level.start_guess)]
        return guesses + [warning_line(level, warning) for warning in level.warnings]

    def world(self, level: Level) -> World:
        return World(
            level,
            self.controller,
            tuning_of(self.settings),
            start=_point("--start", self.start),
            velocity=_point("--velocity", self.velocity) or (0, 0),
        )


def refuse_for_a_pack(**given: object) -> None:
    """Refuse the options that can only be meant for one map."""
    for name, value in given.items():
        if value and name in ("solid", "kinds"):
            option = "--as" if name == "kinds" else "--solid"
            advice = 'Give a map\'s kinds in pack.json, as in "as": {"Pipes": "solid"}'
            raise SettingError(f"{option} is for a map, not a pack. {advice}")
        if value:
            raise SettingError(f"--{name} is for a map, not a pack")


def tuning_of(settings: tuple[str, ...]) -> Tuning:
    """The tuning that some `--set` options describe."""
    return Tuning(**dict(map(_setting, settings)))


def kinds_of(options: tuple[str, ...]) -> dict[str, str]:
    """The kind for each name that some `--as` options give. A name may have = in it."""
    kinds = {}
    for text in options:
        name, _, kind = text.rpartition("=")
        if not (name.strip() and kind.strip()):
            raise SettingError(f"--as needs NAME=KIND, as in Pipes=solid, not {quoted(text)}")
        kinds[name] = kind
    return kinds


def _setting(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SettingError(f"--set needs NAME=VALUE, as in run_speed=6, not {quoted(text)}")
    try:
        return name, float(value)
    except ValueError:
        return name, value  # for Tuning to refuse, by its name and range


def _point(option: str, text: str | None) -> Point | None:
    if text is None:
        return None
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise SettingError(f"{option} needs two numbers, as in 48,32, not {quoted(text)}") from None
    return x, y

"""`slopegame play`: play a map in a window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from slopegame.app.system import load_graphics
from slopegame.cli.options import WorldOptions, world_options
from slopegame.cli.output import check_outputs, record_option, tracing
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.loaders.load import load_map

fullscreen_option = click.option("--fullscreen", is_flag=True, help="Start in full screen.")


@click.command()
@click.argument("map_name", metavar="MAP")
@world_options
@fullscreen_option
@record_option
def play(
    map_name: str,
    trace: str | None,
    debug: bool,
    fullscreen: bool,
    record: str | None,
    **options: Any,
) -> None:
    """Play MAP in a window, and reload it when it is saved. F3 toggles the debug overlay."""
    setup = WorldOptions(**options)
    world = setup.open(map_name)
    check_outputs([trace, record], world.level.files)
    start_game(setup, trace, debug, fullscreen, world, Path(record) if record else None)


def start_game(
    setup: WorldOptions,
    trace: str | None,
    debug: bool,
    fullscreen: bool,
    first: World | None = None,
    record: Path | None = None,
) -> None:
    """Open the window, at the title unless there is a `first` world to play."""
    load_graphics(off_screen=False)
    from slopegame.app.app import Launch, open_game

    with tracing(trace, live=True) as write:
        launch = Launch(_from_own_start(setup).world, debug, write, partial(_reopened, setup))
        open_game(launch, fullscreen, first, record)


def _reopened(setup: WorldOptions, old: Level) -> World:
    """The world of a map that has been saved again. Only new notes are reported.

    The hero is carried over, so --start is ignored: the new ground may have buried that place.
    """
    level = load_map(old.files[0], old.solid, old.kinds)
    world = _from_own_start(setup).world(level)
    known = set(setup.notes(old))
    for note in setup.notes(level):
        if note not in known:
            click.echo(f"{level.source}: {note}", err=True)
    return world


def _from_own_start(setup: WorldOptions) -> WorldOptions:
    return replace(setup, start=None, velocity=None)

"""`slopegame play`: play a map in a window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from slopegame.app.system import load_graphics
from slopegame.cli.options import WorldOptions, refuse_for_a_pack, tuning_of, world_options
from slopegame.cli.output import check_outputs, record_option, tracing
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.loaders.load import is_pack, reload_map
from slopegame.movement.controllers import controller_named

if TYPE_CHECKING:
    from slopegame.campaign.levels import Pack

fullscreen_option = click.option("--fullscreen", is_flag=True, help="Start in full screen.")


@click.command()
@click.argument("map_name", metavar="MAP|PACK")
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
    """Play a map or a pack in a window. A map reloads when it is saved; F3 shows the overlay."""
    setup = WorldOptions(**options)
    if is_pack(map_name):
        start_game(setup, trace, debug, fullscreen, _pack_to_play(map_name, setup, trace, record))
        return
    world = setup.open(map_name)
    check_outputs([trace, record], world.level.files)
    start_game(setup, trace, debug, fullscreen, world, Path(record) if record else None)


def start_game(
    setup: WorldOptions,
    trace: str | None,
    debug: bool,
    fullscreen: bool,
    first: "World | Pack | None" = None,
    record: Path | None = None,
) -> None:
    """Open the window, at the title unless there is a `first` world or pack."""
    load_graphics(off_screen=False)
    from slopegame.app.app import Launch, open_game

    with tracing(trace, live=True) as write:
        launch = Launch(_from_own_start(setup).world, debug, write, partial(_reopened, setup))
        open_game(launch, fullscreen, first, record)


def _pack_to_play(name: str, setup: WorldOptions, trace: str | None, record: str | None) -> "Pack":
    """Open a pack, and refuse any bad option before the window opens."""
    from slopegame.campaign.packs import open_pack  # every command loads this module

    refuse_for_a_pack(start=setup.start, velocity=setup.velocity, record=record)
    refuse_for_a_pack(solid=setup.solid, kinds=setup.kinds)
    controller_named(setup.controller)
    tuning_of(setup.settings)
    pack = open_pack(Path(name))
    check_outputs([trace], [name, *pack.files])
    return pack


def _reopened(setup: WorldOptions, old: Level) -> World:
    """The world of a map that has been saved again. Only new notes are reported.

    The hero is carried over, so --start is ignored: the new ground may have buried that place.
    """
    level = reload_map(old)
    world = _from_own_start(setup).world(level)
    known = set(setup.notes(old))
    for note in setup.notes(level):
        if note not in known:
            click.echo(f"{level.source}: {note}", err=True)
    return world


def _from_own_start(setup: WorldOptions) -> WorldOptions:
    return replace(setup, start=None, velocity=None)

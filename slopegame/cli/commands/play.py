"""`slopegame play`: play a map in a window."""

from dataclasses import replace
from typing import Any

import click

from slopegame.app.system import load_graphics
from slopegame.cli.options import Setup, world_options
from slopegame.cli.outputs import check_outputs, tracing
from slopegame.formats.maps import bundled_levels, load_map
from slopegame.game.level import Level
from slopegame.game.world import World

fullscreen_option = click.option("--fullscreen", is_flag=True, help="Start in full screen.")


@click.command()
@click.argument("map_name", metavar="MAP")
@world_options
@fullscreen_option
def play(map_name: str, trace: str | None, debug: bool, fullscreen: bool, **options: Any) -> None:
    """Play MAP in a window, and reload it when it is saved. F3 toggles the debug overlay."""
    setup = Setup(**options)
    world = setup.open(map_name)
    check_outputs([trace], world.level.files)
    levels = [world, *_later_worlds(world, setup)]
    load_graphics(off_screen=False)
    from slopegame.app.window import open_window

    def reopen(level: Level) -> World:
        first = level.files[0] == world.level.files[0]
        return (setup if first else _for_later(setup)).open(str(level.files[0]))

    with tracing(trace, live=True) as write:
        open_window(levels, debug=debug, fullscreen=fullscreen, on_tick=write, reopen=reopen)


def _later_worlds(world: World, setup: Setup) -> list[World]:
    """The levels that follow a bundled one. They are made now, so that none fails in mid-play."""
    paths, file = list(bundled_levels().values()), world.level.files[0]
    later = paths[paths.index(file) + 1 :] if file in paths else []
    return [_for_later(setup).world(load_map(path)) for path in later]


def _for_later(setup: Setup) -> Setup:
    return replace(setup, start=None, velocity=None)

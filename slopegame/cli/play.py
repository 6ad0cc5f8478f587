"""`slopegame play`: play a map in a window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from slopegame.app.system import load_graphics
from slopegame.cli.options import Setup, world_options
from slopegame.cli.outputs import check_outputs, tracing
from slopegame.formats.maps import bundled_levels, load_map
from slopegame.game.world import World


@click.command()
@click.argument("map_name", metavar="MAP")
@world_options
@click.option("--fullscreen", is_flag=True, help="Start in full screen. F11 switches.")
def play(map_name: str, trace: str | None, debug: bool, fullscreen: bool, **options: Any) -> None:
    """Play MAP in a window. F3 toggles the debug overlay."""
    setup = Setup(**options)
    world = setup.open(map_name)
    check_outputs([trace], [world.level.source])
    load_graphics(off_screen=False)
    from slopegame.app.window import open_window

    paths, source = list(bundled_levels().values()), Path(world.level.source)
    later = paths[paths.index(source) + 1 :] if source in paths else []
    onward = replace(setup, start=None, velocity=None)
    with tracing(trace, live=True) as write:
        open_window(
            [partial(setup.world, world.level), *(partial(_world, onward, path) for path in later)],
            debug=debug,
            fullscreen=fullscreen,
            on_tick=write,
        )


def _world(setup: Setup, path: Path) -> World:
    return setup.world(load_map(path))

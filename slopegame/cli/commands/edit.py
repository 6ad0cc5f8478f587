"""`slopegame edit`: open the level editor."""

import click

from slopegame.app.system import load_graphics
from slopegame.cli.commands.play import fullscreen_option
from slopegame.editor.map_file import MapFile


@click.command()
@click.argument("map_name", metavar="[MAP]", required=False)
@fullscreen_option
def edit(map_name: str | None, fullscreen: bool) -> None:
    """Edit a text map. A path that doesn't exist is a new map, and a bundled level is copied."""
    file = MapFile.open(map_name)  # so that a Tiled map is refused before the window opens
    load_graphics(off_screen=False)
    from slopegame.app.app import Launch, open_game

    open_game(Launch(), fullscreen, file)

"""`slopegame new`: write a starter map for Tiled."""

from pathlib import Path

import click

from slopegame.errors import printable
from slopegame.loaders.tiled.starter import write_starter


@click.command()
@click.argument("path", metavar="PATH")
def new(path: str) -> None:
    """Write a small Tiled map to PATH, such as my.tmx, with our tileset beside it."""
    names = [printable(str(file)) for file in write_starter(Path(path))]
    click.echo(f"Wrote {', '.join(names)}")
    name = f'"{names[0]}"' if " " in names[0] else names[0]
    click.echo(f"Open it in Tiled. `slopegame play {name}` reloads it whenever you save")

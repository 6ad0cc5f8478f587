"""`slopegame levels`."""

import click

from slopegame.formats.maps import bundled_levels, load_map


@click.command()
def levels() -> None:
    """List the bundled levels."""
    paths = bundled_levels()
    for name, path in paths.items():
        click.echo(f"{name:{max(map(len, paths))}}  {load_map(path).title}")

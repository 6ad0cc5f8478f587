"""`slopegame levels`: list the bundled levels."""

import click

from slopegame.campaign.levels import Entry
from slopegame.loaders.load import bundled_levels


@click.command()
def levels() -> None:
    """List the bundled levels."""
    paths = bundled_levels()
    for name, path in paths.items():
        click.echo(f"{name:{max(map(len, paths))}}  {Entry(name, path).title}")

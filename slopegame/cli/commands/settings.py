"""`slopegame settings`: list what --set can change."""

import click

from slopegame.movement.tuning import SETTINGS


@click.command()
def settings() -> None:
    """List what --set can change, with its default."""
    for name, spec in SETTINGS.items():
        click.echo(
            f"{name:{max(map(len, SETTINGS))}} {spec.default:>6g} {spec.unit:9} {spec.about}"
        )

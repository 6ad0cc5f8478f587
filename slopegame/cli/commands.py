"""The `slopegame` command and its list of subcommands."""

import click

from slopegame.app.system import has_display
from slopegame.cli.play import play
from slopegame.cli.run import run
from slopegame.formats.maps import bundled_levels, load_map
from slopegame.movement.tuning import SETTINGS


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--debug", is_flag=True, help="Start with the overlay and pymunk's cross-check on.")
@click.version_option(package_name="slopegame", prog_name="slopegame")
@click.pass_context
def slopegame(context: click.Context, debug: bool) -> None:
    """A slope platformer. With no command, start the game.

    MAP is a map's file, or the name of a bundled level.
    """
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"debug": debug}}
        return
    name, path = next(iter(bundled_levels().items()))
    if has_display():
        context.invoke(play, map_name=str(path), debug=debug)
    else:
        click.echo(f"There is no display, so here is a recorded run of {name}, headless.", err=True)
        keys = f"@{path.with_suffix('.keys')}"
        context.invoke(run, map_name=str(path), keys=keys, expect="goal", debug=debug)


@slopegame.command()
def levels() -> None:
    """List the bundled levels."""
    paths = bundled_levels()
    for name, path in paths.items():
        click.echo(f"{name:{max(map(len, paths))}}  {load_map(path).title}")


@slopegame.command()
def settings() -> None:
    """List what --set can change, with its default."""
    for name, spec in SETTINGS.items():
        click.echo(f"{name:18} {spec.default:>6g} {spec.unit:9} {spec.about}")


slopegame.add_command(play)
slopegame.add_command(run)

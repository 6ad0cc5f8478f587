"""The `slopegame` command."""

from importlib import import_module
from os.path import isfile
from pkgutil import iter_modules
from typing import Any

import click

from slopegame.app.system import has_display
from slopegame.cli import commands
from slopegame.cli.commands.play import fullscreen_option, play, start_game
from slopegame.cli.commands.replay import replay
from slopegame.cli.options import WorldOptions, world_options
from slopegame.cli.output import check_outputs
from slopegame.loaders.load import bundled_levels, is_pack


class _Commands(click.Group):
    """The modules of `commands`, each loaded only when it is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A map or a pack in place of a command is played."""
        is_map = args[0] in bundled_levels() or isfile(args[0]) or is_pack(args[0])  # noqa: PTH113
        if is_map and args[0] not in self.list_commands(ctx):
            args = ["play", *args]
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@world_options
@fullscreen_option
@click.version_option(package_name="slopegame", prog_name="slopegame")
@click.pass_context
def slopegame(context: click.Context, /, **options: Any) -> None:
    """A slope platformer. With no command, start the game.

    MAP is a map's file, or the name of a bundled level. PACK is a folder or a zip of maps.
    """
    if context.invoked_subcommand:
        given = {name: value for name, value in options.items() if value}
        context.default_map = {context.invoked_subcommand: given}
        return
    name, path = next(iter(bundled_levels().items()))
    if not has_display():
        click.echo(f"There is no display, so here is a recorded run of {name}, headless.", err=True)
        files = [str(path.with_suffix(".replay"))]
        context.invoke(replay, files=files, debug=options["debug"], trace=options["trace"])
    elif options["start"] or options["velocity"]:  # which can only mean in the first level
        context.invoke(play, map_name=str(path), **options)
    else:
        trace, debug, fullscreen = (options.pop(each) for each in ("trace", "debug", "fullscreen"))
        setup = WorldOptions(**options)
        first = setup.open(str(path))  # so that a bad option is refused before the window opens
        check_outputs([trace], first.level.files)
        start_game(setup, trace, debug, fullscreen)

"""`slopegame replay`: run recordings again and verify them."""

from os.path import isfile, lexists
from pathlib import Path

import click

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.system import load_graphics
from slopegame.cli import CHECK_FAILED, reporting
from slopegame.cli.output import check_outputs, check_suffix, tracing
from slopegame.errors import ReplayError, SettingError, printable
from slopegame.loaders.load import bundled_levels, listed_levels
from slopegame.replay.playback import Playback


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--debug", is_flag=True, help="Cross-check with pymunk, and show the overlay.")
@reporting.expect_option
@click.option("--trace", metavar="FILE", help="Write a line of JSON a tick; - is stdout.")
@click.option("--watch", is_flag=True, help="Then play it in a window, with a timeline.")
@click.option("--gif", metavar="FILE", help="Then render it, off screen.")
def replay(
    files: tuple[str, ...],
    debug: bool,
    expect: str | None,
    trace: str | None,
    watch: bool,
    gif: str | None,
) -> None:
    """Run recordings again, and verify them.

    A bundled level's name stands for its winning replay.
    """
    if len(files) > 1 and (trace or watch or gif):
        raise SettingError("--trace, --watch and --gif take one replay at a time")
    if watch and gif:
        raise SettingError("--watch and --gif can't be used together")
    paths = [_path(name) for name in files]
    playbacks = [Playback(path, checker_for(debug)) for path in paths]
    check_outputs([trace, gif], [*paths, *playbacks[0].level.files])
    check_suffix("--gif", gif, ".gif")
    if watch or gif:
        load_graphics(off_screen=not watch)

    verified = [_verify(playback, expect, trace) for playback in playbacks]
    if gif:
        from slopegame.app.capture import save_gif

        save_gif(playbacks[0].session, Path(gif))
    if watch:
        from slopegame.app.views.replay import open_replay_window

        open_replay_window(playbacks[0])
    if not all(verified):
        raise click.exceptions.Exit(CHECK_FAILED)


def _path(name: str) -> Path:
    """The replay that an argument names: a file, or a bundled level's winning run."""
    levels = bundled_levels()
    if name in levels and not isfile(name):  # noqa: PTH113
        return levels[name].with_suffix(".replay")
    if not lexists(name):
        known = ", ".join(listed_levels())
        raise ReplayError(f"{printable(name)}: no such file or level. Levels are {known}")
    return Path(name)


def _verify(playback: Playback, expect: str | None, trace: str | None) -> bool:
    """Play a replay to its end, report on it, and say whether it passed."""
    session, prefix = playback.session, f"{playback.name}: "
    with tracing(trace) as write:
        while not playback.finished and not playback.diverged_at:
            write(playback.step())
            reporting.print_disagreements(session, prefix)
    if playback.diverged_at:
        click.echo(prefix + playback.divergence(), err=True)
        return False
    notes = "".join(f"; {change}, but not this run" for change in playback.changes())
    click.echo(
        f"{prefix}verified. {reporting.summary(session, 'it ends')}{notes}", err=trace == "-"
    )
    return reporting.passed(session, expect, prefix)

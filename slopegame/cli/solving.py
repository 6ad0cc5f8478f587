"""Running the solver from a command, with its time limit and its progress display."""

import sys
from time import monotonic

import click

from slopegame.analysis.solver.search import Findings
from slopegame.analysis.solver.solve import TIME_LIMITS, Outcome, solve_world
from slopegame.errors import number_in
from slopegame.game.world import World

_QUIET_SECONDS = 5  # between two lines of progress, where standard error is no terminal

time_limit_option = click.option(
    "--time-limit",
    metavar="SECONDS",
    type=float,
    default=60,
    callback=lambda context, option, value: number_in("--time-limit", value, *TIME_LIMITS),
    help="Give up on a map after this long. The default is 60.",
)


def solve_with_progress(world: World, seconds: float, target: str = "goal") -> Outcome:
    """Solve a world, with a progress bar on a terminal and a line now and then elsewhere."""
    if not sys.stderr.isatty():
        return solve_world(world, seconds, _ProgressLog(world.level.source), target)

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    words = TextColumn("{task.description}", markup=False)
    columns = (BarColumn(20), TimeElapsedColumn(), words)
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("", total=1)

        def show(findings: Findings) -> None:
            progress.update(task, completed=findings.progress, description=_progress_text(findings))

        return solve_world(world, seconds, show, target)


class _ProgressLog:
    """Reports the solver's progress in occasional lines, for a log."""

    def __init__(self, source: str):
        self._source, self._last = source, monotonic()

    def __call__(self, findings: Findings) -> None:
        if monotonic() - self._last > _QUIET_SECONDS:
            self._last = monotonic()
            click.echo(f"{self._source}: {_progress_text(findings)}", err=True)


def _progress_text(findings: Findings) -> str:
    return f"tried {findings.ticks:,} ticks; {findings.shortfall:.0f} px from the goal"

"""`slopegame solve`: search for a way to the goal."""

from pathlib import Path
from typing import Any

import click

from slopegame.analysis.crosscheck import checker_for
from slopegame.analysis.solver.solve import plot as draw_plot
from slopegame.cli import CHECK_FAILED, reporting
from slopegame.cli.options import WorldOptions, world_options
from slopegame.cli.output import check_outputs, check_suffix, record_option, tracing
from slopegame.cli.solving import solve_with_progress, time_limit_option
from slopegame.files import replacing
from slopegame.replay.file import Recorder, script_of
from slopegame.replay.session import Session


@click.command()
@click.argument("map_name", metavar="MAP")
@world_options
@time_limit_option
@record_option
@click.option("--plot", metavar="PNG", help="Draw the places that the search reached.")
def solve(
    map_name: str,
    time_limit: float,
    record: str | None,
    plot: str | None,
    trace: str | None,
    debug: bool,
    **options: Any,
) -> None:
    """Search for keys that reach the goal of MAP."""
    world = WorldOptions(**options).open(map_name)
    check_outputs([record, plot, trace], world.level.files)
    check_suffix("--plot", plot, ".png")
    recorder = Recorder(world.level)

    outcome = solve_with_progress(world, time_limit)
    if record and outcome.recording:
        recorder.save(outcome.recording, Path(record))
    if plot:
        with replacing(Path(plot)) as file:
            draw_plot(world.level, outcome).save(file, "PNG")
    click.echo(f"{world.level.source}: {outcome.message}", err=trace == "-")
    if outcome.recording is None:
        raise click.exceptions.Exit(CHECK_FAILED)
    if not record:
        click.echo(script_of(outcome.recording), err=trace == "-")

    with reporting.saving_replay_on_fault(recorder) as save_replay, tracing(trace) as write:
        session = Session(world, checker_for(debug), outcome.recording, save_replay)
        for _ in outcome.recording.keys:
            write(session.step(None))
            reporting.print_disagreements(session)
    if debug:
        click.echo(reporting.summary(session, "it ends"), err=True)
    if session.disagreements:
        raise click.exceptions.Exit(CHECK_FAILED)

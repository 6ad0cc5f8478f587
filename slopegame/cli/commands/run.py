"""`slopegame run`: play a script of keys without a window."""

from pathlib import Path
from typing import Any

import click

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.system import load_graphics
from slopegame.cli import CHECK_FAILED, reporting
from slopegame.cli.options import WorldOptions, world_options
from slopegame.cli.output import check_outputs, check_suffix, record_option, tracing
from slopegame.errors import SettingError
from slopegame.replay.file import MAX_TICKS, Recorder
from slopegame.replay.script import read_script, ticks
from slopegame.replay.session import Session


@click.command()
@click.argument("map_name", metavar="MAP")
@click.option(
    "--keys",
    required=True,
    metavar="SCRIPT",
    help='Keys and ticks, as in "right:120 right+jump:10 none:30", or @FILE.',
)
@world_options
@reporting.expect_option
@click.option("--screenshot", metavar="PNG", help="Draw the last frame, off screen.")
@record_option
def run(
    map_name: str,
    keys: str,
    trace: str | None,
    debug: bool,
    expect: str | None,
    screenshot: str | None,
    record: str | None,
    **options: Any,
) -> None:
    """Run MAP without a window, to the script's end or the goal."""
    script = read_script(keys)
    world = WorldOptions(**options).open(map_name)
    script_files = [Path(keys[1:])] if keys.startswith("@") else []
    check_outputs([trace, screenshot, record], [*world.level.files, *script_files])
    check_suffix("--screenshot", screenshot, ".png")
    if record and sum(script.lengths) > MAX_TICKS:
        raise SettingError(f"the script is too long to record. The limit is {MAX_TICKS:,} ticks")
    if screenshot:
        load_graphics(off_screen=True)

    recorder = Recorder(world.level)
    with reporting.saving_replay_on_fault(recorder) as save_replay, tracing(trace) as write:
        session = Session(world, checker_for(debug), save_replay=save_replay)
        for held in ticks(script):
            write(session.step(held))
            reporting.print_disagreements(session)
            if world.won:
                break

    if record:
        recorder.save(session.history.recording, Path(record))
    click.echo(reporting.summary(session, "the script ended"), err=trace == "-")
    if screenshot:
        from slopegame.app.capture import save_screenshot

        save_screenshot(session, screenshot)
    if not reporting.passed(session, expect):
        raise click.exceptions.Exit(CHECK_FAILED)

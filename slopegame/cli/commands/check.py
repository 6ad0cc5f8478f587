"""`slopegame check`: what was guessed about a map, and what looks wrong."""

import json
from collections.abc import Sequence
from typing import Any

import click

from slopegame.analysis.lint import notes_on, warnings_of
from slopegame.cli import BAD_INPUT, CHECK_FAILED
from slopegame.cli.options import kinds_of, kinds_option, settings_option, solid_option, tuning_of
from slopegame.cli.output import location_of, warning_line
from slopegame.cli.reporting import expect_option
from slopegame.cli.solving import solve_with_progress, time_limit_option
from slopegame.errors import MapError, SettingError, printable
from slopegame.game.level import Level, MapWarning
from slopegame.game.world import World
from slopegame.loaders.load import load_map
from slopegame.movement.tuning import Tuning

_NOTHING_FOUND = {"error": None, "guesses": (), "warnings": (), "solved": None, "solver": None}


@click.command()
@click.argument("map_names", metavar="MAP...", nargs=-1, required=True)
@solid_option
@kinds_option
@settings_option
@click.option("--strict", is_flag=True, help="Exit 1 if there is a warning.")
@click.option(
    "--solve", is_flag=True, help="Search for a way to each goal; exit 1 if none is found."
)
@expect_option
@time_limit_option
@click.option("--json", "as_json", is_flag=True, help="Print a list, with a table for each map.")
def check(
    map_names: tuple[str, ...],
    solid: tuple[str, ...],
    kinds: tuple[str, ...],
    settings: tuple[str, ...],
    strict: bool,
    solve: bool,
    expect: str | None,
    time_limit: float,
    as_json: bool,
) -> None:
    """Load maps, and say what was guessed and what looks wrong."""
    if expect and not solve:
        raise SettingError("--expect needs --solve")
    tuning, told = tuning_of(settings), kinds_of(kinds)
    reports: list[dict[str, Any]] = []
    for name in map_names:
        report: dict[str, Any] = {"map": name, **_NOTHING_FOUND}
        reports.append(report)
        try:
            level = load_map(name, solid, told)
        except MapError as error:  # the other maps are still checked
            click.echo(printable(str(error)), err=True)
            report["error"] = str(error)
            continue
        found = warnings_of(level, tuning)
        warnings = [{"kind": f.kind, "text": f.text, **location_of(level, f)} for f in found]
        report.update(guesses=notes_on(level), warnings=warnings)
        if not as_json:
            _print(level, found)
        if solve:
            report |= _solved(level, tuning, time_limit, expect or "goal")
            if not as_json:
                click.echo(f"{level.source}: {report['solver']}")
    if as_json:
        click.echo(json.dumps(reports, indent=2))
    if any(report["error"] for report in reports):
        raise click.exceptions.Exit(BAD_INPUT)
    unsolved = solve and not all(report["solved"] for report in reports)
    if unsolved or (strict and any(report["warnings"] for report in reports)):
        raise click.exceptions.Exit(CHECK_FAILED)


def _solved(level: Level, tuning: Tuning, seconds: float, target: str) -> dict[str, object]:
    """The fields of a map's report that --solve fills in."""
    try:
        world = World(level, tuning=tuning)
    except MapError:  # which has had its warning
        return {"solved": False, "solver": "no way found: the start is inside the ground"}
    outcome = solve_with_progress(world, seconds, target)
    return {"solved": outcome.recording is not None, "solver": outcome.message}


def _print(level: Level, warnings: Sequence[MapWarning]) -> None:
    """Print a map's notes and warnings, and a line that sums it up."""
    count = f"{len(warnings) or 'no'} warning{'s' * (len(warnings) != 1)}"
    summary = f"{level.grid.columns} x {level.grid.rows} tiles, {count}"
    for line in (
        *notes_on(level),
        *(warning_line(level, warning) for warning in warnings),
        summary,
    ):
        click.echo(f"{level.source}: {line}")

"""`slopegame check`: what was guessed about a map, and what looks wrong."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import click

from slopegame.analysis.lint import notes_on, warnings_of
from slopegame.campaign.fast_route import Route, route_in
from slopegame.campaign.levels import Entry
from slopegame.campaign.packs import read_pack
from slopegame.cli import BAD_INPUT, CHECK_FAILED
from slopegame.cli.options import (
    kinds_of,
    kinds_option,
    refuse_for_a_pack,
    settings_option,
    solid_option,
    tuning_of,
)
from slopegame.cli.output import error_line, location_of, warning_line
from slopegame.cli.reporting import expect_option
from slopegame.cli.solving import solve_with_progress, time_limit_option
from slopegame.errors import MapError, SettingError, SlopeGameError, printable
from slopegame.game.level import Level, MapWarning
from slopegame.game.world import World
from slopegame.loaders.load import is_pack, load_map
from slopegame.movement.tuning import Tuning

_NOTHING_FOUND = {"error": None, "guesses": (), "warnings": (), "solved": None, "solver": None}
_AS_IN_A_PACK = (
    'in a pack, --as NAME=KIND goes in pack.json, as in {"map": "one.tmx", "as": {"NAME": "KIND"}}'
)


@click.command()
@click.argument("map_names", metavar="MAP|PACK...", nargs=-1, required=True)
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
    """Load maps or packs, and say what was guessed and what looks wrong."""
    if expect and not solve:
        raise SettingError("--expect needs --solve")
    told = kinds_of(kinds)
    if any(map(is_pack, map_names)):
        refuse_for_a_pack(solid=solid, kinds=kinds)
    checker = _Checker(
        tuning_of(settings), (expect or "goal") if solve else "", time_limit, as_json
    )
    for name in map_names:
        if is_pack(name):
            checker.check_pack(name)
        else:
            checker.check_map(name, partial(load_map, name, solid, told))
    reports = checker.reports
    if as_json:
        click.echo(json.dumps(reports, indent=2))
    if any(report["error"] for report in reports):
        raise click.exceptions.Exit(BAD_INPUT)
    unsolved = solve and not all(report["solved"] for report in reports)
    if unsolved or (strict and any(report["warnings"] for report in reports)):
        raise click.exceptions.Exit(CHECK_FAILED)


@dataclass
class _Checker:
    """Checks one map after another, and keeps a report on each. A bad one stops no other."""

    tuning: Tuning
    target: str  # of the solver, or "" for no solving
    time_limit: float
    as_json: bool
    reports: list[dict[str, Any]] = field(default_factory=list)

    def check_pack(self, name: str) -> None:
        try:
            pack = read_pack(Path(name))
        except MapError as error:
            self._refuse(name, error)
            return
        for note in pack.notes:
            click.echo(printable(f"{name}: {note}"), err=self.as_json)
        for entry in pack.entries:
            self.check_map(str(entry.path), partial(_level_of, entry), entry.replay_path)
        reports = self.reports[-len(pack.entries) :]
        if any(map(_mentions_as, reports)):
            self._say(name, _AS_IN_A_PACK)
        self._say(name, _summary(reports))

    def check_map(self, name: str, load: Callable[[], Level], replay: Path | None = None) -> None:
        """`replay` is where a pack would have the map's replay."""
        try:
            level = load()
        except MapError as error:
            self._refuse(name, error)
            return
        notes, found = list(notes_on(level)), list(warnings_of(level, self.tuning))
        route = _route(level, replay, notes, found) if replay else None
        warnings = [{"kind": f.kind, "text": f.text, **location_of(level, f)} for f in found]
        report: dict[str, Any] = {"map": name, **_NOTHING_FOUND}
        report.update(guesses=notes, warnings=warnings)
        self.reports.append(report)
        size = f"{level.grid.columns} x {level.grid.rows} tiles"
        lines = [*notes, *(warning_line(level, warning) for warning in found)]
        self._say(level.source, *lines, f"{size}, {_counted(len(found), 'warning')}")
        if self.target:
            if replay and self.target == "gem" and not (route and route.has_gem):
                route = _route(level, replay.with_suffix(".gem.replay"), [], [])
            if route and not self.tuning.given and (route.has_gem or self.target == "goal"):
                way = "its replay reaches the goal" + " with the gem" * (self.target == "gem")
                report |= {"solved": True, "solver": f"{way}: {len(route.recording.keys)} ticks"}
            else:
                report |= _solved(level, self.tuning, self.time_limit, self.target)
            self._say(level.source, str(report["solver"]))

    def _refuse(self, name: str, error: MapError) -> None:
        click.echo(printable(str(error)), err=True)
        self.reports.append({"map": name, **_NOTHING_FOUND, "error": str(error)})

    def _say(self, subject: str, *lines: str) -> None:
        for line in () if self.as_json else lines:
            click.echo(printable(f"{subject}: {line}"))


def _level_of(entry: Entry) -> Level:
    try:
        return entry.load()
    except MapError as error:
        raise MapError(error_line(entry.path, str(error))) from None


def _mentions_as(report: dict[str, Any]) -> bool:
    warnings = (warning["text"] for warning in report["warnings"])
    return any("--as " in text for text in (report["error"] or "", *report["guesses"], *warnings))


def _route(level: Level, file: Path, notes: list[str], found: list[MapWarning]) -> Route | None:
    """The run of a map's replay. What is amiss with it is added to `notes` or `found`."""
    try:
        route = route_in(file, level)
    except SlopeGameError as error:
        found.append(MapWarning("bad-replay", f"the map has no medals: {error}"))
        return None
    if route and route.map_has_changed:
        notes.append("the map has changed since its replay was recorded, but that still wins")
    return route


def _solved(level: Level, tuning: Tuning, seconds: float, target: str) -> dict[str, object]:
    """The fields of a map's report that --solve fills in."""
    try:
        world = World(level, tuning=tuning)
    except MapError:  # which has had its warning
        return {"solved": False, "solver": "no way found: the start is inside the ground"}
    outcome = solve_with_progress(world, seconds, target)
    return {"solved": outcome.recording is not None, "solver": outcome.message}


def _summary(reports: Sequence[dict[str, Any]]) -> str:
    """One line on all the maps of a pack."""
    parts = [_counted(len(reports), "level")]
    if errors := sum(bool(report["error"]) for report in reports):
        parts.append(_counted(errors, "error"))
    parts.append(_counted(sum(len(report["warnings"]) for report in reports), "warning"))
    if any(report["solver"] for report in reports):
        parts.append(f"{sum(bool(report['solved']) for report in reports)} solved")
    return ", ".join(parts)


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"

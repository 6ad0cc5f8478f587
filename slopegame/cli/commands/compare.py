"""`slopegame compare`: all the controllers over the standard courses, as a table."""

from collections.abc import Sequence
from pathlib import Path

import click

from slopegame.analysis.compare.courses import COURSES, course_named
from slopegame.analysis.compare.results import Result, compare_on
from slopegame.analysis.compare.table import COLUMNS, as_json, cells, heading
from slopegame.cli.options import _setting
from slopegame.cli.outputs import check_outputs
from slopegame.errors import SettingError, quoted
from slopegame.movement.tuning import Tuning


@click.command()
@click.option("--json", "wants_json", is_flag=True, help="Print JSON in place of the table.")
@click.option("--plot", metavar="FILE", help="Draw each one's path over the ground, as a PNG.")
@click.option(
    "--course",
    "courses",
    metavar="NAME",
    multiple=True,
    help=f"Run only this, of {', '.join(COURSES)}. Repeatable.",
)
@click.option(
    "--set", "settings", metavar="NAME=VALUE", multiple=True, help="As for run. Repeatable."
)
def compare(
    wants_json: bool, plot: str | None, courses: tuple[str, ...], settings: tuple[str, ...]
) -> None:
    """Measure all the controllers on the standard courses."""
    chosen = [course_named(name) for name in dict.fromkeys(courses or COURSES)]
    given = Tuning(**dict(map(_setting, settings))).given
    check_outputs([plot], [])
    if plot and not plot.lower().endswith(".png"):
        raise SettingError(f"--plot writes a PNG, so {quoted(plot)} must end in .png")

    results = []
    for course in chosen:
        results.append(compare_on(course, given))
        if not wants_json:
            _print_table(results[-1])
    if wants_json:
        click.echo(as_json(results))
    else:
        click.echo("\n".join(f"{name:8} {meaning}" for name, meaning in COLUMNS.items()))
    if plot:
        _save_plot(results, plot)


def _print_table(result: Result) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1), pad_edge=False)
    table.add_column("controller")
    for name in COLUMNS:
        table.add_column(name, justify="right", min_width=5)
    for name, measures in result.measures.items():
        table.add_row(name, *cells(measures))
    console = Console(width=100)  # a narrow terminal must not cut digits off
    with console.capture() as captured:
        console.print(heading(result), style="bold", highlight=False)
        console.print(table)
    click.echo(captured.get())


def _save_plot(results: Sequence[Result], name: str) -> None:
    from slopegame.analysis.compare.plot import plot  # loads Pillow

    image = plot(results)
    with Path(name).open("wb") as file:
        image.save(file, "PNG")

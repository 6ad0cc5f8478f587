"""`slopegame compare`: all the controllers over the standard courses, as a table."""

from collections.abc import Sequence
from pathlib import Path

import click

from slopegame.analysis.compare.courses import COURSES, course_named
from slopegame.analysis.compare.measures import Result, compare_on
from slopegame.analysis.compare.table import COLUMNS, as_json, as_text, heading
from slopegame.cli.options import tuning_of
from slopegame.cli.output import check_outputs, check_suffix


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
    given = tuning_of(settings).given
    check_outputs([plot], [])
    check_suffix("--plot", plot, ".png")

    results = []
    for course in chosen:
        results.append(compare_on(course, given))
        if not wants_json:
            click.secho(heading(results[-1]), bold=True)
            click.echo(as_text(results[-1]) + "\n")
    if wants_json:
        click.echo(as_json(results))
    else:
        click.echo("\n".join(f"{name:8} {meaning}" for name, meaning in COLUMNS.items()))
    if plot:
        _save_plot(results, plot)


def _save_plot(results: Sequence[Result], name: str) -> None:
    from slopegame.analysis.compare.plot import plot  # loads Pillow

    image = plot(results)
    with Path(name).open("wb") as file:
        image.save(file, "PNG")

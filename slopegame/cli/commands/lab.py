"""`slopegame lab`: all the controllers at once, in a window."""

from pathlib import Path

import click

from slopegame.analysis.compare.courses import COURSES
from slopegame.app.system import load_graphics
from slopegame.app.views.lab.race import Race
from slopegame.cli.options import tuning_of
from slopegame.loaders.load import load_map
from slopegame.movement.controllers import controller_named


@click.command(epilog=f"The courses are {', '.join(COURSES)}.")
@click.argument("map_name", metavar="[MAP]", default=next(iter(COURSES)))
@click.option("--controller", metavar="NAME", default="modern", help="The one to follow first.")
@click.option(
    "--set", "settings", metavar="NAME=VALUE", multiple=True, help="As for play. Repeatable."
)
def lab(map_name: str, controller: str, settings: tuple[str, ...]) -> None:
    """Play all the controllers at once, from the same keys. MAP may be a course's name."""
    controller_named(controller)
    given = tuning_of(settings).given
    if map_name in COURSES and not Path(map_name).is_file():
        races = [Race(course.load(), course.settings(given)) for course in COURSES.values()]
        first = list(COURSES).index(map_name)
        races = races[first:] + races[:first]
    else:
        level = load_map(map_name)
        # Set, so that each technique's own speed follows it and the heroes keep together.
        run_speed = level.tuned().run_speed
        races = [Race(level, {"run_speed": run_speed, **given})]
        for note in level.guesses:
            click.echo(f"{level.source}: {note}", err=True)
    load_graphics(off_screen=False)
    from slopegame.app.views.lab.view import open_lab

    open_lab(races, controller)

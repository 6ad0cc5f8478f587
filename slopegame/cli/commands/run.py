"""`slopegame run`: play a script of keys without a window."""

from typing import Any

import click

from slopegame.analysis.session import Session
from slopegame.app.system import load_graphics
from slopegame.cli.options import Setup, world_options
from slopegame.cli.outputs import check_outputs, tracing
from slopegame.errors import SettingError, quoted
from slopegame.formats.script import read_script, ticks
from slopegame.game.level import Kind

CHECK_FAILED = 1
_MOST_PRINTED = 10  # disagreements; one fault often lasts for many ticks


@click.command()
@click.argument("map_name", metavar="MAP")
@click.option(
    "--keys",
    required=True,
    metavar="SCRIPT",
    help='Keys and ticks, as in "right:120 right+jump:10 none:30", or @FILE.',
)
@world_options
@click.option("--expect", type=click.Choice(["goal"]), help="Exit 1 unless the goal is reached.")
@click.option("--screenshot", metavar="PNG", help="Draw the last frame, off screen.")
def run(
    map_name: str,
    keys: str,
    trace: str | None,
    debug: bool,
    expect: str | None,
    screenshot: str | None,
    **options: Any,
) -> None:
    """Run MAP without a window, to the script's end or the goal."""
    script = read_script(keys)
    world = Setup(**options).open(map_name)
    check_outputs([trace, screenshot], [*world.level.files, keys.removeprefix("@")])
    if screenshot and not screenshot.lower().endswith(".png"):
        raise SettingError(f"--screenshot writes a PNG, so {quoted(screenshot)} must end in .png")
    if screenshot:
        load_graphics(off_screen=True)

    session = Session(world, debug)
    with tracing(trace) as write:
        for held in ticks(script):
            printed = session.disagreements
            write(session.step(held))
            for disagreement in session.found[: max(_MOST_PRINTED - printed, 0)]:
                click.echo(disagreement, err=True)
            if world.won:
                break

    click.echo(_summary(session), err=trace == "-")
    if screenshot:
        from slopegame.app.screenshot import save_screenshot

        save_screenshot(session, screenshot)
    if missed := expect and not world.won:
        has_goal = any(thing.kind is Kind.GOAL for thing in world.level.things)
        why = f"by tick {world.tick}" if has_goal else "because the map has none"
        click.echo(f"the goal was not reached {why}", err=True)
    if missed or session.disagreements:
        raise click.exceptions.Exit(CHECK_FAILED)


def _summary(session: Session) -> str:
    state = session.world.state
    outcome = "reached the goal" if session.world.won else "the script ended"
    where = "on the ground" if state.grounded else "in the air"
    summary = f"tick {state.tick}: {outcome} at {state.x},{state.y:.6g}, {where}"
    if session.check is None:
        return summary
    if not session.disagreements:
        return f"{summary}; pymunk agreed on every tick"
    return f"{summary}; disagreements with pymunk: {session.disagreements}"

"""What `run`, `replay` and `solve` say about a session as it plays, and when it ends."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from slopegame.game.triggers import GEM, GOAL
from slopegame.replay.file import Recorder
from slopegame.replay.session import SaveReplay, Session

_MAX_PRINTED = 10  # disagreements; one fault often lasts for many ticks

expect_option = click.option(
    "--expect",
    type=click.Choice(["goal", "gem"]),
    help="Exit 1 unless the goal is reached; for gem, with the gem.",
)


def print_disagreements(session: Session, prefix: str = "") -> None:
    """Print the last tick's disagreements with pymunk, until enough have been printed."""
    if session.found:
        printed = session.disagreements - len(session.found)
        for disagreement in session.found[: max(_MAX_PRINTED - printed, 0)]:
            click.echo(f"{prefix}{disagreement}", err=True)


def summary(session: Session, otherwise: str) -> str:
    """One line on how a session ended. `otherwise` is said if the goal was not reached."""
    state = session.world.state
    outcome = "reached the goal" if session.world.won else otherwise
    where = "on the ground" if state.grounded else "in the air"
    text = f"tick {state.tick}: {outcome} at {state.x},{state.y:.6g}, {where}"
    if session.check is None:
        return text
    if not session.disagreements:
        return f"{text}; pymunk agreed on every tick"
    return f"{text}; disagreements with pymunk: {session.disagreements}"


def passed(session: Session, expect: str | None, prefix: str = "") -> bool:
    """Whether pymunk agreed and `expect` was met. An unmet `expect` is reported."""
    world = session.world
    if expect and not world.won:
        has_goal = any(trigger.kind is GOAL for trigger in world.level.triggers)
        why = f"by tick {world.tick}" if has_goal else "because the map has none"
        click.echo(f"{prefix}the goal was not reached {why}", err=True)
        return False
    if expect == "gem" and not world.current.has_gem:
        has_gem = any(trigger.kind is GEM for trigger in world.level.triggers)
        why = "" if has_gem else ", because the map has none"
        click.echo(f"{prefix}the goal was reached without the gem{why}", err=True)
        return False
    return not session.disagreements


@contextmanager
def saving_replay_on_fault(recorder: Recorder) -> Iterator[SaveReplay]:
    """Give a session its `save_replay`, and at the end say where each replay was saved."""
    notes: list[str] = []
    try:
        yield lambda history, reason: notes.append(recorder.keep(history, reason))
    finally:
        for note in notes:
            click.echo(note, err=True)

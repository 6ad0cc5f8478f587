"""Solving a level, and saying what came of it."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from slopegame.analysis.level_plot import TEXT, LevelPlot
from slopegame.analysis.solver.search import Findings, Search
from slopegame.errors import SettingError, number_in, quoted
from slopegame.game.level import Level
from slopegame.game.triggers import GEM, GOAL
from slopegame.game.world import World
from slopegame.replay.file import script_of
from slopegame.replay.history import History
from slopegame.replay.recording import ALL_KEYS, Recording
from slopegame.terrain.shapes import Point

TARGETS = {"goal": None, "gem": GEM}  # the prize that each takes on the way
TIME_LIMITS = (0.01, 86_400)  # seconds

_REACHED, _WAY, _CLOSEST = (90, 170, 240), (255, 214, 92), (255, 110, 110)
_MAX_PLOT_SIZE = (4000, 2000)  # px
_PLOT_MARGIN = 12  # tiles round what was reached


class Outcome(NamedTuple):
    """What came of a search, with a message for the user."""

    findings: Findings
    recording: Recording | None  # of the way, played again from the start
    path: list[Point]
    message: str


def solve(level: Level, target: str = "goal", time_limit: float = 60) -> str | None:
    """A key script that wins, or None. With the target "gem" it takes the gem on the way."""
    if not isinstance(target, str) or target not in TARGETS:
        raise SettingError(f"target must be {' or '.join(TARGETS)}, not {quoted(str(target))}")
    seconds = number_in("time_limit", time_limit, *TIME_LIMITS)
    recording = solve_world(World(level), seconds, lambda findings: None, target).recording
    return script_of(recording) if recording else None


def solve_world(
    world: World, seconds: float, report: Callable[[Findings], object], target: str = "goal"
) -> Outcome:
    """Search a world that is at its start, and verify any way that is found by replaying it."""
    prize = TARGETS[target]
    for kind in (GOAL, prize):
        if kind and not any(trigger.kind is kind for trigger in world.level.triggers):
            findings = Findings(closest=world.start)
            return Outcome(findings, None, [], f"no way found: the map has no {kind.name}")
    findings = Search(world, seconds, report, prize).run()
    if findings.keys is None:
        x, y = findings.closest
        why = (
            f"within the limit of {seconds:g} s"
            if findings.timed_out
            else "with the moves it knows"
        )
        missed = prize if prize and not findings.took_prize else GOAL
        near = f"It came within {findings.shortfall:.0f} px of the {missed.name}, at {x:g},{y:.0f}"
        return Outcome(findings, None, [], f"no way found {why}. {near}")

    # In a fresh world, with no snapshots: the proof is the keys alone.
    history = History(Recording.of(world).world(world.level))
    states = [history.step(ALL_KEYS[number]) for number in findings.keys]
    if not history.world.won or (prize and not history.world.current.has_gem):
        raise AssertionError("the solver's way doesn't reach the goal when it is played again")
    length = f"{len(states)} tick{'s' * (len(states) != 1)}, {len(states) / 60:.1f} s of play"
    message = f"found a way{' with the gem' * bool(prize)}, and verified it: {length}"
    return Outcome(findings, history.recording, [(s.x, s.y) for s in states], message)


def plot(level: Level, outcome: Outcome) -> Image.Image:
    """The places that the search reached, with the way that it found, or how close it came."""
    grid, findings = level.grid, outcome.findings
    xs, ys = zip(findings.closest, *findings.reached, strict=True)
    margin = _PLOT_MARGIN * grid.tile_height
    left, right = max(min(xs) - 2 * margin, 0), min(max(xs) + 2 * margin, grid.width)
    bottom = max(min(ys) - margin, 0)
    top = max(min(max(ys) + margin, grid.height), max(ys)) + 2 * grid.tile_height
    natural = max(32 / grid.tile_height, min(900 / (right - left), 4))
    scale = min(natural, _MAX_PLOT_SIZE[0] / (right - left), _MAX_PLOT_SIZE[1] / (top - bottom))
    picture = LevelPlot(level, (left, bottom, right, top), scale)
    for place in findings.reached:
        picture.dot(_REACHED, place, 1)
    if outcome.path:
        picture.line(_WAY, outcome.path)
    else:
        picture.ring(_CLOSEST, findings.closest, 9)
    picture.label(TEXT, (left + 8 / scale, top - 4 / scale), outcome.message)
    return picture.image()

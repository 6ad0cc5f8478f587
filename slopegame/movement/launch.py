"""When a fast slide leaves the ground."""

from slopegame.movement.body import Body, Physics
from slopegame.movement.check_for_slopes import Step, check_for_slopes
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.spans import SLACK

_ROUGHNESS = 2.0  # px; a flight that would clear the ground by less is a bump, and no flight


def launch_slope(body: Body, physics: Physics, side: int, step: Step) -> float | None:
    """The slope to fly off along, if the ground ahead drops away faster than the body would fall.

    The tangent is taken from the ground behind alone: the ground ahead is what the body leaves.
    """
    room = physics.room
    if step.footing and step.footing.stairs and room.footing(body.x, body.y, body.line).stairs:
        return None  # a flight of stairs is one slope, and its steps are no crests
    run, y, _ = _follow(body, room, -side, until_stairs=True)
    rise = (body.y - y) / run if run else body.slope * side
    if step.y - body.y >= rise - SLACK:
        return None
    gap = room.gap_near(body.x + side, body.y + rise, within=0)
    if gap is None or gap[0] > step.y + SLACK:
        return None  # no headroom

    run, y, ends = _follow(body, room, side)
    ticks_squared = run * run * (1 + rise * rise) / (body.speed * body.speed)
    flight = body.y + rise * run - physics.gravity * ticks_squared / 2
    return rise * side if ends or flight - y > _ROUGHNESS else None


def _follow(
    body: Body, room: Clearance, side: int, until_stairs: bool = False
) -> tuple[int, float, bool]:
    """Walk half a width: how far that got, the height there, and whether a drop ended it."""
    scout = Body(body.x, body.y, line=body.line, upward=body.upward)
    for run in range(room.profile.half_width):
        step = check_for_slopes(scout, room, side)
        if step is None or step.footing is None:
            return run, scout.y, step is not None
        if until_stairs and step.footing.stairs:
            return run, scout.y, False
        scout.x, scout.y, scout.line = scout.x + side, step.y, step.line
    return room.profile.half_width, scout.y, False

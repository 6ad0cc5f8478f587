"""What a belt does to the bodies that stand on it."""

from slopegame.movement.body import Body, sign
from slopegame.movement.step_cache import ground_under, next_step
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.touching import is_near_a_belt, materials_underfoot


def ride_belt(body: Body, clearance: Clearance, tick: int) -> None:
    """Carry a body along the ground, if it stands on a belt. A wall holds it back."""
    if not (body.grounded and is_near_a_belt(clearance, body.x, body.y)):
        return
    belts = [each.belt for each in materials_underfoot(clearance, body.x, body.y, body.one_way_id)]
    speed = max([0, *belts]) + min([0, *belts])  # at a seam, belts that are opposed cancel
    if not speed:
        return
    # Like a platform, a belt moves by whole pixels, and how far depends on the tick alone.
    side, pixels = sign(speed), abs(round(speed * tick) - round(speed * (tick - 1)))
    body.ride((speed, 0.0))
    for pixel in range(pixels + 1):
        step = next_step(clearance, body.x, body.y, ground_under(body, clearance), side, False)
        if step is None:
            body.platform_velocity = (0.0, 0.0)
            return
        if pixel == pixels:  # it has only looked for a wall
            break
        rise, there = step
        body.x, body.y = body.x + side, body.y + rise
        if there is None:
            body.take_off()
            return
        body.contact, body.one_way_id = there, there.one_way_id
        body.set_slope(there.slope)
    body.platform_velocity = (speed, speed * body.slope)

"""A short cut through `fly`, which changes no result.

While the foot touches nothing, a pixel of flight is only arithmetic. This is `fly`'s own, in the
same order, so that it gives the same bits and the same path.
"""

from math import inf

from slopegame.movement.body import Body
from slopegame.terrain.clearance import SIGHT, Clearance

STRIDE = 8.0  # px up or down at a time, which is within the clearance's SIGHT
INSTANT = 1e-9  # ticks


def coast(body: Body, room: Clearance, time: float) -> float:
    """Fly on until the next step might touch something. Returns the time that is left."""
    x, y = body.x, body.y
    air, left, bottom = room.air(x, y)
    for floor, ceiling in air[x - left]:
        if floor < y - bottom < ceiling:
            break
    else:
        return time

    vx, vy, carry, path = body.vx + body.drift[0], body.vy, body.carry, body.path
    side, sense = (1, 1.0) if vx > 0.0 else (-1, -1.0)
    speed, longest = abs(vx), STRIDE / abs(vy) if vy else inf
    lowest, highest, last = y - SIGHT, y + SIGHT, x + side * room.along
    while time > INSTANT and x != last:
        to_next_x = (1.0 - sense * carry) / speed if speed else inf
        lapse = time if time < longest else longest
        if to_next_x < lapse:
            lapse = to_next_x
        to = y + vy * lapse
        height = to - bottom
        if not (floor < height < ceiling and lowest < to < highest):
            break
        if to_next_x <= lapse + INSTANT:
            for floor, ceiling in air[x + side - left]:
                if floor < height < ceiling:
                    break
            else:
                break
            if vy:
                path.append((x, to))
            x, carry = x + side, 0.0
            path.append((x, to))
        else:
            carry += vx * lapse
            if vy:
                path.append((x, to))
        y = to
        time -= lapse
    body.x, body.y, body.carry = x, y, carry
    return time

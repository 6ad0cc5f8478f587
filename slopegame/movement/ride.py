"""Riding tracks: being caught by one, following it, and leaving it."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from slopegame.movement.body import Body, Bypass, Grip, MoveParams, sign
from slopegame.movement.landing import floor_under
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.tracks import Rail, Stop

_TANGENT = 0.25  # a body that meets a track at a lower gradient than this is going along it
_BYPASS = 4  # stops; one that is this near the last that was passed under is passed under too
_CATCH = 1.2  # px above or below a stop; a body that goes a pixel at a time can't pass unseen
_FIT = 1.0  # px by which a track may lie inside the ground, since its corners are on whole pixels


def catch(body: Body, params: MoveParams, rails: Sequence[Rail], was_grounded: bool) -> None:
    r"""Put the body on a track, if its foot has come to one from the front.

    A loop leaves the ground along a tangent, and two kinds of body pass under it there: a slow
    walker, and one that the same loop has just put down. Any body that meets a track at an angle
    is caught, so none leaves a loop through its side.

              /               ___ |
        o-> _/    passes      o-> |    is caught
        ___/___               ###/
    """
    met = [
        _Meeting.of(body, rail, index)
        for rail in rails
        for index in rail.indices_at.get(body.x, ())
        if abs(rail.stops[index].y - body.y) <= max(rail.max_rise, _CATCH)
    ]
    if not met:
        return
    met.sort(key=lambda each: each.rank(body))
    bypasses = [_bypass(body, params, each) for each in met]
    body.bypass = next(filter(None, bypasses), body.bypass)
    for each, bypass in zip(met, bypasses, strict=True):
        if bypass or not each.catches or height_at(each.grip.stop, params.clearance) is None:
            continue
        # A track that is blocked ahead would put a walker down at once, and catch it again.
        is_blocked = body.grounded and each.is_blocked(params.clearance)
        if is_blocked and each.grip.rail.is_walkable(each.grip.stop):
            continue
        if is_blocked or (body.grounded and each.is_wall(params.track_speed)):
            if each.away < 0:
                body.hit_wall(sign(body.world_vx))
                body.vy = 0.0
            return
        was_flying = not (body.grounded or was_grounded)
        body.grounded, body.one_way_id, body.contact, body.bypass = True, None, None, None
        body.subpixel_x, body.platform_velocity = 0.0, (0.0, 0.0)
        body.dropping, body.steep_contact_ticks, body.landing_bonus = False, 0, 0.0
        _place(body, each.grip, each.along, params.clearance)
        body.path.append((body.x, body.y))
        if was_flying and not is_too_slow(body, params, each.grip):  # or it only scrapes along
            body.emit("land")
        return


def catch_on_the_way(body: Body, params: MoveParams, rails: Sequence[Rail], first: int) -> None:
    """Try `catch` at each place of a flight's path from `first` on, until one holds it."""
    way = body.path[first:]
    del body.path[first:]
    for x, y in way:
        body.x, body.y = int(x), y
        body.path.append((x, y))
        catch(body, params, rails, was_grounded=False)
        if body.grip:
            return


class _Meeting(NamedTuple):
    """A stop that a body's foot has come to, and the body's velocity as that stop sees it."""

    grip: Grip
    along: float  # the track
    away: float  # from its front
    way: int  # that the body would go along it

    @classmethod
    def of(cls, body: Body, rail: Rail, index: int) -> "_Meeting":
        (_, _, along_x, along_y), vx, vy = rail.stops[index], body.world_vx, body.vy
        along, away = vx * along_x + vy * along_y, vy * along_x - vx * along_y
        return cls(Grip(rail, index, 0.0), along, away, sign(along) or body.facing)

    @property
    def is_tangent(self) -> bool:
        return abs(self.away) <= _TANGENT * abs(self.along)

    @property
    def catches(self) -> bool:
        """Whether the body comes from the front, or in at an end, and has track ahead of it."""
        index, last = self.grip.stop_index, len(self.grip.rail.stops) - 1
        meets = self.away < EPSILON or (index in (0, last) and self.is_tangent)
        return meets and 0 <= index + self.way <= last

    def is_wall(self, least: float) -> bool:
        """Whether a body on the ground meets a steep part, and would climb it below `least`."""
        (rail, _, _), stop = self.grip, self.grip.stop
        goes_along = bool(self.along) and self.is_tangent
        return not (rail.is_walkable(stop) or goes_along or self.along * sign(stop.along_y) > least)

    def is_blocked(self, clearance: Clearance) -> bool:
        """Whether solid ground is in the way at the next stop."""
        return height_at(self.grip.rail.stops[self.grip.stop_index + self.way], clearance) is None

    def rank(self, body: Body) -> tuple[float, ...]:
        """Nearest first. Ties are broken so that a mirrored map gets the mirrored order."""
        (rail, index, _), y = self.grip, self.grip.stop.y
        return abs(y - body.y), -abs(self.along), y, self.way * (2 * index + 1 - len(rail.stops))


def _bypass(body: Body, params: MoveParams, met: _Meeting) -> Bypass | None:
    """What the body is to remember if it passes under this stop, or None if it doesn't."""
    (rail, index, _), way = met.grip, met.way
    is_glancing = met.is_tangent or met.away > EPSILON
    last = body.bypass if body.bypass and body.bypass.rail.track is rail.track else None
    apart = rail.stops_between(last.stop_index, index) if last else inf
    is_next = apart <= _BYPASS
    is_behind = last is not None and last.way == way and (last.stop_index - index) * way >= 0
    if not rail.is_walkable(met.grip.stop):  # only a body that has just flown off there gets by
        is_near = is_next or apart <= 2 * rail.max_rise  # `catch` looks that far up and down
        return last if is_behind and is_near and met.is_tangent else None
    if body.grounded and abs(body.ground_speed) <= params.track_speed:
        passes = (is_glancing or is_next) and not body.takes_upper_fork
        return Bypass(rail, index, 0) if passes else None
    if last is None or last.way != way:
        return None
    passes = (is_behind and is_glancing) or (is_next and (is_glancing or body.grounded))
    return Bypass(rail, index, way) if passes else None


def ride_move(body: Body, params: MoveParams, grip: Grip, time: float) -> float:
    """Follow a track for `time` ticks. Returns the time that is left if the body leaves it."""
    rail, index, offset = grip
    clearance, speed, start = params.clearance, body.ground_speed, grip.stop
    if not offset and rail.track.is_closed and index in (0, len(rail.stops) - 1):
        index = 0 if speed > 0 else len(rail.stops) - 1 if speed else index  # both are its joint
    walks = rail.is_walkable(start) and not body.sliding and abs(speed) <= params.track_speed
    gravity = 0.0 if walks else params.gravity
    speed_after = speed - gravity * start.along_y * time
    distance, height = (speed + speed_after) / 2 * time, start.y + offset * start.along_y
    way, offset = sign(distance), offset + distance

    at_end = is_blocked = too_steep = False
    while way * offset > 0:
        if at_end := not 0 <= index + way < len(rail.stops):
            break
        stop = rail.stops[index + way]
        too_steep = walks and way * stop.along_y > 0 and not rail.is_walkable(stop)
        y = None if too_steep else height_at(stop, clearance)
        length = rail.lengths[index if way > 0 else index - 1]
        if y is None or way * offset < length:
            is_blocked = y is None
            break
        index, offset = index + way, offset - way * length
        body.path.append((int(stop.x), y))

    stopped = at_end or is_blocked
    grip = Grip(rail, index, 0.0 if stopped else offset)
    # The speed comes from the height, and not from adding up a pull, so that no lap gains any.
    rise = grip.stop.y + grip.offset * grip.stop.along_y - height
    speed = sqrt(max(speed * speed - 2 * gravity * rise, 0.0))
    _place(body, grip, speed * (way if stopped else sign(speed_after)), clearance)
    if not stopped:
        return 0.0
    is_falling = body.vy < -rail.max_rise * abs(body.vx)
    is_held = too_steep or _step_off(body, clearance)
    if not is_held and (at_end or (is_falling and not _is_wedged(body, grip, clearance))):
        body.take_off()
    if body.grip:  # it stops dead, and then stands, rolls back or drops
        body.hit_wall(sign(body.vx) or -sign(grip.stop.along_y))
        body.vy = 0.0
        return 0.0
    body.bypass = Bypass(rail, index, way)
    return min(offset / distance, 1.0) * time


def is_too_slow(body: Body, params: MoveParams, grip: Grip) -> bool:
    """Whether a rider under an overhang is too slow to stay on it."""
    least = -grip.stop.along_x * params.track_speed * params.track_speed
    return body.ground_speed * body.ground_speed < least


def jump_off(body: Body, grip: Grip, push: float, most: float) -> None:
    """Jump square to the track. That gains no speed past `most`, or jumps would add up for ever."""
    speed, (_, _, along_x, along_y) = body.ground_speed, grip.stop
    body.take_off()
    share = min(max(abs(speed), most) / sqrt(speed * speed + push * push), 1.0) if push else 1.0
    body.vx = share * (speed * along_x - push * along_y)
    body.vy = share * (speed * along_y + push * along_x)


def _step_off(body: Body, clearance: Clearance) -> bool:
    """Stand a rider on the ground, if it is not rising steeply and a floor is at its foot."""
    floor, one_way_id = floor_under(body, clearance)
    if body.y - floor > clearance.max_rise or body.vy > clearance.max_rise * abs(body.vx):
        return False
    contact = contact_at(clearance, body.x, floor, one_way_id)
    if contact.slip:
        return False
    is_smooth, speed = body.vy >= -clearance.max_rise * abs(body.vx), abs(body.ground_speed)
    body.grip, body.y, body.one_way_id = None, floor, one_way_id
    body.set_slope(contact.slope)
    body.set_ground_speed(sign(body.vx) * speed if is_smooth else body.vx)
    return True


def _is_wedged(body: Body, grip: Grip, clearance: Clearance) -> bool:
    """Whether a track has run down into a wall, or into a face that would slip the rider back."""
    if grip.stop.along_x <= 0:
        return False
    floor, one_way_id = floor_under(body, clearance)
    if body.y - floor > _CATCH:
        return True
    return contact_at(clearance, body.x, floor, one_way_id).slip * body.vx < 0


def _place(body: Body, grip: Grip, speed: float, clearance: Clearance) -> None:
    """Put the body at a stop, with its velocity along the track."""
    stop = grip.stop
    height = height_at(stop, clearance)
    body.grip, body.x, body.y = grip, int(stop.x), body.y if height is None else height
    body.set_slope(stop.along_y / stop.along_x if grip.rail.is_walkable(stop) else 0.0)
    body.set_ground_speed(speed)


def height_at(stop: Stop, clearance: Clearance) -> float | None:
    """The foot's height at a stop, or None if solid ground is in the body's way there."""
    gap = clearance.gap_near(int(stop.x), stop.y, _FIT)
    if gap is None:
        return None
    return gap[0] if stop.y < gap[0] else gap[1] if stop.y > gap[1] else stop.y

"""The rules of movement, judged with shapely on geometry that the terrain code never saw."""

from functools import cache
from itertools import pairwise
from math import ceil, cos, dist, floor, hypot, radians, tan

import shapely
from shapely import LineString, Point, Polygon, affinity, box

from tests.properties.random_maps import COLUMNS, TILE

FAR = 10**6


class Judge:
    def __init__(self, made, tuning):
        sides = [box(-FAR, -FAR, 0, FAR), box(COLUMNS * TILE, -FAR, FAR, FAR)]
        self._hard = shapely.union_all(made.hard + sides)
        self._whole_soft = shapely.union_all(made.soft)
        self._platforms = made.platforms
        self._segments = [pair for line in made.lines for pair in pairwise(line.coords)]
        self._lines = shapely.union_all(made.lines)
        self._tracks, self._tuning = made.tracks, tuning
        shapely.prepare([self._hard, self._lines])
        self.refill()

    def refill(self):
        self._soft = self._sure_soft = self._whole_soft
        shapely.prepare(self._soft)

    def carve(self, x, y, radius):
        """What a crater leaves of a tile may go with it, where that is thinner than a pixel."""
        hole, near = Point(x, y).buffer(radius, 64), Point(x, y).buffer(radius + 3)
        self._soft = self._soft.difference(hole)
        left = self._sure_soft.difference(hole)
        around = left.intersection(Point(x, y).buffer(radius + 6))
        rows = range(floor((y - radius - 6) / TILE), ceil((y + radius + 6) / TILE))
        parts = [around.intersection(box(-FAR, n * TILE, FAR, (n + 1) * TILE)) for n in rows]
        tall = shapely.union_all([_thick(part.buffer(0), 0, 1) for part in parts])
        slivers = around.difference(_thick(tall, 1, 0)).intersection(near)
        self._sure_soft = left.difference(slivers.buffer(0.001))
        shapely.prepare([self._soft, self._sure_soft])

    def faults(self, tick, body, size, before):
        """`size` is width, height, angle and roundness; `before` is the body a tick earlier."""
        solids = [self._hard, self._sure_soft]
        kinematics = [self._slab(platform, tick) for platform in self._platforms]
        core = shapely.polygons(_core(*size) + (body.x, body.y))  # noqa: RUF005 - an array
        if any(solid.intersects(core) for solid in solids + kinematics):
            yield "inside the ground by more than a pixel"

        half, height = ceil(size[0] / 2), size[1]
        if body.grip:
            if not self._tracks_under(body, size):
                yield "riding nothing"
        elif body.grounded:
            bevel_height = half if size[3] else _knee(*size[:3])
            under = box(body.x - half, body.y - 0.5, body.x + half, body.y + bevel_height + 1e-6)
            if not any(
                g.intersects(under) for g in [self._hard, self._soft, self._lines, *kinematics]
            ):
                yield "standing on nothing"
        if before is None:
            return

        path = [*body.path, (body.x, body.y)]
        if any(abs(b[0] - a[0]) > 1 for a, b in pairwise(path)):
            yield "moved more than a pixel of x at once"
        if not self._platforms and path[0] != (before.x, before.y):
            yield "its path doesn't start where it was"
        chest = LineString([(x, y + 0.6 * height) for x, y in path])
        if any(solid.intersects(chest) for solid in solids + kinematics):
            yield "passed through the ground"
        # A walker passes the lines that it isn't on, but an upright leg is always a fall.
        dropped = "drop" in body.events or any(b.dropping or b.climbing for b in (before, body))
        flew = not (before.grounded or body.grounded or "land" in body.events)
        legs = [(a, b) for a, b in pairwise(path) if flew or a[0] == b[0]]
        rode = body.grip or before.grip or self._passed_an_end(path, size)  # a rider passes lines
        rode = rode or self._scraped_an_overhang(body, size)
        falls = [] if dropped or rode else [leg for leg in legs if self._fell_through(*leg)]
        if not all(self._tracks_under(Point(end), size) for _, end in falls):  # or it rode there
            yield "fell through one-way ground"

        ran = before.grounded and before.one_way_id is None and not (body.sliding or body.climbing)
        stopped, left = (
            body.wall_side and not before.wall_side,
            not body.grounded or "land" in body.events,
        )
        thrown = body.climbing or {"jump", "spring", "stomp"} & set(body.events)
        if (stopped or left) and not rode:
            rode = self._met_a_track(body, size)  # and stopped, or dropped off
        if before.grip:
            speeds = before.ground_speed, body.ground_speed
            least = min(map(abs, speeds)) if speeds[0] * speeds[1] > 0 and body.grip else 0
            # A booster, or a kick at a wall, gives a body speed after it has moved.
            boosted = body.wall_side or abs(body.ground_speed) == self._tuning.boost_speed
            between_stops = max(2, hypot(1, _gradient(*size[1:3])))
            if sum(map(dist, path, path[1:])) < least / 2 - between_stops and not boosted:
                yield "hung on a track"
            if len(set(path)) < len(path) / 2 - 2 and abs(before.ground_speed) < 40:  # or it laps
                yield "went back and forth on a track"
            if not thrown and (stopped or left) and self._rides_freely(path, size, tick):
                is_fast = self._is_fast(before)
                if stopped and (is_fast or (before.sliding and body.sliding)):
                    yield "met a wall that isn't there"
                if left and (is_fast or all(self._is_upright(each, size) for each in path)):
                    yield "lost an unbroken track"
        elif ran and not (thrown or rode) and (stopped or left) and len(path) < 40:
            softs = self._sure_soft, self._soft  # a sliver may have gone, or may be in the way
            if all(self._is_easy_going(path, size, kinematics, soft) for soft in softs):
                yield "met a wall that isn't there" if stopped else "lost unbroken ground"

    def _tracks_under(self, body, size, within=1.5):
        """The tracks that the ball on a body's foot touches. Near an end, the foot may instead."""
        radius = _ball(*size)
        centre, foot = Point(body.x, body.y + radius), Point(body.x, body.y)
        return [
            track
            for track in self._tracks
            if abs(track.distance(centre) - radius) < within
            or (track.distance(centre) < radius and _end_legs(track).distance(foot) < radius)
        ]

    def _met_a_track(self, body, size):
        """Whether a track is within a step of a body, other than a walkable one at its foot."""
        foot, centre = Point(body.x, body.y), Point(body.x, body.y + _ball(*size))
        return not all(
            track.distance(foot) < 1
            and centre.y - shapely.shortest_line(centre, track).coords[1][1]
            >= cos(radians(max(size[2] - 3, 0))) * track.distance(centre) - 1e-9
            for track in self._tracks_under(body, size, max(1.5, _gradient(*size[1:3])))
        )

    def _passed_an_end(self, path, size):
        """Whether a body may have got on a track and off its end, within the tick."""
        ends = [Point(track.coords[n]) for track in self._tracks for n in (0, -1)]
        return any(LineString(path).distance(end) < 2 * _ball(*size) + 2 for end in ends)

    def _scraped_an_overhang(self, body, size):
        """Whether a body in the air is against an overhang, which it is too slow to ride."""
        touches = not body.grounded and self._tracks_under(body, size)
        return bool(touches) and not self._is_upright((body.x, body.y), size)

    def _is_upright(self, foot, size):
        """Whether the ball on this foot is plainly above the nearest track, and any it touches."""
        radius = _ball(*size)
        centre = Point(foot[0], foot[1] + radius)
        lines = sorted(shapely.shortest_line(centre, self._tracks), key=shapely.length)
        met = [lines[0], *(line for line in lines if abs(line.length - radius) < 1.5)]
        return all(centre.y - line.coords[1][1] > 0.15 * radius for line in met)

    def _is_fast(self, body):
        """Whether a rider can take any bend, though the keys and gravity brake it for a tick."""
        tuning = self._tuning
        least = abs(body.ground_speed) - 2 * (tuning.acceleration + tuning.gravity)
        return least > max(tuning.launch_speed, tuning.run_speed)

    def _rides_freely(self, path, size, tick):
        """Whether a rider was far from its track's ends and from any obstacle."""
        half, height = ceil(size[0] / 2), size[1]
        if self._passed_an_end(path, size) or sum(map(dist, path, path[1:])) > 40:
            return False
        xs, ys = zip(*path, strict=True)
        around = box(min(xs) - half - 2, min(ys) - 2, max(xs) + half + 2, max(ys) + height + 2)
        slabs = [self._slab(platform, t) for platform in self._platforms for t in (tick - 1, tick)]
        return not any(each.intersects(around) for each in (self._hard, self._soft, *slabs))

    def _is_easy_going(self, path, size, kinematics, soft):
        """Whether there is nothing round the path but unbroken, plainly walkable ground."""
        half, height, (x0, y0) = ceil(size[0] / 2), size[1], path[0]
        limit = min(_gradient(*size[1:3]), _knee(*size[:3]) / half) - 0.01
        xs = [x for x, _ in path]
        left, right = min(xs) - half - 2, max(xs) + half + 2
        reach = (right - left) * max(limit, 0) + 2
        around = box(left, y0 - reach - height, right, y0 + reach + height)
        if any(each.intersects(around) for each in [self._lines, *kinematics]):
            return False
        ground = shapely.union_all([g.intersection(around) for g in (self._hard, soft)])
        tops = {}
        for x in range(left, right + 1):
            cut = shapely.line_merge(ground.intersection(LineString([(x, -FAR), (x, FAR)])))
            if cut.geom_type != "LineString" or cut.length < height / 2:
                return False
            tops[x] = cut.bounds[3]
        steepest = max(abs(b - a) for a, b in pairwise(tops.values()))
        return steepest <= limit and abs(tops[x0] - y0) < 0.01

    def _fell_through(self, start, end):
        for (x0, y0), (x1, y1) in map(sorted, self._segments):
            if x0 < x1 and x0 <= min(start[0], end[0]) and max(start[0], end[0]) <= x1:
                above = [y - y0 - (x - x0) * (y1 - y0) / (x1 - x0) for x, y in (start, end)]
                if above[0] > 1e-4 and above[1] < -1e-4:
                    return True
        return False

    @staticmethod
    def _slab(platform, tick):
        way = max(ceil(hypot(*platform.by) / platform.speed), 1)
        phase = tick % (2 * (way + platform.wait))
        gone = min(phase, way) - min(max(phase - way - platform.wait, 0), way)
        return affinity.translate(platform.outline, *(round(d * gone / way) for d in platform.by))


def _gradient(height, angle):
    return min(ceil(round(tan(radians(angle)) * 100, 6)) / 100, height / 2)


def _knee(width, height, angle):
    gradient = _gradient(height, angle)
    return max(0, min(ceil(width / 2) * gradient, height - gradient - 1))


def _ball(width, height, angle, is_round):
    """The radius of the least circle that has the foot at its bottom and the body inside it."""
    half = ceil(width / 2)
    corners = max(_knee(width, height, angle), 1), height
    return half if is_round else max((half**2 + y**2) / (2 * y) for y in corners)


def _end_legs(track):
    return shapely.MultiLineString([track.coords[:2], track.coords[-2:]])


@cache
def _core(width, height, angle, ball):
    """The corners of the body less a pixel all round, with its foot at the origin."""
    half = ceil(width / 2)
    if ball:
        return shapely.get_coordinates(Point(0, half).buffer(half - 1.01))
    gradient = _gradient(height, angle)
    wedge = Polygon([(0, 0), (999, 999 * gradient), (-999, 999 * gradient)])
    return shapely.get_coordinates(box(-half, 0, half, height).intersection(wedge).buffer(-1.01))


def _thick(ground, dx, dy):
    """The parts of `ground` that are at least a pixel thick, upright or sideways."""
    inner = ground.intersection(affinity.translate(ground, dx, dy)).buffer(0)
    shifted = [affinity.translate(inner, -dx * n / 4, -dy * n / 4) for n in range(5)]
    return shapely.union_all(shifted)

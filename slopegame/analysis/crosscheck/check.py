"""Comparing pymunk's answers with the controller's, tick by tick."""

from collections.abc import Iterator
from itertools import product
from math import atan, degrees
from typing import NamedTuple

from pymunk import Vec2d

from slopegame.analysis.crosscheck import queries
from slopegame.analysis.crosscheck.queries import Ground
from slopegame.analysis.crosscheck.space import SOLID, TILES, GroundSpace
from slopegame.analysis.crosscheck.tracks import TrackSpace
from slopegame.game.actors.actor import Actor
from slopegame.game.world import World
from slopegame.game.world_state import state_of
from slopegame.movement.body import Body
from slopegame.movement.hero import ModernHero
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import Point
from slopegame.terrain.smooth import SMOOTHING
from slopegame.terrain.tracks import ball_radius

_HEIGHT_TOLERANCE = 0.01  # px
_ANGLE_TOLERANCE = 0.1  # degrees


class Disagreement(NamedTuple):
    """One answer on which pymunk and a controller differ."""

    tick: int
    who: str
    question: str  # overlap, support, height, angle, crossing or track
    place: Point
    ours: str
    theirs: str

    def __str__(self) -> str:
        return (
            f"tick {self.tick}: {self.question} at {self.place[0]:.1f},{self.place[1]:.1f}: "
            f"{self.who} says {self.ours}; pymunk says {self.theirs}"
        )


class Opinion(NamedTuple):
    """What pymunk makes of one body on one tick."""

    overlap: Point | None
    supported: bool
    ground: Ground | None
    crossing: Point | None
    on_track: bool = False  # a track is where a rider says that it is


class _Seen(NamedTuple):
    """A body as it was at the last look."""

    body: Body
    place: Point
    may_cross_lines: bool


class CrossCheck:
    """The cross-check of one world. Call `look` after each `World.step`."""

    def __init__(self, world: World):
        self.world = world
        self._nearby = GroundSpace(world.terrain)
        self._tracks = TrackSpace(world.level.tracks)
        self._facing: dict[str, Vec2d | None] = {}  # the track that each flying body is in front of
        self._seen: dict[str, _Seen] = {}
        self.opinions: dict[str, Opinion] = {}  # of the last look, by the body's name
        self.look()

    def look(self) -> list[Disagreement]:
        """Ask pymunk about every body, and return where it disagrees."""
        self._nearby.refresh()
        found: list[Disagreement] = []
        seen, self._seen, self.opinions = self._seen, {}, {}
        for name, body, body_shape in self.world.bodies():
            before = seen.get(name)
            if before is None or before.body is not body:  # new, respawned or restored
                before = _Seen(body, body.path[0], True)
            opinion = self._ask(body, body_shape, before)
            if self._rides_tracks(body):
                opinion = self._ask_tracks(name, body, body_shape, before, opinion)
            self.opinions[name] = opinion
            self._seen[name] = _Seen(body, (body.x, body.y), _may_cross_lines(body))
            who = self.world.controller.name if body is self.world.hero else name
            found += [Disagreement(self.world.tick, who, *d) for d in _compare(body, opinion)]
        return found

    def _ask(self, body: Body, body_shape: BodyShape, before: _Seen) -> Opinion:
        """pymunk's opinion of a body's place, and of its way there from `before`."""
        nearby, x, y = self._nearby, body.x, body.y
        path = [*body.path, (x, y)]
        beside = body_shape.half_width + SMOOTHING + 1
        upright = 2 * beside * body_shape.max_rise + 2
        xs, ys = zip(before.place, *path, strict=True)
        nearby.cover(
            min(xs) - beside,
            min(ys) - upright,
            max(xs) + beside,
            max(ys) + upright + body_shape.height,
        )

        # Before its own move a body may have been carried, by platforms that have moved on since.
        crossing = queries.crossing(nearby, body_shape, [before.place, path[0]], TILES)
        crossing = crossing or queries.crossing(nearby, body_shape, path, SOLID)
        if not (crossing or before.may_cross_lines or _may_cross_lines(body)):
            crossing = queries.fell_through(nearby, path)
            if crossing and self._scraped(body, body_shape):
                crossing = None
        ask_ground = queries.solid_ground if body.one_way_id is None else queries.line_ground
        ground = ask_ground(nearby, body_shape, x, y) if body.grounded and not body.grip else None
        if ground and ground.angles and not _is_within(body.slope, ground.angles):
            ground = ground._replace(angles=self._stairs_angles(body, body_shape) or ground.angles)
        return Opinion(
            queries.overlap(nearby, body_shape, x, y),
            queries.supported(nearby, body_shape, x, y),
            ground,
            crossing,
        )

    def _rides_tracks(self, body: Body) -> bool:
        if not self.world.level.tracks:
            return False
        return body.kind.is_round if isinstance(body, Actor) else isinstance(body, ModernHero)

    def _ask_tracks(
        self, name: str, body: Body, body_shape: BodyShape, before: _Seen, opinion: Opinion
    ) -> Opinion:
        """The opinion, with whether a rider is on a track, or a flight went through one."""
        ball, facing = ball_radius(body_shape), self._facing.pop(name, None)
        if body.grip:
            angle = state_of(body, 0).angle
            return opinion._replace(on_track=self._tracks.carries((body.x, body.y), angle, ball))
        if before.may_cross_lines or _may_cross_lines(body) or body.climbing:
            return opinion
        if before.place != body.path[0]:  # a platform has pushed it, and no track stops a platform
            facing = None
        through, self._facing[name] = self._tracks.flew_through(body.path, ball, facing)
        # Between an overhang and a steep face there is nothing to stand on, so the body slips out.
        slips_out = through and body.steep_contact_ticks and through[1] > body.y + ball - 2
        if slips_out or (through and self._scraped(body, body_shape)):
            return opinion
        return opinion._replace(crossing=opinion.crossing or through)

    def _scraped(self, body: Body, body_shape: BodyShape) -> bool:
        """Whether a body in the air has slid along an overhang in this tick.

        It was a rider for that while, and a rider passes one-way lines and other tracks.
        """
        ball, places = ball_radius(body_shape), dict.fromkeys(body.path)
        return self._rides_tracks(body) and self._tracks.slid_under(list(places), ball)

    def _stairs_angles(self, body: Body, body_shape: BodyShape) -> tuple[float, float] | None:
        """The angles that a flight may have, if the foot is on a long tread of one."""
        x, y, reach = body.x, body.y, body_shape.longest_tread + body_shape.half_width
        upright = body_shape.bevel_height + body_shape.max_rise + 3
        self._nearby.cover(x - reach, y - upright, x + reach, y + upright)
        for side, up in product((-1, 1), repeat=2):
            if side * up * body.slope >= 0 and queries.step_towards(
                self._nearby, body_shape, x, y, side, up
            ):
                steepest = side * up * degrees(atan(body_shape.max_rise))
                return min(steepest, 0), max(steepest, 0)
        return None


def _is_within(slope: float, angles: tuple[float, float]) -> bool:
    return angles[0] - _ANGLE_TOLERANCE <= degrees(atan(slope)) <= angles[1] + _ANGLE_TOLERANCE


def _may_cross_lines(body: Body) -> bool:
    """Whether a body may pass down through one-way ground, as one that walks or drops may."""
    return body.grounded or body.dropping or "land" in body.events or "drop" in body.events


def _compare(body: Body, opinion: Opinion) -> Iterator[tuple[str, Point, str, str]]:
    """The question, place and two answers of each disagreement about a body."""
    foot, ground = (body.x, body.y), opinion.ground
    at = f"{body.x},{body.y:.2f}"
    if opinion.overlap:
        yield "overlap", opinion.overlap, f"the body fits at {at}", "it is inside the ground"
    if opinion.crossing:
        yield "crossing", opinion.crossing, f"the way to {at} is free", "it goes through ground"
    if body.grip:
        if not opinion.on_track:
            yield "track", foot, "it is riding a track", "no track runs that way there"
    elif body.grounded and not (opinion.supported and (ground or body.one_way_id is None)):
        yield "support", foot, "it is standing", "there is nothing under the feet"
    if ground and abs(ground.height - body.y) > _HEIGHT_TOLERANCE:
        yield "height", foot, f"the ground is at {body.y:.2f}", f"it is at {ground.height:.2f}"
    elif ground and ground.angles and not _is_within(body.slope, ground.angles):
        angle, (least, most) = degrees(atan(body.slope)), ground.angles
        yield "angle", foot, f"{angle:.1f} degrees", f"{least:.1f} to {most:.1f}"

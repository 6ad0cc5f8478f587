"""How much of the way ahead the camera shows on the campaign's fast routes, and how calmly.

python -m tests.benchmarks view

Nothing is drawn. The routes are played at 60 frames a second, for a window of 1280 × 720.
"""

from dataclasses import dataclass, field
from itertools import groupby, pairwise, product
from math import hypot, log
from statistics import median, quantiles

from slopegame.app.render.camera import Camera
from slopegame.app.render.camera_rig import CameraRig
from slopegame.app.tick_loop import TICK, exact_place
from slopegame.campaign.levels import Campaign
from slopegame.replay.recording import ALL_KEYS

SIZE = (1280, 720)
FAST = 14  # px a tick
LONG_FLIGHT, APPROACH = 30, 36  # ticks; the approach is the 0.6 s before a landing
FARTHEST = 180  # ticks that the way ahead is followed for
SWING = 0.05  # of the magnification; a smaller change of mind is no turn of the zoom


@dataclass
class Shot:
    """The hero and the view on one tick."""

    foot: tuple
    velocity: tuple
    supported: bool
    view: tuple  # left, bottom, right and top
    centre: tuple
    magnification: float

    def shows(self, place):
        left, bottom, right, top = self.view
        return left <= place[0] <= right and bottom <= place[1] <= top


def film(world, keys, zooms=True):
    """A shot for each tick of a run. A death cuts, so there is a list of them for each life."""
    camera = Camera(world.level.grid, SIZE, world.level.unit)
    rig, lives = CameraRig(camera, world), [[]]
    rig.allow_zoom(zooms)
    for each in keys:
        state, hero = world.step(each), world.hero
        if "die" in state.events:
            rig.cut()
            lives.append([])
        rig.follow(foot := exact_place(hero), TICK)
        moving = foot, (state.vx, state.vy), hero.grounded or hero.climbing
        lives[-1].append(Shot(*moving, camera.bounds(), camera.centre, camera.magnification))
    return lives


def seconds_in_view(shots):
    """For each fast tick, the time until the hero leaves the picture of that tick."""
    for now, shot in enumerate(shots):
        if hypot(*shot.velocity) >= FAST:
            coming = shots[now : now + FARTHEST]
            left = next((n for n, later in enumerate(coming) if not shot.shows(later.foot)), None)
            if left is not None or len(coming) == FARTHEST:  # or else the run ends in view
                yield TICK * (FARTHEST if left is None else left)


def seconds_to_edge(shots, width):
    """For each tick that is fast sideways, the time to the picture's edge at that speed."""
    for shot in shots:
        (x, _), (vx, _), edge = shot.foot, shot.velocity, shot.view[2 * (shot.velocity[0] > 0)]
        if abs(vx) >= FAST and 0 < x + vx * APPROACH < width:  # or the map ends first
            yield TICK * (edge - x) / vx


def landings_in_view(shots):
    """For each long flight, whether its landing is in view for its last 0.6 s, and at take-off."""
    runs = [list(run) for _, run in groupby(shots, key=lambda shot: shot.supported)]
    for flight, (landing, *_) in pairwise(runs):
        if landing.supported and len(flight) >= LONG_FLIGHT:
            seen = [shot.shows(landing.foot) for shot in flight]
            yield all(seen[-APPROACH:]), seen[0]


def accelerations(shots):
    """The change in the view's speed from each tick to the next, in px of the screen."""
    for a, b, c in zip(shots, shots[1:], shots[2:], strict=False):
        change = (a.centre[n] - 2 * b.centre[n] + c.centre[n] for n in (0, 1))
        yield hypot(*change) * SIZE[0] / (b.view[2] - b.view[0])


def zoom_turns(shots):
    """The ticks on which the zoom turned from out to in, or from in to out."""
    way, extreme, at = -1, 0.0, 0
    for tick, zoom in enumerate(-log(shot.magnification) for shot in shots):
        if way * (zoom - extreme) >= 0:
            extreme, at = zoom, tick
        elif abs(zoom - extreme) > SWING:
            yield at
            way, extreme, at = -way, zoom, tick


def dirt_in(shot, grid):
    """The share of a picture that is solid ground, from 16 × 9 points."""
    left, bottom, right, top = shot.view
    xs = [left + (right - left) * (n + 0.5) / 16 for n in range(16)]
    ys = [bottom + (top - bottom) * (n + 0.5) / 9 for n in range(9)]
    solid = 0
    for x, y in product(xs, ys):
        spans = grid.tile(*grid.cell_at(x, y)).shape.columns[int(x % grid.tile_width)]
        solid += any(low <= y % grid.tile_height <= high for low, high in spans)
    return solid / len(xs) / len(ys)


@dataclass
class Figures:
    """What has been measured of some runs."""

    ticks: int = 0
    ahead: list = field(default_factory=list)
    to_edge: list = field(default_factory=list)
    landings: list = field(default_factory=list)
    dirt: list = field(default_factory=list)
    accelerations: list = field(default_factory=list)
    zoom_speeds: list = field(default_factory=list)  # shares of the view, a second
    turns: int = 0
    swings: list = field(default_factory=list)  # seconds from one zooming out to the next

    def add(self, shots, grid):
        self.ticks += len(shots)
        self.ahead += seconds_in_view(shots)
        self.to_edge += seconds_to_edge(shots, grid.width)
        self.landings += landings_in_view(shots)
        self.dirt += (dirt_in(shot, grid) for shot in shots[::10])
        self.accelerations += accelerations(shots)
        pairs = pairwise(shot.magnification for shot in shots)
        self.zoom_speeds += (abs(log(b / a)) / TICK for a, b in pairs)
        turns = list(zoom_turns(shots))
        self.turns += len(turns)
        self.swings += (TICK * (b - a) for a, b in pairwise(turns[::2]))


def measure(entries, zooms=True):
    """The figures of these levels' fast routes."""
    figures = Figures()
    for entry in entries:
        keys = (ALL_KEYS[number] for number in entry.fastest.keys)
        for shots in film(entry.fastest.world(entry.level), keys, zooms):
            figures.add(shots, entry.level.grid)
    return figures


def median_and_least(seconds):
    return f"{median(seconds):.2f} s, {min(seconds):.2f} s" if seconds else "never so fast"


def column(of):
    late, early = (sum(seen[n] for seen in of.landings) for n in (0, 1))
    flights = len(of.landings)
    return {
        "the way in view at speed: median, least": median_and_least(of.ahead),
        "to the edge at speed: median, least": median_and_least(of.to_edge),
        "landings in view for the last 0.6 s": f"{late} of {flights}",
        "landings in view at take-off": f"{early} of {flights}",
        "dirt: median": f"{median(of.dirt):.0%}",
        "pictures that are over half dirt": f"{sum(d > 0.5 for d in of.dirt) / len(of.dirt):.0%}",
        "acceleration: 99th percentile": f"{quantiles(of.accelerations, n=100)[98]:.1f} px/tick²",
        "the same: most": f"{max(of.accelerations):.1f} px/tick²",
        "the fastest zoom": f"{max(of.zoom_speeds):.0%} a second",
        "turns of the zoom": f"{of.turns / (of.ticks * TICK / 60):.1f} a minute",
        "the quickest out, in and out": f"{min(of.swings):.1f} s" if of.swings else "none",
    }


def table(quick):
    entries = Campaign().numbered[: 1 if quick else None]
    on, off = (column(measure(entries, zooms)) for zooms in (True, False))
    yield f"on {len(entries)} fast routes", "zoom on", "zoom off"
    for title in on:
        yield title, on[title], off[title]

"""Moving the camera: it eases towards the view that frames the hero's way ahead."""

from math import exp, log

from slopegame.app.render.camera import WIDEST, Camera
from slopegame.app.render.forecast import Forecast
from slopegame.app.render.framing import Subject, subject_of
from slopegame.game.world import World
from slopegame.terrain.shapes import Point

_DELAY = 20  # ticks that the easing lags by. The rig aims that far ahead, and so is on time
_MAX_STEPS = 12  # of the forecast in one frame; over new ground a whole one would be felt
_ZOOM_DELAY = 0.45  # seconds
_HOLD = 2.0  # seconds for which a wide view is kept, so that it doesn't pump from hill to hill
_STILL_WANTED = 0.7  # share of the zoom that counts as still wanting it
_RETURN = 0.25  # how fast it then zooms in: the magnification's logarithm, a second
_FILL = (0.76, 0.66)  # the most of the view's width and height that the subject takes
_BELOW = 0.28  # of the height that the subject leaves, the share that is under it
# How near the foot may come to the view's side, bottom and top, as shares of the view.
_MARGINS, _LEASH = (0.2, 0.18, 0.22), (0.08, 0.04, 0.12)


class Eased:
    """A number that follows a target through three lags in a row.

    With one lag its speed would jump when the target does, and with two, its acceleration.
    It never overshoots.
    """

    def __init__(self, value: float, delay: float):
        """`delay` is the seconds by which it trails a target that moves steadily."""
        self._stages, self._rate = [value] * 3, 3 / delay

    @property
    def value(self) -> float:
        return self._stages[-1]

    def follow(self, target: float, seconds: float) -> None:
        """Move on by `seconds`. It is the exact solution, so the frame rate doesn't matter."""
        time = self._rate * seconds
        a, b, c = (stage - target for stage in self._stages)
        gaps = a, b + a * time, c + b * time + a * time**2 / 2
        self._stages = [target + gap * exp(-time) for gap in gaps]

    def push_to(self, value: float) -> None:
        """Put it at `value`, and keep its speed."""
        by = value - self.value
        self._stages = [stage + by for stage in self._stages]


class CameraRig:
    """Points a camera at a world's hero. It zooms out as the way ahead grows long or tall."""

    def __init__(self, camera: Camera, world: World):
        self._camera, self._world = camera, world
        self._zooms = True
        self.covered = 0.0  # the share of the view, on the right, that the hero is kept out of
        self.cut()

    def allow_zoom(self, zooms: bool) -> None:
        """Turn zooming on or off. Turned off, it stops at once: the game may be paused."""
        was, self._zooms = self._zooms, zooms
        if was and not zooms:
            self.cut()

    def cut(self) -> None:
        """Frame the hero at once, with no easing."""
        self._forecast = Forecast(self._world)
        subject = subject_of(self._world, self._forecast.path(), 0)
        self._goal, self._held = self._zoom_for(subject), 0.0
        x, y = self._aim_at(subject, exp(self._goal))
        self._zoom = Eased(self._goal, _ZOOM_DELAY)
        self._x, self._y = Eased(x, _DELAY / 60), Eased(y, _DELAY / 60)
        self.stay()

    def follow(self, foot: Point, seconds: float) -> None:
        """Move on by one frame. `foot` is where the hero is drawn."""
        subject = subject_of(self._world, self._forecast.path(_MAX_STEPS), _DELAY)
        self._zoom_towards(self._zoom_for(subject), seconds)
        x, y = self._aim_at(subject, self._magnification)
        self._x.follow(x, seconds)
        self._y.follow(y, seconds)
        x, y = self._holding(foot, (self._x.value, self._y.value), self._magnification, _LEASH)
        self._x.push_to(x)
        self._y.push_to(y)
        self.stay()

    def stay(self) -> None:
        """Keep the view where it is, less any shake."""
        magnification = self._magnification
        height = self._camera.extent(magnification)[1]
        centre = self._x.value, self._y.value + (0.5 - _BELOW) * height
        self._camera.look_at(centre, magnification)

    @property
    def _magnification(self) -> float:
        return 1.0 if self._zoom.value > -1e-4 else exp(self._zoom.value)

    def _zoom_for(self, subject: Subject) -> float:
        """The logarithm of the magnification that a subject fits at."""
        if not self._zooms:
            return 0.0
        (width, height), level = self._camera.extent(1), self._world.level
        wanted = max(
            (subject.right - subject.left) / (_FILL[0] * width),
            (subject.peak - subject.low) / (_FILL[1] * height),
        )
        # No further than shows the whole map, or than the edge of a map's own pictures.
        whole = (min if level.artwork else max)(level.width / width, level.height / height)
        return -log(max(min(wanted, whole, 1 / WIDEST), 1))

    def _zoom_towards(self, wanted: float, seconds: float) -> None:
        """Zoom out as soon as it is wanted, and in only when it has not been for a while."""
        self._held = 0.0 if wanted < self._goal * _STILL_WANTED else self._held + seconds
        self._goal = min(wanted, self._goal + (_RETURN * seconds if self._held > _HOLD else 0))
        self._zoom.follow(self._goal, seconds)

    def _aim_at(self, subject: Subject, magnification: float) -> Point:
        """The pivot of the view that frames a subject.

        The pivot is what stays put in a zoom. It is low in the view, where the ground is.
        """
        height = self._camera.extent(magnification)[1]
        x = (subject.left + subject.right) / 2
        y = subject.low + _BELOW * (subject.high - subject.low)
        x, y = self._holding(subject.foot, (x, y), magnification, _MARGINS)
        rise = (0.5 - _BELOW) * height
        x, y = self._camera.within_map((x, min(y + rise, self._highest(height))), magnification)
        return self._holding(subject.foot, (x, y - rise), magnification, _LEASH)

    def _highest(self, height: float) -> float:
        """The highest centre that is of use: a map that fits is shown whole."""
        level = self._world.level
        return (
            height / 2 if level.height <= height + 1 else level.height + 3 * level.unit - height / 2
        )

    def _holding(
        self, foot: Point, pivot: Point, magnification: float, margins: tuple[float, float, float]
    ) -> Point:
        """The nearest pivot whose view has the foot within these margins."""
        (width, height), (side, bottom, top) = self._camera.extent(magnification), margins
        reach = (0.5 - side) * width
        lowest, highest = (
            foot[1] - (1 - top - _BELOW) * height,
            foot[1] + (_BELOW - bottom) * height,
        )
        x = min(max(pivot[0], foot[0] - reach + self.covered * width), foot[0] + reach)
        return x, min(max(pivot[1], lowest), highest)

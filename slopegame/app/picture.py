"""One whole frame: the stage, the overlay if debug is on, and the words."""

from slopegame.analysis.session import Session
from slopegame.app.bindings import Bindings
from slopegame.app.hud import Hints, Hud, controls
from slopegame.app.news import Notice
from slopegame.app.overlay.overlay import Overlay
from slopegame.app.pace import Pace
from slopegame.app.signs import Signs
from slopegame.app.stage import Stage
from slopegame.formats.preferences import Preferences


class Picture:
    def __init__(self, session: Session, size: tuple[int, int], hints: Hints | None = None):
        """`hints` are the keys to show, in place of the game's."""
        self.session = session
        self.stage = Stage(session.world, size)
        self.overlay = Overlay(self.stage)
        names = Bindings(Preferences()).labels(on_pad=False)
        self.hud = Hud(controls(session.world.level, names) if hints is None else hints)
        self.signs = Signs(names)
        self.notice: Notice | None = None

    def draw(self, ticks: int, aim: str | None, pace: Pace, frame_seconds: float | None) -> None:
        """`ticks` is the time on the clock, and `aim` a word beside it: the time to beat."""
        camera = self.stage.camera
        self.stage.draw_ground()
        if self.session.check:
            self.overlay.grid.draw(camera)
        self.stage.draw_figures()
        self.signs.draw((camera.width, camera.height), self.session.world)
        free = self.hud.put((camera.width, camera.height), self.session.world, ticks, aim)
        if self.notice:
            free = self.hud.put_notice((camera.width, camera.height), self.notice, free)
        if self.session.check:
            self.overlay.draw(self.session, pace, frame_seconds, free)
        self.hud.draw()

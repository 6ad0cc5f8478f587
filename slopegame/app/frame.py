"""One whole frame of play: the world, the overlay if debug is on, and the HUD."""

from slopegame.app.debug.overlay import Overlay
from slopegame.app.input.bindings import Bindings
from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import FixedTimestep
from slopegame.app.ui.hud import Hud, Pace
from slopegame.app.ui.intro import Hints, Intro, controls
from slopegame.app.ui.signs import Signs
from slopegame.app.ui.toasts import Toast, ToastPanel
from slopegame.campaign.settings import Preferences
from slopegame.replay.session import Session


class FrameRenderer:
    """Draws a session. The play view, the replay view and screenshots all use it."""

    def __init__(self, session: Session, size: tuple[int, int], hints: Hints | None = None):
        """`hints` are the keys to show, in place of the game's."""
        self.session = session
        self.renderer = WorldRenderer(session.world, size)
        self.overlay = Overlay(self.renderer)
        names = Bindings(Preferences()).labels(on_pad=False)
        level = session.world.level
        self.intro = Intro(level.title, controls(level, names) if hints is None else hints)
        self.signs = Signs(names)
        self.toast: Toast | None = None
        self._hud, self._toasts = Hud(level), ToastPanel()

    def draw(
        self, ticks: int, pace: Pace | None, timestep: FixedTimestep, frame_seconds: float | None
    ) -> None:
        """Draw a frame. `ticks` is the time on the clock, and `pace` is what is shown with it."""
        camera, world = self.renderer.camera, self.session.world
        size = camera.width, camera.height
        self.renderer.draw_ground()
        if self.session.check:
            self.overlay.grid.draw(camera)
        self.renderer.draw_figures()
        if not self.session.check:  # it would hide the overlay's tiles, or lie under its panels
            feet = camera.to_screen(*self.renderer.foot)[1]
            head = feet + 1.5 * world.tuning.height * camera.zoom
            self.intro.draw(size, world.tick, (feet, head))
        free = self._hud.draw(size, world, ticks, pace or Pace())
        free = self.signs.draw(size, world, free)
        if self.toast:
            free = self._toasts.draw(size, self.toast, free)
        if self.session.check:
            self.overlay.draw(self.session, timestep, frame_seconds, free)

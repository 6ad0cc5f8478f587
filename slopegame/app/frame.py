"""One whole frame of play: the world, the overlay if debug is on, and the HUD."""

from slopegame.app.debug.overlay import Overlay
from slopegame.app.input.bindings import Bindings
from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import FixedTimestep
from slopegame.app.ui.hud import Hints, Hud, Signs, controls
from slopegame.app.ui.toasts import Toast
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
        self.hud = Hud(controls(session.world.level, names) if hints is None else hints)
        self.signs = Signs(names)
        self.toast: Toast | None = None

    def draw(
        self, ticks: int, aim: str | None, timestep: FixedTimestep, frame_seconds: float | None
    ) -> None:
        """Draw a frame. `ticks` is the time on the clock, and `aim` is the note beside it."""
        camera = self.renderer.camera
        self.renderer.draw_ground()
        if self.session.check:
            self.overlay.grid.draw(camera)
        self.renderer.draw_figures()
        self.signs.draw((camera.width, camera.height), self.session.world)
        free = self.hud.put((camera.width, camera.height), self.session.world, ticks, aim)
        if self.toast:
            free = self.hud.put_toast((camera.width, camera.height), self.toast, free)
        if self.session.check:
            self.overlay.draw(self.session, timestep, frame_seconds, free)
        self.hud.draw()

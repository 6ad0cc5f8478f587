"""The overlay as a whole: the grid, the marks on it, and two panels of text."""

from slopegame.analysis.session import Session
from slopegame.app.overlay import legend
from slopegame.app.overlay.grid_layer import GridLayer
from slopegame.app.overlay.marks import draw_marks
from slopegame.app.overlay.panel import Panel
from slopegame.app.overlay.pen import Pen
from slopegame.app.overlay.probes import draw_probes
from slopegame.app.overlay.readout import WIDTH, readout
from slopegame.app.pace import Pace
from slopegame.app.stage import Stage
from slopegame.app.style import GOLD, ui_scale


class Overlay:
    def __init__(self, stage: Stage):
        self._camera = stage.camera
        self.grid = GridLayer(stage.world.terrain)
        self._legend, self._readout = Panel(), Panel()
        self.keys = legend.keys()

    def draw(self, session: Session, pace: Pace, frame_seconds: float | None, top: float) -> None:
        """All but the grid, which goes behind the figures. The panels hang from `top`."""
        camera = self._camera
        draw_marks(Pen(camera), session)
        draw_probes(camera, session.world.controller.probes(session.world.hero))

        unit = ui_scale(camera.width, camera.height)
        size = max(round(13 * unit), 8)
        key = [*legend.LEGEND, *((GOLD, keys) for keys in self.keys)]
        characters = max(len(text) for _, text in key)
        left = camera.width - Panel.width(characters, size) - 12 * unit
        self._legend.draw(key, characters, size, left, top)
        self._readout.draw(readout(session, pace, frame_seconds), WIDTH, size, 12 * unit, top)

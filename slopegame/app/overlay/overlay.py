"""The overlay as a whole: the grid, the marks on it, and two panels of text."""

from slopegame.analysis.session import Session
from slopegame.app.brush import MONO, Labels, Sprites
from slopegame.app.hud import GOLD, put_panel, ui_scale
from slopegame.app.overlay import legend
from slopegame.app.overlay.grid_layer import GridLayer
from slopegame.app.overlay.marks import draw_marks
from slopegame.app.overlay.pen import Pen
from slopegame.app.overlay.readout import WIDTH, Row, readout
from slopegame.app.pace import Pace
from slopegame.app.stage import Stage


class Overlay:
    def __init__(self, stage: Stage):
        self._camera = stage.camera
        self.grid = GridLayer(stage.world.terrain)
        self._panels, self._labels = Sprites(), Labels()

    def draw(self, session: Session, pace: Pace, frame_seconds: float | None, top: float) -> None:
        """All but the grid, which goes behind the figures. The panels hang from `top`."""
        camera = self._camera
        draw_marks(Pen(camera), session)

        unit = ui_scale(camera.width, camera.height)
        size = max(round(13 * unit), 8)
        key = [*legend.LEGEND, *((GOLD, keys) for keys in legend.KEYS)]
        width = 0.62 * size * max(len(text) for _, text in key) + 1.6 * size
        self._panel(key, camera.width - width - 12 * unit, top, width, size)
        rows = readout(session, pace, frame_seconds)
        self._panel(rows, 12 * unit, top, (0.62 * WIDTH + 1.6) * size, size)
        self._panels.draw()
        self._labels.draw()

    def _panel(self, rows: list[Row], left: float, top: float, width: float, size: int) -> None:
        pitch = round(1.3 * size)
        height = pitch * (len(rows) + 1)
        put_panel(self._panels, left, top - height, width, height)
        for number, (colour, text) in enumerate(rows, 1):
            self._labels.put(text, (left + 0.8 * size, top - number * pitch), size, colour, MONO)

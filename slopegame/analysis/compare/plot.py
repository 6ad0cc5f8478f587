"""Each controller's path over the ground, as a picture."""

from collections.abc import Sequence
from itertools import product

from PIL import Image, ImageDraw, ImageFont

from slopegame.analysis.compare.colours import COLOURS
from slopegame.analysis.compare.geometry import polygons_in
from slopegame.analysis.compare.measures import Judge
from slopegame.analysis.compare.results import Result
from slopegame.analysis.compare.table import heading
from slopegame.terrain.spans import Point

_WIDTH, _MARGIN, _HEADING = 800, 12, 40  # px: of a panel, round it, and above a course
_FINE = 2  # a panel is drawn larger and reduced, which smooths its lines
_PAPER, _SKY, _GROUND, _TEXT = (16, 20, 32), (28, 35, 54), (84, 94, 118), (232, 236, 245)
_KEY = (
    "The path of the feet: bright to the right, dim to the left. "
    "A white dot is a tick in the air, and a ring is where the run ended."
)


def plot(results: Sequence[Result]) -> Image.Image:
    """A panel for each controller on each course: drawn together, the paths hide each other."""
    blocks = [[_panel(result, name) for name in result.trials] for result in results]
    heights = [(len(b) + 1) // 2 * (b[0].height + _MARGIN) + _HEADING for b in blocks]
    image = Image.new("RGB", (2 * _WIDTH + 3 * _MARGIN, sum(heights) + _HEADING), _PAPER)
    draw, top = ImageDraw.Draw(image), _HEADING
    draw.text((_MARGIN, _MARGIN), _KEY, _TEXT, ImageFont.load_default(16))
    for result, panels, height in zip(results, blocks, heights, strict=True):
        draw.text((_MARGIN, top + 8), heading(result), _TEXT, ImageFont.load_default(22))
        for number, panel in enumerate(panels):
            row, column = divmod(number, 2)
            left = _MARGIN + column * (_WIDTH + _MARGIN)
            image.paste(panel, (left, top + _HEADING + row * (panel.height + _MARGIN)))
        top += height
    return image


def _panel(result: Result, name: str) -> Image.Image:
    grid, colour = result.level.grid, COLOURS[name]
    scale = _FINE * _WIDTH / grid.width
    bottom = result.level.start[1] - grid.tile_height
    height = round((grid.height - bottom) * scale / _FINE) + 8
    image = Image.new("RGB", (_FINE * _WIDTH, _FINE * height), _SKY)
    draw, judge = ImageDraw.Draw(image), Judge(grid, result.tuning)

    def at(x: float, y: float) -> Point:
        return x * scale, image.height - (y - bottom) * scale

    for cell in product(range(grid.columns), range(grid.rows)):
        for polygon in polygons_in(grid, cell):
            draw.polygon([at(*corner) for corner in polygon], _GROUND)
    dim = tuple((2 * a + b) // 3 for a, b in zip(colour, _PAPER, strict=True))
    for trial, ink in zip(result.trials[name][::-1], (dim, colour), strict=True):
        path = [at(state.x, state.y) for state in trial.trace]
        draw.line(path, ink, 2 * _FINE)
        draw.circle(path[-1], 5 * _FINE, outline=ink, width=2 * _FINE)
        for state in filter(judge.airborne, trial.trace):
            draw.circle(at(state.x, state.y), 1.2 * _FINE, _TEXT)
    draw.text((8 * _FINE, 4 * _FINE), name, colour, ImageFont.load_default(17 * _FINE))
    return image.reduce(_FINE)

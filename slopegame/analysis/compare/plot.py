"""Each controller's path over the ground, as a picture."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from slopegame.analysis.compare.courses import COLOURS
from slopegame.analysis.compare.measures import Judge, Result
from slopegame.analysis.compare.table import heading
from slopegame.analysis.level_plot import TEXT, Colour, LevelPlot

_WIDTH, _MARGIN, _HEADING = 800, 12, 40  # px: of a panel, round it, and above a course
_PAPER = (16, 20, 32)
_KEY = (
    "The path of the feet: bright to the right, dim to the left. "
    "A white dot is a tick in the air, a ring is where the run ended, and the square is the goal."
)


def plot(results: Sequence[Result]) -> Image.Image:
    """A panel for each controller on each course: drawn together, the paths hide each other."""
    blocks = [[_panel(result, name) for name in result.trials] for result in results]
    heights = [(len(b) + 1) // 2 * (b[0].height + _MARGIN) + _HEADING for b in blocks]
    image = Image.new("RGB", (2 * _WIDTH + 3 * _MARGIN, sum(heights) + _HEADING), _PAPER)
    draw, top = ImageDraw.Draw(image), _HEADING
    draw.text((_MARGIN, _MARGIN), _KEY, TEXT, ImageFont.load_default(16))
    for result, panels, height in zip(results, blocks, heights, strict=True):
        draw.text((_MARGIN, top + 8), heading(result), TEXT, ImageFont.load_default(22))
        for number, panel in enumerate(panels):
            row, column = divmod(number, 2)
            left = _MARGIN + column * (_WIDTH + _MARGIN)
            image.paste(panel, (left, top + _HEADING + row * (panel.height + _MARGIN)))
        top += height
    return image


def _panel(result: Result, name: str) -> Image.Image:
    """The picture of one controller's two trials on one course."""
    grid, colour = result.level.grid, COLOURS[name]
    scale, judge = _WIDTH / grid.width, Judge(grid, result.tuning)
    bottom, top = result.level.start[1] - grid.tile_height, grid.height + 8 / scale
    panel = LevelPlot(result.level, (0, bottom, grid.width, top), scale)
    rightward, leftward = result.trials[name]
    for trial, ink in ((leftward, _dimmed(colour)), (rightward, colour)):
        path = [(state.x, state.y) for state in trial.trace]
        panel.line(ink, path)
        panel.ring(ink, path[-1], 5)
        for state in filter(judge.airborne, trial.trace):
            panel.dot(TEXT, (state.x, state.y), 1.2)
    panel.label(colour, (8 / scale, top - 4 / scale), name, 17)
    return panel.image()


def _dimmed(colour: Colour) -> Colour:
    red, green, blue = ((2 * a + b) // 3 for a, b in zip(colour, _PAPER, strict=True))
    return red, green, blue

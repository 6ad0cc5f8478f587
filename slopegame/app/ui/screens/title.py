"""The first screen."""

from functools import cache, partial

import arcade
from PIL import Image, ImageDraw

from slopegame.app.context import Edit
from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import HEADING, WHITE
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.screens.credits import Credits
from slopegame.app.ui.screens.level_select import LevelSelect
from slopegame.app.ui.screens.my_levels import MyLevels
from slopegame.app.ui.screens.options import Options
from slopegame.app.ui.screens.timed_runs import TimedRuns
from slopegame.app.ui.screens.wardrobe import WardrobeScreen
from slopegame.app.ui.style import GOLD, PALE
from slopegame.app.ui.widgets import Action, Item, Screen, column, row

_X = 1040  # to the right, since the camera keeps the hero to the left


class Title(Screen):
    """The title screen, with the main menu."""

    def items(self) -> list[Item]:
        context = self.context
        entry = context.career.resume_at()
        begun = any(map(context.career.has_finished, context.campaign.levels))
        choices: list[tuple[str, Action]] = [
            (f"Continue  {entry.number}" if begun else "Play", partial(context.go, entry)),
            ("Levels", lambda: self.open(LevelSelect(context, context.career))),
            ("My levels", lambda: self.open(MyLevels(context))),
            ("Editor", partial(context.go, Edit())),
            ("Timed runs", lambda: self.open(TimedRuns(context))),
            ("Wardrobe", lambda: self.open(WardrobeScreen(context))),
            ("The lab", partial(context.go, "lab")),
            ("Options", lambda: self.open(Options(context))),
            ("Credits", lambda: self.open(Credits(context))),
            ("Quit", arcade.get_window().close),
        ]
        items = column(choices[:2], _X, 412, 340)
        for n, first in enumerate(range(2, len(choices), 2)):
            items += row(choices[first : first + 2], _X, 280 - 58 * n, 164, 46)
        return items

    def back(self) -> None:
        self.focus = len(self.items()) - 1  # to Quit, so that one Esc too many loses nothing

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(Box(_X, 370, 400, 630), (*NIGHT[:3], 240), 22)
        canvas.picture(_emblem(), Box(_X, 640, 300, 60))
        canvas.text("SLOPE", (_X, 572), 80, GOLD, HEADING)
        canvas.text("GAME", (_X, 514), 50, WHITE, HEADING)
        canvas.text("Read the ground. Slide. Fly.", (_X, 468), 19, PALE)


@cache
def _emblem() -> arcade.Texture:
    """A hill, a ramp, and the arc of a leap from it."""
    image = Image.new("RGBA", (1800, 360))
    draw = ImageDraw.Draw(image)
    ground = [(x, 310 - 0.00062 * (x - 660) ** 2) for x in range(0, 1141, 10)]
    draw.polygon([*ground, (1140, 360), (0, 360)], "#80be1f")
    for x in range(1220, 1700, 90):
        y = 50 + 0.00075 * (x - 1520) ** 2
        draw.ellipse((x - 14, y - 14, x + 14, y + 14), "white")
    draw.ellipse((1700, 50, 1796, 146), GOLD)
    return texture_of(image.reduce(3))

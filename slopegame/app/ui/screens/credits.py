"""Who made what. docs/credits.md has the same facts."""

from slopegame.app.context import AppContext
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.style import GOLD, PALE
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen

CREDITS = {
    "Art and sound": (
        ("Kenney", "The hero, ground, items, creatures and sounds (CC0)"),
        ("Kenney Future", "The heading font, by Kenney (CC BY-SA)"),
        ("Liberation", "The other fonts, by Red Hat and Google (SIL Open Font License)"),
        ("The music", "Written as notes for this game, and synthesised"),
    ),
    "The slopes were learned from": (
        ("Tonypa", "Tile Based Games, the chapter “Slopes”"),
        ("Sonicfreak", "“Slopes”, on the YoYo Games wiki"),
        ("Jumbo Platform Tutorial", "“Swift slope movement in platform games”"),
        ("Bentley", "“GML Slopes and Platformer Movement for Beginners”"),
        ("iamrece", "“platform slopes”"),
    ),
    "With thanks to": (
        ("Celeste, SuperTux, Sonic", "For ideas of feel"),
        ("arcade, pyglet, pymunk", "For the window and the cross-check"),
        ("miniaudio", "For playing the sound"),
    ),
}


class Credits(Screen):
    """The credits. After the ending, leaving them calls `then`."""

    def __init__(self, context: AppContext, then: Action | None = None):
        super().__init__(context)
        self._then = then

    def items(self) -> list[Item]:
        return [Item(Box(MIDDLE, 98, 260, 46), "The end" if self._then else "Back", self.back)]

    def back(self) -> None:
        (self._then or super().back)()

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Credits", Box(MIDDLE, 372, 900, 636))
        y = 590
        for heading, lines in CREDITS.items():
            canvas.text(heading, (240, y), 21, GOLD, centred=False)
            for who, what in lines:
                y -= 28
                canvas.text(who, (240, y), 18, centred=False)
                canvas.text(what, (500, y), 18, PALE, centred=False)
            y -= 42

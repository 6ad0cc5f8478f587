"""The options. Each is saved as it is changed."""

import arcade

from slopegame.app.context import AppContext
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.screens.controls import Controls
from slopegame.app.ui.style import PALE
from slopegame.app.ui.widgets import MIDDLE, Item, Screen, setting
from slopegame.campaign.settings import RANGES

_NOTCH = 10  # percent
_APART = "Assisted times are kept apart."


def on_or_off(on: bool) -> str:
    """A switch's value as a menu shows it."""
    return "On" if on else "Off"


class Options(Screen):
    """The options menu."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        self._switch_screen = False

    def items(self) -> list[Item]:
        now = self.context.preferences
        boxes = (Box(MIDDLE, 592 - 45 * n, 620, 38) for n in range(11))

        def percent(label: str, name: str, value: str, about: str) -> Item:
            return setting(next(boxes), label, value, lambda way: self._turn(name, way), about)

        def switch(label: str, name: str, about: str) -> Item:
            on = getattr(now, name)
            flip = {name: not on}
            return setting(
                next(boxes), label, on_or_off(on), lambda _: self.context.change(**flip), about
            )

        full = on_or_off(arcade.get_window().fullscreen)
        return [
            percent(
                "Volume",
                "volume",
                "Muted" if now.muted else f"{now.volume}%",
                "M turns the sound off and on, anywhere.",
            ),
            percent("Music", "music", f"{now.music}%", "How loud the music is, beside the sounds."),
            setting(next(boxes), "Full screen", full, self._ask_switch, "F11 does this anywhere."),
            switch("Screen shake", "shake", "The picture jolts at a blast or a knock."),
            switch("Zoom", "zoom", "The view widens at speed and in high flight."),
            switch("Ghost", "ghost", "Race a see-through copy of your best run."),
            switch("Gold ghost", "gold_ghost", "Race the route that the medal times come from."),
            percent("Assist: game speed", "speed", f"{now.speed}%", f"A slower game. {_APART}"),
            switch(
                "Assist: no damage",
                "no_damage",
                f"Spikes and creatures do no harm. Restarts. {_APART}",
            ),
            Item(next(boxes), "Controls", lambda: self.open(Controls(self.context))),
            Item(next(boxes), "Back", self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Options", Box(MIDDLE, 377, 700, 640))
        canvas.text(self.focused.about, (MIDDLE, 90), 17, PALE)

    def let_go(self) -> None:
        if self._switch_screen:
            self._switch_screen = False
            self.context.toggle_fullscreen()

    def _ask_switch(self, way: int) -> None:
        """Switch screens when the key comes up. A held key would repeat in the new window."""
        self._switch_screen = True

    def _turn(self, name: str, way: int) -> None:
        (low, high), now = RANGES[name], self.context.preferences
        if name == "volume" and now.muted:
            self.context.change(muted=False)
        else:
            self.context.change(**{name: min(max(getattr(now, name) + way * _NOTCH, low), high)})

"""The lab's window: keys in, ticks run, frames out."""

from collections.abc import Callable, Sequence
from functools import partial

import arcade
from arcade import key

from slopegame.app.keyboard import Keyboard
from slopegame.app.lab import board
from slopegame.app.lab.field import Field
from slopegame.app.lab.race import Race
from slopegame.app.overlay.panel import Panel
from slopegame.app.pace import TICK, Pace
from slopegame.app.window import new_window

_MARGIN = 10  # px


class LabView(arcade.View):
    def __init__(self, races: Sequence[Race], followed: str):
        super().__init__()
        self._races, self.race = races, races[0]
        self._keyboard, self.pace = Keyboard(), Pace()
        self._panels = [Panel() for _ in range(3)]  # so that one's length doesn't upset the others
        self.alone, self.probes = False, True
        self._follow(followed)

    def on_update(self, delta_time: float) -> None:
        for _ in range(self.pace.ticks(delta_time)):
            self._tick()
        self.field.animate(self.pace.game_seconds(delta_time), self.pace.share)

    def on_draw(self) -> None:
        self.clear()
        (width, height), followed = self.window.size, self.field.followed
        size = max(int(min(width / 76, height / 50)), 6)
        heroes = board.heroes(self.race, followed, self.pace)
        parameters = board.parameters(self.race, followed, self.picked)
        keys = board.keys(courses=len(self._races) > 1)
        below = Panel.height(len(keys), size) + _MARGIN / 2
        above = Panel.height(max(len(heroes), len(parameters)), size) + _MARGIN
        self.field.draw(self.alone, self.probes, (below, above))

        left, right, bottom = self._panels
        left.draw(heroes, board.HEROES_WIDTH, size, _MARGIN, height - _MARGIN)
        x = width - _MARGIN - Panel.width(board.PARAMETERS_WIDTH, size)
        right.draw(parameters, board.PARAMETERS_WIDTH, size, x, height - _MARGIN)
        characters = max(len(text) for _, text in keys)
        bottom.draw(keys, characters, size, (width - Panel.width(characters, size)) / 2, below)

    def on_resize(self, width: int, height: int) -> None:
        self.field.stage.camera.resize((max(width, 1), max(height, 1)))
        self.field.stage.cut()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._keyboard.press(symbol)
        if action := self._actions().get(symbol):
            action()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keyboard.release(symbol)

    def on_deactivate(self) -> None:
        self._keyboard.release_all()
        getattr(self.window, "pressed_keys", set()).clear()  # as in PlayView

    def _actions(self) -> dict[int, Callable[[], None]]:
        return {
            **{key.KEY_1 + n: partial(self._follow, c) for n, c in enumerate(self.race.worlds)},
            **dict.fromkeys((key.BRACKETLEFT, key.PAGEUP), partial(self._pick, -1)),
            **dict.fromkeys((key.BRACKETRIGHT, key.PAGEDOWN), partial(self._pick, 1)),
            **dict.fromkeys((key.MINUS, key.NUM_SUBTRACT), partial(self._change, -1)),
            **dict.fromkeys((key.PLUS, key.EQUAL, key.NUM_ADD), partial(self._change, 1)),
            key.H: self._toggle_others,
            key.F3: self._toggle_probes,
            key.P: self._toggle_pause,
            key.N: self._single_step,
            key.T: self.pace.slow_down,
            key.R: self._restart,
            key.C: self._next_course,
            key.ESCAPE: self.window.close,
        }

    def _tick(self) -> None:
        self.field.before_tick()
        self.race.step(self._keyboard.take())
        self.field.after_tick()

    def _follow(self, name: str) -> None:
        self.field = Field(self.race, name, self.window.size)
        self.picked = self.race.parameters(name)[0]

    def _pick(self, way: int) -> None:
        names = self.race.parameters(self.field.followed)
        self.picked = names[(names.index(self.picked) + way) % len(names)]

    def _change(self, way: int) -> None:
        self.race.nudge(self.picked, way)

    def _toggle_others(self) -> None:
        self.alone = not self.alone

    def _toggle_probes(self) -> None:
        self.probes = not self.probes

    def _toggle_pause(self) -> None:
        self.pace.frozen = not self.pace.frozen
        self._keyboard.forget_taps()

    def _single_step(self) -> None:
        self.pace.frozen = True
        self._tick()
        self.field.animate(TICK, 1.0)

    def _restart(self) -> None:
        self.race.restart()
        self.field.stage.cut()

    def _next_course(self) -> None:
        changed = self.race.changed
        self.race = self._races[(self._races.index(self.race) + 1) % len(self._races)]
        self.race.change(changed)
        self.race.restart()
        self.field = Field(self.race, self.field.followed, self.window.size)


def open_lab(races: Sequence[Race], followed: str) -> None:
    """Play the first, until the window is closed."""
    new_window().run(LabView(races, followed))

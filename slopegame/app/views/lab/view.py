"""The lab's view, with its keys and its menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.debug.pen import Panel
from slopegame.app.input.bindings import Button
from slopegame.app.input.keyboard import Shortcuts
from slopegame.app.tick_loop import FixedTimestep, TickLoop
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.screens.options import on_or_off
from slopegame.app.ui.widgets import Action, Item, Screen, setting
from slopegame.app.views.base import BaseView
from slopegame.app.views.lab import board
from slopegame.app.views.lab.field import Field
from slopegame.app.views.lab.race import Race
from slopegame.app.window import new_window, run
from slopegame.movement.controller import Keys

_MARGIN = 10  # px
_RUNS = ("left", "by keys", "right")
_KEYS = {
    **{f"follow {n}": (key.KEY_0 + n,) for n in range(1, 7)},
    "previous": (key.BRACKETLEFT, key.PAGEUP),
    "next": (key.BRACKETRIGHT, key.PAGEDOWN),
    "less": (key.MINUS, key.NUM_SUBTRACT),
    "more": (key.PLUS, key.EQUAL, key.NUM_ADD),
    "others": (key.H,),
    "probes": (key.F3,),
    "pause": (key.P,),
    "step": (key.N,),
    "slow": (key.T,),
    "course": (key.C,),
    "menu": (key.ENTER, key.NUM_ENTER),
    "leave": (key.ESCAPE,),
}


class Dial(NamedTuple):
    """A row of the lab's menu. `turn` is called with -1 or 1."""

    label: str
    value: str
    turn: Callable[[int], object]


class LabView(BaseView):
    """Runs every controller side by side, and lets the player change their parameters."""

    def __init__(self, races: Sequence[Race], followed: str, context: AppContext | None = None):
        """With the game's `context`, leaving goes back to the title. Without, it quits."""
        super().__init__(context)
        self._leave = partial(context.go, "title") if context else self.window.close
        self._races, self.race = races, races[0]
        self.timestep = FixedTimestep()
        self._run = 0  # the way that the menu holds down, since a mouse has no keys
        self._panels = [Panel() for _ in range(3)]  # so that one's length doesn't upset the others
        self.alone, self.probes = False, True
        self._follow(followed)

    def advance(self, seconds: float) -> None:
        self.field.renderer.shakes = self.context.preferences.shake
        self._loop.advance(seconds)

    def on_draw(self) -> None:
        self.clear()
        (width, height), followed = self.window.size, self.field.followed
        size = max(int(min(width / 76, height / 50)), 4)
        heroes = board.heroes(self.race, followed, self.timestep)
        parameters = board.parameters(self.race, followed, self.picked)
        actions = self.context.bindings.labels(self.context.on_pad)
        commands = Shortcuts(_KEYS, self.context.bindings).labels
        keys = board.keys(actions, commands, courses=len(self._races) > 1)
        below = Panel.height(len(keys), size) + _MARGIN / 2
        above = Panel.height(max(len(heroes), len(parameters)), size) + _MARGIN
        self.field.draw(self.alone, self.probes, (below, above))

        left, right, bottom = self._panels
        left.draw(heroes, board.HEROES_WIDTH, size, _MARGIN, height - _MARGIN)
        x = width - _MARGIN - Panel.width(board.PARAMETERS_WIDTH, size)
        right.draw(parameters, board.PARAMETERS_WIDTH, size, x, height - _MARGIN)
        characters = max(len(text) for _, text in keys)
        if not self.screen:
            while size > 4 and Panel.width(characters, size) > width:  # keys with long names
                size -= 1
            bottom.draw(keys, characters, size, (width - Panel.width(characters, size)) / 2, below)
        self.draw_menu(self.context.toasts.toast)

    def on_resize(self, width: int, height: int) -> None:
        self.field.renderer.camera.resize((width, height))
        self.field.renderer.cut()

    def press(self, button: Button) -> None:
        if bound := self.context.bindings.actions.get(button):
            if bound == "retry":
                self._restart()
        elif button == "start":
            self.click()
        elif command := Shortcuts(_KEYS, self.context.bindings).commands.get(button):
            self._commands()[command]()

    def click(self) -> None:
        acts = ("One tick", self._single_step), ("Restart", self._restart), ("Leave", self._leave)
        self.menu = LabMenu(self.context, self._dials, acts)

    def interrupt(self) -> None:
        self.timestep.frozen = True

    def _dials(self) -> list[Dial]:
        return [
            Dial("Run", _RUNS[self._run + 1], self._hold_run),
            Dial("Course", self.race.level.title[:20], self._next_course),
            Dial("Follow", self.field.followed, self._follow_next),
            Dial("Parameter", self.picked, self._pick),
            Dial("Value", f"{self.race.value(self.picked):.4g}", self._change),
            Dial("The others", on_or_off(not self.alone), lambda _: self._toggle_others()),
            Dial("Probes", on_or_off(self.probes), lambda _: self._toggle_probes()),
            Dial("Speed", f"{self.timestep.speed:g}×", lambda _: self.timestep.slow_down()),
            Dial("Paused", on_or_off(self.timestep.frozen), lambda _: self._toggle_pause()),
        ]

    def _commands(self) -> dict[str, Callable[[], object]]:
        return {
            **{f"follow {n}": partial(self._follow, c) for n, c in enumerate(self.race.worlds, 1)},
            "previous": partial(self._pick, -1),
            "next": partial(self._pick, 1),
            "less": partial(self._change, -1),
            "more": partial(self._change, 1),
            "others": self._toggle_others,
            "probes": self._toggle_probes,
            "pause": self._toggle_pause,
            "step": self._single_step,
            "slow": self.timestep.slow_down,
            "course": self._next_course,
            "menu": self.click,
            "leave": self._leave,
        }

    def _step(self) -> bool:
        keys = self.keyboard.take(self.context.bindings)
        if self.screen:
            keys = Keys()  # they are working the menu
        if self._run and not (keys.left or keys.right):
            keys = keys._replace(left=self._run < 0, right=self._run > 0)
        self.race.step(keys)
        return True

    def _show_field(self, followed: str) -> None:
        self.field = Field(self.race, followed, self.window.size)
        self._loop = TickLoop(self._step, self.field, self.timestep)

    def _follow(self, name: str) -> None:
        self._show_field(name)
        self.picked = self.race.parameters(name)[0]

    def _follow_next(self, way: int) -> None:
        names = list(self.race.worlds)
        self._follow(names[(names.index(self.field.followed) + way) % len(names)])

    def _hold_run(self, way: int) -> None:
        self._run = (self._run + way + 1) % len(_RUNS) - 1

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
        self.timestep.frozen = not self.timestep.frozen
        self.keyboard.forget_taps()

    def _single_step(self) -> None:
        self._loop.single_step()

    def _restart(self) -> None:
        self.race.restart()
        self.field.renderer.cut()

    def _next_course(self, way: int = 1) -> None:
        changed = self.race.changed
        self.race = self._races[(self._races.index(self.race) + way) % len(self._races)]
        self.race.change(changed)
        self.race.restart()
        self._show_field(self.field.followed)


def open_lab(races: Sequence[Race], followed: str) -> None:
    """Play the first, until the window is closed."""
    run(new_window(), LabView(races, followed))


_X, _TOP, _PITCH, _WIDTH = 1056, 520, 40, 410


class LabMenu(Screen):
    """The lab's controls as a menu, for a mouse or a gamepad. The heroes run on behind it."""

    def __init__(
        self,
        context: AppContext,
        dials: Callable[[], list[Dial]],
        acts: Sequence[tuple[str, Action]],
    ):
        super().__init__(context)
        self._dials, self._acts = dials, (*acts, ("Close menu", self.back))

    def items(self) -> list[Item]:
        dials = self._dials()
        rows = range(len(dials) + len(self._acts))
        boxes = (Box(_X, _TOP - _PITCH * row, _WIDTH, 34) for row in rows)
        items = [setting(next(boxes), *dial) for dial in dials]
        return items + [Item(next(boxes), *act) for act in self._acts]

    def paint(self, canvas: Canvas) -> None:
        tall = _PITCH * (len(self.items()) - 1)
        canvas.panel(Box(_X, _TOP - tall / 2, _WIDTH + 24, tall + 62), (*NIGHT[:3], 240))

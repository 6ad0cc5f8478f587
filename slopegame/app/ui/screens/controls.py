"""Rebinding: two keys and a gamepad button for each action."""

from functools import partial

from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import DIRECTIONS, RESERVED, Button, label_of, name_of, rebound
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.style import GOLD, PALE
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.terrain.shapes import Point

_ACTIONS = {
    "left": "Run left",
    "right": "Run right",
    "up": "Climb",
    "down": "Slide",
    "jump": "Jump",
    "bomb": "Bomb",
    "retry": "Retry",
}
_COLUMNS = {"Key": 530, "Second key": 730, "Gamepad": 930}
_PAD = 2  # the column
_TOP, _PITCH = 540, 52


class Controls(Screen):
    """A table of actions and their keys. Choosing a cell asks for a new key."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        self._asking: tuple[str, int] | None = None  # the action and the column
        self.message = ""

    def items(self) -> list[Item]:
        cells = [
            Item(
                Box(x, _TOP - _PITCH * row, 188, 42),
                self._label(action, slot),
                partial(self._ask, action, slot),
            )
            for row, action in enumerate(_ACTIONS)
            for slot, x in enumerate(_COLUMNS.values())
        ]
        return [
            *cells,
            Item(Box(MIDDLE - 150, 160, 280, 46), "Reset all", self._reset),
            Item(Box(MIDDLE + 150, 160, 280, 46), "Back", self.back),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Controls", Box(MIDDLE, 375, 840, 610))
        for heading, x in _COLUMNS.items():
            canvas.text(heading, (x, _TOP + 40), 16, PALE)
        for row, label in enumerate(_ACTIONS.values()):
            canvas.text(label, (270, _TOP - _PITCH * row), 21, centred=False)
        usual = "Choose one to change it. A key that is in use trades places."
        canvas.text(self.message or usual, (MIDDLE, 102), 17, GOLD if self.message else PALE)

    def intercept(self, button: Button) -> bool:
        if not self._asking:
            self.message = ""
            return False
        (action, slot), on_pad = self._asking, isinstance(button, str)
        self._asking, self.message = None, ""
        if button in (key.ESCAPE, "start") or on_pad != (slot == _PAD):
            self.sound("back")
        elif button in RESERVED:
            self._refuse("That one can't be changed.")
        else:
            self._bind(action, slot, button)
        return True

    def command(self, command: str, again: bool = False) -> None:
        if self._asking:
            self._asking, self.message = None, ""
        else:
            super().command(command, again)

    def point(self, place: Point) -> bool:
        return bool(self._asking) or super().point(place)

    def _label(self, action: str, slot: int) -> str:
        if self._asking == (action, slot):
            return "Press..."
        if slot == _PAD:
            buttons = map(label_of, self.context.preferences.buttons[action][:1])
            stick = [f"Stick {label_of(action.upper())}"] if action in DIRECTIONS else []
            return ", ".join([*stick, *buttons]) or "none"
        keys = self.context.bindings.keys[action]
        return self.context.bindings.label(keys[slot]) if slot < len(keys) else "none"

    def _ask(self, action: str, slot: int) -> None:
        self._asking = action, slot
        what, cancel = ("gamepad button", "Esc or Start") if slot == _PAD else ("key", "Esc")
        self.message = f"Press a {what} for {_ACTIONS[action]}. {cancel} cancels."

    def _bind(self, action: str, slot: int, button: Button) -> None:
        if isinstance(button, str):
            field, before, slot, name = "buttons", self.context.preferences.buttons, 0, button
        else:
            field, before, name = "keys", self.context.bindings.keys, name_of(button)
        if table := rebound(before, action, slot, name):
            # Only these are saved, so that the others' keys go on following the layout.
            changed = {act: names for act, names in table.items() if names != before[act]}
            self.context.change(**{field: changed})
            self.sound("choose")
        else:
            owner = _ACTIONS[self.context.bindings.actions[button]]
            self._refuse(f"That is all that {owner} has. Give it another first.")

    def _refuse(self, why: str) -> None:
        self.message = why
        self.sound("refuse")

    def _reset(self) -> None:
        self.context.reset_controls()
        self.message = "The keys and buttons are as they began."

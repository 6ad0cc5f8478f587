"""The editor's commands. The keys, the top bar and the help card all come from this table."""

from collections.abc import Iterable
from typing import NamedTuple

from pyglet.window import key

from slopegame.app.input.bindings import label_of, name_of
from slopegame.editor.tools.tool import Tool

CTRL, SHIFT = key.MOD_CTRL, key.MOD_SHIFT

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}

Chord = tuple[int, int]  # modifiers, and a key


class Command(NamedTuple):
    label: str
    about: str
    chords: tuple[Chord, ...] = ()  # the first is the one that is shown
    repeats: bool = False  # while its key is held

    @property
    def keys(self) -> str:
        for modifiers, symbol in self.chords[:1]:
            held = "Ctrl+" * bool(modifiers & CTRL) + "Shift+" * bool(modifiers & SHIFT)
            return held + label_of(name_of(symbol))
        return ""


def _plain(*symbols: int) -> tuple[Chord, ...]:
    return tuple((0, symbol) for symbol in symbols)


# fmt: off
COMMANDS = {
    "play": Command("Play", "Play from the start. Esc comes back.",
                    _plain(key.ENTER, key.NUM_ENTER)),
    "play_here": Command("Play from here", "Play from the pointer.", _plain(key.TAB)),
    "solve": Command("Solve", "Search for a way to the goal, or stop searching.", _plain(key.F5)),
    "save": Command("Save", "Save the map as a text file.", ((CTRL, key.S),)),
    "export": Command("Export", "Save, and make a zip that a friend can play.", ((CTRL, key.E),)),
    "rename": Command("Rename", "Change the level's title.", _plain(key.F2)),
    "undo": Command("Undo", "Take back the last edit.", ((CTRL, key.Z),), repeats=True),
    "redo": Command("Redo", "Make that edit again.", ((CTRL, key.Y), (CTRL | SHIFT, key.Z)),
                    repeats=True),
    "copy": Command("Copy", "Copy the selection.", ((CTRL, key.C),)),
    "cut": Command("Cut", "Copy the selection, and delete it.", ((CTRL, key.X),)),
    "paste": Command("Paste", "Carry a copy, and click to put it down.", ((CTRL, key.V),)),
    "select_all": Command("Select all", "Select the whole map.", ((CTRL, key.A),)),
    "mirror": Command("Mirror", "Flip the selection from left to right.", _plain(key.X)),
    "delete": Command("Delete", "Delete the red point, or else the selection.",
                      _plain(key.DELETE, key.BACKSPACE)),
    "snap": Command("Snap", "The steps that points move in. Hold Ctrl to drag freely."),
    "zoom_in": Command("In", "Zoom in. The wheel does too.",
                       (*_plain(key.PLUS, key.EQUAL, key.NUM_ADD), (SHIFT, key.PLUS))),
    "zoom_out": Command("Out", "Zoom out. The wheel does too.",
                        _plain(key.MINUS, key.NUM_SUBTRACT)),
    "home": Command("To the start", "Show the start.", _plain(key.HOME)),
    "help": Command("Help", "Show the keys and the colours.", _plain(key.F1)),
    "escape": Command("Back", "Cancel, or go back to Select, or leave.", _plain(key.ESCAPE)),
    "leave": Command("Leave", "Close the editor. It asks about unsaved work."),
    **{
        f"nudge_{way}": Command("Nudge", "Move the selection.", ((SHIFT, symbol),), repeats=True)
        for way, symbol in zip(WAYS, (key.LEFT, key.RIGHT, key.UP, key.DOWN), strict=True)
    },
}
# fmt: on


def chords_of(tools: Iterable[Tool]) -> dict[Chord, str]:
    """The name of the command or the tool that each chord stands for."""
    letters = {(0, getattr(key, tool.key)): tool.name for tool in tools if tool.key}
    return letters | {chord: name for name, each in COMMANDS.items() for chord in each.chords}


def chord_of(symbol: int, modifiers: int) -> Chord:
    """A key as a chord. Command counts as Ctrl, and Caps Lock and its like count for nothing."""
    ctrl = CTRL * bool(modifiers & (CTRL | key.MOD_COMMAND))
    return ctrl | modifiers & (SHIFT | key.MOD_ALT), symbol

"""What the panel shows and sets: of the selected line, of the map, and of the probe."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from slopegame.editor.directive import Directive, directive_of
from slopegame.editor.directive_types import MAP_OPTIONS, TILE_OPTIONS
from slopegame.editor.editor import Editor
from slopegame.editor.errors import EditError
from slopegame.editor.options import Base, Choice, Number, Option, Switch, Words, written
from slopegame.editor.probe import RUN_SPEED, Probe
from slopegame.editor.prototypes import values_of, with_argument
from slopegame.editor.selection import Selection
from slopegame.editor.text.document import declaration
from slopegame.editor.text.lines import Line
from slopegame.errors import MapError
from slopegame.movement.tuning import Tuning

_LINE = Words("line", "Line", "Its line in the map's file.", most=2**16, is_required=True)
_NOTE = Words("note", "Note", "A comment in the map's file. Only its readers see it.")
_GAIT = Choice(
    "gait", "Keys", "It holds a direction, and to slide, down too.", choices=("run", "slide")
)
_SIDE = Choice("side", "Heading", "The way that it goes.", choices=("left", "right"))
_JUMP = Switch("jump", "Jumps", "It begins with a full jump, to measure a gap by.")
_SPEED = Number(
    "speed",
    "Speed",
    "As it is let go, in px a tick. A run is 4, and a booster gives 16.",
    written(RUN_SPEED),
    (0, Tuning().max_slide),
)


class Property(NamedTuple):
    """An option with its value now. `set` changes that, as one step to undo."""

    option: Option
    value: str
    set: Callable[[str], None]


def selection_properties(editor: Editor) -> list[Property]:
    """The options of the selected line, and the line itself, by which any error can be mended."""
    if not (line := editor.document.directives.get(editor.selection.only_key or 0)):
        return []
    found = []
    if directive := directive_of(line):
        found = [
            Property(
                option,
                directive.value(option),
                partial(_set_option, editor, line, directive, option),
            )
            for option in directive.kind.options
        ]
    elif line.directive == "tile":
        with suppress(MapError):
            values = values_of(
                declaration(line.text, editor.document.folder)[1], editor.document.folder
            )
            found = [
                Property(o, values[o.name], partial(_set_argument, editor, line, o))
                for o in TILE_OPTIONS
            ]
    return [*found, Property(_LINE, line.text.strip(), partial(_set_line, editor, line))]


def map_properties(editor: Editor) -> list[Property]:
    found = []
    for option in MAP_OPTIONS:
        values = [option.default, *(line.value for line in editor.document.named(option.name))]
        found.append(Property(option, values[-1], partial(_set_for_map, editor, option)))
    return found


def note_properties(editor: Editor) -> list[Property]:
    """The map's comments, and an empty one to add. Emptying one takes it out."""
    lines = (
        line for line in editor.document.directives.values() if (line.directive or "")[:1] == "#"
    )
    notes = [(line.text.partition("#")[2].strip(), line.key) for line in lines]
    return [
        Property(_NOTE, text, partial(_set_note, editor, key)) for text, key in (*notes, ("", None))
    ]


def probe_properties(editor: Editor, probe: Probe) -> list[Property]:
    def put(changed: Probe) -> None:
        editor.probe = changed

    gait, side = _GAIT.choices[probe.slides], _SIDE.choices[probe.side > 0]
    jump = _JUMP.choices[probe.jumps]
    return [
        Property(_GAIT, gait, lambda value: put(probe._replace(slides=value == "slide"))),
        Property(_SIDE, side, lambda value: put(probe._replace(side=-1 if value == "left" else 1))),
        Property(
            _SPEED, written(probe.speed), lambda value: put(probe._replace(speed=float(value)))
        ),
        Property(_JUMP, jump, lambda value: put(probe._replace(jumps=value == "true"))),
    ]


def _set_option(
    editor: Editor, line: Line, directive: Directive, option: Option, value: str
) -> None:
    if isinstance(option, Base):
        value = option.nearest(min(option.of(value), directive.box[1]))
    editor.rewrite(line.key, directive.with_value(option, value).text)


def _set_argument(editor: Editor, line: Line, option: Option, value: str) -> None:
    editor.rewrite(line.key, with_argument(line, editor.settled.folder, option, value))


def _set_line(editor: Editor, line: Line, text: str) -> None:
    if not text.startswith("@"):
        raise EditError("The line must start with @")
    if Line.of(text, "").directive != "branch" or line.directive == "branch":
        editor.rewrite(line.key, text)
    else:  # a branch's place among the others must follow from its key
        before = editor.settled
        editor.edit(before.with_lines({line.key: None}).with_last([text]))
        editor.selection = Selection(editor.document.keys_since(before))


def _set_for_map(editor: Editor, option: Option, value: str) -> None:
    document, text = editor.settled, f"@{option.name} {value}"
    keys = [line.key for line in document.named(option.name)]
    if value and keys:
        editor.edit(document.with_lines({keys[-1]: text}))
    elif value != option.default:
        editor.edit(document.with_header(text))
    else:
        editor.edit(document.with_lines(dict.fromkeys(keys)))


def _set_note(editor: Editor, key: int | None, note: str) -> None:
    if key:
        editor.edit(editor.settled.with_lines({key: f"@# {note}" if note else None}))
    elif note:
        editor.edit(editor.settled.with_header(f"@# {note}"))

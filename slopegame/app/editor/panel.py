"""The panel on the right: the palette, the selection's settings, the map's, and the checks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.types import RGBA255

from slopegame.app.editor.banner import sentence
from slopegame.app.editor.bars import BOTTOM, RIGHT, TOP
from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.commands import COMMANDS
from slopegame.app.editor.gui import (
    DIM,
    HOVER,
    LINE,
    SMALL,
    WELL,
    Control,
    Gui,
    box_from,
    fitted,
    wrapped,
)
from slopegame.app.editor.icons import icon
from slopegame.app.editor.swatches import pictures_of
from slopegame.app.render.art.themes import theme_of
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.badges import put_medal
from slopegame.app.ui.canvas import Box
from slopegame.app.ui.style import GOLD, GREEN, PALE, RED, SLATE, clock
from slopegame.app.ui.widgets import Action
from slopegame.campaign.medals import MEDALS, MedalTimes
from slopegame.editor.checker import Checker, Problem
from slopegame.editor.editor import Editor
from slopegame.editor.options import Choice, Number, Picture, Switch
from slopegame.editor.painting import Block, coins_along
from slopegame.editor.palette import Swatch, palette_of
from slopegame.editor.properties import (
    Property,
    map_properties,
    note_properties,
    probe_properties,
    selection_properties,
)
from slopegame.editor.prototypes import BRICK, line_of, symbol_of, with_prototype
from slopegame.editor.resizing import SIDES, resized
from slopegame.editor.selection import Selection
from slopegame.editor.text.lines import Line
from slopegame.editor.tools.cells import CellTool
from slopegame.editor.tools.draw import Draw
from slopegame.editor.tools.placing import PlaceProbe
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.errors import printable
from slopegame.game.actors.actor import ActorType

TABS = {
    "Palette": "The tiles, things and enemies that can be painted.",
    "Setup": "The settings of what is selected, and of the probe.",
    "Map": "The title, the look, the size and the medal times.",
    "Checks": "Errors, warnings, and what the solver has found.",
}

_WIDTH = RIGHT - 20  # of the contents
_ROW, _ACROSS = 28, 6  # a row's height, and the figures in a row of the palette
_FIELDS = (("walk", 140), ("slope", 178), ("frame", 216))  # the palette's columns
_GROWTH = {"left": 8, "right": 8, "top": 4, "bottom": 4}  # cells to a click

_Row = tuple[float, Callable[[Box], object]]  # its height, and what adds it to the page


class _Button(NamedTuple):
    name: str
    act: Action
    about: str = ""
    keys: str = ""


class Panel:
    """Lays the panel out as rows, of which those that fit are shown."""

    def __init__(
        self,
        gui: Gui,
        editor: Editor,
        toolbox: Toolbox,
        checker: Checker,
        camera: EditorCamera,
        run: Callable[[str], object],
        ask: Callable[[Property], object],
    ):
        """`run` carries out a command, and `ask` opens the dialog for a value."""
        self._gui, self._editor, self._toolbox, self._checker = gui, editor, toolbox, checker
        self._camera, self._run, self._ask = camera, run, ask
        self.tab, self._first = "Checks" if editor.live.faults else "Palette", 0
        self._followed = toolbox.tool, editor.selection[:2]

    def open(self, tab: str) -> None:
        if tab != self.tab:
            self.tab, self._first = tab, 0

    def scroll(self, rows: int) -> None:
        self._first = max(self._first + rows, 0)

    def put(self, problems: Sequence[Problem]) -> None:
        gui = self._gui
        left, top, bottom = gui.right - RIGHT, gui.top - TOP, gui.bottom + BOTTOM
        self._follow()
        gui.fill(box_from(left, top, RIGHT, top - bottom))
        for n, (tab, about) in enumerate(TABS.items()):
            box = box_from(left + 6 + 61.5 * n, top - 4, 59.5, 28)
            is_ready = gui.add(Control(tab, box, partial(self.open, tab), about))
            colour = GOLD if tab == self.tab else WHITE if is_ready else PALE
            gui.canvas.text(tab, box[:2], 14, colour)
            gui.fill(Box(box.x, box.y - 15, box.width, 3), GOLD if tab == self.tab else SLATE)
        if problems:
            colour = RED if problems[0].is_error else GOLD
            gui.canvas.picture(
                icon("warning"), Box(box.right - 3, box.y + 11, 15, 15), colour=colour
            )
        tabs = self._palette, self._setup, self._map, partial(self._checks, problems)
        self._put_rows([*tabs[[*TABS].index(self.tab)]()], left + 10, top - 42, bottom + 4)

    def _follow(self) -> None:
        """Turn to the tab that suits a new tool, or a new selection."""
        tool, selection = self._toolbox.tool, self._editor.selection
        if self._followed != (now := (tool, selection[:2])):
            if not selection.is_empty or isinstance(tool, Draw | PlaceProbe):
                self.open("Setup")
            elif isinstance(tool, CellTool):
                self.open("Palette")
            self._followed = now

    def _put_rows(self, rows: list[_Row], left: float, top: float, bottom: float) -> None:
        heights, room = [height for height, _ in rows], top - bottom
        while self._first and sum(heights[self._first - 1 :]) <= room:
            self._first -= 1
        if (whole := sum(heights)) > room:  # a scroll bar
            above = sum(heights[: self._first]) * room / whole
            self._gui.fill(box_from(left + _WIDTH + 4, top - above, 4, room * room / whole), HOVER)
        for height, put in rows[self._first :]:
            if top - height < bottom:
                break
            put(box_from(left, top, _WIDTH, height))
            top -= height

    # The tabs

    def _palette(self) -> Iterator[_Row]:
        swatches = palette_of(self._editor.document).values()
        yield 20, self._put_fields
        yield from ((_ROW, partial(self._put_tile, each)) for each in swatches if each.tile)
        about = "Make a prototype of your own: mud, a belt, lava, any shape."
        yield self._buttons(_Button("New tile", self._new_tile, about))
        actors = [each for each in swatches if isinstance(each.kind, ActorType)]
        things = [each for each in swatches if not each.tile and each not in actors]
        for heading, figures in (("Things", things), ("Enemies", actors)):
            if figures:
                yield self._heading(heading)
            for first in range(0, len(figures), _ACROSS):
                yield 40, partial(self._put_figures, figures[first : first + _ACROSS])

    def _setup(self) -> Iterator[_Row]:
        editor, tool = self._editor, self._toolbox.tool
        line = editor.document.directives.get(editor.selection.only_key or 0)
        if line:
            yield from self._of_line(line)
        elif editor.selection.block:
            yield from self._of_block(editor.selection.block)
        elif isinstance(tool, Draw):
            yield self._heading(tool.label)
            yield from self._words(f"{tool.about} Its settings show here once it is on the map.")
        if editor.clip:
            yield self._buttons(self._command("paste"))
        yield from self._of_probe()

    def _of_line(self, line: Line) -> Iterator[_Row]:
        editor, is_tile = self._editor, line.directive == "tile"
        if editor.selected:
            yield self._heading(editor.selected.kind.label)
            yield from self._words(editor.selected.kind.about)
        else:
            yield self._heading(printable(f"Tile {symbol_of(line)}" if is_tile else "A line"))
        yield from self._words(editor.live.error_of(line.key), RED)
        yield from map(self._property, selection_properties(editor))
        buttons = [self._command("copy"), self._command("mirror")] if editor.selected else []
        if is_tile:
            paint = partial(self._toolbox.choose_swatch, symbol_of(line))
            buttons = [_Button("Paint with it", paint, "Go back to the palette.")]
        yield self._buttons(*buttons, self._command("delete"))

    def _of_block(self, block: Block) -> Iterator[_Row]:
        document, size = self._editor.document, (block.right - block.left, block.top - block.bottom)
        swatch = palette_of(document).get(document.rows.at(block.left, block.bottom))
        if size == (1, 1) and swatch:
            yield self._heading(swatch.name)
            yield from self._words(swatch.about + " Mirror turns it round." * bool(swatch.facing))
        else:
            yield self._heading("{} × {} cells".format(*size))
            yield from self._words("Drag the box to move it, with the shapes that are all in it.")
        yield self._buttons(*map(self._command, ("copy", "mirror", "delete")))

    def _of_probe(self) -> Iterator[_Row]:
        yield self._heading("Probe")
        if not (probe := self._editor.probe):
            yield from self._words("Put one down with the Probe tool, to see where the hero goes.")
            return
        yield from self._words("Its next five seconds follow each edit. Pink is a flight.")
        yield from map(self._property, probe_properties(self._editor, probe))
        about = "Paint coins where the probe flies, to show players the way."
        yield self._buttons(_Button("Put coins on its flights", self._add_coins, about))

    def _map(self) -> Iterator[_Row]:
        editor = self._editor
        yield from map(self._property, map_properties(editor))
        yield self._heading("Size: {} × {}".format(*editor.live.size))
        yield from ((_ROW, partial(self._put_side, side)) for side in SIDES)
        yield self._heading("Medals")
        if ticks := editor.record.ticks(editor.document):
            yield 34, partial(self._put_medals, MedalTimes.of(ticks))
            yield from self._words(f"They come from your best run, {clock(ticks)}.")
        else:
            yield from self._words("Beat the level from its start, as it is now, to set them.")
        yield self._heading("Notes")
        yield from ((_ROW, partial(self._put_note, note)) for note in note_properties(editor))

    def _checks(self, problems: Sequence[Problem]) -> Iterator[_Row]:
        checker = self._checker
        yield self._heading("Solver")
        if solution := checker.solution:
            colour = GREEN if solution.way else RED if solution.is_final else PALE
            yield from self._words(sentence(solution.message), colour)
        else:
            yield from self._words("It plays the level, to prove that the goal can be reached.")
        solve = self._command("solve")
        yield self._buttons(solve._replace(name="Stop") if checker.is_solving else solve)
        yield self._heading("Errors" if problems and problems[0].is_error else "Warnings")
        if not problems:
            yield from self._words(
                *(("None.", GREEN) if checker.is_checked else ("Checking…", PALE))
            )
        for problem in problems:
            lines = wrapped(sentence(problem.text), _WIDTH - 34, 13)
            yield 16 * len(lines) + 14, partial(self._put_problem, problem, lines)

    # Rows

    def _heading(self, text: str) -> _Row:
        return 32, lambda box: self._gui.text(
            fitted(text, _WIDTH, 16), (box.left, box.y - 4), GOLD, 16
        )

    def _words(self, text: str, colour: RGBA255 = PALE) -> Iterator[_Row]:
        def put(line: str, box: Box) -> None:
            self._gui.text(line, (box.left, box.y), colour, 13)

        yield from ((LINE - 1, partial(put, line)) for line in wrapped(text, _WIDTH + 12, 13))
        if text:
            yield 6, lambda box: None

    def _command(self, name: str) -> _Button:
        command = COMMANDS[name]
        return _Button(command.label, partial(self._run, name), command.about, command.keys)

    def _buttons(self, *buttons: _Button) -> _Row:
        def put(box: Box) -> None:
            pitch = (box.width + 4) / len(buttons)
            for n, (name, act, about, keys) in enumerate(buttons):
                place = box_from(box.left + n * pitch, box.y + 12, pitch - 4, 26)
                self._gui.button(Control(name, place, act, about, keys))

        return 34, put

    def _property(self, each: Property) -> _Row:
        return _ROW, partial(self._put_property, each)

    def _put_property(self, each: Property, box: Box) -> None:
        """A value, with arrows if it can be stepped through. A click on it opens its dialog."""
        gui, (option, value, set_value) = self._gui, each
        gui.text(option.label, (box.left, box.y), PALE)
        well = box_from(box.left + 80, box.y + 12, box.width - 80, 24)
        act: Action = partial(self._ask, each)
        if isinstance(option, Switch):
            act = partial(set_value, option.stepped(value, 1))
        elif isinstance(option, Choice | Number) and not isinstance(option, Picture):
            steps = (partial(set_value, option.stepped(value, by)) for by in (-1, 1))
            well = self._put_arrows(option.label, well, option.about, *steps)
        is_ready = gui.add(Control(option.label, well, act, option.about))
        gui.fill(well, HOVER if is_ready else WELL)
        gui.centred(printable(option.shown(value)), well.grown(-2), WHITE if value else DIM)

    def _put_arrows(self, name: str, box: Box, about: str, less: Action, more: Action) -> Box:
        """Add a button at each end of a box, and return what is left between them."""
        for x, sign, word, act in (
            (box.left + 12, "◄", "less", less),
            (box.right - 12, "►", "more", more),
        ):
            arrow = Box(x, box.y, 24, box.height)
            is_ready = self._gui.add(Control(f"{name}: {word}", arrow, act, about))
            self._gui.fill(arrow, HOVER if is_ready else SLATE)
            self._gui.canvas.text(sign, arrow[:2], SMALL)
        return box._replace(width=box.width - 50)

    def _put_side(self, side: str, box: Box) -> None:
        def grow(cells: int) -> None:
            self._editor.edit(resized(self._editor.settled, self._editor.size, **{side: cells}))

        self._gui.text(side.title(), (box.left, box.y), PALE)
        for n, cells in enumerate((-1, 1, _GROWTH[side])):
            about = f"{'Add' if cells > 0 else 'Cut off'} {abs(cells)} at the {side}."
            place = box_from(box.left + 80 + 53 * n, box.y + 12, 50, 24)
            control = Control(f"{side.title()} {cells:+}", place, partial(grow, cells), about)
            self._gui.button(control, f"{cells:+}".replace("-", "−"))

    def _put_medals(self, times: MedalTimes, box: Box) -> None:
        for n, (medal, ticks) in enumerate(zip(MEDALS, times, strict=True)):
            put_medal(self._gui.canvas, medal, (box.left + 10 + 80 * n, box.y), 26)
            self._gui.text(clock(ticks)[:-1], (box.left + 25 + 80 * n, box.y - 2))

    def _put_note(self, note: Property, box: Box) -> None:
        box = box._replace(height=24)
        is_ready = self._gui.add(Control("Note", box, partial(self._ask, note), note.option.about))
        self._gui.fill(box, HOVER if is_ready else WELL)
        text = fitted(printable(note.value) or "Add a note…", box.width, 13)
        self._gui.text(text, (box.left + 6, box.y), PALE if note.value else DIM, 13)

    def _put_problem(self, problem: Problem, lines: list[str], box: Box) -> None:
        def go_there() -> None:
            if problem.key:
                self._toolbox.choose("select")
                self._editor.selection = Selection((problem.key,))
            if problem.place:
                self._camera.show(problem.place)

        gui, box = self._gui, box._replace(height=box.height - 4)
        act, top = go_there if problem.key or problem.place else None, box.y + box.height / 2
        name = "Error" if problem.is_error else "Warning"
        is_ready = gui.add(Control(name, box, act, "Click to go to it." if act else ""))
        gui.fill(box, HOVER if is_ready else WELL)
        colour = RED if problem.is_error else GOLD
        gui.canvas.picture(icon("warning"), Box(box.left + 14, top - 14, 18, 18), colour=colour)
        for n, line in enumerate(lines):
            gui.text(line, (box.left + 28, top - 13 - 16 * n), WHITE, 13)

    # The palette's rows

    def _put_fields(self, box: Box) -> None:
        self._gui.text("Tiles", (box.left, box.y), GOLD, 16)
        for name, x in _FIELDS:
            self._gui.canvas.text(name, (box.left + x, box.y - 1), SMALL, PALE)

    def _put_tile(self, swatch: Swatch, box: Box) -> None:
        gui, tile = self._gui, swatch.tile
        assert tile
        values = (
            "yes" if tile.walkable else "no",
            f"{tile.slope:+}" if tile.slope else "0",
            str(int(tile.frame)),
        )
        about = "Walkable: {}. Slope: {}. Frame: {}.".format(*values)
        self._put_swatch(swatch, box, Box(box.left + 14, box.y, 22, 22), about)
        gui.text(fitted(swatch.name, 92, 13), (box.left + 32, box.y), size=13)
        for value, (_, x) in zip(values, _FIELDS, strict=True):
            gui.canvas.text(value, (box.left + x, box.y), 13, PALE)
        if swatch.is_own:
            cog, act = Box(box.left + 108, box.y, 22, 22), partial(self._set_up, swatch.symbol)
            is_ready = gui.add(Control(f"Set up {swatch.name}", cog, act, "Change this prototype."))
            gui.canvas.picture(icon("adjust"), cog.grown(-2), colour=GOLD if is_ready else PALE)

    def _put_figures(self, swatches: list[Swatch], box: Box) -> None:
        for n, swatch in enumerate(swatches):
            place = Box(box.left + (n + 0.5) * box.width / _ACROSS, box.y, 38, 38)
            self._put_swatch(swatch, place, place.grown(-5), swatch.about)
            if swatch.facing and isinstance(swatch.kind, ActorType):
                corner = Box(place.x + 12 * swatch.facing, place.y - 13, 9, 9)
                self._gui.canvas.picture(icon("play"), corner, 90 - 90 * swatch.facing)

    def _put_swatch(self, swatch: Swatch, box: Box, square: Box, about: str) -> None:
        gui, editor = self._gui, self._editor
        name = swatch.name + {-1: ", to the left", 0: "", 1: ", to the right"}[swatch.facing]
        act = partial(self._toolbox.choose_swatch, swatch.symbol)
        is_ready = gui.add(
            Control(name, box, act, f"{about} In the file it is {swatch.symbol}".strip())
        )
        if is_on := swatch.symbol == editor.swatch.symbol:
            gui.canvas.panel(box, GOLD, 6)
        if is_on or is_ready:
            gui.canvas.panel(box.grown(-2), SLATE, 4)
        side = square.width
        for texture, (x, y), (wide, tall), angle in pictures_of(
            swatch, theme_of(editor.live.scenery)
        ):
            place = Box(square.x + x * side, square.y + y * side, wide * side, tall * side)
            gui.canvas.picture(texture, place, angle)

    def _add_coins(self) -> None:
        document, grid = self._editor.settled, self._editor.live.grid
        self._editor.edit(
            document.with_cells(coins_along(document, grid, self._editor.path.states))
        )

    def _new_tile(self) -> None:
        document, symbol = with_prototype(self._editor.settled, BRICK)
        self._editor.edit(document)
        self._set_up(symbol)

    def _set_up(self, symbol: str) -> None:
        self._toolbox.choose_swatch(symbol)
        if line := line_of(self._editor.document, symbol):
            self._editor.selection = Selection((line.key,))

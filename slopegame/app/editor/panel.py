"""The panel on the right: the palette, the selection's settings, the map's, and the checks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from slopegame.app.editor.banner import sentence
from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.gui import (
    BOTTOM,
    DIM,
    HOVER,
    RIGHT,
    TOP,
    WELL,
    Control,
    Gui,
    box_from,
    fitted,
    wrapped,
)
from slopegame.app.editor.icons import icon
from slopegame.app.editor.palette_tab import PaletteTab
from slopegame.app.editor.rows import ROW, WIDTH, Button, Row, Rows
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.badges import put_medal
from slopegame.app.ui.canvas import Box
from slopegame.app.ui.style import GOLD, GREEN, PALE, RED, SLATE, clock
from slopegame.campaign.medals import MEDALS, MedalTimes
from slopegame.editor.checker import Checker, Problem
from slopegame.editor.editor import Editor
from slopegame.editor.painting import Block, coins_along
from slopegame.editor.palette import palette_of
from slopegame.editor.properties import (
    Property,
    map_properties,
    note_properties,
    probe_properties,
    selection_properties,
)
from slopegame.editor.prototypes import symbol_of
from slopegame.editor.resizing import SIDES, resized
from slopegame.editor.selection import Selection
from slopegame.editor.text.lines import Line
from slopegame.editor.tools.cells import CellTool
from slopegame.editor.tools.draw import Draw
from slopegame.editor.tools.placing import PlaceProbe
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.errors import printable

TABS = {
    "Palette": "The tiles, things and enemies that can be painted.",
    "Setup": "The settings of what is selected, and of the probe.",
    "Map": "The title, the look, the size and the medal times.",
    "Checks": "Errors, warnings, and what the solver has found.",
}

_GROWTH = {"left": 8, "right": 8, "top": 4, "bottom": 4}  # cells to a click


class Panel:
    """Shows one tab at a time."""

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
        self._camera, self._ask, self._rows = camera, ask, Rows(gui, run, ask)
        self._palette = PaletteTab(gui, self._rows, editor, toolbox)
        self.tab = "Checks" if editor.live.faults else "Palette"
        self._followed = toolbox.tool, editor.selection[:2]

    def open(self, tab: str) -> None:
        if tab != self.tab:
            self.tab, self._rows.first = tab, 0

    def scroll(self, rows: int) -> None:
        self._rows.first = max(self._rows.first + rows, 0)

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
        tabs = self._palette.rows, self._setup, self._map, partial(self._checks, problems)
        self._rows.put([*tabs[[*TABS].index(self.tab)]()], left + 10, top - 42, bottom + 4)

    def _follow(self) -> None:
        """Turn to the tab that suits a new tool, or a new selection."""
        tool, selection = self._toolbox.tool, self._editor.selection
        if self._followed != (now := (tool, selection[:2])):
            if not selection.is_empty or isinstance(tool, Draw | PlaceProbe):
                self.open("Setup")
            elif isinstance(tool, CellTool):
                self.open("Palette")
            self._followed = now

    # The tabs

    def _setup(self) -> Iterator[Row]:
        editor, tool = self._editor, self._toolbox.tool
        line = editor.document.directives.get(editor.selection.only_key or 0)
        if line:
            yield from self._of_line(line)
        elif editor.selection.block:
            yield from self._of_block(editor.selection.block)
        elif isinstance(tool, Draw):
            yield self._rows.heading(tool.label)
            yield from self._rows.words(
                f"{tool.about} Its settings show here once it is on the map."
            )
        if not editor.clipboard.is_empty:
            yield self._rows.buttons(self._rows.command("paste"))
        yield from self._of_probe()

    def _of_line(self, line: Line) -> Iterator[Row]:
        editor, is_tile = self._editor, line.directive == "tile"
        if editor.selected:
            yield self._rows.heading(editor.selected.kind.label)
            yield from self._rows.words(editor.selected.kind.about)
        else:
            yield self._rows.heading(printable(f"Tile {symbol_of(line)}" if is_tile else "A line"))
        yield from self._rows.words(editor.live.error_of(line.key), RED)
        yield from map(self._rows.value, selection_properties(editor))
        buttons = (
            [self._rows.command("copy"), self._rows.command("mirror")] if editor.selected else []
        )
        if is_tile:
            paint = partial(self._toolbox.choose_swatch, symbol_of(line))
            buttons = [Button("Paint with it", paint, "Go back to the palette.")]
        yield self._rows.buttons(*buttons, self._rows.command("delete"))

    def _of_block(self, block: Block) -> Iterator[Row]:
        document, size = self._editor.document, (block.right - block.left, block.top - block.bottom)
        swatch = palette_of(document).get(document.rows.at(block.left, block.bottom))
        if size == (1, 1) and swatch:
            yield self._rows.heading(swatch.name)
            yield from self._rows.words(
                swatch.about + " Mirror turns it round." * bool(swatch.facing)
            )
        else:
            yield self._rows.heading("{} × {} cells".format(*size))
            yield from self._rows.words(
                "Drag the box to move it, with the shapes that are all in it."
            )
        yield self._rows.buttons(*map(self._rows.command, ("copy", "mirror", "delete")))

    def _of_probe(self) -> Iterator[Row]:
        yield self._rows.heading("Probe")
        if not (probe := self._editor.probe):
            yield from self._rows.words(
                "Put one down with the Probe tool, to see where the hero goes."
            )
            return
        yield from self._rows.words("Its next five seconds follow each edit. Pink is a flight.")
        yield from map(self._rows.value, probe_properties(self._editor, probe))
        about = "Paint coins where the probe flies, to show players the way."
        yield self._rows.buttons(Button("Put coins on its flights", self._add_coins, about))

    def _map(self) -> Iterator[Row]:
        editor = self._editor
        yield from map(self._rows.value, map_properties(editor))
        yield self._rows.heading("Size: {} × {}".format(*editor.live.size))
        yield from ((ROW, partial(self._put_side, side)) for side in SIDES)
        yield self._rows.heading("Medals")
        if ticks := editor.record.ticks(editor.document):
            yield 34, partial(self._put_medals, MedalTimes.of(ticks))
            yield from self._rows.words(f"They come from your best run, {clock(ticks)}.")
        else:
            yield from self._rows.words("Beat the level from its start, as it is now, to set them.")
        yield self._rows.heading("Notes")
        yield from ((ROW, partial(self._put_note, note)) for note in note_properties(editor))

    def _checks(self, problems: Sequence[Problem]) -> Iterator[Row]:
        checker = self._checker
        yield self._rows.heading("Solver")
        if solution := checker.solution:
            colour = GREEN if solution.way else RED if solution.is_final else PALE
            yield from self._rows.words(sentence(solution.message), colour)
        else:
            yield from self._rows.words(
                "It plays the level, to prove that the goal can be reached."
            )
        solve = self._rows.command("solve")
        yield self._rows.buttons(solve._replace(name="Stop") if checker.is_solving else solve)
        yield self._rows.heading("Errors" if problems and problems[0].is_error else "Warnings")
        if not problems:
            yield from self._rows.words(
                *(("None.", GREEN) if checker.is_checked else ("Checking…", PALE))
            )
        for problem in problems:
            lines = wrapped(sentence(problem.text), WIDTH - 34, 13)
            yield 16 * len(lines) + 14, partial(self._put_problem, problem, lines)

    # Rows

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

    def _add_coins(self) -> None:
        document, grid = self._editor.settled, self._editor.live.grid
        self._editor.edit(
            document.with_cells(coins_along(document, grid, self._editor.path.states))
        )

"""All the tools, and which of them is in hand."""

from slopegame.editor.directive_types import DIRECTIVE_TYPES
from slopegame.editor.editor import Editor
from slopegame.editor.painting import Block
from slopegame.editor.selection import Selection
from slopegame.editor.tools.cells import Erase, Fill, Paint, Ramp
from slopegame.editor.tools.draw import Draw
from slopegame.editor.tools.placing import Paste, PlaceProbe
from slopegame.editor.tools.select import Select
from slopegame.editor.tools.tool import Tool


class Toolbox:
    """The tools, and the commands whose meaning depends on the one in hand."""

    def __init__(self, editor: Editor):
        self._editor = editor
        fixed = [kind(editor) for kind in (Select, PlaceProbe, Paint, Erase, Fill, Ramp)]
        drawing = [Draw(editor, kind) for kind in DIRECTIVE_TYPES.values()]
        self.tools: dict[str, Tool] = {tool.name: tool for tool in (*fixed, *drawing)}
        self._tool = self.tools[Select.name]

    @property
    def tool(self) -> Tool:
        """The tool in hand. Once one has made something, Select takes over, to shape it."""
        if self._tool.is_done:
            self._tool.is_done, self._tool = False, self.tools[Select.name]
        return self._tool

    def choose(self, name: str) -> None:
        self.put_down()
        self._tool.is_done, self._tool = False, self.tools[name]
        if name != Select.name:
            self._editor.selection = Selection()

    def choose_swatch(self, symbol: str) -> None:
        """Choose what to paint, and take up a tool that can paint it."""
        self._editor.symbol = symbol
        keeps_tool = self.tool.name == Fill.name and self._editor.swatch.tile
        if not (keeps_tool or (self.tool.name == Ramp.name and self._editor.swatch.is_block)):
            self.choose(Paint.name)

    def put_down(self) -> None:
        """End any gesture, before a command. A shape that is being drawn is kept."""
        if isinstance(self.tool, Paste):
            self.tool.cancel()
        else:
            self.tool.finish()

    def escape(self) -> bool:
        """Go back a step: from a gesture, a tool, or a selection. False if there is none."""
        if self.tool.is_busy:
            self.tool.cancel()
        elif self.tool.name != Select.name:
            self.choose(Select.name)
        elif not self._editor.selection.is_empty:
            self._editor.selection = Selection()
        else:
            return False
        return True

    def undo(self) -> None:
        if isinstance(tool := self.tool, Draw) and tool.is_busy:
            tool.take_back()
        elif tool.is_busy:
            tool.cancel()
        else:
            self._editor.undo()

    def redo(self) -> None:
        if not self.tool.is_busy:
            self._editor.redo()

    def delete(self) -> None:
        if self.tool.is_busy:
            self.undo()
        else:
            self._editor.delete()

    def select_all(self) -> None:
        self.choose(Select.name)
        self._editor.selection = Selection.of(self._editor.settled, Block(0, 0, *self._editor.size))

    def paste(self) -> None:
        self.put_down()
        self._tool = Paste(self._editor)

    def mirror(self) -> None:
        """Mirror what is being pasted, or the probe, or the selection."""
        editor, tool = self._editor, self.tool
        if isinstance(tool, Paste):
            tool.mirror()
        elif isinstance(tool, PlaceProbe) and editor.probe:
            editor.probe = editor.probe._replace(side=-editor.probe.side)
        else:
            self.put_down()
            editor.mirror()

"""The panel's palette: the tile prototypes in a table, and then the things and the enemies."""

from collections.abc import Iterator
from functools import partial

from slopegame.app.editor.gui import (
    SMALL,
    Control,
    Gui,
    fitted,
)
from slopegame.app.editor.icons import icon
from slopegame.app.editor.rows import ROW, Button, Row, Rows
from slopegame.app.editor.swatches import pictures_of
from slopegame.app.render.art.themes import theme_of
from slopegame.app.ui.canvas import Box
from slopegame.app.ui.style import GOLD, PALE, SLATE
from slopegame.editor.editor import Editor
from slopegame.editor.palette import Swatch, palette_of
from slopegame.editor.prototypes import BRICK, line_of, with_prototype
from slopegame.editor.selection import Selection
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.game.actors.actor import ActorType

_ACROSS = 6  # figures in a row
_FIELDS = (("walk", 140), ("slope", 178), ("frame", 216))  # the table's columns


class PaletteTab:
    def __init__(self, gui: Gui, rows: Rows, editor: Editor, toolbox: Toolbox):
        self._gui, self._rows, self._editor, self._toolbox = gui, rows, editor, toolbox

    def rows(self) -> Iterator[Row]:
        swatches = palette_of(self._editor.document).values()
        yield 20, self._put_fields
        yield from ((ROW, partial(self._put_tile, each)) for each in swatches if each.tile)
        about = "Make a prototype of your own: mud, a belt, lava, any shape."
        yield self._rows.buttons(Button("New tile", self._new_tile, about))
        actors = [each for each in swatches if isinstance(each.kind, ActorType)]
        things = [each for each in swatches if not each.tile and each not in actors]
        for heading, figures in (("Things", things), ("Enemies", actors)):
            if figures:
                yield self._rows.heading(heading)
            for first in range(0, len(figures), _ACROSS):
                yield 40, partial(self._put_figures, figures[first : first + _ACROSS])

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
            Control(name, box, act, f"{about} Its symbol in the file is “{swatch.symbol}”.".strip())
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

    def _new_tile(self) -> None:
        document, symbol = with_prototype(self._editor.settled, BRICK)
        self._editor.edit(document)
        self._set_up(symbol)

    def _set_up(self, symbol: str) -> None:
        self._toolbox.choose_swatch(symbol)
        if line := line_of(self._editor.document, symbol):
            self._editor.selection = Selection((line.key,))

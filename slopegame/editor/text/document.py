"""One state of a map's text. It never changes: an edit gives another, which shares its lines."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from slopegame.editor.errors import EditError
from slopegame.editor.text.lines import Encoding, Line, lines_in
from slopegame.editor.text.rows import NumberRows, TileRows, rows_in
from slopegame.errors import MapError, printable
from slopegame.loaders.limits import MAX_OWN_TILES
from slopegame.loaders.load import is_tiled
from slopegame.loaders.text.directives import VERSION
from slopegame.loaders.text.source import SourceLine
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain.grid import Cell
from slopegame.terrain.prototype import Tile

KEEPS_ITS_SIZE = "A number grid keeps its size. Add rows and columns where you made it"


@dataclass(frozen=True, eq=False)
class Document:
    """A map's lines. Any text makes one, so a map with errors can be opened and mended."""

    lines: tuple[Line, ...]
    encoding: Encoding
    folder: Path  # where the files that it names are
    origin: Cell = (0, 0)  # how far it has grown at its left and its bottom since it was opened

    @classmethod
    def of(cls, data: bytes, file: Path) -> "Document":
        return cls(*lines_in(data, printable(str(file))), file.parent)

    @property
    def data(self) -> bytes:
        """The file to save."""
        return self.encoding.bytes_of(self.lines)

    @property
    def text(self) -> str:
        """The text as the reader takes it."""
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def directives(self) -> dict[int, Line]:
        """The lines that start with @, by their keys, in their order."""
        return {line.key: line for line in self.lines if line.directive is not None}

    def named(self, name: str) -> list[Line]:
        return [line for line in self.directives.values() if line.directive == name]

    @cached_property
    def tileset(self) -> TileSet:
        """The prototypes of those `@tile` lines that can be read."""
        own: dict[str, Tile] = {}
        for line in islice(self.named("tile"), MAX_OWN_TILES):
            with suppress(MapError):
                own.setdefault(*declaration(line.text, self.folder))
        return TileSet(own)

    @cached_property
    def rows(self) -> TileRows:
        return rows_in(self.lines, self.tileset)

    @property
    def is_number_grid(self) -> bool:
        return isinstance(self.rows, NumberRows)

    def with_cells(self, symbols: Mapping[Cell, str]) -> "Document":
        """With these symbols in these cells. Rows are added on top for those above the map."""
        rows, by_row = self.rows, defaultdict[int, dict[int, str]](dict)
        for (column, row), symbol in symbols.items():
            if column >= 0 and row >= 0 and rows.at(column, row) != symbol:
                by_row[row][column] = symbol
        texts: dict[int, str] = {}
        # Rows that share a line come right to left, so that none moves the next.
        for row in sorted(row for row in by_row if row < len(rows.places)):
            line = self.lines[rows.places[row]]
            texts[line.key] = rows.rewritten(texts.get(line.key, line.text), row, by_row[row])
        above = range(max(by_row, default=-1), len(rows.places) - 1, -1)
        if above and self.is_number_grid:
            raise EditError(KEEPS_ITS_SIZE)
        blank = rows.air * rows.size[0]
        new = [rows.rewritten(blank, row, by_row[row]) if row in by_row else blank for row in above]
        return self.with_lines(texts).with_rows(on_top=new)

    def with_lines(self, texts: Mapping[int, str | None]) -> "Document":
        """With the lines of these keys rewritten, or with None, taken out."""
        if not texts:
            return self
        lines = []
        for line in self.lines:
            if line.key not in texts:
                lines.append(line)
            elif (text := texts[line.key]) is not None:
                lines.append(line.rewritten(text))
        if lines and lines[-1].end:  # the last line has gone, from a file with no final break
            lines[-1] = lines[-1]._replace(end="")
        return self._with(lines)

    def with_rows(self, on_top: Sequence[str] = (), below: Sequence[str] = ()) -> "Document":
        """With more rows, each list top row first."""
        places = self.rows.places if on_top or below else []
        first, stop = (places[-1], places[0] + 1) if places else (self._end, self._end)
        return self._inserted(stop, below)._inserted(first, on_top)

    def with_last(self, texts: Sequence[str]) -> "Document":
        """With directives after all the others, so that their ground is laid over the rest."""
        return self._inserted(self._end, texts)

    def with_header(self, text: str) -> "Document":
        """With a directive that is about the whole map, above the rows."""
        rows = self.rows.places
        return self._inserted(rows[-1] if rows else self._end, [text])

    def keys_since(self, earlier: "Document") -> tuple[int, ...]:
        """The keys of the directives that have been added."""
        return tuple(key for key in self.directives if key not in earlier.directives)

    @property
    def _end(self) -> int:
        """The place after the last line that is not blank."""
        places = reversed(range(len(self.lines)))
        return next((place + 1 for place in places if self.lines[place].text.strip()), 0)

    @property
    def _line_end(self) -> str:
        return next((line.end for line in self.lines if line.end), "\n")

    def _inserted(self, place: int, texts: Sequence[str]) -> "Document":
        if not texts:
            return self
        new = [Line.of(text, self._line_end) for text in texts]
        if place == len(self.lines) > 0 and not self.lines[-1].end:  # and the file still has none
            last = self.lines[-1]._replace(end=self._line_end)
            return self._with([*self.lines[:-1], last, *new[:-1], new[-1]._replace(end="")])
        return self._with([*self.lines[:place], *new, *self.lines[place:]])

    def _with(self, lines: Iterable[Line]) -> "Document":
        edited = replace(self, lines=tuple(lines))
        first = next((line.text for line in edited.lines if line.text.strip()), "")
        # A first row of a booster and a coin would make the file look like XML.
        return edited._inserted(0, [f"@version {VERSION}"]) if is_tiled(Path(), first) else edited


@lru_cache(maxsize=2 * MAX_OWN_TILES)
def declaration(text: str, folder: Path) -> tuple[str, Tile]:
    """The symbol and the prototype of a `@tile` line."""
    (declared,) = TileSet().with_declared([SourceLine("", folder, 0, text.rstrip())]).own.items()
    return declared

"""What has been copied, and making it fit for the map that it is pasted into."""

from dataclasses import replace
from pathlib import Path

from slopegame.editor.errors import EditError
from slopegame.editor.palette import Swatch, palette_of
from slopegame.editor.pictures import import_picture, with_its_picture
from slopegame.editor.prototypes import with_prototype
from slopegame.editor.selection import Clip
from slopegame.editor.text.document import Document


class Clipboard:
    """Holds a clip, with the map that gives its symbols their meaning. It outlasts an editor."""

    def __init__(self) -> None:
        self._copied: tuple[Clip, Document] | None = None

    @property
    def is_empty(self) -> bool:
        return self._copied is None

    def put(self, clip: Clip, source: Document) -> None:
        self._copied = clip, source

    def fitted_to(self, document: Document) -> tuple[Document, Clip]:
        """A map with any prototypes that it lacks, and the clip in that map's symbols.

        The pictures that the clip needs are copied to the map's folder.
        """
        if not self._copied:
            raise EditError("Nothing has been copied yet")
        clip, source = self._copied
        palette, symbols = palette_of(source), dict[str, str]()
        for symbol in sorted(palette.keys() & clip.cells.values()):
            document, symbols[symbol] = _with_swatch(document, palette[symbol], source.folder)
        return document, clip._replace(
            cells={cell: symbols[each] for cell, each in clip.cells.items() if each in symbols},
            directives={
                key: with_its_picture(directive, source.folder, document.folder)
                for key, directive in clip.directives.items()
            },
        )


def _with_swatch(document: Document, swatch: Swatch, source: Path) -> tuple[Document, str]:
    """A map that can paint what a swatch of a map in the folder `source` does, and its symbol."""
    own, folder = swatch.tile.prototype if swatch.tile else None, document.folder
    if own and own.image and source != folder:
        own = replace(own, image=folder / import_picture(Path(own.image), folder))
    for each in sorted(palette_of(document).values(), key=lambda s: s.symbol != swatch.symbol):
        is_alike = (each.name, each.facing) == (swatch.name, swatch.facing)
        if (each.tile and each.tile.prototype == own) if own else is_alike:
            return document, each.symbol
    if not own:
        raise EditError(f"This map has no symbol for {swatch.name.lower()}")
    return with_prototype(document, own)

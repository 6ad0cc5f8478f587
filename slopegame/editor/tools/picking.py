"""Finding the directive, or the handle, that the pointer is on."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

from slopegame.editor.directive import Directive, directives_in
from slopegame.editor.handles import Handle
from slopegame.editor.outline import distance_to, encloses, outline_of, reach_of
from slopegame.editor.text.document import Document
from slopegame.editor.tools.tool import Pointer
from slopegame.game.overlap import overlaps
from slopegame.terrain.shapes import Box, Point


class Found(NamedTuple):
    """A directive that is under the pointer."""

    key: int
    directive: Directive
    outline: list[Point]
    is_on_outline: bool  # or else it is inside


def directives_near(document: Document, box: Box) -> Iterator[tuple[int, Directive]]:
    """The directives that may reach into a box, the one that is in front first."""
    found = reversed(directives_in(document).items())
    return ((key, each) for key, each in found if overlaps(reach_of(each), box))


def box_round(pointer: Pointer) -> Box:
    (x, y), reach = pointer.place, pointer.reach
    return x - reach, y - reach, x + reach, y + reach


def directive_at(document: Document, pointer: Pointer) -> Found | None:
    """The directive whose outline the pointer is on, or else the smallest that it is inside."""
    found = []
    for key, directive in directives_near(document, box_round(pointer)):
        outline, (left, bottom, right, top) = outline_of(directive), reach_of(directive)
        miss = distance_to(outline, pointer.place)
        if (is_on := miss <= pointer.reach) or encloses(outline, pointer.place):
            rank = not is_on, miss if is_on else (right - left) * (top - bottom)
            found.append((rank, Found(key, directive, outline, is_on)))
    return min(found, key=lambda each: each[0])[1] if found else None


def handle_at(handles: Iterable[Handle], pointer: Pointer) -> Handle | None:
    near = (handle for handle in handles if pointer.touches(handle.place))
    return min(near, key=lambda handle: dist(handle.place, pointer.place), default=None)

"""A directive that has a place on the map: reading it, changing it, and writing it again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import floor
from typing import TypeVar

from slopegame.editor.directive_types import DIRECTIVE_TYPES, DirectiveType, Form
from slopegame.editor.options import Base, Offset, Option, Place, point_in, written
from slopegame.editor.text.document import Document
from slopegame.editor.text.lines import Line
from slopegame.loaders.outlines import bounds
from slopegame.loaders.text.source import WORD
from slopegame.terrain.shapes import Box, Point, Polygon

_Option = TypeVar("_Option", bound=Option)


@dataclass(frozen=True)
class Directive:
    """A line such as `@curve 2,1 4,2.5 of=ice`. Only the reader judges whether it is sound."""

    kind: DirectiveType
    points: Polygon
    values: Mapping[str, str] = field(default_factory=dict)  # of the options that are given

    @classmethod
    def new(cls, kind: DirectiveType, points: Sequence[Point]) -> "Directive":
        return cls(kind, tuple(points), {o.name: o.default for o in kind.options if o.is_required})

    @property
    def text(self) -> str:
        places = {option.name: option.place for option in self.kind.options}
        words: dict[Place, list[str]] = {place: [] for place in Place}
        for name, value in self.values.items():
            words[places[name]].append(f"{name}={value}" if places[name] is Place.NAMED else value)
        points = (written(*point) for point in self.points)
        return " ".join(
            [
                f"@{self.kind.name}",
                *words[Place.FIRST],
                *points,
                *words[Place.NAMED],
                *words[Place.LAST],
            ]
        )

    @cached_property
    def box(self) -> Box:
        """The box round its points."""
        return bounds(self.points)

    def value(self, option: Option) -> str:
        return self.values.get(option.name, option.default)

    def options(self, of_class: type[_Option]) -> list[_Option]:
        return [option for option in self.kind.options if isinstance(option, of_class)]

    def with_value(self, option: Option, value: str) -> "Directive":
        """With an option set. One that is at its default is left out."""
        values = {**self.values, option.name: value}
        if value == option.default and not option.is_required:
            del values[option.name]
        return replace(self, values=values)

    def with_points(self, points: Sequence[Point]) -> "Directive":
        """With other points. A base gives way to a point that comes below it."""
        changed = replace(self, points=tuple(points))
        for base in self.options(Base):
            if (lowest := changed.box[1]) < base.of(self.value(base)):
                changed = changed.with_value(base, base.nearest(floor(lowest) - 1))
        return changed

    def moved(self, dx: float, dy: float) -> "Directive":
        """Moved as a whole. If it reached down to the map's bottom, it still does."""
        changed = replace(self, points=tuple((x + dx, y + dy) for x, y in self.points))
        for base in self.options(Base):
            if dy and (height := base.of(self.value(base))):
                changed = changed.with_value(base, base.nearest(height + dy))
        return changed

    def mirrored(self, axis: float) -> "Directive":
        """Flipped about an upright line. A chain runs the same way as before, to keep its front."""
        points = [(2 * axis - x, y) for x, y in self.points]
        is_chain = self.kind.form in (Form.CHAIN, Form.CURVE, Form.TRACK)
        changed = replace(self, points=tuple(reversed(points) if is_chain else points))
        for offset in self.options(Offset):
            across, up = offset.of(self.value(offset))
            changed = changed.with_value(offset, written(-across, up))
        return changed


def directives_in(document: Document) -> dict[int, Directive]:
    """The directives that have a place, by their keys."""
    found = ((key, directive_of(line)) for key, line in document.directives.items())
    return {key: directive for key, directive in found if directive}


@lru_cache(maxsize=8192)
def directive_of(line: Line) -> Directive | None:
    """What a line says, or None if it has no place, or has words that would be lost."""
    if not (kind := DIRECTIVE_TYPES.get(line.directive or "")):
        return None
    named = {option.name for option in kind.options if option.place is Place.NAMED}
    unnamed = {o.place: o.name for o in kind.options if o.place is not Place.NAMED}
    text, points, values = line.value, list[Point](), dict[str, str]()
    for word in WORD.finditer(text):
        name, equals, value = word[0].partition("=")
        if points and Place.LAST in unnamed:
            values[unnamed[Place.LAST]] = text[word.start() :]
            break
        if point := point_in(word[0]):
            points.append(point)
        elif equals and name in named and name not in values:
            values[name] = value
        elif Place.FIRST in unnamed and not points and named.isdisjoint(values):
            values[unnamed[Place.FIRST]] = text[: word.end()]
        else:
            return None
    if kind.form is Form.CORNER and not points:
        points = [(0, 0)]
    is_sound = 0 < len(points) <= kind.form.most and max(abs(n) for p in points for n in p) < 1e7
    return Directive(kind, tuple(points), values) if is_sound else None

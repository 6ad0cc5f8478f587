"""The lines that objects refer to as their ways, by a property such as `path`."""

from typing import NamedTuple

from slopegame.loaders.tiled.parse.classify import words_in
from slopegame.loaders.tiled.parse.layers import TiledMap
from slopegame.loaders.tiled.parse.node import as_number
from slopegame.loaders.tiled.parse.objects import Form, MapObject

_WORDS = {"path", "route", "track"}


class Ways(NamedTuple):
    """The lines that mark ways."""

    of: dict[MapObject, MapObject]  # by the object that refers to each
    lines: set[MapObject]


def ways_referred_to(tiled: TiledMap) -> Ways:
    """The polylines whose ids are the paths of other objects."""
    objects = [each for layer in tiled.layers for each in layer.objects]
    lines = {as_number(o.node.data.get("id")): o for o in objects if o.form is Form.POLYLINE}
    found = {
        each: line
        for each in (objects if lines else ())
        for name, value in each.label.properties.items()
        if not _WORDS.isdisjoint(words_in(name)[-1:]) and (number := as_number(value))
        if (line := lines.get(number)) and line is not each
    }
    return Ways(found, set(found.values()))

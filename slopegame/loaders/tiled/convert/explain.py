"""Saying what each part of a map was taken for, what is left out, and which values are unknown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.game.level import THEMES
from slopegame.game.verdicts import Verdict
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.classify import KINDS, Kind, Role, name_of
from slopegame.loaders.tiled.parse.labeller import nearest
from slopegame.loaders.tiled.parse.labels import Label, Meaning
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import as_number, truth
from slopegame.terrain.materials import MATERIALS
from slopegame.terrain.shapes import Point

_MAX_NAMED = 1000
_PLAYS_AS: dict[Kind, Kind] = {
    Role.GROUND: Role.SOLID,
    Role.SENSOR: Role.NONE,
    Role.FRONT: Role.NONE,
}


def verdict_on(
    job: TiledImport, layer: Layer, labels: Sequence[Label], meaning: Meaning | None
) -> Verdict:
    """The verdict on a tile or an object that was given this meaning, or none."""
    kind = meaning.kind if meaning else Role.NONE
    class_name = next((label.class_name for label in labels if label.class_name), "")
    title = labels[0].title + (f" of class {quoted(class_name)}" if class_name else "")
    return Verdict(
        f"{title}, in layer {quoted(layer.name)}",
        name_of(_PLAYS_AS.get(kind, kind)),
        _reason(job, layer, labels, meaning),
        labels[0].name or class_name or layer.name,
        class_name or labels[0].name,
    )


def _reason(
    job: TiledImport, layer: Layer, labels: Sequence[Label], meaning: Meaning | None
) -> str:
    if told := job.told(labels, layer):
        return f"by --as {quoted(told.option, 80)}"
    if meaning and meaning.clue:
        return f"guessed by {'' if meaning.kind is Role.NONE else 'the '}{meaning.clue}"
    if meaning and meaning.kind is Role.SOLID and layer in job.solid:
        return f"its layer is solid, by {job.solid[layer]}"
    if meaning:
        return "the map says so"
    if job.is_inert(layer):
        return "its layer has parallax, or is of the kind none"
    if any(label.solid is False for label in labels):
        return "it is marked as not colliding"
    own = next((label.meaning for label in labels if label.meaning), None)
    if own and own.kind in (Role.NONE, Role.SENSOR):
        return f"guessed by the {own.clue}" if own.clue else "the map says so"
    if layer in job.solid:
        return "it has no shape to collide with"
    return (
        f"its layer is {'not solid' if layer.visible else 'hidden'}, and it suggests no other kind"
    )


def left_out(job: TiledImport) -> tuple[str, ...]:
    """Lines that name each layer and class of which nothing plays a part."""
    idle: dict[bool, list[str]] = {True: [], False: []}  # by whether the layer is visible
    plays: dict[str, bool] = {}  # by the name of a class, or of an object that has none
    for layer, verdicts in job.verdicts.items():
        found = verdicts.all()
        if found and all(verdict.kind == "none" for verdict in found):
            idle[layer.visible].append(layer.name)
        for verdict in found:
            if name := verdict.class_name:
                plays[name] = plays.get(name, False) or verdict.kind != "none"
    lists = (
        ("layers that are only scenery", idle[True]),
        ("hidden layers that are left out", idle[False]),
        ("classes and objects that are only scenery", [n for n in plays if not plays[n]]),
    )
    return tuple(
        f"{what}: {_listed(names)}. Choose with --as NAME=KIND" for what, names in lists if names
    )


def _listed(names: Iterable[str]) -> str:
    different = list(dict.fromkeys(names))
    more = len(different) - _MAX_NAMED
    return ", ".join(map(quoted, different[:_MAX_NAMED])) + f" and {more:,} more" * (more > 0)


class _Values(NamedTuple):
    """The values that one of our properties may have."""

    names: Sequence[str]
    also: Callable[[object], bool] = lambda value: False

    def has(self, value: object) -> bool:
        return value == "" or str(value).strip().lower() in self.names or self.also(value)


_SWITCH = _Values(("true", "false"), lambda value: truth(value) is not None)
_ANYWHERE = {
    "kind": _Values(list(KINDS)),
    "material": _Values(list(MATERIALS)),
    "facing": _Values(("left", "right"), lambda value: as_number(value) is not None),
    "solid": _SWITCH,
    "paint": _SWITCH,
}
_OF_TILES = _ANYWHERE | {"slope": _Values(("-1", "0", "1"), lambda v: as_number(v) in (-1, 0, 1))}
_OF_TILES |= dict.fromkeys(("walkable", "one_way", "ladder", "soft", "hurts"), _SWITCH)
_OF_THE_MAP = {"theme": _Values(THEMES)}


def warn_of_unknown_values(job: TiledImport, map_label: Label) -> None:
    """Warn of each value that isn't known in one of our own properties."""
    seen = set()
    for label, known, place in ((map_label, _OF_THE_MAP, None), *_labels(job)):
        for name in sorted(known.keys() & label.properties.keys()):
            value, values = label.properties[name], known[name]
            if not values.has(value) and (name, text := str(value)) not in seen:
                seen.add((name, text))
                job.builder.warn(
                    "unknown-value",
                    f"{label.title} has {name}={quoted(text)}, which isn't known. "
                    f"{_nearest_value(text, values)}Known values are {', '.join(values.names)}",
                    place,
                )


def _nearest_value(text: str, values: _Values) -> str:
    numbers = [n for n in map(as_number, values.names) if n is not None]
    if numbers and (number := as_number(text)) is not None:
        return f"The nearest is {min(numbers, key=lambda n: (abs(n - number), -abs(n))):g}. "
    return nearest(text, list(values.names))


def _labels(job: TiledImport) -> Iterator[tuple[Label, dict[str, _Values], Point | None]]:
    """Every label that the map uses, with the properties that it may have, and its place."""
    for layer in job.tiled.layers:
        yield from ((label, _ANYWHERE, None) for label in layer.labels)
        yield from ((placed.type.label, _OF_TILES, None) for placed in layer.tiles.values())
        for each in layer.objects:
            yield each.label, _ANYWHERE, each.pivot
            if each.tile:
                yield each.tile.type.label, _OF_TILES, each.pivot

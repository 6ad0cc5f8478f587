"""The editor's icons. Each is a sketch in a square from 0,0 to 24,24."""

from collections.abc import Callable
from functools import cache

import arcade

from slopegame.app.render.art.sketch import Sketch, arc, polar
from slopegame.app.render.art.textures import texture_of

_PIXELS = 3  # to a unit
_WHITE, _DARK, _GREY = "#ffffff", "#161c2c", "#8f9fbd"
_GRASS, _EARTH, _GOLD, _PINK, _WOOD = "#80be1f", "#c58f5c", "#ffd65c", "#ff5ac8", "#a8733d"

_Paint = Callable[[Sketch], None]
_ICONS: dict[str, _Paint] = {}


@cache
def icon(name: str) -> arcade.Texture:
    """The icon of a tool, a command or a mark. A tool that has none gets a plain one."""
    sketch = Sketch()
    _ICONS.get(name, _shape)(sketch)
    return texture_of(sketch.render(_PIXELS, (0, 0, 24, 24)).image)


def _icon(paint: _Paint) -> _Paint:
    _ICONS[paint.__name__.lstrip("_")] = paint
    return paint


def _shape(s: Sketch) -> None:
    s.line("4,5 10,19 20,9", _WHITE, 2)
    s.puffs("4,5,3 10,19,3 20,9,3", _GOLD)


# Tools


@_icon
def _select(s: Sketch) -> None:
    s.polygon("6,23 6,4 10.5,8.3 13.6,1.2 17,2.7 13.9,9.6 20,9.6", _WHITE)


@_icon
def _probe(s: Sketch) -> None:
    s.puffs("9,16.5,1.4 13,19,1.4 17,18,1.4 20,14,1.4 22,9,1.4 22.6,4,1.4", _WHITE)
    s.disc(5, 9, 4.6, _PINK)


@_icon
def _paint(s: Sketch) -> None:
    s.line("21,21 11,11", _WHITE, 3.6)
    s.blob("1,1 1,1 11,2 13,8 8,13 3,9", _GOLD)


@_icon
def _erase(s: Sketch) -> None:
    s.polygon("1,9 14,22 23,13 13,3 7,3", "#ff8278")
    s.polygon("1,9 7,15 16,6 13,3 7,3", _WHITE)


@_icon
def _fill(s: Sketch) -> None:
    s.polygon("1,11 11,21 20,12 10,2", _WHITE)
    s.polygon("4,11 17,11.5 10,4.8", _GOLD)
    s.blob("21,11 21,11 25,3 21,1 17,3", _GOLD)


@_icon
def _ramp(s: Sketch) -> None:
    s.polygon("1,3 23,3 23,19", _EARTH)
    s.line("2,4.5 22,19", _GRASS, 3)


@_icon
def _curve(s: Sketch) -> None:
    s.blob("0,3 0,3 0,6 0,6 4,6 10,23 17,9 24,10 24,10 24,3 24,3", _EARTH)
    s.curve("1,6 4.5,6 10,23 17,9 23,10", _GRASS, 3)


@_icon
def _ground(s: Sketch) -> None:
    s.polygon("5,2 1,14 11,21 23,16 19,5", _EARTH)
    s.line("2,14 11,20.5 22,16", _GRASS, 3)


@_icon
def _loop(s: Sketch) -> None:
    s.box(0, 1, 24, 4, _GRASS)
    s.ring(12, 13, 8.5, _GOLD, 3)


@_icon
def _track(s: Sketch) -> None:
    s.line([(2, 3), *arc(11, 13, 10, -90, 0), (21, 22)], _GOLD, 3)


@_icon
def _branch(s: Sketch) -> None:
    s.line("2,7 10,9 16,15 22,16", _WOOD, 4)
    s.line("2,9 9.5,11 15.5,17 22,18", _GRASS, 2)


@_icon
def _stairs(s: Sketch) -> None:
    s.polygon("1,2 1,8 8,8 8,14 15,14 15,20 23,20 23,2", _EARTH)
    for n in range(3):
        s.box(1 + 7 * n, 7 + 6 * n, 8 + 7.5 * n, 9.5 + 6 * n, _GRASS)


@_icon
def _platform(s: Sketch) -> None:
    s.box(2, 13, 22, 20, _GREY)
    s.box(2, 18, 22, 20.5, _GOLD)
    s.polygon("1,6 6,10 6,7 18,7 18,10 23,6 18,2 18,5 6,5 6,2", _WHITE)


@_icon
def _chase(s: Sketch) -> None:
    s.disc(15, 12, 8.7, _GREY, shade=2)
    for y, left in ((7, 1), (12, 0.8), (17, 1)):
        s.line([(left, y), (4.4, y)], _WHITE, 1.6)


@_icon
def _sign(s: Sketch) -> None:
    s.box(10.5, 1, 13.5, 12, _WOOD)
    s.box(2, 9, 22, 22, _EARTH)
    s.line("6,18 18,18", _DARK, 1.6)
    s.line("6,13.5 15,13.5", _DARK, 1.6)


@_icon
def _picture(s: Sketch) -> None:
    s.box(1, 3, 23, 21, _WHITE)
    s.box(3, 5, 21, 19, "#5aa2f5")
    s.polygon("3,5 3,8 9,15 14,9 17,12 21,8 21,5", _GRASS)


@_icon
def _cave(s: Sketch) -> None:
    s.blob("0,2 0,2 2,17 12,25 22,17 24,2 24,2", _GREY)
    s.arch(12, 2, 11, 13, "#2b2430")


@_icon
def _tree(s: Sketch) -> None:
    s.box(10, 1, 14, 12, _WOOD)
    s.puffs("6.5,13,5 17.5,13,5 12,17,6.3", _GRASS)


@_icon
def _landmark(s: Sketch) -> None:
    s.polygon("7,1 17,1 14,15 10,15", _EARTH)
    s.line("5,22 19,8", _WHITE, 2.6)
    s.line("5,8 19,22", _WHITE, 2.6)


# Commands


@_icon
def _leave(s: Sketch) -> None:
    s.polygon("2,12 11,21 11,15 22,15 22,9 11,9 11,3", _WHITE)


@_icon
def _save(s: Sketch) -> None:
    s.polygon("3,3 3,21 17,21 21,17 21,3", _WHITE)
    s.box(7, 15, 15, 19.5, _DARK)
    s.disc(12, 8.5, 3, _DARK)


@_icon
def _export(s: Sketch) -> None:
    s.line("3,11 3,3 21,3 21,11", _WHITE, 2.6)
    s.polygon("12,23 5.5,15.5 10,15.5 10,7.5 14,7.5 14,15.5 18.5,15.5", _WHITE)


@_icon
def _undo(s: Sketch) -> None:
    s.line([(8, 16), *arc(14, 10, 6, 90, -90), (8, 4)], _WHITE, 3)
    s.polygon("1,16 9,22.5 9,9.5", _WHITE)


@_icon
def _redo(s: Sketch) -> None:
    with s.at(24, 0, side=-1):
        _undo(s)


@_icon
def _snap(s: Sketch) -> None:
    for at in (7, 17):
        s.line([(at, 2), (at, 22)], _GREY, 1.8)
        s.line([(2, at), (22, at)], _GREY, 1.8)
    s.disc(17, 17, 4.4, _WHITE)


@_icon
def _zoom_out(s: Sketch) -> None:
    s.ring(10, 14, 7.6, _WHITE, 2.2)
    s.line("16,8 21.5,2.5", _WHITE, 3)
    s.line("6.5,14 13.5,14", _WHITE, 2)


@_icon
def _zoom_in(s: Sketch) -> None:
    _zoom_out(s)
    s.line("10,10.5 10,17.5", _WHITE, 2)


@_icon
def _solve(s: Sketch) -> None:
    s.curve("2,3 14,3 3,12 17,11", "#ff8c00", 2.4)
    s.line("17,10 17,22", _WHITE, 1.8)
    s.polygon("17,23 17,15.5 24,19.2", _WHITE)


@_icon
def _help(s: Sketch) -> None:
    s.line([*arc(12, 16, 5, 180, -55), (12, 10), (12, 8.5)], _WHITE, 3)
    s.disc(12, 3, 2, _WHITE)


@_icon
def _play(s: Sketch) -> None:
    s.polygon("5,2 5,22 22,12", _WHITE)


@_icon
def _adjust(s: Sketch) -> None:
    s.cog(12, 12, 11, 8, _WHITE)


@_icon
def _air(s: Sketch) -> None:
    for x, y, side in ((2, 2, 1), (22, 2, -1), (2, 22, 1), (22, 22, -1)):
        s.line([(x, y + (5 if y < 12 else -5)), (x, y), (x + 5 * side, y)], _GREY, 1.6)


# Marks on the map. They are white with a dark edge, and are tinted as they are drawn.


@_icon
def _dot(s: Sketch) -> None:
    s.disc(12, 12, 11.5, _DARK)
    s.disc(12, 12, 8.3, _WHITE)


@_icon
def _bead(s: Sketch) -> None:
    s.disc(12, 12, 11.5, _DARK + "70")
    s.disc(12, 12, 9.5, _WHITE)


@_icon
def _plus(s: Sketch) -> None:
    s.disc(12, 12, 11.5, _DARK + "c0")
    s.line("6,12 18,12", _WHITE, 3)
    s.line("12,6 12,18", _WHITE, 3)


@_icon
def _diamond(s: Sketch) -> None:
    s.polygon("0,12 12,24 24,12 12,0", _DARK)
    s.polygon("4,12 12,20 20,12 12,4", _WHITE)


@_icon
def _cross(s: Sketch) -> None:
    for colour, width in ((_DARK, 7.5), (_WHITE, 4)):
        s.line("5,5 19,19", colour, width)
        s.line("5,19 19,5", colour, width)


@_icon
def _star(s: Sketch) -> None:
    for colour, size in ((_DARK, 12.4), (_WHITE, 9)):
        s.polygon([polar(12, 11.5, size / (1 + n % 2), 90 + 36 * n) for n in range(10)], colour)


@_icon
def _warning(s: Sketch) -> None:
    s.polygon("0,1 24,1 12,24", _DARK)
    s.polygon("3.3,3 20.7,3 12,19.8", _WHITE)
    s.line("12,14 12,9.3", _DARK, 2.2)
    s.disc(12, 5.8, 1.3, _DARK)

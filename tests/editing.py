"""Editing with no window: a map in an editor, a hand on its tools, and random edits."""

from contextlib import suppress
from dataclasses import fields
from random import Random
from textwrap import dedent

from slopegame.editor.directive import directives_in
from slopegame.editor.editor import Editor
from slopegame.editor.errors import EditError
from slopegame.editor.handles import handles_of
from slopegame.editor.map_file import MapFile
from slopegame.editor.options import Choice, Number, Picture
from slopegame.editor.palette import palette_of
from slopegame.editor.properties import map_properties, selection_properties
from slopegame.editor.prototypes import BRICK, line_of, with_prototype
from slopegame.editor.resizing import SIDES, resized
from slopegame.editor.selection import Selection
from slopegame.editor.tools.tool import Pointer
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.game.level import Level
from slopegame.loaders.text.reader import read_text_map

FLAT = "\n".join([*["." * 30] * 8, ".P" + "." * 26 + "G.", "#" * 30, "#" * 30, ""])


class Hand:
    """Works an editor's tools as the mouse does. Places are in tiles."""

    def __init__(self, path, text=None, clipboard=None):
        """With a `text`, or bytes, the file is written first."""
        if isinstance(text, str):
            text = dedent(text).removeprefix("\n").encode()
        if text is not None:
            path.write_bytes(text)
        self.editor = Editor(MapFile.open(path), clipboard)
        self.toolbox = Toolbox(self.editor)

    @property
    def text(self):
        return self.editor.document.text

    @property
    def rows(self):
        return [line for line in self.text.splitlines() if not line.startswith("@")]

    @property
    def directives(self):
        return [line.text for line in self.editor.document.directives.values()]

    def use(self, tool, symbol=None):
        self.toolbox.choose(tool)
        self.editor.symbol = symbol or self.editor.symbol
        return self

    def drag(self, first, *places, ctrl=False, lets_go=True):
        tool = self.toolbox.tool
        tool.hover(Pointer(first, ctrl=ctrl))
        tool.press(Pointer(first, ctrl=ctrl))
        for place in places:
            tool.drag(Pointer(place, ctrl=ctrl))
        if lets_go:
            tool.release(Pointer([first, *places][-1], ctrl=ctrl))
        return self

    def click(self, *places):
        for place in places:
            self.drag(place)
        return self

    def draw(self, tool, *points):
        """Click each point of a directive, and finish it."""
        self.use(tool).click(*points).toolbox.put_down()
        return self

    def set(self, label, value):
        found = selection_properties(self.editor) + map_properties(self.editor)
        each = next(each for each in found if each.option.label == label)
        each.set(each.option.checked(value))
        return self


def contents(level):
    """All that a level holds, as plain values. One-way lines are numbered in their order."""
    grid = level.grid
    ids = sorted({0, *(line.one_way_id for tile in grid.used_tiles for line in tile.lines)})

    def described(tile):
        lines = [(ids.index(line.one_way_id), line.points) for line in tile.lines]
        looks = tile.walkable, tile.slope, tile.frame, tile.prototype
        return tile.shape.polygons, lines, tile.material, tile.ladder, looks

    tiles = {number: described(grid.palette[number]) for number in grid.used_numbers}
    of_the_file = {"grid", "source", "files", "guesses", "start_guess", "can_hold_goal"}
    found = {f.name: getattr(level, f.name) for f in fields(Level) if f.name not in of_the_file}
    found["platforms"] = [(p.home.shape.polygons, *p.home[1:], *p[1:]) for p in level.platforms]
    return found | {"size": (grid.columns, grid.rows), "cells": [tiles[n] for n in grid.cells]}


def assert_is_as_loaded(editor):
    """The level that has followed the edits is the one that loading the map gives."""
    ours = contents(editor.live.whole())
    loaded = contents(read_text_map(editor.document.text, editor.file.path))
    assert [name for name in loaded if ours[name] != loaded[name]] == []


class Monkey:
    """Makes seeded random edits with every tool and command."""

    def __init__(self, hand, seed):
        self._hand, self._editor, self._dice = hand, hand.editor, Random(seed)

    def edit(self):
        moves = [*[self._use_a_tool] * 8, *[self._reshape] * 3, self._set_an_option]
        moves += [self._use_the_selection, self._use_the_selection, self._resize, self._add_a_tile]
        try:
            self._dice.choice(moves)()
            self._hand.toolbox.put_down()
        except EditError:  # as the window does
            self._hand.toolbox.tool.cancel()

    def _places(self, count):
        (wide, tall), between = self._editor.size, self._dice.uniform
        x, y = between(0, wide), between(0, tall)
        return [(x + between(-4, 4), y + between(-3, 3)) for _ in range(count)]

    def _use_a_tool(self):
        hand, dice = self._hand, self._dice
        tool = dice.choice([*hand.toolbox.tools, *["paint", "ramp", "curve"] * 3])
        hand.use(tool, dice.choice([*palette_of(self._editor.document), *"/\\#H"]))
        if dice.random() < 0.5:
            hand.drag(*self._places(dice.randint(2, 4)), ctrl=dice.random() < 0.2)
        else:
            hand.click(*self._places(dice.randint(1, 4)))

    def _select_a_directive(self):
        self._hand.use("select")
        found = list(directives_in(self._editor.document))
        self._editor.selection = Selection(tuple(self._dice.sample(found, min(len(found), 1))))
        return self._editor.selected

    def _reshape(self):
        if directive := self._select_a_directive():
            x, y = self._dice.choice(handles_of(directive)).place
            ways = [(self._dice.uniform(-3, 3), self._dice.uniform(-3, 3)) for _ in range(2)]
            self._hand.drag((x, y), *((x + dx, y + dy) for dx, dy in ways))

    def _set_an_option(self):
        self._select_a_directive()
        self._step_one_of(selection_properties(self._editor) + map_properties(self._editor))

    def _step_one_of(self, properties):
        each = self._dice.choice(properties)
        if isinstance(each.option, Choice | Number) and not isinstance(each.option, Picture):
            each.set(each.option.stepped(each.value, self._dice.choice((-1, 1))))

    def _use_the_selection(self):
        hand, editor = self._hand, self._editor
        first, second, third = self._places(3)
        hand.use("select").drag(first, second)

        def paste():
            editor.copy()
            hand.toolbox.paste()
            hand.click(third)

        nudge, move = (lambda: editor.nudge(-1, 1)), (lambda: hand.drag(first, third))
        self._dice.choice([editor.mirror, editor.cut, paste, nudge, move])()

    def _resize(self):
        editor, by = self._editor, {self._dice.choice(SIDES): self._dice.choice((-2, -1, 1, 3))}
        editor.edit(resized(editor.settled, editor.size, **by))

    def _add_a_tile(self):
        editor = self._editor
        document, editor.symbol = with_prototype(editor.settled, BRICK)
        editor.edit(document)
        editor.selection = Selection((line_of(document, editor.symbol).key,))
        for _ in range(3):
            with suppress(EditError):
                self._step_one_of(selection_properties(editor))
        self._hand.use("paint").drag(*self._places(2))

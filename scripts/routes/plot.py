"""A picture of a whole level with its routes, cut into strips."""

from collections.abc import Mapping

from PIL import Image

from slopegame.analysis.level_plot import TEXT, LevelPlot
from slopegame.game.level import Level
from slopegame.replay.recording import ALL_KEYS, Recording

_COLOURS = {"gem": (230, 110, 240), "safe": (90, 170, 240), "fast": (255, 214, 92)}
_ACTOR = (255, 110, 110)
_STRIP, _CELL = 160, 12  # tiles across a strip, and px across a tile


def plot(level: Level, routes: Mapping[str, Recording]) -> Image.Image:
    """Each route is a line, with a dot at each jump. Actors are rings, and numbers are tiles."""
    tile, top = level.grid.tile_height, level.height + 3 * level.grid.tile_height
    paths = {}
    for route, recording in routes.items():
        world = recording.world(level)
        paths[route] = [world.step(ALL_KEYS[number]) for number in recording.keys]
    firsts, height = range(0, level.grid.columns, _STRIP), round(top / tile * _CELL)
    sheet = Image.new("RGB", (_STRIP * _CELL, height * len(firsts)))
    for row, first in enumerate(firsts):
        strip = LevelPlot(level, (first * tile, 0, (first + _STRIP) * tile, top), _CELL / tile)
        for spawn in level.spawns:
            strip.ring(_ACTOR, (spawn.x, spawn.y + tile / 2), 6)
        for route, colour in _COLOURS.items():
            strip.line(colour, [(state.x, state.y) for state in paths.get(route, ())], 1.5)
            for state in paths.get(route, ()):
                if "jump" in state.events:
                    strip.dot(colour, (state.x, state.y), 3)
        for x in range(first, first + _STRIP, 10):
            strip.label(TEXT, (x * tile, 1.5 * tile), f"|{x}", 13)
        for y in range(10, level.grid.rows, 10):
            strip.label(TEXT, (first * tile, (y + 1.2) * tile), f"_{y}", 13)
        sheet.paste(strip.image(), (0, row * height))
    return sheet

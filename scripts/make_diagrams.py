"""Remake the diagrams of docs/movement.md. Every path in them is a run of the real controller."""

from math import cos, sin, tau
from pathlib import Path
from textwrap import dedent

from slopegame import World
from slopegame.analysis.level_plot import TEXT, LevelPlot
from slopegame.loaders.text.reader import read_text_map
from slopegame.replay.script import parse_script, ticks
from slopegame.terrain.tracks import ball_radius

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
GREEN, ORANGE, BLUE = (110, 235, 150), (255, 170, 70), (110, 200, 255)


def scene(drawing):
    level = read_text_map(dedent(drawing), Path("diagram"))
    return level, LevelPlot(
        level, (0, 0, level.grid.width, level.grid.height), 960 / level.grid.width
    )


def path_of(world, keys):
    points = []
    for held in ticks(parse_script(keys)):
        world.step(held)
        points += world.hero.path
    return points


def body():
    level, sketch = scene(r"""
        ............
        ............
        P./#........
        ############
        @stairs 6,1 9,2.125 steps=3
        @ground 9,1 9,2.125 10.5,2.125 10.5,3.2 12,3.2 12,1
    """)
    world = World(level)
    feet = path_of(world, "right:150")
    sketch.line(GREEN, feet)
    for x, words in ((80, "slope"), (135, "ledge"), (219, "stairs"), (326, "wall")):
        y = max(y for at, y in feet if at == x)
        corners = [(0, 0), (10, 12), (10, 28), (-10, 28), (-10, 12), (0, 0)]
        if words == "ledge":  # which carries the box as if it had no bevel
            sketch.line(BLUE, [(x - 10, y + 12), (x - 10, y), (x + 10, y), (x + 10, y + 12)])
        sketch.line(TEXT, [(x + dx, y + dy) for dx, dy in corners])
        sketch.dot(ORANGE, (x, y), 4)
        sketch.label(TEXT, (x - 8, y + 38), words)
    sketch.label(GREEN, (6, 122), "the path of the foot")
    return sketch


def momentum():
    level, sketch = scene(r"""
        ....................................
        P...................................
        ##..................................
        ##..................................
        ##..................................
        ##..................................
        ##..................................
        ##.........../\\....................
        ####################################
        @curve 2,7 11,1
    """)
    sketch.line(GREEN, path_of(World(level), "right:300"))
    sketch.line(ORANGE, path_of(World(level), "right:22 down:190"))
    sketch.label(GREEN, (800, 270), "a runner sticks to the ground")
    sketch.label(ORANGE, (800, 245), "a slide gains speed, and flies")
    return sketch


def forks():
    level, sketch = scene("""
        ..............
        ..............
        ..............
        ..............
        P.............
        ##############
        @branch 2,1 5,2 14,2
        @branch 7,2 10,3.5 14,3.5
    """)
    sketch.label(ORANGE, (250, 60), "branches")
    runs = (
        (GREEN, "right:120", "right"),
        (BLUE, "right+up:30 right:90", "up at the first fork only"),
        (TEXT, "right+up:120", "up all the way"),
    )
    for lift, (colour, keys, words) in enumerate(runs, 1):
        path = [(x, y + 2 * lift) for x, y in path_of(World(level), keys)]
        sketch.line(colour, path)
        sketch.label(colour, (340, path[-1][1] + 12), words)
    return sketch


def tracks():
    level, sketch = scene("""
        ............................
        ............................
        ............................
        ............................
        ............................
        ............................
        ............................
        P...........................
        ############################
        @loop 6,1 radius=3
        @loop 20,1 radius=3
    """)
    world = World(level, start=(100, 32), velocity=(15, 0))
    corners = [(0, 0), (10, 12), (10, 28), (-10, 28), (-10, 12), (0, 0)]
    ball = ball_radius(world.controller.body_shape)
    ring = [(ball * sin(n * tau / 32), ball + ball * cos(n * tau / 32)) for n in range(33)]
    for _ in range(5):
        path = path_of(world, "down:9")
        sketch.line(GREEN, path)
        for colour, outline in ((BLUE, ring), (TEXT, corners)):
            sketch.line(colour, [(path[-1][0] + x, path[-1][1] + y) for x, y in outline])
    sketch.line(GREEN, path_of(world, "down:17"))
    sketch.line(GREEN, path_of(World(level, start=(560, 32), velocity=(11.5, 0)), "down:62"))
    sketch.label(GREEN, (20, 268), "the path of the foot, at 15 px a tick")
    sketch.label(BLUE, (20, 248), "the ball that holds the upright body")
    sketch.label(ORANGE, (300, 150), "a track, ridden inside")
    sketch.label(GREEN, (520, 268), "at 11.5 it is too slow for the top, and drops")
    return sketch


if __name__ == "__main__":
    for diagram in (body, momentum, forks, tracks):
        diagram().image().save(PICTURES / f"movement-{diagram.__name__}.png", optimize=True)

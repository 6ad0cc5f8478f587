"""The Flash tutorial's own program: prototypes, a grid of numbers, and a window.

The arrow keys walk, Space jumps, and F3 shows each tile's three fields. With the argument
`classic` the hero is moved by the tutorial's own code, faults and all.
"""

import sys

from slopegame import Tile, make_level, play

TILES = {
    0: Tile(walkable=True, frame=0),
    1: Tile(walkable=False, frame=1),
    4: Tile(walkable=True, slope=1, frame=4),
    5: Tile(walkable=True, slope=-1, frame=5),
}

MY_MAP = [
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1, 1, 5, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1, 1, 1, 1, 5, 0, 0, 1],
    [1, 0, 0, 0, 4, 1, 1, 5, 0, 0, 4, 1, 1, 1, 1, 1, 1, 5, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]

LEVEL = make_level(MY_MAP, TILES, start=(80, 32))

if __name__ == "__main__":
    play(LEVEL, controller="classic" if "classic" in sys.argv else "modern")

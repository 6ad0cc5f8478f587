"""How large a map may be."""

from slopegame.errors import MapError

MOST_CELLS = 2**24
LONGEST_SIDE = 2**20  # cells
MOST_OBJECTS = 100_000
MOST_MOVERS = 2000  # enemies, boulders and platforms
MOST_PIXELS = 2**26  # of a picture
MOST_DRAWN_CELLS = 2**18  # that polygons and branches may cover between them


def check_size(name: str, columns: int, rows: int) -> None:
    if columns * rows > MOST_CELLS or max(columns, rows) > LONGEST_SIDE:
        raise MapError(
            f"{name}: the map is too large, at {columns:,} x {rows:,} cells. "
            f"The limit is {MOST_CELLS:,} cells, and {LONGEST_SIDE:,} on a side"
        )

"""How large a map may be."""

from slopegame.errors import MapError

MOST_CELLS = 2**24
LONGEST_SIDE = 2**20  # cells
MOST_OBJECTS = 100_000
MOST_MOVERS = 2000  # enemies, boulders and platforms
MOST_SIGNS = 500
MOST_TREES = 1000
MOST_CAVE_CORNERS = 1000  # of all the caves of a map
LONGEST_SIGN = 60  # characters
MOST_PIXELS = 2**26  # of a picture
MOST_DRAWN_CELLS = 2**18  # that polygons and branches may cover between them

# Of Tiled maps alone.
MOST_TILED_BYTES = 64 * 2**20  # of a map, its tilesets and its templates
MOST_PARTS = 2**20  # XML tags, or JSON lists and tables
DEEPEST = 32  # groups within groups, or templates of templates
MOST_LAYERS = 1000
MOST_LAYER_CELLS = 2**25  # in all the tile layers
MOST_TILES = 2**16  # different ones, counted in each layer
LARGEST_TILE = 1024  # px a side, of the grid
LARGEST_TILE_PICTURE = 8192  # px a side
MOST_CORNERS = 4096  # of one object
MOST_CORNERS_IN_ALL = 2**19
MOST_IN_A_CELL = 64  # objects that are ground
MOST_OVERHANG = 2**21  # cells that solid tiles reach into, beside their own
FARTHEST = 1e9  # px


def check_size(name: str, columns: int, rows: int) -> None:
    if columns * rows > MOST_CELLS or max(columns, rows) > LONGEST_SIDE:
        raise MapError(
            f"{name}: the map is too large, at {columns:,} x {rows:,} cells. "
            f"The limit is {MOST_CELLS:,} cells, and {LONGEST_SIDE:,} on a side"
        )

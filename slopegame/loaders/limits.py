"""The limits on a map. docs/maps.md and docs/tiled.md list them for level makers."""

from slopegame.errors import MapError

MAX_CELLS = 2**24
MAX_SIDE = 2**20  # cells
MAX_OBJECTS = 100_000  # triggers, or the objects of a Tiled map
MAX_MOVERS = 2000  # enemies, boulders and platforms
MAX_OWN_TILES = 200  # of a text map, whose cells are read as a byte each
MAX_SIGNS = 500
MAX_TRACKS = 200
MAX_TRACK_RADIUS = 64  # tiles
MAX_CHASES = 8
MAX_CHASE_LENGTH = 2000  # tiles; its way over the ground is worked out as the level opens
CHASE_SPEEDS = (0.05, 16)  # px a tick
CHASE_LEADS = (2, 64)  # tiles
MAX_TREES = 1000
MAX_LANDMARKS = 12  # each is painted as the level opens
LANDMARK_SIZES = (0.4, 2)  # times the usual size
MAX_CAVE_CORNERS = 1000  # of all the caves of a map
MAX_SIGN_LENGTH = 60  # characters
MAX_TITLE_LENGTH = 60  # characters
MAX_STEPS = 1000  # of one flight of stairs
MAX_WAIT = 100_000  # ticks that a platform rests at each end
MIN_PLATFORM_SPEED = 0.01  # px a tick
MAX_WARNINGS = 20  # of one kind
MAX_PIXELS = 2**26  # of a picture
MAX_DRAWN_CELLS = 2**18  # that polygons and branches may cover between them

# Of Tiled maps alone.
MAX_TILED_BYTES = 64 * 2**20  # of a map, its tilesets and its templates
MAX_PARTS = 2**20  # XML tags, or JSON lists and tables
MAX_DEPTH = 32  # groups within groups, or templates of templates
MAX_LAYERS = 1000
MAX_LAYER_CELLS = 2**25  # in all the tile layers
MAX_TILES = 2**16  # different ones, counted in each layer
MAX_TILE_SIDE = 1024  # px a side, of the grid
MAX_TILE_IMAGE_SIDE = 8192  # px a side
MAX_CORNERS = 4096  # of one object
MAX_CORNERS_IN_ALL = 2**19
MAX_SHAPES_IN_A_CELL = 64  # objects that are ground
MAX_OVERHANG = 2**21  # cells that solid tiles reach into, beside their own
MAX_DISTANCE = 1e9  # px


def check_size(name: str, columns: int, rows: int) -> None:
    """Refuse a map of too many cells. `name` is the file that the error names."""
    if columns * rows > MAX_CELLS or max(columns, rows) > MAX_SIDE:
        raise MapError(
            f"{name}: the map is too large, at {columns:,} x {rows:,} cells. "
            f"The limit is {MAX_CELLS:,} cells, and {MAX_SIDE:,} on a side"
        )

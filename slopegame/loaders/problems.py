"""What the level builder refuses. A reader adds the place in its file, and may reword the cause."""

from enum import Enum

from slopegame.errors import MapError
from slopegame.game.platforms import MAX_PLATFORM_SIZE
from slopegame.loaders import limits
from slopegame.terrain.shapes import Point


class Problem(Enum):
    """Each reason for a refusal, with the sentence that says it."""

    NO_AREA = "it has no area"
    CROSSES_ITSELF = "it crosses itself. Draw its corners in order, once round"
    TANGLED = "its outline is tangled. Draw its corners in order, once round"
    CURVE_TURNS_BACK = "a curve needs points that each lie to the right of the one before"
    NO_FLIGHT = "stairs need two points, one aslant from the other"
    UPRIGHT_BRANCH = "a branch needs two different points, one to the side of the other"
    PLATFORM_TOO_LARGE = f"it is too large to move. The limit is {MAX_PLATFORM_SIZE:,} px"
    TOO_MUCH_GROUND = (
        f"it takes the map's shapes past the {limits.MAX_DRAWN_CELLS:,} cells that they may "
        "cover. Use tiles for the bulk of the ground"
    )
    CROWDED_CELL = f"too many shapes lie in one cell. The limit is {limits.MAX_SHAPES_IN_A_CELL}"
    TOO_MANY_TRIGGERS = f"too many coins, goals and hazards. The limit is {limits.MAX_OBJECTS:,}"
    TOO_MANY_MOVERS = f"too many moving things. The limit is {limits.MAX_MOVERS:,}"
    ONE_POINT = "a track needs at least two points"
    REPEATED_POINT = "a track has the same point twice in a row"
    HAIRPIN = "a track turns straight back"
    TIGHT_BEND = "a track bends too tightly to ride. Give it a larger radius or longer legs"
    SMALL_LOOP = "a loop is too small for the hero to go round. Give it a larger radius"
    TOO_MANY_TRACKS = f"too many tracks and loops. The limit is {limits.MAX_TRACKS}"
    SHORT_CHASE = (
        "it would never set off. Its way must be longer than its lead, and a flood needs a width"
    )
    LONG_CHASE = f"it is too long. The limit is {limits.MAX_CHASE_LENGTH:,} tiles"
    TOO_MANY_CHASES = f"too many chases. The limit is {limits.MAX_CHASES}"
    TOO_MANY_SIGNS = f"too many signs. The limit is {limits.MAX_SIGNS}"
    TOO_MANY_TREES = f"too many trees. The limit is {limits.MAX_TREES:,}"
    TOO_MANY_LANDMARKS = f"too many landmarks. The limit is {limits.MAX_LANDMARKS}"
    TOO_MANY_CAVE_CORNERS = f"the caves have over {limits.MAX_CAVE_CORNERS:,} corners between them"


class BuildError(MapError):
    """The builder refuses something. `problem` says why, and `place` where, if at one point."""

    def __init__(self, problem: Problem, place: Point | None = None):
        super().__init__(problem.value)
        self.problem, self.place = problem, place

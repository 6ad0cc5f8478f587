"""Each directive, as the editor knows it. The tool bar and the panel are made from these tables."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from slopegame.editor.options import (
    Base,
    Choice,
    Number,
    Offset,
    Option,
    Picture,
    Place,
    Radius,
    Switch,
    Words,
)
from slopegame.game.chases import CHASERS
from slopegame.game.level import THEMES
from slopegame.game.platforms import MAX_PLATFORM_SPEED
from slopegame.game.scenery import CAVE_STYLES, LANDMARKS, LIGHTS, WEATHERS
from slopegame.loaders import limits
from slopegame.loaders.text.source import MAX_POINTS
from slopegame.terrain.materials import HARD, MATERIALS
from slopegame.terrain.prototype import RANGES


class Form(Enum):
    """What a directive's points draw."""

    SPOT = auto()  # one point
    FOOT = auto()  # one point, which is put on the ground
    CORNER = auto()  # one point, on a whole tile
    LOOP = auto()  # one point on the ground, with a circle above it
    PAIR = auto()  # two points
    PLANK = auto()  # two points; more may be added, and then it is a polygon
    CHAIN = auto()
    CURVE = auto()  # a chain that runs one way, and is smoothed
    TRACK = auto()  # a chain with round corners, whose front is on its left
    POLYGON = auto()

    @property
    def least(self) -> int:
        """The fewest points that it may have."""
        is_single = self in (Form.SPOT, Form.FOOT, Form.CORNER, Form.LOOP)
        return 1 if is_single else 3 if self is Form.POLYGON else 2

    @property
    def most(self) -> int:
        return self.least if self.least == 1 or self is Form.PAIR else MAX_POINTS


@dataclass(frozen=True)
class DirectiveType:
    """A kind of directive that has a place on the map."""

    name: str
    label: str
    form: Form
    about: str
    options: tuple[Option, ...] = ()
    _: KW_ONLY
    key: str = ""  # the letter that chooses its tool


def _name(label: str, choices: tuple[str, ...]) -> Choice:
    about, first = f"Which {label.lower()} it is.", choices[0]
    return Choice("name", label, about, first, choices=choices, place=Place.FIRST, is_required=True)


def _of_tile(name: str, about: str, default: str, step: float = 1) -> Number:
    return Number(name, name.title(), about, default, RANGES[name], step)


_SPEED = "In px a tick. The hero runs at 4."
_RADII = (0.5, limits.MAX_TRACK_RADIUS)
_PLATFORM_SPEEDS = (limits.MIN_PLATFORM_SPEED, MAX_PLATFORM_SPEED)
_MATERIAL = Choice("of", "Made of", "Bombs remove soft ground.", HARD.name, choices=(*MATERIALS,))
_BASE = Base("base", "Base", "The height that it reaches down to.", "0", (0, limits.MAX_SIDE))

# fmt: off
_TYPES = (
    DirectiveType("curve", "Hill", Form.CURVE, "Smooth ground through some points.", key="H",
                  options=(_MATERIAL, _BASE)),
    DirectiveType("ground", "Polygon", Form.POLYGON, "Solid ground of any shape.", key="G",
                  options=(_MATERIAL,)),
    DirectiveType("loop", "Loop", Form.LOOP,
                  "It needs speed, so put a booster or a long slide before it.", key="L", options=(
        Radius("radius", "Radius", "In tiles. A booster is enough for 3.", "2", _RADII, 0.5),
    )),
    DirectiveType("track", "Track", Form.TRACK,
                  "A fast hero rides its bright side, up walls and along ceilings.", key="T",
                  options=(
        Number("radius", "Radius", "Of its corners, in tiles.", "2", _RADII, 0.5),
    )),
    DirectiveType("branch", "Branch", Form.CHAIN,
                  "One-way ground at any angle, to jump up through.", key="N"),
    DirectiveType("stairs", "Stairs", Form.PAIR, "Steps from one point to another.", options=(
        _MATERIAL,
        Number("steps", "Steps", "Steps of up to 12 px are walked.", "", (1, limits.MAX_STEPS),
               usual=8),
    )),
    DirectiveType("platform", "Platform", Form.PLANK, "Ground that goes to and fro.", options=(
        Offset("by", "Travels", "How far it goes, as X,Y in tiles.", "4,0", is_required=True),
        Number("speed", "Speed", _SPEED, "1.5", _PLATFORM_SPEEDS, 0.5),
        Number("wait", "Wait", "Ticks at each end: 60 a second.", "30", (0, limits.MAX_WAIT), 10),
    )),
    DirectiveType("chase", "Chase", Form.PAIR,
                  "Something huge that rolls after the hero, or rises through a box.", options=(
        _name("Chaser", CHASERS),
        Number("speed", "Speed", _SPEED, "", limits.CHASE_SPEEDS, 0.25, usual=2),
        Number("lead", "Lead", "It sets off once the hero is so many tiles ahead.", "6",
               limits.CHASE_LEADS),
    )),
    DirectiveType("sign", "Sign", Form.FOOT, "Words that show when the hero is near.", options=(
        Words("text", "Text", "{left} {right} {up} {down} {jump} {bomb} become the player's keys.",
              "Hold {down} to slide", most=limits.MAX_SIGN_LENGTH, place=Place.LAST,
              is_required=True),
    )),
    DirectiveType("picture", "Picture", Form.CORNER,
                  "Soft ground from a PNG, wherever that is opaque.", options=(
        Picture("file", "File", "A PNG in the map's folder.", place=Place.FIRST, is_required=True),
    )),
    DirectiveType("cave", "Cave", Form.POLYGON, "Scenery: a wall that hides the sky.", options=(
        Choice("style", "Style", "Each theme has one of its own.", choices=("", *CAVE_STYLES)),
    )),
    DirectiveType("tree", "Tree", Form.SPOT, "Scenery: a tree, by the top of its trunk.",
                  options=(_BASE,)),
    DirectiveType("landmark", "Landmark", Form.FOOT, "Scenery: something large, far off.", options=(
        _name("Landmark", LANDMARKS),
        Number("size", "Size", "Times its usual size.", "1", limits.LANDMARK_SIZES, 0.1),
    )),
)
# fmt: on
DIRECTIVE_TYPES = {kind.name: kind for kind in _TYPES}

# The directives that are about the whole map. Each has one value.
MAP_OPTIONS = (
    Words("title", "Title", "The level's name.", most=limits.MAX_TITLE_LENGTH),
    Choice("theme", "Theme", "The ground, the sky and the music.", THEMES[0], choices=THEMES),
    Choice("light", "Light", "Each theme has one of its own.", choices=("", *LIGHTS)),
    Choice("weather", "Weather", "It is only seen.", choices=("", *WEATHERS), unset="none"),
)

# The arguments of a `@tile` line.
TILE_IMAGE = Picture("image", "Image", "A PNG in the map's folder, in place of its frame.")
TILE_OPTIONS = (
    Switch("walkable", "Walkable", "True of air, and of slopes too.", "false", is_required=True),
    _of_tile("slope", "1 rises to the right, and -1 to the left.", "0"),
    _of_tile("frame", "8 to 15 are brick, mud, sand, wood, metal, lava, water and slime.", "0"),
    Switch("one_way", "One-way", "Only its top is there, and only from above.", "false"),
    Switch("ladder", "Ladder", "It can be climbed.", "false"),
    Switch("soft", "Soft", "Bombs remove it.", "false"),
    Switch("hurts", "Hurts", "Touching it kills the hero.", "false"),
    _of_tile("grip", "Times a run's control. Ice is 0.1.", "1", 0.1),
    _of_tile("speed", "Times the running speed.", "1", 0.25),
    _of_tile("belt", "The px a tick by which it carries the hero to the right.", "0", 0.5),
    Words("outline", "Outline", "In fractions of the tile: 0,0 1,0 1,0.5 0,0.5 is a slab."),
    TILE_IMAGE,
)

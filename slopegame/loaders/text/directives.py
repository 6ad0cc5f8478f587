"""Directives: the lines of a text map that start with @. Each calls one of the builder's verbs."""

import re
from collections.abc import Callable

from slopegame.errors import MapError, printable, quoted
from slopegame.files import read_bytes
from slopegame.game.chases import CHASERS
from slopegame.game.level import THEMES
from slopegame.game.platforms import MAX_PLATFORM_SIZE, MAX_PLATFORM_SPEED
from slopegame.game.scenery import CAVE_STYLES, LANDMARKS, LIGHTS, WEATHERS
from slopegame.loaders import limits
from slopegame.loaders.builder import LevelBuilder, platform_corners, title_from
from slopegame.loaders.outlines import left_to_right
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.text.source import Arguments, SourceLine
from slopegame.terrain.tiles import TILE

VERSION = 1

_READ_FIRST = ("version", "tile")  # before the rows, which depend on them
_SIGN = re.compile(r"(@\s*sign\s+[^\s,]+\s*,\s*\S+)\s+(.+)")
_PICTURE = re.compile(r"(.+?)(?:\s+([0-9]{1,7}),\s?([0-9]{1,7}))?")
_WORDING = {  # the builder's refusals, as they read after a directive's name
    Problem.NO_AREA: "has no area",
    Problem.CROSSES_ITSELF: "crosses itself. List its corners in order, once round",
    Problem.CURVE_TURNS_BACK: "needs points that each lie to the right of the one before",
    Problem.NO_FLIGHT: "needs two points, its foot and its head, one aslant from the other",
    Problem.UPRIGHT_BRANCH: "needs two different points, one to the side of the other",
    Problem.PLATFORM_TOO_LARGE: (
        f"is too large. The limit is {MAX_PLATFORM_SIZE // TILE} tiles a side"
    ),
    Problem.TOO_MUCH_GROUND: (
        f"takes the objects past the {limits.MAX_DRAWN_CELLS:,} cells that they may cover. "
        "Use tiles for the bulk of the ground"
    ),
    Problem.TOO_MANY_MOVERS: f"is one too many moving things. The limit is {limits.MAX_MOVERS:,}",
    Problem.REPEATED_POINT: "has the point {} twice in a row",
    Problem.HAIRPIN: "turns straight back at {}",
    Problem.TIGHT_BEND: "bends too tightly to ride at {}. Give it a larger radius or longer legs",
    Problem.SMALL_LOOP: "is too small for the hero to go round. Give it a larger radius",
    Problem.TOO_MANY_TRACKS: f"is one too many. The limit is {limits.MAX_TRACKS} tracks and loops",
    Problem.SHORT_CHASE: (
        "would never set off. Its way must be longer than its lead, and a flood needs a width"
    ),
    Problem.LONG_CHASE: f"is too long. The limit is {limits.MAX_CHASE_LENGTH:,} tiles",
    Problem.TOO_MANY_CHASES: f"is one too many. The limit is {limits.MAX_CHASES}",
    Problem.TOO_MANY_TREES: f"is one too many. The limit is {limits.MAX_TREES:,}",
    Problem.TOO_MANY_LANDMARKS: f"is one too many. The limit is {limits.MAX_LANDMARKS}",
    Problem.TOO_MANY_CAVE_CORNERS: (
        f"takes the caves past their limit of {limits.MAX_CAVE_CORNERS:,} points"
    ),
}


def check_version(lines: list[SourceLine]) -> None:
    """Refuse a map whose @version is not the one that this release reads."""
    for line in lines:
        name, value = line.directive()
        if name == "version" and value != str(VERSION):
            cause = f"unknown map version {quoted(value)}. This slopegame reads version {VERSION}"
            raise line.error(len(line.text) - len(value), cause)


def read_directive(line: SourceLine, builder: LevelBuilder) -> None:
    """Add what one directive says to the level."""
    name, _ = line.directive()
    if name in _READ_FIRST or name.startswith("#"):
        return
    if name not in _READERS:
        known = " ".join(f"@{each}" for each in DIRECTIVES)
        raise line.error(0, f"unknown setting {quoted('@' + name)}. There are {known}")
    try:
        _READERS[name](line, builder)
    except BuildError as error:
        wording = _WORDING.get(error.problem)
        if wording and error.place:
            tiles = (round(value / builder.grid.tile_height, 2) for value in error.place)
            wording = wording.format(",".join(f"{value:.10g}" for value in tiles))
        raise line.error(0, f"@{name} {wording}" if wording else str(error)) from None


def _title(line: SourceLine, builder: LevelBuilder) -> None:
    builder.title = title_from(line.directive()[1])


def _theme(line: SourceLine, builder: LevelBuilder) -> None:
    builder.theme = _one_of(line, THEMES)


def _light(line: SourceLine, builder: LevelBuilder) -> None:
    builder.light = _one_of(line, LIGHTS)


def _weather(line: SourceLine, builder: LevelBuilder) -> None:
    builder.weather = _one_of(line, WEATHERS)


def _one_of(line: SourceLine, choices: tuple[str, ...]) -> str:
    """The value of a directive that takes one name."""
    name, value = line.directive()
    return line.choice(len(line.text) - len(value), value, name, choices)


def _ground(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 3, ("of",))
    builder.add_polygon(arguments.points, arguments.material())


def _curve(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 2, ("base", "of"))
    builder.add_curve(left_to_right(arguments.points), _base(arguments), arguments.material())


def _stairs(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 2, ("steps", "of"))
    steps = arguments.whole("steps", 1, limits.MAX_STEPS)
    builder.add_stairs(arguments.points, steps, arguments.material())


def _branch(line: SourceLine, builder: LevelBuilder) -> None:
    builder.add_branch(Arguments(line, builder.grid, 2).points)


def _loop(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 1, ("radius",))
    if len(arguments.points) > 1:
        raise arguments.error("needs one point, its lowest")
    builder.add_loop(arguments.points[0], _radius(arguments))


def _track(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 2, ("radius",))
    builder.add_track(arguments.points, _radius(arguments))


def _radius(arguments: Arguments) -> float | None:
    """The option `radius` in px."""
    tiles = arguments.number("radius", 0.1, limits.MAX_TRACK_RADIUS)
    return tiles and tiles * arguments.tile


def _platform(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 2, ("by", "speed", "wait"))
    points = arguments.points
    corners = platform_corners(builder.plank(points) if len(points) == 2 else points)
    speed = arguments.number("speed", limits.MIN_PLATFORM_SPEED, MAX_PLATFORM_SPEED)
    wait = arguments.whole("wait", 0, limits.MAX_WAIT)
    builder.add_platform(corners, arguments.offset("by"), speed, wait)


def _sign(line: SourceLine, builder: LevelBuilder) -> None:
    found, most = _SIGN.fullmatch(line.text), limits.MAX_SIGN_LENGTH
    if not found or len(found[2]) > most:
        raise line.error(0, f"@sign needs a point, and then up to {most} characters")
    place = Arguments(line._replace(text=found[1]), builder.grid, 1).points[0]
    builder.add_sign(place, found[2], shorten=False)


def _picture(line: SourceLine, builder: LevelBuilder) -> None:
    from slopegame.loaders.image import open_picture  # loads Pillow

    _, value = line.directive()
    if not (found := _PICTURE.fullmatch(value)):
        raise line.error(0, "@picture needs the name of a PNG")
    if re.search(r"\s[-\d.]+,\s?[-\d.]+$", found[1]):
        raise line.error(0, "@picture needs its place in whole tiles, as in 3,0")
    path = line.folder / found[1].strip('"').replace("\\", "/")
    name = printable(str(path))
    builder.files.append(path)
    try:
        image = open_picture(read_bytes(path, MapError), name)
        builder.add_picture(image, int(found[2] or 0), int(found[3] or 0), name=name)
    except MapError as error:
        raise line.error(len(line.text) - len(value), str(error)) from None


def _cave(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 3, ("style",))
    builder.add_cave(arguments.points, arguments.choice("style", CAVE_STYLES))


def _tree(line: SourceLine, builder: LevelBuilder) -> None:
    arguments = Arguments(line, builder.grid, 1, ("base",))
    if len(arguments.points) > 1:
        raise arguments.error("needs one point, the top of its trunk")
    builder.add_tree(arguments.points[0], _base(arguments))


def _landmark(line: SourceLine, builder: LevelBuilder) -> None:
    name, rest = _named(line, LANDMARKS)
    arguments = Arguments(rest, builder.grid, 1, ("size",))
    if len(arguments.points) > 1:
        raise arguments.error("needs one point, the middle of its foot")
    size = arguments.number("size", *limits.LANDMARK_SIZES)
    builder.add_landmark(name, arguments.points[0], size)


def _chase(line: SourceLine, builder: LevelBuilder) -> None:
    name, rest = _named(line, CHASERS)
    arguments = Arguments(rest, builder.grid, 2, ("speed", "lead"))
    if len(arguments.points) > 2:
        raise arguments.error("needs two points, its start and its end")
    (start, end), speed = arguments.points, arguments.number("speed", *limits.CHASE_SPEEDS)
    lead = arguments.number("lead", *limits.CHASE_LEADS)
    builder.add_chase(name, start, end, speed, lead and lead * arguments.tile)


def _named(line: SourceLine, choices: tuple[str, ...]) -> tuple[str, SourceLine]:
    """The name that a directive's value starts with, and the line without it."""
    directive, value = line.directive()
    start, (name, *_) = len(line.text) - len(value), value.split() or [""]
    line.choice(start, name, directive, choices)
    # Spaces in place of the name keep the columns of any error in the rest.
    rest = line.text[:start] + value.replace(name, " " * len(name), 1)
    return name, line._replace(text=rest)


def _base(arguments: Arguments) -> float:
    """The option `base` in px. It may be no higher than the lowest point."""
    lowest = min(y for _, y in arguments.points)
    return arguments.tile * (arguments.number("base", 0, lowest / arguments.tile) or 0)


_READERS: dict[str, Callable[[SourceLine, LevelBuilder], None]] = {
    "title": _title,
    "theme": _theme,
    "ground": _ground,
    "curve": _curve,
    "stairs": _stairs,
    "branch": _branch,
    "loop": _loop,
    "track": _track,
    "platform": _platform,
    "chase": _chase,
    "sign": _sign,
    "picture": _picture,
    "cave": _cave,
    "tree": _tree,
    "landmark": _landmark,
    "light": _light,
    "weather": _weather,
}
DIRECTIVES = (*_READ_FIRST, *_READERS)

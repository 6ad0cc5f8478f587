"""Choosing a level's start, where its map doesn't give one exact place."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from slopegame.game.level import Level, MapWarning
from slopegame.game.start import default_clearance, guess_start, safe_start
from slopegame.loaders.limits import MAX_TILE_SIDE
from slopegame.loaders.rooms import room_to_start_in
from slopegame.terrain.clearance import Place, fit_at
from slopegame.terrain.shapes import Point

_SUNK = 1 / 4  # of a tile; feet that are no deeper than this were meant to be on the ground
_MAX_LIFT = 3  # tiles
_OUTSIZED = 1.5  # times the hero's height; a map's own player that is taller sizes the hero
_MAX_PLAYER = 10  # tiles; a taller box marks an area


class Sureness(IntEnum):
    """How a start is known, the surest first."""

    SAID = 0
    BY_WORDS = 1
    BY_LAYER = 2
    BY_DOOR = 3
    DOUBTFUL = 4


class StartOffer(NamedTuple):
    """A place that a map may mean as its start."""

    place: Point
    rank: Sureness = Sureness.SAID
    clue: str = ""  # what it was guessed from, if the map doesn't say so outright
    player_size: Point | None = None  # if it is the map's own player


def with_guessed_start(level: Level, avoid_danger: bool) -> Level:
    """The level with a start wherever the hero can stand, and a guess that says where."""
    start = safe_start(level) if avoid_danger else guess_start(level.grid)
    if avoid_danger and (room := room_to_start_in(level, start)):
        start = safe_start(level, room)
    at = f"{start[0]},{start[1]:.10g}"
    guess = f"the map has no start, so guessed {at}. Choose with --start X,Y"
    return replace(level, start=start, guesses=(*level.guesses, guess), start_guess=guess)


def with_best_start(level: Level, offers: list[StartOffer]) -> Level:
    """The level with the surest of the offered starts. A bad one is moved, with a warning."""
    warnings = [*level.warnings]
    best = min(offers, key=lambda offer: offer.rank)
    (x, y), rank, clue, _ = best
    level = _sized_by(level, best)
    others = [offer.place for offer in offers if offer.rank == rank and offer.place != (x, y)]
    warnings += [
        MapWarning("second-start", "a second start, which is not used", p) for p in others[:1]
    ]
    grid, lifted = level.grid, _lifted(level, x, y)
    inside = _is_inside(level, x, y)
    start = lifted or safe_start(level)
    at = f"{start[0]},{round(start[1], 2):.10g}"
    if lifted is None or lifted[1] - y > _SUNK * grid.tile_height:
        kind, where = (
            ("buried-start", "buried in the ground") if inside else ("outside", "off the map")
        )
        warnings.append(
            MapWarning(kind, f"the start is {where}, so the hero begins at {at}", (x, y))
        )
    choose = "Choose with --start X,Y, --as NAME=KIND or the property kind"
    if rank is Sureness.DOUBTFUL:
        text = f"the start is guessed only by the {clue}, which may be something else. {choose}"
        warnings.append(MapWarning("weak-guess", text, (x, y)))
    level = replace(level, start=start, warnings=tuple(warnings))
    if not clue:
        return level
    guess = f"guessed that the start is at {at}, by the {clue}. {choose}"
    return replace(level, guesses=(*level.guesses, guess), start_guess=guess)


def _sized_by(level: Level, offer: StartOffer) -> Level:
    """The level with the hero sized by the map's own player, if that is far taller and fits."""
    width, height = offer.player_size or (0, 0)
    tile = level.grid.tile_height
    tallest = min(_MAX_PLAYER * tile, MAX_TILE_SIDE)
    if not _OUTSIZED * level.tuned().height < height <= tallest or width > 2 * height:
        return level
    sized = replace(level, player_size=(max(width, level.tuned().width), height))
    if not _lifted(sized, *offer.place):
        return level
    x, y, tuning = *offer.place, sized.tuned()
    guess = (
        f"guessed a hero of {tuning.width:.0f} x {tuning.height:.0f} px, with speeds and jumps to "
        f"match, by the map's own player of {width:.0f} x {height:.0f} px. Choose with --set, or "
        f"with --as NAME=none for the player and --start {x:.0f},{y:.0f}"
    )
    return replace(sized, guesses=(*level.guesses, guess))


def _is_inside(level: Level, x: float, y: float) -> bool:
    grid = level.grid
    return 0 <= x <= grid.width and 0 <= y <= grid.height + 100 * grid.tile_height


def _lifted(level: Level, x: float, y: float) -> Place | None:
    """The nearest place above a point where the hero fits, if there is one."""
    if not _is_inside(level, x, y):
        return None
    grid, clearance = level.grid, default_clearance(level)
    half = clearance.body_shape.half_width
    return fit_at(clearance, min(max(x, half), grid.width - half), y, _MAX_LIFT * grid.tile_height)

"""Choosing a level's start, where its map doesn't give one exact place."""

from dataclasses import replace
from typing import NamedTuple

from slopegame.game.level import Level, MapWarning
from slopegame.game.start import default_clearance, guess_start, safe_start
from slopegame.terrain.clearance import fit_at
from slopegame.terrain.shapes import Point

_SUNK = 1 / 4  # of a tile; feet that are no deeper than this were meant to be on the ground
_MAX_LIFT = 3  # tiles


class StartOffer(NamedTuple):
    """A place that a map may mean as its start."""

    place: Point
    rank: int = 0  # the lowest is the surest
    clue: str = ""  # what it was guessed from, if the map doesn't say so outright


def with_guessed_start(level: Level, avoid_danger: bool) -> Level:
    """The level with a start wherever the hero can stand, and a guess that says where."""
    start = safe_start(level) if avoid_danger else guess_start(level.grid)
    at = f"{start[0]},{start[1]:.10g}"
    guess = f"the map has no start, so guessed {at}. Choose with --start X,Y"
    return replace(level, start=start, guesses=(*level.guesses, guess), start_guess=guess)


def with_best_start(level: Level, offers: list[StartOffer]) -> Level:
    """The level with the surest of the offered starts. A bad one is moved, with a warning."""
    warnings = [*level.warnings]
    (x, y), rank, clue = min(offers, key=lambda offer: offer.rank)
    others = [offer.place for offer in offers if offer.rank == rank and offer.place != (x, y)]
    warnings += [
        MapWarning("second-start", "a second start, which is not used", p) for p in others[:1]
    ]
    grid, clearance = level.grid, default_clearance(level)
    inside = 0 <= x <= grid.width and 0 <= y <= grid.height + 100 * grid.tile_height
    half = clearance.body_shape.half_width
    clear_of_sides = min(max(x, half), grid.width - half)
    lifted = fit_at(clearance, clear_of_sides, y, _MAX_LIFT * grid.tile_height) if inside else None
    start = lifted or safe_start(level)
    at = f"{start[0]},{round(start[1], 2):.10g}"
    if lifted is None or lifted[1] - y > _SUNK * grid.tile_height:
        kind, where = (
            ("buried-start", "buried in the ground") if inside else ("outside", "off the map")
        )
        warnings.append(
            MapWarning(kind, f"the start is {where}, so the hero begins at {at}", (x, y))
        )
    level = replace(level, start=start, warnings=tuple(warnings))
    if not clue:
        return level
    choose = "Choose with --start X,Y or the property kind"
    guess = f"guessed that the start is at {at}, by the {clue}. {choose}"
    return replace(level, guesses=(*level.guesses, guess), start_guess=guess)

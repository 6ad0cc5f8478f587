"""Choosing the start of a Tiled map. One that is badly placed is moved, with a warning."""

from dataclasses import replace

from slopegame.game.level import Level, MapWarning
from slopegame.game.start import default_clearance, safe_start
from slopegame.loaders.draft import no_start
from slopegame.terrain.clearance import fit_at
from slopegame.terrain.shapes import Point

_SUNK = 1 / 4  # of a tile; feet that are no deeper than this were meant to be on the ground
_MOST_LIFT = 3  # tiles


def with_start(level: Level, starts: list[tuple[int, Point, str]]) -> Level:
    """`starts` are the places that the map offers, each with its rank and what tells of it."""
    guesses, warnings = [*level.guesses], [*level.warnings]
    if not starts:
        start = safe_start(level)
        return replace(level, start=start, guesses=(*guesses, no_start(start)))

    rank, (x, y), why = min(starts, key=lambda each: each[0])
    others = [place for other, place, _ in starts if other == rank and place != (x, y)]
    warnings += [
        MapWarning("second-start", "a second start, which is not used", p) for p in others[:1]
    ]
    grid, clearance = level.grid, default_clearance(level)
    inside = 0 <= x <= grid.width and 0 <= y <= grid.height + 100 * grid.tile_height
    half = clearance.body_shape.half_width
    clear_of_sides = min(max(x, half), grid.width - half)
    lifted = fit_at(clearance, clear_of_sides, y, _MOST_LIFT * grid.tile_height) if inside else None
    start = lifted or safe_start(level)
    at = f"{start[0]},{round(start[1], 2):.10g}"
    if lifted is None or lifted[1] - y > _SUNK * grid.tile_height:
        kind, where = (
            ("buried-start", "buried in the ground") if inside else ("outside", "off the map")
        )
        warnings.append(
            MapWarning(kind, f"the start is {where}, so the hero begins at {at}", (x, y))
        )
    if why:
        guesses.append(
            f"guessed that the start is at {at}, by the {why}. "
            "Choose with --start X,Y or the property kind"
        )
    return replace(level, start=start, guesses=tuple(guesses), warnings=tuple(warnings))

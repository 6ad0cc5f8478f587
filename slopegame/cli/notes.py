"""Warnings about a map, with their places."""

from slopegame.game.level import Level, MapWarning
from slopegame.game.start import in_tiles


def whereabouts(level: Level, flaw: MapWarning) -> dict[str, float | None]:
    """`x` and `y` are as for --start. The column and row are as Tiled shows them: rows run down."""
    if flaw.place is None:
        return dict.fromkeys(("x", "y", "column", "row"))
    grid, (x, y) = level.grid, flaw.place
    left, bottom = level.artwork.corner if level.artwork else (0, grid.height)
    return {
        "x": round(x, 2),
        "y": round(y, 2),
        "column": int((left + x) // grid.tile_width),
        "row": int((bottom - y - 0.5) // grid.tile_height),
    }


def flaw_line(level: Level, flaw: MapWarning) -> str:
    if flaw.place is None:
        return f"warning: {flaw.text}"
    tiles = "" if level.artwork else f"{in_tiles(level.grid, flaw.place)}; "
    place = "{x:.10g},{y:.10g} ({tiles}column {column}, row {row})"
    return f"warning at {place.format(tiles=tiles, **whereabouts(level, flaw))}: {flaw.text}"

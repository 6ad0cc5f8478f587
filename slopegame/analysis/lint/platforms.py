"""Platforms whose way leaves the map."""

from collections.abc import Iterator

from slopegame.game.level import Level, MapWarning

_SPARE = 1 / 2  # of a tile that may stick out


def stray_platforms(level: Level) -> Iterator[MapWarning]:
    """Each is placed where it is drawn."""
    grid = level.grid
    for platform in level.platforms:
        home, far = platform.home, platform.kinematic(platform.ticks)
        width, height = home.shape.width, home.shape.height
        beyond = {
            "left side": -min(home.x, far.x),
            "right side": max(home.x, far.x) + width - grid.width,
            "bottom": -min(home.y, far.y) - height,  # its top is what is stood on
            "top": max(home.y, far.y) - grid.height,
        }
        side = max(beyond, key=beyond.__getitem__)
        if beyond[side] > _SPARE * grid.tile_height:
            text = f"a platform's way leaves the map, by {beyond[side]} px at its {side}"
            yield MapWarning("stray-platform", text, (home.x + width / 2, home.y + height))

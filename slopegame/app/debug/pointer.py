"""The overlay's note on what the mouse points at: what it was taken for, and how to change that."""

import re
from textwrap import wrap

from slopegame.app.debug import legend
from slopegame.app.debug.pen import Panel, Pen, Row
from slopegame.app.render.camera import Camera
from slopegame.errors import printable
from slopegame.game.level import Level
from slopegame.game.verdicts import Verdict
from slopegame.terrain.shapes import Box, Point, box

_WIDTH = 44  # characters
_MAX_NOTES = 3  # of the things that lie over each other
_MARGIN = 18  # screen px between the pointer and the note


def pointed_at(level: Level, point: Point, middle: Point) -> list[tuple[Box, Verdict]]:
    """The tiles and objects at a point, when the view is centred on `middle`.

    Those that play a part come first, and then the scenery, each from front to back.
    """
    if not level.artwork:
        return []
    found, origin = [], level.artwork.parallax_origin
    for layer in reversed(level.artwork.verdicts):
        dx, dy = ((1 - layer.parallax[n]) * (middle[n] - origin[n]) for n in (0, 1))
        for area, verdict in layer.at(level.grid, (point[0] - dx, point[1] - dy)):
            if layer.visible or verdict.kind != "none":
                found.append(((area[0] + dx, area[1] + dy, area[2] + dx, area[3] + dy), verdict))
    return sorted(found, key=lambda each: each[1].kind == "none")[:_MAX_NOTES]


def note_on(verdict: Verdict) -> list[Row]:
    """The lines that explain one verdict."""
    is_scenery = verdict.kind == "none"
    option = printable(f"{verdict.name[:80]}={'solid' if is_scenery else 'none'}")
    option = option if re.fullmatch(r"[\w=.-]+", option) else f'"{option}"'
    change = f"--as {option}, or another kind" if verdict.name else "Name it, and use --as"
    parts = (
        (legend.BODY, verdict.title),
        (legend.FOOT_TILE, f"{'scenery' if is_scenery else verdict.kind}: {verdict.why}"),
        (legend.VELOCITY, change),
    )
    return [(colour, line) for colour, text in parts for line in wrap(text, _WIDTH)]


def draw_note(panel: Panel, camera: Camera, level: Level, pointer: Point, size: int) -> None:
    """Outline what is under the pointer, and explain it in a panel that stays in the window."""
    middle = camera.to_map(camera.width / 2, camera.height / 2)
    if not (found := pointed_at(level, camera.to_map(*pointer), middle)):
        return
    pen = Pen(camera, 3)
    pen.polygon(legend.VELOCITY, box(*found[0][0]))
    pen.draw()
    rows = [row for _, verdict in found for row in (*note_on(verdict), (legend.BODY, ""))][:-1]
    characters = max(len(text) for _, text in rows)
    width, height = Panel.width(characters, size), Panel.height(len(rows), size)
    x, y = pointer
    left = x + _MARGIN if x + _MARGIN + width <= camera.width else max(x - _MARGIN - width, 0)
    top = y - _MARGIN if y - _MARGIN >= height else min(y + _MARGIN + height, camera.height)
    panel.draw(rows, characters, size, left, top)

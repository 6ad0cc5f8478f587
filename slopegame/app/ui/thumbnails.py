"""The pictures on the cards of level select."""

from collections.abc import Sequence
from io import BytesIO
from math import hypot
from pathlib import Path

import arcade
from arcade.types import RGBA255
from cachetools import LRUCache
from PIL import Image

from slopegame.app.attract_mode import AttractMode
from slopegame.app.inspector import Inspector
from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.style import RED, SLATE
from slopegame.app.window import read_back
from slopegame.bundled import RESOURCES
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Entry
from slopegame.campaign.pack_entry import PackEntry
from slopegame.game.level import Level
from slopegame.replay.recording import ALL_KEYS, Recording

_VIEW, _SIZE = (600, 366), (400, 244)  # px that are drawn, and that are kept
_KEPT = 36  # textures


class Thumbnails:
    """The thumbnails of one menu. Those that have to be drawn come from the inspector."""

    def __init__(self, inspector: Inspector):
        self._inspector = inspector
        self._textures = LRUCache[Entry, arcade.Texture](_KEPT)

    def __contains__(self, entry: Entry) -> bool:
        return entry in self._textures

    def fetch(self, shown: Sequence[Entry], career: Career, later: Sequence[Entry] = ()) -> None:
        """Call this on each frame. It makes at most one texture. `later` may be shown next."""
        wanted = [entry for entry in (*shown, *later) if isinstance(entry, PackEntry)]
        self._inspector.work_on(wanted, career)
        for entry in shown:
            if entry not in self._textures and (texture := self._texture_of(entry)):
                self._textures[entry] = texture
                return

    def put(self, canvas: Canvas, entry: Entry, box: Box, tint: RGBA255 = WHITE) -> None:
        """Add a level's thumbnail, or a stand-in."""
        if not entry.error and (texture := self._textures.get(entry)):
            canvas.picture(texture, box, colour=tint)
            return
        canvas.panel(box, NIGHT, 4)
        if entry.error:
            canvas.text("!", (box.x, box.y), 40, RED)
        elif tint == WHITE:  # text would show through the lock on a dimmed card
            canvas.text("...", (box.x, box.y + 12), 40, SLATE)

    def _texture_of(self, entry: Entry) -> arcade.Texture | None:
        if not isinstance(entry, PackEntry):
            return thumbnail(entry)
        if not ((report := self._inspector.report_on(entry)) and report.thumbnail):
            return None
        return texture_of(Image.open(BytesIO(report.thumbnail)).convert("RGBA"))


def thumbnail_path(entry: Entry) -> Path:
    """Where a level's thumbnail is shipped."""
    return RESOURCES / "thumbnails" / f"{entry.name}.jpg"


def thumbnail(entry: Entry) -> arcade.Texture:
    """A bundled level's shipped thumbnail. If there is none, the level is loaded and drawn."""
    if not thumbnail_path(entry).exists():
        return texture_of(draw_thumbnail(entry.level, entry.fastest).convert("RGBA"))
    with Image.open(thumbnail_path(entry)) as image:
        return texture_of(image.convert("RGBA"))


def draw_thumbnail(level: Level, run: Recording) -> Image.Image:
    """The view as a run passes the level's first landmark, or else a third of the way through."""
    window = arcade.get_window()
    width, height = size = min(_VIEW[0], window.width), min(_VIEW[1], window.height)
    attract_mode = AttractMode(level, run, size, _share_at_landmark(level, run) or 0.3)
    attract_mode.renderer.rig.allow_zoom(False)
    view = 0, window.height - height, width, window.height
    return read_back(window, attract_mode.draw).resize(_SIZE, Image.Resampling.LANCZOS, view)


def _share_at_landmark(level: Level, run: Recording) -> float | None:
    """How far through a run the hero stands nearest to the first landmark."""
    if not level.landmarks:
        return None
    world, landmark = run.world(level), level.landmarks[0]
    states = (world.step(ALL_KEYS[number]) for number in run.keys[:-1])
    standing = (state for state in states if state.grounded)
    nearest = min(
        standing, key=lambda at: hypot(at.x - landmark.x, at.y - landmark.y), default=None
    )
    return nearest and nearest.tick / len(run.keys)

"""The pictures on the cards of level select."""

from collections.abc import Sequence
from io import BytesIO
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
from slopegame.replay.recording import Recording

_VIEW, _SIZE = (680, 416), (400, 244)  # px that are drawn, and that are kept round the hero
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
    """The ground round the hero, a third of the way through a run."""
    window = arcade.get_window()
    width, height = size = min(_VIEW[0], window.width), min(_VIEW[1], window.height)
    attract_mode = AttractMode(level, run, size, share=0.3)
    attract_mode.renderer.rig.allow_zoom(False)
    image = read_back(window, attract_mode.draw).crop(
        (0, window.height - height, width, window.height)
    )
    x, y = attract_mode.renderer.camera.to_screen(*attract_mode.renderer.foot)
    left = round(max(min(x - 0.35 * _SIZE[0], width - _SIZE[0]), 0))
    bottom = round(max(min(y - 0.4 * _SIZE[1], height - _SIZE[1]), 0))
    top = height - bottom - _SIZE[1]
    return image.crop((left, top, left + _SIZE[0], top + _SIZE[1]))

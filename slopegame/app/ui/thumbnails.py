"""The pictures on the cards of level select."""

from pathlib import Path

import arcade
from PIL import Image

from slopegame.app.attract_mode import AttractMode
from slopegame.app.render.art.textures import texture_of
from slopegame.app.window import read_back
from slopegame.bundled import RESOURCES
from slopegame.campaign.levels import Entry

_VIEW, _SIZE = (680, 416), (400, 244)  # px that are drawn, and that are kept round the hero


def thumbnail_path(entry: Entry) -> Path:
    """Where a level's thumbnail is shipped."""
    return RESOURCES / "thumbnails" / f"{entry.name}.jpg"


def thumbnail(entry: Entry) -> arcade.Texture:
    """A level's shipped thumbnail. If there is none, the level is loaded and drawn."""
    if not thumbnail_path(entry).exists():
        return texture_of(draw_thumbnail(entry).convert("RGBA"))
    with Image.open(thumbnail_path(entry)) as image:
        return texture_of(image.convert("RGBA"))


def draw_thumbnail(entry: Entry) -> Image.Image:
    """The ground round the hero, a third of the way through."""
    window = arcade.get_window()
    width, height = size = min(_VIEW[0], window.width), min(_VIEW[1], window.height)
    attract_mode = AttractMode(entry, size, share=0.3)
    attract_mode.renderer.rig.allow_zoom(False)
    image = read_back(window, attract_mode.draw).crop(
        (0, window.height - height, width, window.height)
    )
    x, y = attract_mode.renderer.camera.to_screen(*attract_mode.renderer.foot)
    left = round(max(min(x - 0.35 * _SIZE[0], width - _SIZE[0]), 0))
    bottom = round(max(min(y - 0.4 * _SIZE[1], height - _SIZE[1]), 0))
    top = height - bottom - _SIZE[1]
    return image.crop((left, top, left + _SIZE[0], top + _SIZE[1]))

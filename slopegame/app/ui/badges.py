"""Medals, gems and coins. They differ in shape or number, so no colour has to be told apart."""

from functools import cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from slopegame.app.render.art.textures import picture, texture, texture_of
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.campaign.medals import MEDALS
from slopegame.terrain.shapes import Point

_METALS = {  # face, rim
    "gold": ("#ffd65c", "#c9921c"),
    "silver": ("#e4ebf2", "#8f9fb2"),
    "bronze": ("#e3a06b", "#9c5c2e"),
}
_EMPTY = "#7886a8"
GEM = "items/gemBlue"


def put_medal(canvas: Canvas, medal: str | None, place: Point, size: float) -> None:
    """Add a medal, or with None, the empty place for one."""
    canvas.picture(medal_texture(medal), Box(*place, size, size))


def put_gem(canvas: Canvas, found: bool, place: Point, size: float) -> None:
    """Add a gem, or its outline if it has not been found."""
    canvas.picture(gem_texture(found), Box(*place, size, size))


def put_coin(canvas: Canvas, place: Point, size: float) -> None:
    canvas.picture(coin_texture(), Box(*place, size, size))


def put_lock(canvas: Canvas, place: Point, size: float) -> None:
    canvas.picture(texture("tiles/lockYellow"), Box(*place, size, size))


@cache
def coin_texture() -> arcade.Texture:
    return texture_of(picture("items/gold_1"))


@cache
def medal_texture(medal: str | None) -> arcade.Texture:
    image = Image.new("RGBA", (480, 480))
    draw = ImageDraw.Draw(image)
    if medal:
        face, rim = _METALS[medal]
        draw.polygon([(90, 0), (200, 0), (300, 180), (190, 180)], "#3d7fd6")
        draw.polygon([(390, 0), (280, 0), (180, 180), (290, 180)], "#5aa2f5")
        draw.ellipse((60, 116, 420, 476), face, rim, 32)
        rank, font = str(MEDALS.index(medal) + 1), ImageFont.load_default(250)
        draw.text((240, 296), rank, "#3a2a14", font, "mm", stroke_width=9)
    else:
        draw.ellipse((80, 80, 400, 400), None, _EMPTY, 30)
    return texture_of(image.reduce(3))


@cache
def gem_texture(found: bool) -> arcade.Texture:
    if found:
        return texture_of(picture(GEM).crop((24, 24, 104, 104)))
    image = Image.new("RGBA", (320, 320))
    corners = [(100, 70), (220, 70), (285, 145), (160, 265), (35, 145)]
    ImageDraw.Draw(image).line([*corners, *corners[:2]], _EMPTY, 20, "curve")
    return texture_of(image.reduce(4))

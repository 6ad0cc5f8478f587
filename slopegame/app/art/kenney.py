"""Kenney's CC0 pictures, as arcade ships them."""

import arcade
from PIL import Image

from slopegame.app.art.cache import cached


@cached
def picture(name: str) -> Image.Image:
    """`name` is a path below arcade's images, without `.png`. Don't draw on the result."""
    with Image.open(arcade.resources.resolve(f":resources:images/{name}.png")) as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


def texture_of(image: Image.Image) -> arcade.Texture:
    """arcade would trace a hit box round the picture, which is slow and of no use here."""
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


@cached
def texture(name: str, mirrored: bool = False) -> arcade.Texture:
    return texture(name).flip_left_right() if mirrored else texture_of(picture(name))

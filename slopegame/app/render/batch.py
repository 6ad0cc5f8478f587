"""Batches of sprites and of text, which are filled again on each frame and drawn in one call."""

import arcade
import pyglet
from arcade.types import RGBA255

from slopegame.terrain.shapes import Point

HEADING, BODY, MONO = "Kenney Future", "Liberation Sans", "Liberation Mono"
WHITE: RGBA255 = (255, 255, 255, 255)


class SpriteBatch:
    """A batch of sprites. Call `put` for each, back to front, and then `draw`."""

    def __init__(self) -> None:
        self._list = arcade.SpriteList[arcade.Sprite]()
        self._used = 0

    def put(
        self,
        texture: arcade.Texture,
        centre: Point,
        size: Point,
        angle: float = 0.0,
        colour: RGBA255 = WHITE,
    ) -> None:
        """Add a sprite. `angle` is in degrees, anticlockwise."""
        if self._used == len(self._list):
            self._list.append(arcade.Sprite(texture))
        sprite = self._list[self._used]
        sprite.texture = texture
        sprite.position, sprite.size, sprite.angle, sprite.color = centre, size, -angle, colour
        self._used += 1

    def draw(self, pixelated: bool = False) -> None:
        """Draw and empty the batch. `pixelated` turns smoothing off."""
        while len(self._list) > self._used:
            self._list.pop()
        self._list.draw(pixelated=pixelated)
        self._used = 0

    def clear(self) -> None:
        """Let go of the last frame's sprites, and so of their textures."""
        while self._list:
            self._list.pop()


class LabelBatch:
    """A batch of text. Call `put` for each label and then `draw`.

    Laying text out is slow, so the last frame's labels are reused.
    """

    def __init__(self) -> None:
        self._batch = pyglet.graphics.Batch()
        self._labels: list[tuple[object, pyglet.text.Label]] = []
        self._used = 0

    def put(
        self,
        text: str,
        place: Point,
        size: float,
        colour: RGBA255 = WHITE,
        font: str = BODY,
        centred: bool = False,
    ) -> int:
        """Add a label and return its width. `place` is its left side's middle, or its centre."""
        style = (max(1, round(size)), colour, font, centred)
        if self._used == len(self._labels) or self._labels[self._used][0] != style:
            self._drop_rest()
            label = pyglet.text.Label(
                font_name=font,
                font_size=style[0],
                color=colour,
                weight="bold" if font == BODY else "normal",
                anchor_x="center" if centred else "left",
                anchor_y="center",
                dpi=72,
                batch=self._batch,
            )
            self._labels.append((style, label))
        label = self._labels[self._used][1]
        self._used += 1
        if label.text != text:
            label.text = text
        position = (round(place[0]), round(place[1]), 0)
        if label.position != position:
            label.position = position
        return label.content_width

    def draw(self) -> None:
        self._drop_rest()
        self._batch.draw()
        self._used = 0

    def _drop_rest(self) -> None:
        while len(self._labels) > self._used:
            self._labels.pop()[1].delete()

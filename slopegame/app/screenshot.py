"""The window's picture, drawn off screen."""

from pathlib import Path

import arcade
from PIL import Image

from slopegame.analysis.session import Session
from slopegame.app.pace import Pace
from slopegame.app.picture import Picture
from slopegame.app.window import new_window


def save_screenshot(session: Session, name: str) -> None:
    window = new_window(visible=False)
    try:
        image = draw_off_screen(window, Picture(session, window.size))
    finally:
        window.close()
    with Path(name).open("wb") as file:
        image.save(file, "PNG")


def draw_off_screen(window: arcade.Window, picture: Picture) -> Image.Image:
    """A hidden window's own pixels are undefined, so this draws into a buffer of its size."""
    window.ctx.gc()  # frees the last buffer: only a window that is shown does this by itself
    buffer = window.ctx.framebuffer(color_attachments=[window.ctx.texture(window.size)])
    with buffer.activate():
        buffer.clear()
        picture.draw(picture.session.world.tick, None, Pace(), None)
    image = Image.frombytes("RGB", window.size, buffer.read(components=3))
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

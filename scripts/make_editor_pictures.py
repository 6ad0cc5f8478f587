"""Remake the editor's pictures and its GIF, by making a level in it with the mouse and keys.

python -m scripts.make_editor_pictures
"""

import os
import time
from itertools import pairwise
from math import cos, pi
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from slopegame.app.system import load_graphics

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
GIF_BOX, GIF_SIZE = (128, 180, 1024, 690), (672, 382)  # of the window, and of the GIF
FRAME = 70  # ms
ARROW = ((0, 0), (0, 26), (6, 20), (11, 30), (15, 28), (11, 19), (19, 19))


def shot(maker):
    """The window, with the mouse's arrow."""
    image, (x, y) = maker.look(), maker.mouse
    corners = [(x + dx, image.height - y + dy) for dx, dy in ARROW]
    ImageDraw.Draw(image).polygon(corners, "white", "black", 2)
    return image


def save(maker, name):
    """Save a picture, once the checks and any search have finished."""
    maker.look()
    maker.rest()
    while not maker.view.checker.is_checked or maker.view.checker.is_solving:
        time.sleep(0.05)
    shot(maker).save(PICTURES / f"{name}.jpg", quality=88)


def make_gif(maker):
    """A drag of the first hill's crest, and back. Time stands still, which keeps the file small."""
    from slopegame.app.capture import palette_for

    frames, stops = [], [(20, 7), (19.3, 8), (22, 6), (24, 8.5), (20, 7)]
    maker.drag(stops[0], (20, 9), stops[0])
    maker.press()
    maker.view.mouse.ctrl = True
    for (x0, y0), (x1, y1) in pairwise(stops):
        for step in range(1, 11):
            share = (1 - cos(pi * step / 10)) / 2
            maker.point((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
            frames.append(shot(maker).crop(GIF_BOX).resize(GIF_SIZE, Image.Resampling.LANCZOS))
    maker.view.toolbox.escape()
    maker.release()
    palette = palette_for(frames[9])
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = ([FRAME] * 9 + [6 * FRAME]) * (len(stops) - 1)
    first.save(
        PICTURES / "editor.gif", save_all=True, append_images=rest, duration=durations, loop=0
    )


def make_level(maker):
    from arcade import key

    maker.click("Map", "Title")
    maker.type("Windmill Run")
    maker.click("Setup", "Put coins on its flights")
    maker.view.camera.show((52, 10))
    maker.click("Ramp")
    maker.drag((38, 3), (44, 6))
    maker.click("Hill", (50, 3), (55, 6), (63, 3))
    maker.tap(key.ENTER)
    maker.click("Landmark", (55, 6), "Palette", "Booster, to the right", (64.5, 3.5))
    maker.click("Walker, to the left", (47.5, 3.5), "Loop", (68, 3), "Radius: more", "Radius: more")
    maker.click("Put coins on its flights", "Palette")
    maker.view.camera.show((54, 10))
    maker.tap(key.S, ctrl=True)
    maker.rest(2)
    maker.click((55, 5), "Palette")
    maker.point((55, 6))
    save(maker, "editor")

    maker.tap(key.ENTER)
    maker.view.on_key_press(key.DOWN, 0)
    maker.win()
    maker.view.on_key_release(key.DOWN, 0)
    maker.click("Edit", "Gem", (57.5, 3.5), "Select", "Solve")
    maker.point((60, 14))
    save(maker, "editor-checks")


def main():
    with TemporaryDirectory() as folder:
        os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder)
        load_graphics(off_screen=True)
        from slopegame.app.window import new_window
        from tests.maker import Maker

        maker = Maker(new_window(visible=False), frame_seconds=0)
        make_gif(maker)
        make_level(maker)


if __name__ == "__main__":
    main()

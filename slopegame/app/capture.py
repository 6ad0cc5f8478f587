"""Screenshots and animated GIFs, drawn off screen by the window's own code."""

from collections.abc import Iterator
from itertools import chain, product
from pathlib import Path

import arcade
from PIL import GifImagePlugin, Image

from slopegame.app.frame import FrameRenderer
from slopegame.app.tick_loop import TICK, FixedTimestep, TickLoop
from slopegame.app.window import new_window, read_back
from slopegame.files import replacing
from slopegame.replay.session import Session


def save_screenshot(session: Session, name: str) -> None:
    """Save a PNG of the session as it is now."""
    window = new_window(visible=False)
    try:
        image = draw_off_screen(window, FrameRenderer(session, window.size))
    finally:
        window.close()
    with Path(name).open("wb") as file:
        image.save(file, "PNG")


def draw_off_screen(window: arcade.Window, frame: FrameRenderer) -> Image.Image:
    """One frame as an image. It shows no measured times, so that the same run gives the same."""
    tick = frame.session.world.tick
    return read_back(window, lambda: frame.draw(tick, None, FixedTimestep(), None))


_TICKS_TO_A_FRAME = 3  # 50 ms; a GIF counts in hundredths of a second
_SAMPLES = 12  # frames from which the palette is chosen
_LAST_FRAME = 1000  # ms


def save_gif(session: Session, path: Path) -> None:
    """Save a GIF of the session's whole recording, at half the window's size."""
    window = new_window(visible=False)
    try:
        palette = _palette(window, session)
        # Frame by frame, since Pillow's own writer would hold them all in memory.
        with replacing(path) as file:
            for number, frame in enumerate(_frames(window, session)):
                indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
                if number == 0:
                    file.writelines(GifImagePlugin.getheader(indexed, info={"loop": 0})[0])
                ended = session.world.tick == session.history.length
                duration = _LAST_FRAME if ended else round(1000 * TICK * _TICKS_TO_A_FRAME)
                file.writelines(GifImagePlugin.getdata(indexed, duration=duration))
            file.write(b";")
    finally:
        window.close()


def _frames(window: arcade.Window, session: Session) -> Iterator[Image.Image]:
    session.seek(0)
    frame, length = FrameRenderer(session, window.size, hints=()), session.history.length
    loop = TickLoop(lambda: session.step(None), frame.renderer)
    for tick in range(length + 1):
        if tick:
            loop.single_step()
        if tick % _TICKS_TO_A_FRAME == 0 or tick == length:
            yield draw_off_screen(window, frame).reduce(2)


def _palette(window: arcade.Window, session: Session) -> Image.Image:
    """One palette for the whole GIF. With one for each frame, the colours would flicker."""
    width, height = window.width // 2, window.height // 2
    frame, sheet = (
        FrameRenderer(session, window.size, hints=()),
        Image.new("RGB", (width, height * _SAMPLES)),
    )
    for n in range(_SAMPLES):
        session.seek(session.history.length * n // (_SAMPLES - 1))
        frame.renderer.cut()
        sheet.paste(draw_off_screen(window, frame).reduce(2), (0, n * height))
    return palette_for(sheet)


def palette_for(sheet: Image.Image) -> Image.Image:
    """Colours for a picture's small bright things, its wide gradients, and what it lacks."""
    small = sheet.quantize(128, Image.Quantize.MAXCOVERAGE).getpalette() or []
    wide = sheet.quantize(64, Image.Quantize.MEDIANCUT).getpalette() or []
    spare = chain(*product((20, 110, 180, 245), repeat=3))
    palette = Image.new("P", (1, 1))
    palette.putpalette([*small, *wide, *spare])
    return palette

"""What several landmarks are made of. Each is drawn from the middle of its foot."""

from slopegame.app.render.art.sketch import Sketch

LAMP, SNOW, WOOD, DARK_WOOD = "#ffd873", "#f6fbff", "#a9713f", "#6b4430"
FOOT = -8  # how far down a landmark reaches, so that uneven ground leaves no gap under it


def window(s: Sketch, x: float, y: float, width: float = 4, frame: str = DARK_WOOD) -> None:
    """An arched window with a light in it."""
    s.arch(x, y - 0.6, width + 1.4, 1.6 * width + 1.3, frame)
    with s.glowing():
        s.arch(x, y, width, 1.6 * width, LAMP)
    s.line([(x, y), (x, y + 1.6 * width)], frame, width / 9)
    s.line([(x - width / 2, y + 0.8 * width), (x + width / 2, y + 0.8 * width)], frame, width / 9)


def lantern(s: Sketch, x: float, y: float, drop: float, colour: str = LAMP) -> None:
    """A paper lantern that hangs `drop` below the point."""
    s.line([(x, y), (x, y - drop)], "#3d2c3a", 0.35)
    s.box(x - 1.1, y - drop - 5.4, x + 1.1, y - drop + 0.2, "#3d2c3a")
    with s.glowing():
        s.disc(x, y - drop - 2.6, 2.2, colour, tall=1.1)


def masonry(s: Sketch, half: int, top: int, colour: str, course: int = 5) -> None:
    """Scattered blocks on the face of the last shape, which is up to `half` to each side."""
    with s.inside():
        for row, y in enumerate(range(-course, top, course)):
            for x in range(-half + row * 7 % 11, half, 3 * course + row % 3):
                s.box(x, y, x + 1.3 * course, y + 0.55 * course, colour)


def pennant(s: Sketch, x: float, y: float, colour: str = "#e8503f") -> None:
    with s.at(x, y):
        s.line("0,-1 0,9", "#5a4a55", 0.6)
        s.blob("0,9 0,9 4,9.6 7,7 11,7.5 11,7.5 7,5 4,5.8 0,4.6 0,4.6", colour)


def bush(s: Sketch, x: float, size: float = 1, colour: str = "#5aa85c") -> None:
    with s.at(x, 0, size):
        s.puffs("-7,0,5 -2,3,6 5,1,5.5 9,-1,4 0,-3,6", colour, 2)


def fir(s: Sketch, x: float, y: float, size: float) -> None:
    """A fir with snow on it, 40 high."""
    with s.at(x, y, size):
        s.box(-1.3, FOOT, 1.3, 8, DARK_WOOD)
        for foot, half in ((4, 12), (13, 9.5), (21, 7), (29, 4.5)):
            s.polygon([(-half, foot), (0, foot - 1.5), (half, foot), (0, foot + 14)], "#3f7f78", 3)
            with s.inside():
                s.disc(-1, foot + 11, 0.8 * half + 2, SNOW, tall=0.8)


def smoke(s: Sketch, x: float, y: float, size: float = 1) -> None:
    with s.at(x, y, size):
        s.puffs("0,2,2 2,6,3 6,10,4 12,12,5 18,14,3.6", "#ffffffb0")

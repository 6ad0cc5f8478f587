"""The landmarks of the desert."""

from slopegame.app.render.art.landmarks.motifs import FOOT, LAMP, bush, masonry, pennant, window
from slopegame.app.render.art.sketch import Sketch, arc

_STONE, _DARK_STONE, _DOOR = "#e4a860", "#c08448", "#6b4038"
_TEAL, _GOLD, _BONE = "#2fa0a8", "#ffd24c", "#fbf3e0"


def _palm(s: Sketch, x: float, size: float, side: int = 1) -> None:
    with s.at(x, 0, size, side=side):
        s.curve("0,-8 0,30 12,60", "#a06c44", 6, 3, 2)
        with s.inside():
            for y in range(0, 58, 5):
                s.line([(-5, y), (16, y - 2)], "#80543a", 0.7)
        for way in (-1, 1):
            for turn, green in ((-28, "#3f8a54"), (8, "#4fa85c"), (44, "#66bd66")):
                with s.at(12, 60, turn=turn * way, side=way):
                    s.blob("0,0 0,0 10,9 23,6 29,-5 29,-5 19,1 9,1", green, 1.5)
        s.puffs("10,57,2 14,57,2", "#6b4430")


def pyramid(s: Sketch) -> None:
    for x, size in ((48, 0.5), (-8, 1)):
        with s.at(x, 0, size):
            s.polygon("-68,-8 0,78 68,-8", _STONE)
            masonry(s, 68, 64, "#d49450")
            with s.inside():
                s.polygon("0,78 20,-8 68,-8", "#70406060")
                with s.glowing():
                    s.box(-12, 65, 12, 80, _GOLD)
    s.polygon("-31,-8 -28,19 -12,19 -9,-8", _DARK_STONE, 2)
    s.box(-30, 18, -10, 21, _TEAL)
    s.box(-24, FOOT, -16, 14, _DOOR)
    _palm(s, -68, 0.42, -1)


def sphinx(s: Sketch) -> None:
    s.curve("50,6 66,10 64,26 58,30", _DARK_STONE, 4, 2.5)
    s.blob("-30,-8 -30,-8 -34,44 -8,46 20,32 48,40 60,16 58,-8 58,-8", _STONE, 5)
    s.blob("22,-8 22,-8 24,22 44,30 56,14 54,-8 54,-8", "#d89c58", 3)
    for x, y in ((-60, 9), (-54, 1), (12, -1)):
        s.line([(x, y), (x + 34, y)], _STONE if y < 5 else _DARK_STONE, 11)
        for toe in (0, 3.5):
            s.line([(x - 2 + toe, y - 4), (x - 2 + toe, y)], "#a06838", 0.6)
    with s.at(-22, 58):
        s.blob("-14,-24 -14,-24 -27,-8 -17,22 0,29 17,22 27,-8 14,-24 14,-24", _GOLD, 4)
        with s.inside():
            for y in range(-22, 28, 7):
                s.box(-28, y, 28, y + 3.2, "#3f78b8")
        s.box(-2.4, -22, 2.4, -10, _TEAL, 1)
        s.blob("-12,15 -12,15 12,15 12,15 12,-4 5,-14 -5,-14 -12,-4", _STONE, 3)
        s.box(-12.5, 13, 12.5, 16.5, _GOLD)
        s.disc(0, 18, 2.2, "#dc5444", tall=1.5)
        for side in (-1, 1):
            with s.at(0, 0, side=side):
                s.blob("2,5 2,5 5.5,9 11,5 11,5 5.5,2.4", _DOOR)
                with s.glowing():
                    s.disc(5.6, 5.4, 1.3, LAMP)
        s.line("0,3 1.6,-2.5 -1,-2.8", "#a06838", 0.7)
        s.curve("-4,-6.5 0,-8.4 4,-6.5", _DOOR, 0.7)


def temple(s: Sketch) -> None:
    s.box(-20, FOOT, 20, 46, _DARK_STONE)
    s.box(-9, FOOT, 9, 32, _DOOR)
    s.polygon("-21,44 21,44 23,51 -23,51", _STONE, 2)
    s.blob("-17,40 -17,40 0,42 17,40 17,40 8,35 -8,35", _TEAL)
    with s.glowing():
        s.disc(0, 39, 3.4, _GOLD)
    for side in (-1, 1):
        with s.at(0, 0, side=side):
            s.polygon("13,-8 19,64 47,64 55,-8", _STONE, 4)
            with s.inside():
                s.box(10, 55, 56, 58, _TEAL)
                s.box(10, 51, 56, 53, "#dc5444")
                s.ring(33, 40, 4, _DARK_STONE, 1.6)
                s.line("33,36 33,18 33,32 27,32 39,32", _DARK_STONE, 1.8)
                for x in range(20, 50, 6):
                    s.arch(x, 5, 2.6, 6, _DARK_STONE)
            s.blob("19,63 19,63 47,63 47,63 47,67 51,70 51,70 15,70 15,70 19,67", "#f8d898", 2)
            s.polygon("59,-8 61,74 64,82 67,74 69,-8", "#e8a878", 3)
            with s.inside(), s.glowing():
                s.box(58, 74, 70, 83, _GOLD)
        pennant(s, 33 * side, 70)


def oasis(s: Sketch) -> None:
    _palm(s, -30, 0.95, -1)
    _palm(s, 36, 0.8)
    _palm(s, -14, 1.3)
    s.blob("8,2 8,2 20,14 30,30 30,30 40,14 54,2 54,2", _BONE, 4)
    with s.inside():
        for x in (12, 26, 40):
            s.polygon([(30, 30), (x, 0), (x + 6, 0)], "#dc5444")
        with s.glowing():
            s.polygon("25,2 30,17 35,2", LAMP)
    pennant(s, 30, 29, _TEAL)
    s.disc(-4, 1, 52, "#7fbf6a", tall=0.15)
    s.disc(-8, 1.5, 36, "#4fc4dc", tall=0.13)
    s.line("-26,2.5 -10,2.5", "#dcfaff", 0.8)
    bush(s, -52, 0.9)
    bush(s, 56, 0.7)


def arch(s: Sketch) -> None:
    outside = "-64,-8 -64,-8 -52,20 -54,56 -34,84 6,90 42,76 50,44 48,20 62,-8 62,-8"
    s.blob(f"{outside} 26,-8 26,-8 32,24 26,58 -2,72 -28,58 -30,22 -22,-8 -22,-8", "#dc8458", 6)
    with s.inside():
        for y, width in ((6, 4), (22, 2), (36, 6), (54, 2.5), (68, 4), (80, 2)):
            s.curve([(-66, y - 3), (-20, y + 3), (20, y - 2), (66, y + 3)], "#eea674", width)
    s.blob("-8,-8 -8,-8 -2,10 -3,26 3,26 3,10 10,-8 10,-8", "#c8744f", 3)
    s.blob("-9,24 -6,35 8,36 10,25", "#dc8458", 3)
    s.line("68,-8 68,24", "#5f9f68", 4.5)
    s.line("61,18 61,10 75,10 75,21", "#5f9f68", 3)


def skeleton(s: Sketch) -> None:
    spine = arc(12, -4, 60, 4, 140, tall=1.08, steps=20)
    for x, y in spine[5:18:2]:
        s.curve([(x, y), (x + 12, 0.7 * y), (x + 7, FOOT)], "#d8c8b4", 3.4, 2)
    for x, y in spine[5:18:2]:
        s.curve([(x, y), (x - 11, 0.65 * y), (x - 3, FOOT)], _BONE, 4.6, 2.4, 1.4)
    for n, (x, y) in enumerate(spine):
        with s.at(x, y, 0.6 + n / 36, turn=7 * n - 86):
            s.polygon("-2,0 0,9 2,0", _BONE)
            s.disc(0, 0, 4, _BONE, 1.2)
    with s.at(-46, 22, turn=14):
        s.curve("10,-6 0,-22 -26,-17", _BONE, 7, 4, 1.5)
        for x in range(-26, -2, 5):
            s.polygon([(x, -3), (x + 2, -11), (x + 4, -3)], _BONE)
        s.curve("6,14 14,24 26,26", _BONE, 6, 0.8, 1.5)
        s.blob("-32,-5 -32,9 -12,12 2,22 19,12 15,-8 -6,-5", _BONE, 2.5)
        s.disc(2, 8, 5, _DOOR)
        s.disc(-24, 4, 2, _DOOR, tall=0.7)


def citadel(s: Sketch) -> None:
    def dome(x: float, y: float, size: float, colour: str) -> None:
        with s.at(x, y, size):
            s.line("0,26 0,35", _GOLD, 1.2)
            s.blob("-12,0 -12,0 -21,12 -5,23 0,30 0,30 5,23 21,12 12,0 12,0", colour, 6)
            s.box(-13, -2, 13, 1, _GOLD)

    for x, top in ((-50, 62), (48, 74)):
        s.polygon([(x - 5, FOOT), (x - 3, top), (x + 3, top), (x + 5, FOOT)], _BONE, 3)
        s.box(x - 6, top - 16, x + 6, top - 13, _DARK_STONE, 1)
        dome(x, top, 0.38, _TEAL)
        window(s, x, top - 9, 2.4)
    for x, half, top, colour in ((-27, 11, 34, _GOLD), (27, 11, 34, _GOLD), (0, 17, 52, _TEAL)):
        s.box(x - half, FOOT, x + half, top, "#f8e4c0", 4)
        dome(x, top + 1, half / 15, colour)
        window(s, x - half / 2.5, top - 11, 3.2)
        window(s, x + half / 2.5, top - 11, 3.2)
    s.box(-58, FOOT, 58, 15, _STONE)
    masonry(s, 58, 14, "#d49450", 4)
    for x in range(-55, 58, 6):
        s.polygon([(x - 3, 14.8), (x, 19), (x + 3, 14.8)], _STONE)
    s.arch(0, FOOT, 22, 38, _TEAL)
    s.arch(0, FOOT, 16, 34, _DOOR)
    _palm(s, 64, 0.45)

"""The landmarks of the treetops."""

from slopegame.app.render.art.landmarks.motifs import (
    DARK_WOOD,
    FOOT,
    LAMP,
    WOOD,
    bush,
    lantern,
    window,
)
from slopegame.app.render.art.sketch import Sketch, arc

_BARK, _LEAF, _DARK_LEAF = "#75504a", "#40b090", "#2c8480"


def hive(s: Sketch) -> None:
    s.curve("-48,-8 -40,24 -48,60 -36,88 0,90 40,84", _BARK, 17, 3, 4)
    s.curve("-45,52 -56,66 -62,80", _BARK, 6, 2)
    s.puffs("-62,84,10 -48,92,11 -32,96,8 34,88,8 46,84,7", _LEAF, 3)
    s.box(1, 78, 7, 88, "#c98a2c")
    for y, half in ((19, 13), (27, 21), (37, 27), (48, 29), (59, 26), (69, 20), (77, 11)):
        s.curve([(10 - half, y), (4, y - 3), (half - 2, y)], "#f4b73e", 13, shade=4)
        with s.inside():
            s.curve([(7 - half, y + 3), (-0.4 * half, y + 1.5), (0, y + 1)], "#ffdc80", 1.8, 0.6)
    s.disc(4, 37, 8, "#8a5420")
    with s.glowing():
        s.disc(4, 36.5, 6, LAMP)
        s.curve("4,32 4,26 4,21", "#ffc23c", 2, 3.4)
        s.curve("18,21 18,15 18,10", "#ffc23c", 1.2, 2.8)
    bush(s, -36, 1, _DARK_LEAF)


def treehouse(s: Sketch) -> None:
    s.puffs("-36,72,16 -12,82,18 18,82,18 42,70,15 0,66,18", _DARK_LEAF, 4)
    s.blob("-24,-8 -24,-8 -9,6 -8,40 -10,74 10,74 8,40 10,6 24,-8 24,-8", _BARK, 6)
    s.curve("0,46 -24,54 -44,68", _BARK, 8, 2)
    s.curve("0,48 26,56 46,68", _BARK, 8, 2)
    for x, y, size in ((-8, 44, 1.0), (19, 19, 0.66)):
        with s.at(x, y, size):
            s.polygon("-17,0 17,0 4,-12 -4,-12", DARK_WOOD)
            s.blob("-16,0 -16,0 -19,10 -15,22 -15,22 15,22 15,22 19,10 16,0 16,0", "#d9a566", 5)
            with s.inside():
                for board in range(4, 22, 4):
                    s.line([(-20, board), (20, board)], WOOD, 0.5)
            s.blob("-25,17 -25,17 -10,25 0,40 0,40 10,25 25,17 25,17 0,20", "#c4524e", 5)
            window(s, -7, 6, 5)
            window(s, 7, 6, 5)
    s.arch(-1, FOOT, 9, 21, DARK_WOOD)
    s.puffs("-48,72,9 -38,80,9 34,80,10 48,72,9 20,92,8", _LEAF, 3)
    for x, y, drop in ((-38, 63, 12), (28, 57, 5), (41, 64, 16)):
        lantern(s, x, y, drop)


def mushrooms(s: Sketch) -> None:
    for x, size, turn, cap in (
        (-36, 0.58, 13, "#8f6fe0"),
        (38, 0.68, -12, "#3fb0b8"),
        (0, 1, 2, "#e0558c"),
        (-18, 0.27, 8, "#f08a50"),
        (22, 0.22, -8, "#8f6fe0"),
    ):
        with s.at(x, FOOT * (1 - size), size, turn):
            s.disc(0, 63, 35, "#b898b8", tall=0.2)
            s.curve("0,-4 -5,28 0,62", "#f2e4dc", 17, 10, 4)
            s.blob("-12,42 -12,42 -6,52 5,52 9,42 9,42 -2,45", "#fff6ee", 2)
            s.blob("-41,60 -34,84 0,99 34,84 41,60 0,68", cap, 6)
            with s.inside(), s.glowing():
                s.puffs("-22,79,5 -3,87,6 18,80,4.5 -7,73,3 30,70,2.6 -33,69,2.2", "#fff0d0")


def owl(s: Sketch) -> None:
    s.blob("-30,-8 -30,-8 -16,4 -17,30 -17,30 17,30 17,30 16,4 30,-8 30,-8", _BARK, 6)
    s.curve("12,12 36,20 42,44 52,54", _BARK, 8, 1.5)
    s.curve("-12,16 -34,22 -46,40", _BARK, 7, 1.5)
    s.blob("-14,27 -29,46 -22,74 -23,97 -23,97 -10,88 10,88 23,97 23,97 22,74 29,46 14,27", WOOD, 4)
    with s.inside():
        s.disc(0, 44, 15, "#f0dcb8", tall=1.3)
        for x, y in ((-7, 52), (0, 54), (7, 52), (-4, 45), (4, 45), (-7, 38), (0, 37), (7, 38)):
            s.line([(x - 2, y), (x, y - 2), (x + 2, y)], WOOD, 0.8)
    for side in (-1, 1):
        with s.at(0, 0, side=side):
            s.blob("19,66 30,54 27,34 17,24 17,24 14,46", "#80553c", 2)
            s.disc(10, 74, 11, "#f0dcb8")
            with s.glowing():
                s.disc(10, 74, 7, "#ffc23c")
            s.disc(9.4, 74, 3.8, "#33243a")
            s.line("1,78 19,86", "#80553c", 2.6)
            s.puffs("4,29,1.7 7,29,1.7 10,29,1.7", "#f0a840")
    s.polygon("-3,70 0,73 3,70 0,62", "#f0a840", 1.5)
    lantern(s, 49, 51, 9)


def pagoda(s: Sketch) -> None:
    s.polygon("-32,-8 -27,4 27,4 32,-8", "#a8a0b4", 3)
    s.line("0,80 0,100", "#e8b84c", 1.1)
    s.puffs("0,90,2.4 0,94,1.8 0,97.5,1.2", "#e8b84c")
    for storey in range(4):
        with s.at(0, (4, 27, 48, 66)[storey], 1 - 0.14 * storey):
            s.box(-19, 0, 19, 18, "#f2dfc4", 4)
            with s.inside():
                for x in (-18, -7, 7, 18):
                    s.box(x - 1.2, 0, x + 1.2, 18, "#cc4a44")
            window(s, 0, 3, 5.5, "#cc4a44")
            eave = "-36,20 -36,20 -29,14 -18,14 18,14 29,14 36,20 36,20 24,18"
            s.blob(f"{eave} 12,26 0,29 -12,26 -24,18", "#3f7f88", 3)
            for x in (-30, 30):
                lantern(s, x, 15.5, 1.5, "#ff9c5c")
    bush(s, -40, 1.2, "#e890b0")
    bush(s, 40, 1, "#e890b0")


def willow(s: Sketch) -> None:
    def fronds(colour: str, first: int, shortest: int) -> None:
        for x in range(first, 54, 7):
            top, end = 92 - x * x / 110, shortest + x * 37 % 17
            if abs(x) > 12 or shortest < 20:
                path = [(0.4 * x, top), (0.9 * x, top), (1.08 * x, top - 22), (1.05 * x, end)]
                s.curve(path, colour, 7, 1.2, 1.5)

    fronds("#a8588c", -52, 14)
    s.curve("2,-6 -8,18 8,42 -2,76", _BARK, 17, 6, 4)
    s.curve("3,42 20,56 30,74", _BARK, 6, 2)
    s.curve("2,48 -16,58 -28,74", _BARK, 6, 2)
    fronds("#e88cb4", -48, 28)
    s.puffs("-28,80,9 -14,86,11 2,89,11 18,85,11 31,79,8 0,79,8", "#f8b0cc", 3)
    for x, y, drop in ((-15, 58, 14), (19, 55, 18), (-36, 50, 24), (38, 50, 16)):
        lantern(s, x, y, drop)


def waterfall(s: Sketch) -> None:
    s.polygon("-58,-8 -50,36 -40,44 -36,78 -14,88 16,86 34,80 40,52 52,40 60,-8", "#7a7498", 8)
    with s.inside():
        for crack in ("-40,44 -28,36 -30,10", "40,52 28,44 32,16", "-36,66 -22,60", "34,68 20,62"):
            s.line(crack, "#625c84", 1.2)
    s.blob("-12,86 -12,86 0,84 12,86 12,86 15,50 18,-8 18,-8 -18,-8 -18,-8 -15,50", "#8fdcf0", 4)
    with s.inside():
        for x, top, end in ((-9, 82, 48), (-3, 70, 22), (3, 83, 56), (9, 64, 18), (-11, 38, 10)):
            s.line([(x, top), (1.15 * x, end)], "#e6fbff", 1.3)
    s.puffs("-36,80,8 -25,87,10 -16,87,6 18,86,6 27,84,9 36,78,6 -46,42,7 47,46,7", _LEAF, 3)
    s.puffs("-24,0,7 -13,4,9 0,2,9 13,5,9 25,0,7", "#f4fdff", 2)
    s.polygon([*arc(0, 4, 40, 20, 160), *arc(0, 4, 38, 160, 20)], "#ffe9a860")
    bush(s, -50, 1.2, _DARK_LEAF)
    bush(s, 50, 1.3, _DARK_LEAF)

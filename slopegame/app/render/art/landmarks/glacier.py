"""The landmarks of the glacier."""

from slopegame.app.render.art.landmarks.motifs import (
    DARK_WOOD,
    FOOT,
    SNOW,
    WOOD,
    fir,
    lantern,
    masonry,
    pennant,
    smoke,
    window,
)
from slopegame.app.render.art.sketch import Sketch, arc

_ROCK, _ICE, _COAL = "#6f7498", "#a8e6f8", "#38344c"


def icefall(s: Sketch) -> None:
    s.polygon("-60,-8 -52,34 -42,46 -38,80 -18,92 14,90 36,82 42,54 54,40 62,-8", _ROCK, 9)
    with s.inside():
        s.line("-42,46 -32,34 -36,8", "#585c84", 1.2)
        s.line("42,54 34,40 40,14", "#585c84", 1.2)
        s.puffs("-36,84,9 -22,92,11 20,92,11 35,85,9 -49,44,7 50,48,7", SNOW)
    for top, half, length in ((34, 28, 46), (62, 22, 40), (88, 15, 38)):
        s.polygon(
            [(-half, top), (half, top), (half - 4, top - 34), (4 - half, top - 34)], "#62b4e0"
        )
        for x in range(-half, half + 1, 5):
            end = max(top - length + x * 53 % 15, FOOT)
            with s.glowing():
                s.curve([(0.8 * x, top), (x, top - 5), (x, end)], _ICE, 6.5, 0.6, 2)
        s.curve([(-0.85 * half, top), (0, top + 4), (0.85 * half, top)], SNOW, 6, shade=1.5)
    fir(s, -58, 0, 0.9)
    fir(s, 56, 0, 1.1)


def peak(s: Sketch) -> None:
    s.polygon("10,-8 42,54 52,44 80,-8", "#8a90b4", 10)
    with s.inside():
        s.polygon("28,34 37,38 42,30 48,38 58,32 44,60", SNOW)
    s.polygon("-76,-8 -44,40 -34,36 -16,72 -2,92 8,84 12,64 28,42 56,-8", _ROCK)
    with s.inside():
        s.polygon("-34,46 -22,52 -18,40 -8,54 0,42 8,52 18,40 30,44 10,96 -10,96", SNOW)
        s.polygon("-54,26 -46,29 -42,22 -36,31 -30,34 -44,44", SNOW)
        s.polygon("-2,92 -5,70 3,56 -4,34 10,14 4,-8 60,-8 30,90", "#30387050")
    pennant(s, -2, 91)
    s.puffs("-44,14,5 -35,17,7 -25,15,5 -16,13,3", "#ffffffd0")
    s.puffs("18,28,4 26,31,6 36,29,5 44,27,3", "#ffffffd0")
    for x, size in ((-62, 0.5), (-50, 0.36), (46, 0.42), (60, 0.56)):
        fir(s, x, -3, size)


def lodge(s: Sketch) -> None:
    fir(s, -46, 0, 1.6)
    fir(s, 50, 0, 1.3)
    s.box(15, 30, 23, 60, "#9088a0", 2)
    s.line("15,60 23,60", SNOW, 3)
    smoke(s, 19, 63, 1.3)
    s.polygon("-31,-8 -31,24 0,62 31,24 31,-8", "#b8703f", 4)
    with s.inside():
        for y in range(-4, 60, 4):
            s.line([(-32, y), (32, y)], "#94552f", 0.7)
    s.line("-37,17 0,62 37,17", DARK_WOOD, 4)
    s.line("-38,20 0,66 38,20", SNOW, 5.5)
    for x, y, width in ((-19, 5, 6), (19, 5, 6), (-8, 26, 5), (8, 26, 5), (0, 42, 4)):
        window(s, x, y, width)
    s.arch(0, FOOT, 11, 25, "#c8443c", 2)
    fir(s, -62, -2, 0.8)
    s.puffs("-34,-4,7 -24,-6,7 26,-6,7 37,-4,8", SNOW, 2)


def crystals(s: Sketch) -> None:
    for x, size, turn, colour in (
        (-22, 0.66, 30, "#b49cf4"),
        (24, 0.74, -27, "#7cc4f4"),
        (-10, 0.82, 12, "#7cc4f4"),
        (4, 1, -5, "#8ce6f0"),
        (-36, 0.36, 48, "#8ce6f0"),
        (38, 0.4, -50, "#b49cf4"),
        (-10, 0.4, 16, "#e0b0f4"),
        (17, 0.32, -18, "#e0b0f4"),
    ):
        with s.at(x, -4, size, turn), s.glowing():
            s.polygon("-8,0 -12,78 0,100 12,78 8,0", colour)
            with s.inside():
                s.polygon("4,0 5,76 0,100 14,80 10,0", "#3840a050")
                s.polygon("-12,78 0,100 -4,76 -3,0 -9,0", "#ffffff70")
    s.polygon("-48,-8 -38,4 -24,1 -12,7 6,3 22,7 40,2 50,-8", _ROCK, 4)
    for x, y in ((-30, 74), (26, 84), (48, 50)):
        with s.at(x, y), s.glowing():
            s.polygon("0,4 1,1 4,0 1,-1 0,-4 -1,-1 -4,0 -1,1", SNOW)


def observatory(s: Sketch) -> None:
    with s.at(4, 58, turn=38):
        s.polygon("0,-4 42,-6 42,6 0,4", "#e0b050", 2)
        s.box(30, -6.4, 33, 6.4, "#8a6038")
        s.box(41, -7.2, 46, 7.2, "#8a6038")
    s.polygon(arc(0, 46, 27, 0, 180), "#e4ecf8", 8)
    with s.inside():
        for half in (9, 19):
            s.line(arc(0, 46, half, 90, 180, tall=27 / half), "#b4c0dc", 0.7)
        with s.glowing():
            s.polygon("3,74 12,72 20,46 10,46", "#ffd873")
    s.polygon("-27,10 -24,44 24,44 27,10", "#b8aab8", 7)
    masonry(s, 27, 42, "#a094a8", 4)
    s.box(-29, 43, 29, 47, "#c8544c", 2)
    for x in (-14, 0, 14):
        window(s, x, 28)
    s.polygon("-56,-8 -42,12 -28,22 -8,17 12,21 32,18 44,4 58,-8", _ROCK, 7)
    with s.inside():
        s.puffs("-38,19,8 -25,22,9 -9,21,8 8,23,8 22,22,9 35,17,7", SNOW)
    fir(s, -54, 0, 0.8)
    fir(s, 52, 0, 0.65)


def shipwreck(s: Sketch) -> None:
    with s.at(0, 2, turn=11):
        s.line("-46,32 -20,78 14,92 66,34", "#d8e4f0", 0.4)
        for x, top in ((-20, 78), (14, 92)):
            s.line([(x, 16), (x, top)], DARK_WOOD, 2)
            for y, size in ((top - 12, 0.75), (top - 33, 1.1)):
                with s.at(x, y, size):
                    s.polygon("-14,0 14,0 16,-10 13,-19 8,-13 4,-20 -2,-14 -7,-19 -12,-12", SNOW, 3)
                    s.line("-16,0 16,0", DARK_WOOD, 1.4)
        pennant(s, 14, 88)
        s.line("42,24 68,34", DARK_WOOD, 2)
        s.blob("-50,34 -50,34 -30,33 -30,33 -28,20 20,18 50,29 50,29 38,-8 -42,-2", WOOD, 4)
        with s.inside():
            for y in (2, 8, 14):
                s.curve([(-52, y + 8), (0, y - 4), (52, y + 10)], DARK_WOOD, 0.7)
        s.curve("-28,22 0,18 26,21 50,30", SNOW, 2.4)
        s.line("-50,34.5 -30,33.5", SNOW, 2.6)
        window(s, -43, 23, 3.4)
        window(s, -36, 23, 3.4)
    s.polygon("-66,-8 -56,14 -46,2 -34,10 -20,0 -4,9 10,1 26,15 36,4 48,20 66,-8", _ICE, 5)


def snowman(s: Sketch) -> None:
    s.line("-16,48 -38,60 -46,58 -38,60 -41,68", DARK_WOOD, 1.8)
    s.line("16,48 38,54 46,60", DARK_WOOD, 1.8)
    lantern(s, 40, 55, 5)
    for y, radius in ((14, 26), (46, 19), (71, 14)):
        s.disc(0, y, radius, SNOW, 5, tall=0.92)
    s.curve("8,58 14,48 13,36", "#c8443c", 6)
    s.curve("-13,61 0,55 13,61", "#e0544c", 6)
    s.puffs("-5,74,1.5 5,74,1.5 -1,47,1.7 -1,39,1.7 -1,24,2 -1,14,2", _COAL)
    s.curve("-6,66 0,62.5 6,66", _COAL, 0.9)
    s.polygon("0,72 0,68 -15,68.5", "#f58a38")
    with s.at(1, 81, turn=-9):
        s.polygon("-9,0 -10,17 10,17 9,0", _COAL)
        s.box(-9.2, 1, 9.2, 5, "#e0544c")
        s.line("-15,0 15,0", _COAL, 2.6)
    fir(s, -44, 0, 0.75)
    fir(s, 44, 0, 0.6)

"""The landmarks of the meadow."""

from slopegame.app.render.art.landmarks.motifs import (
    DARK_WOOD,
    FOOT,
    LAMP,
    WOOD,
    bush,
    masonry,
    pennant,
    window,
)
from slopegame.app.render.art.sketch import Sketch, arc

_RED, _CREAM = "#dc5444", "#fbf0d9"


def windmill(s: Sketch) -> None:
    s.box(10, FOOT, 36, 14, _CREAM, 4)
    s.polygon("8,13 10,25 33,25 40,13", _RED, 3)
    window(s, 27, 3)
    s.polygon("-18,-8 -10,56 10,56 18,-8", _CREAM, 7)
    masonry(s, 18, 52, "#ead9b8")
    s.blob("-14,54 -14,54 -11,68 0,75 11,68 14,54 14,54", _RED, 5)
    s.arch(0, FOOT, 9, 22, WOOD, 2)
    window(s, 0, 24)
    window(s, 0, 39, 3.4)
    bush(s, -22)
    bush(s, 42, 0.7)
    sails = s.part(0, 61, -18)
    for turn in range(20, 380, 90):
        with sails.at(0, 0, turn=turn):
            sails.polygon("8,0 39,0 39,11 8,8", "#fffaf0")
            with sails.inside():
                for x in range(8, 40, 5):
                    sails.line([(x, 0), (x, 12)], WOOD, 0.6)
                sails.line("8,4 39,5.5", WOOD, 0.6)
            sails.line("0,0 41,0", DARK_WOOD, 1.6)
    sails.disc(0, 0, 3.2, DARK_WOOD)
    sails.disc(0, 0, 1.3, LAMP)


def oak(s: Sketch) -> None:
    s.puffs("-42,54,15 -22,62,20 8,66,24 36,58,18 50,50,11 -54,48,9", "#3f8f55")
    s.blob("-22,-8 -22,-8 -8,4 -7,26 -11,50 10,50 7,26 9,4 24,-8 24,-8", "#8a5c3a", 6)
    with s.inside():
        s.curve("-5,-4 -2,10 -4,30", DARK_WOOD, 0.8, 0.3)
        s.disc(1, 21, 3, "#4a2e22", tall=1.5)
    for path in ("-3,28 -16,42 -34,42 -46,54", "3,30 16,42 34,41 48,52", "0,38 2,54 -6,68"):
        s.curve(path, "#8a5c3a", 8, 2, 2)
    s.puffs("-50,58,10 -38,66,14 -26,60,10 -22,76,13", "#5cb15e", 5)
    s.puffs("24,62,11 38,68,14 52,60,10 26,78,13", "#5cb15e", 5)
    s.puffs("-16,80,13 0,86,14 16,82,12 2,72,12 -10,70,9", "#74c466", 5)
    s.puffs("-42,72,4 -35,75,3 -6,92,4 2,95,2.6 -18,86,3 34,75,4 41,77,2.5", "#9bdb7c")
    swing = s.part(31, 41, 90, swing=9)
    swing.line("-4,0 -4,-30 4,-30 4,0", "#e9d6a8", 0.6)
    swing.line("-5.5,-30 5.5,-30", _RED, 1.8)


def castle(s: Sketch) -> None:
    def tower(x: float, half: int, top: int) -> None:
        with s.at(x, 0):
            s.box(-half, FOOT, half, top, "#e6e0dc", 0.6 * half)
            masonry(s, half, top, "#d0c9cc", 4)
            s.box(-half - 1.5, top - 4, half + 1.5, top, "#f2ede6", 2)
            pennant(s, 0, top + 2.6 * half)
            s.polygon([(-half - 3, top), (half + 3, top), (0, top + 2.8 * half)], "#4f7fd0", 4)
            window(s, 0, top - 15, 3.4, "#77708a")

    tower(-16, 6, 56)
    tower(19, 5, 50)
    tower(2, 9, 68)
    s.box(-38, FOOT, 38, 26, "#dad3d2")
    masonry(s, 38, 24, "#c4bdc4", 4)
    for x in range(-30, 30, 8):
        s.box(x, 25, x + 4.5, 30, "#dad3d2", 1)
    tower(-38, 7, 38)
    tower(38, 7, 38)
    s.arch(0, FOOT, 19, 29, "#f2ede6")
    s.arch(0, FOOT, 14, 26, DARK_WOOD)
    with s.inside():
        for x in (-4, 0, 4):
            s.line([(x, FOOT), (x, 20)], WOOD, 0.8)
    for x in (-20, 20):
        s.polygon([(x - 3, 22), (x + 3, 22), (x + 3, 10), (x, 7), (x - 3, 10)], _RED)
    bush(s, -50)
    bush(s, 50, 0.8)


def balloon(s: Sketch) -> None:
    def one(stripe: str, other: str) -> None:
        for x in (-1, 1):
            s.line([(7 * x, 20), (4.5 * x, 8)], DARK_WOOD, 0.5)
        s.polygon("-5.5,9 5.5,9 4.5,0 -4.5,0", WOOD, 2)
        s.line("-5.5,9 5.5,9", DARK_WOOD, 1.4)
        with s.glowing():
            s.blob("-2,12 2,12 1.5,16 0,21 -1.5,16", LAMP)
        s.polygon([(7, 19), *arc(0, 55, 28, -40, 220), (-7, 19)], stripe, 7)
        with s.inside():
            for half, colour in ((21, other), (13, stripe), (4.5, other)):
                s.disc(0, 50, half, colour, tall=34 / half)
            s.box(-12, 18, 12, 23, "#4f6fb8")

    with s.at(-44, 58, 0.36):
        one("#4fa3dc", _CREAM)
    with s.at(42, 26, 0.46):
        one("#6fbf6a", "#ffe07a")
    with s.at(0, 12):
        one(_RED, "#ffe07a")


def lighthouse(s: Sketch) -> None:
    s.polygon("0,79 -62,90 -62,70", "#fff3b848")
    s.polygon("0,79 62,90 62,70", "#fff3b848")
    s.box(-34, FOOT, -8, 17, _CREAM, 2)
    s.polygon("-38,16 -32,27 -8,27 -8,16", "#4f6f98", 2)
    window(s, -24, 6)
    s.polygon("-14,-8 -8,70 8,70 14,-8", _CREAM, 6)
    with s.inside():
        for y in (6, 30, 54):
            s.polygon([(-15, y), (15, y + 6), (15, y + 17), (-15, y + 11)], _RED)
    with s.glowing():
        s.box(-6, 72, 6, 85, LAMP)
    for x in (-6, -2, 2, 6):
        s.line([(x, 72), (x, 85)], "#3f4660", 0.7)
    s.polygon("-8,67 8,67 12,72 -12,72", "#3f4660")
    s.line("-11.5,72 -11.5,76 11.5,76 11.5,72", "#3f4660", 0.6)
    s.blob("-9,85 -9,85 -5,92 0,94 5,92 9,85 9,85", _RED, 3)
    s.disc(0, 95, 1.5, "#3f4660")
    for y in (23, 47):
        window(s, 0, y, 3)
    s.blob("-46,-8 -46,-8 -38,6 -22,2 -12,7 4,3 20,11 32,2 40,-8 40,-8", "#9a9cab", 5)


def barn(s: Sketch) -> None:
    s.arch(35, FOOT, 20, 76, "#cfd6de", 6)
    with s.inside():
        for y in range(2, 56, 9):
            s.line([(24, y), (46, y)], "#aab4c4", 0.7)
        s.box(24, 57, 46, 70, "#6f8fb8")
    roof = "-33,26 -23,47 -2,58 19,47 29,26"
    s.polygon(f"-31,-8 {roof} 27,-8", "#cf4a3e", 4)
    with s.inside():
        for x in range(-28, 28, 5):
            s.line([(x, FOOT), (x, 58)], "#b83f38", 0.5)
    s.line(roof, _CREAM, 3)
    s.box(-15, FOOT, 11, 22, "#a83832")
    s.line("-15,-2 -15,22 11,22 11,-2 -15,22 -2,22 -2,-2 -2,22 11,22 -15,-2", _CREAM, 1.4)
    window(s, -2, 33, 6, _CREAM)
    s.line("-2,58 -2,70", "#4a4050", 0.6)
    s.polygon("-9,66 -7,68 -9,70 3,68.4 3,70 7,68 3,66 3,67.6", "#4a4050")
    for x, y in ((-54, 3), (-41, 3), (-47, 13)):
        s.disc(x, y, 7, "#f0c95c", 2)
        s.ring(x, y, 3.6, "#d4a640", 0.7)
    bush(s, 52, 0.9)


def rainbow(s: Sketch) -> None:
    for n, colour in enumerate(("#ff6f6f", "#ffab5c", "#ffe66f", "#7fdc7f", "#62b8ff", "#a88af0")):
        outer, inner = 70 - 3.6 * n, 66.4 - 3.6 * n
        s.polygon([*arc(0, 14, outer, 0, 180), *arc(0, 14, inner, 180, 0)], colour + "d0")
    for side in (-1, 1):
        with s.at(58 * side, 12, side=side):
            s.puffs("-16,-1,7 -7,3,10 6,5,11 17,-1,8 0,-2,8 9,-2,8", "#ffffff", 3)

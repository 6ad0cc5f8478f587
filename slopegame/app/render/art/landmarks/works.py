"""The landmarks of the clockwork."""

from slopegame.app.render.art.landmarks.motifs import (
    FOOT,
    LAMP,
    masonry,
    pennant,
    smoke,
    window,
)
from slopegame.app.render.art.sketch import Sketch, arc, polar

_BRASS, _COPPER, _IRON, _PATINA = "#e8b44c", "#d0784c", "#55587c", "#4fb0a0"
_STONE, _BRICK = "#ecdcc4", "#b8645a"


def _wheel(s: Sketch, x: float, y: float, teeth: int, colour: str, way: int = 1) -> None:
    """A turning cog. All have teeth of one size, which pass at one rate, so that they mesh."""
    wheel = s.part(x, y, way * 240 / teeth)
    wheel.cog(0, 0, 1.25 * teeth + 1.5, teeth, colour)
    wheel.disc(0, 0, 1 + teeth / 8, _IRON)


def clocktower(s: Sketch) -> None:
    s.cog(-19, 24, 17, 12, _COPPER)
    s.cog(18, 36, 12, 9, _BRASS)
    s.polygon("-16,-8 -13,48 13,48 16,-8", _STONE, 6)
    masonry(s, 16, 46, "#d8c4ac", 4)
    s.arch(0, FOOT, 11, 23, _IRON)
    window(s, -5, 27, 3.4, _IRON)
    window(s, 5, 27, 3.4, _IRON)
    s.polygon("-13,41 -19,47 -19,77 19,77 19,47 13,41", _STONE, 4)
    pennant(s, 0, 98)
    s.blob("-23,76 -23,76 -9,83 0,101 0,101 9,83 23,76 23,76", _PATINA, 5)
    s.disc(0, 61, 15, _BRASS, 1.5)
    with s.glowing():
        s.disc(0, 61, 12.6, "#fff4cc")
    for hour in range(0, 360, 30):
        s.line([polar(0, 61, 9.6, hour), polar(0, 61, 11.4, hour)], _IRON, 0.9)
    s.part(0, 61, -2).polygon("-1.5,-1.4 -1.5,1.4 8,0", _IRON)
    s.part(0, 61, -24).polygon("-1.1,-2 1.1,-2 0,11.5", _IRON)


def gears(s: Sketch) -> None:
    for frame in ("-34,-8 -14,46 6,-8", "16,-8 32,27 48,-8", "-14,46 32,27 -14,46 20,77"):
        s.line(frame, _IRON, 3.4)
    s.line("-14,46 -48,22 -54,-8", _IRON, 3.4)
    _wheel(s, -14, 46, 24, _BRASS)
    _wheel(s, 32, 27, 16, _COPPER, -1)
    _wheel(s, 20, 77, 13, _PATINA, -1)
    _wheel(s, -48, 22, 9, "#b8c0d8", -1)


def airship(s: Sketch) -> None:
    for side in (-1, 1):
        with s.at(0, 62):
            s.polygon([(-36, 0), (-50, 24 * side), (-66, 26 * side), (-60, 0)], _BRICK, 3)
    for x in (-22, -8, 8, 22):
        s.line([(1.3 * x, 46), (x, 27)], _IRON, 0.6)
    s.blob("-66,62 -66,62 -34,88 30,90 66,74 66,50 30,34 -34,36", _STONE, 7)
    with s.inside():
        for tall in (0.16, 0.32):
            s.line(arc(0, 62, 66, tall=tall), "#d0b898", 0.7)
        s.box(-70, 59, 70, 65, _BRICK)
        s.disc(72, 62, 16, _BRASS)
        s.disc(6, 62, 12, _IRON)
        s.cog(6, 62, 10, 9, _BRASS)
    s.blob("-28,29 -28,29 32,29 32,29 22,13 -22,13", _COPPER, 3)
    s.line("-28,29 32,29", _BRASS, 1.6)
    with s.glowing():
        s.puffs("-14,22,2.3 -5,22,2.3 4,22,2.3 13,22,2.3", LAMP)
    pennant(s, 4, 88)
    s.line("-24,22 -35,22", _IRON, 1.4)
    screw = s.part(-35, 22, 280)
    for turn in (0, 120, 240):
        with screw.at(0, 0, turn=turn):
            screw.blob("0,0 0,0 8,3 11,0 8,-2", _BRASS)


def orrery(s: Sketch) -> None:
    s.blob("-28,-8 -28,-8 -20,6 -4,10 -3,56 3,56 4,10 20,6 28,-8 28,-8", _COPPER, 4)
    orbits = ((19, 30, 3.4, "#e07058", 40), (30, 17, 5, "#58a8e0", 170), (42, 9, 5.6, _PATINA, 290))
    for radius, speed, size, colour, start in orbits:
        s.ring(0, 55, radius, _BRASS, 1.2)
        arm = s.part(0, 55, speed)
        with arm.at(0, 0, turn=start):
            arm.line([(11, 0), (radius, 0)], _IRON, 1)
            arm.disc(radius, 0, size, colour, size / 3)
    for turn in range(0, 360, 15):
        s.line([polar(0, 55, 42, turn), polar(0, 55, 45, turn)], _BRASS, 0.9)
    with s.glowing():
        s.polygon([polar(0, 55, 14 - 4 * (n % 2), 15 * n) for n in range(24)], "#ffb040")
        s.disc(0, 55, 9, "#ffe488")


def foundry(s: Sketch) -> None:
    for x, top in ((-34, 66), (-16, 80), (2, 58)):
        smoke(s, x, top + 1, 1.1)
        s.polygon([(x - 6, 20), (x - 4, top), (x + 4, top), (x + 6, 20)], _BRICK, 3)
        with s.inside():
            s.box(x - 6, top - 12, x + 6, top - 8, _STONE)
        s.box(x - 5.4, top - 2, x + 5.4, top + 1, _IRON)
    s.line("38,44 38,58 20,58 20,30", _PATINA, 4)
    s.arch(40, FOOT, 26, 58, _COPPER, 7)
    with s.inside():
        for y in (10, 34):
            s.box(26, y, 54, y + 2.4, _BRASS)
    roof = "-48,28 -30,40 -30,28 -12,40 -12,28 6,40 6,28 26,40"
    s.polygon(f"-48,-8 {roof} 26,-8", _BRICK, 3)
    masonry(s, 48, 36, "#a0544f", 3)
    s.line(roof, _IRON, 1.8)
    for x in (-38, -24, 16):
        window(s, x, 10, 6.5, _IRON)
    s.arch(-4, FOOT, 18, 30, _IRON)
    with s.glowing():
        s.arch(-4, FOOT, 14, 27, "#ff9440")
        s.arch(-4, FOOT, 8, 20, LAMP)
    _wheel(s, 42, 23, 8, _BRASS)


def hourglass(s: Sketch) -> None:
    s.ring(0, 52, 44, _COPPER, 3)
    s.polygon("-34,-8 -14,12 14,12 34,-8", _IRON, 4)
    left = "-19,16 -19,16 -24,36 -2,49 -2,55 -24,68 -19,88 -19,88"
    s.blob(f"{left} 19,88 19,88 24,68 2,55 2,49 24,36 19,16 19,16", "#cdeefc", 3)
    with s.inside():
        with s.glowing():
            s.polygon("-24,72 0,68 24,72 0,48", "#ffc04c")
            s.line("0,52 0,28", "#ffc04c", 1.1)
            s.blob("-28,14 -28,14 -14,24 0,36 14,24 28,14 28,14", "#ffc04c")
        s.curve("-15,84 -17,78 -16,74", "#ffffff", 1.6)
    for x in (-26, 26):
        s.line([(x, 16), (x, 88)], _BRASS, 2.2)
        s.puffs(f"{x},24,2.4 {x},80,2.4", _BRASS, 1)
    for y in (14, 90):
        s.curve([(-28, y), (28, y)], _BRASS, 5, shade=2)
    _wheel(s, -44, 52, 8, _PATINA)
    _wheel(s, 44, 52, 8, _PATINA, -1)


def belfry(s: Sketch) -> None:
    legs = [(33, FOOT), (29, 72), (-29, 72), (-33, FOOT), (-22, FOOT)]
    s.polygon([*legs, *arc(0, 44, 22, 180, 0), (22, FOOT)], _STONE, 3)
    masonry(s, 33, 70, "#d8c4ac", 4)
    pennant(s, 0, 96)
    s.blob("-37,71 -37,71 -26,78 -20,92 0,98 20,92 26,78 37,71 37,71", _PATINA, 6)
    window(s, 0, 78, 5, _IRON)
    s.line("-22,58 22,58", _IRON, 2.6)
    _wheel(s, -36, 40, 9, _COPPER)
    _wheel(s, 36, 40, 9, _COPPER, -1)
    bell = s.part(0, 58, 110, swing=11)
    bell.disc(0, -35, 3, _IRON)
    bell.blob("-16,-33 -16,-33 -10,-24 -10,-6 0,0 10,-6 10,-24 16,-33 16,-33", _BRASS, 5)
    with bell.inside():
        bell.box(-17, -29, 17, -27, _COPPER)
        bell.curve("-5,-8 -7,-14 -7,-22", "#fff0b8", 1.6)

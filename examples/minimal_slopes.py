"""Slopes in one file: the method of docs/movement.md, and a window to play it in.

    pip install arcade && python minimal_slopes.py

There is no case for slopes, stairs or seams. There is one body, one question (`Ground.gaps`) and
one loop (`walk_move`). Units are pixels and ticks, 60 to a second, and y runs up.

It runs and jumps as slopegame's `modern` controller does. It leaves out:
- slides, one-way ground, ladders, ice, craters and moving platforms;
- coyote time, the jump buffer, the hang at the top of a jump, and corner correction;
- an even slope on stairs: it feels each step, and so takes a flight a little slower;
- clipping the velocity: any ceiling ends a jump, and a steep face is left at a fixed speed.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import ceil, cos, floor, hypot, inf, pi

# The body is a box with its lower corners bevelled at the steepest walkable gradient.
#   +-------+
#   |       |   Walls and ceilings meet the box.
#    \     /    A low step meets the bevel, and so becomes a short ramp.
#      \ /      On a walkable slope only the foot touches.
HALF_WIDTH, HEIGHT = 10, 28
MAX_RISE = 1.2  # the most that walkable ground rises in one pixel: 50°
BEVEL = HALF_WIDTH * MAX_RISE
RUN_SPEED, ACCELERATION, JUMP_SPEED, GRAVITY, MAX_FALL = 4.0, 0.5, 9.75, 0.5, 16.0
EPSILON = 1e-6  # absorbs rounding
WALL, DROP = inf, -inf  # the two rises that can't be walked

Span = tuple[float, float]  # bottom, top
Points = list[tuple[float, float]]


def merged(spans: list[Span], within: float) -> list[Span]:
    """The spans from the bottom up, with those that come `within` px of each other joined."""
    result: list[Span] = []
    for bottom, top in sorted(spans):
        if result and bottom <= result[-1][1] + within:
            result[-1] = result[-1][0], max(result[-1][1], top)
        else:
            result.append((bottom, top))
    return result


class Ground:
    """The ground as columns: for each whole x, the spans of y that are solid."""

    def __init__(self, convex_polygons: list[Points]):
        self.columns: dict[int, list[Span]] = defaultdict(list)
        for polygon in convex_polygons:
            crossings = defaultdict(list)  # the heights at which the outline passes each x
            for (x0, y0), (x1, y1) in map(sorted, pairwise([*polygon, polygon[0]])):
                if x0 < x1:  # an upright edge adds nothing: its ends are on other edges
                    for x in range(ceil(x0), floor(x1) + 1):
                        crossings[x].append(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
            for x, heights in crossings.items():
                self.columns[x] = merged([*self.columns[x], (min(heights), max(heights))], EPSILON)

    @cache  # noqa: B019 - the ground never changes, and lasts as long as the program
    def gaps(self, x: int) -> list[Span]:
        """The one question: between which floors and ceilings does the foot fit at this x?"""
        forbidden = []  # each span under the body forbids a range of heights to the foot
        for offset in range(1 - HALF_WIDTH, HALF_WIDTH):
            beside = self.columns[x + offset - sign(offset)]  # one pixel nearer to the foot
            for bottom, top in self.columns[x + offset]:
                # A ledge is too high to be a step. It carries the whole box, bevel and all.
                is_ledge = not any(low <= top and high >= top - BEVEL for low, high in beside)
                lift = 0 if is_ledge else abs(offset) * MAX_RISE
                forbidden.append((bottom - HEIGHT, top - lift))
        blocks = [(-inf, -inf), *merged(forbidden, -EPSILON), (inf, inf)]  # an exact fit is a gap
        return [(below[1], above[0]) for below, above in pairwise(blocks)]

    def gap_near(self, x: int, y: float, within: float = MAX_RISE) -> Span | None:
        """The gap at `x` that is no further than `within` from height `y`, or None at a wall."""
        reach = within + EPSILON
        return next((gap for gap in self.gaps(x) if gap[0] - reach <= y <= gap[1] + reach), None)


@dataclass
class Hero:
    """The moving body. Its position is its foot, and x is always whole."""

    x: int
    y: float
    subpixel: float = 0.0  # the part of a pixel that x has yet to move
    speed: float = 0.0  # to the right: along the ground, or level in the air
    vy: float = 0.0
    grounded: bool = True
    jump_held: bool = False  # in the tick before


def detect_keys(hero: Hero, ground: Ground, side: int, jump: bool) -> None:
    """Keys become intent. `side` is -1 for left, 1 for right, and 0 for neither."""
    rate = ACCELERATION * (1 if hero.grounded else 0.75 if side else 0.4)
    hero.speed += max(-rate, min(side * RUN_SPEED - hero.speed, rate))
    if hero.grounded and jump and not hero.jump_held:
        take_off(hero, slope_at(ground, hero.x, hero.y))
        rise = max(hero.vy, 0)  # adds to the jump, or a hill would catch up with it
        hero.vy = max(rise, JUMP_SPEED) + min(rise, JUMP_SPEED) / 2
    elif not hero.grounded and not jump and hero.vy > 0:
        hero.vy -= 2 * GRAVITY  # letting go ends the jump sooner
    hero.jump_held = jump


def move_char(hero: Hero, ground: Ground) -> None:
    """Move through one tick, a pixel of x at a time, so that nothing is ever passed through."""
    if hero.grounded:
        walk_move(hero, ground)
    else:
        air_move(hero, ground)


def check_for_slopes(ground: Ground, x: int, y: float, side: int) -> float:
    """How far the floor rises in the next pixel on that side of (x, y), or WALL, or DROP."""
    gap = ground.gap_near(x + side, y, within=BEVEL / 2)
    rise = gap[0] - y if gap and y <= gap[1] + MAX_RISE else WALL
    if abs(rise) <= MAX_RISE + EPSILON:
        return rise
    # A bump in rough ground is steep too. Unlike a steep face, it has walkable ground both sides.
    is_small = abs(rise) <= BEVEL / 2
    if is_small and is_walkable(ground, x, y, side) and is_walkable(ground, x, y, -side):
        return rise
    return WALL if rise > 0 else DROP


def is_walkable(ground: Ground, x: int, y: float, side: int) -> bool:
    """Whether the floor on that side is walkable on average, over the body's width."""
    gap = ground.gap_near(x + side * 2 * HALF_WIDTH, y, within=2 * BEVEL)
    return gap is not None and abs(gap[0] - y) <= 2 * BEVEL


def slope_at(ground: Ground, x: int, y: float) -> float:
    """The floor's gradient, taken over 3 px either way, which evens out a line drawn in pixels."""
    run, climb = 0, 0.0
    for side in (-1, 1):
        height = y
        for n in range(3):
            rise = check_for_slopes(ground, x + n * side, height, side)
            if abs(rise) > MAX_RISE + EPSILON:
                break
            run, climb, height = run + 1, climb + side * rise, height + rise
    return climb / run if run else 0.0


def walk_move(hero: Hero, ground: Ground) -> None:
    """The one loop. Distance is spent along the ground, so speed is the same on every slope."""
    side, slope = sign(hero.speed), slope_at(ground, hero.x, hero.y)
    distance = side * (hero.speed + hero.subpixel * hypot(1, slope))
    while distance >= hypot(1, slope):
        rise = check_for_slopes(ground, hero.x, hero.y, side)
        if rise == WALL:
            hero.speed = distance = 0.0
            break
        distance -= hypot(1, slope)
        hero.x += side
        if rise == DROP:
            take_off(hero, slope)
            break
        hero.y += rise
        slope = slope_at(ground, hero.x, hero.y)
    hero.subpixel = side * distance / hypot(1, slope)


def take_off(hero: Hero, slope: float) -> None:
    """Leave the ground along its slope."""
    hero.speed /= hypot(1, slope)
    hero.vy, hero.grounded = hero.speed * slope, False


def air_move(hero: Hero, ground: Ground) -> None:
    """Take the same pixels of x, with a share of the rise or the fall at each."""
    hero.vy = max(hero.vy - GRAVITY, -MAX_FALL)
    pixels = int(hero.subpixel + hero.speed)
    hero.subpixel += hero.speed - pixels
    shares = abs(pixels) or 1
    for _ in range(shares):
        if ground.gap_near(hero.x + sign(pixels), hero.y):
            hero.x += sign(pixels)
        else:
            hero.speed = hero.subpixel = 0.0
        bottom, top = ground.gap_near(hero.x, hero.y) or (hero.y, hero.y)
        hero.y = max(bottom, min(hero.y + hero.vy / shares, top))
    if hero.y == top:  # the head meets a ceiling
        hero.vy = min(hero.vy, 0)
    if hero.y == bottom and hero.vy <= 0:  # a jump that is still rising rides on up a slope
        left, right = (check_for_slopes(ground, hero.x, hero.y, side) for side in (-1, 1))
        if {left, right} == {WALL, DROP}:  # too steep to stand on, so slip off
            hero.speed = -RUN_SPEED if left == DROP else RUN_SPEED
        else:
            hero.vy, hero.grounded = 0.0, True


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def make_level() -> list[Points]:
    """A round hill, stairs, a ramp and a steep face between two walls, and an island above."""
    hill = [(x, 130 - 40 * cos((x - 100) / 140 * pi)) for x in range(100, 381, 4)]
    stairs = [(420 + 16 * n, 90 + 8 * (n + up)) for n in range(8) for up in (0, 1)]
    valley = [(600, 154), (680, 74), (770, 74), (870, 234), (940, 234)]
    top: Points = [(0, 900), (20, 900), (20, 90), *hill, *stairs, *valley, (940, 900), (960, 900)]
    island: Points = [(640, 226), (670, 200), (730, 200), (780, 260), (720, 260)]
    return [island, *([a, b, (b[0], 0), (a[0], 0)] for a, b in pairwise(top))]


def play() -> None:
    """Open the window. What it draws is the columns themselves, and the body's true shape."""
    import arcade  # only here, so that all of the above can be imported with no display
    from pyglet.window.key import LEFT, RIGHT, SPACE, KeyStateHandler

    ground, hero, keys = Ground(make_level()), Hero(60, 90), KeyStateHandler()
    spans = [(x + 0.5, *span) for x, column in ground.columns.items() for span in column]
    earth = [(x, y) for x, bottom, top in spans for y in (bottom, top)]
    grass = [(x, y) for x, bottom, top in spans for y in (max(bottom, top - 7), top)]
    half = [(HALF_WIDTH, BEVEL), (HALF_WIDTH, HEIGHT)]
    body = [(0, 0), *half, *((-x, y) for x, y in reversed(half))]

    class Game(arcade.Window):
        def on_fixed_update(self, delta_time: float) -> None:
            detect_keys(hero, ground, keys[RIGHT] - keys[LEFT], keys[SPACE])
            move_char(hero, ground)

        def on_draw(self) -> None:
            self.clear((190, 228, 245))
            for x, radius in ((130, 210), (480, 280), (850, 320)):  # far hills
                arcade.draw_circle_filled(x, 0, radius, (168, 214, 226), num_segments=128)
            arcade.draw_lines(earth, (150, 108, 74))
            arcade.draw_lines(grass, (110, 186, 60))
            arcade.draw_polygon_filled([(hero.x + x, hero.y + y) for x, y in body], (232, 80, 64))
            for eye in (hero.speed / 2 - 4, hero.speed / 2 + 4):
                arcade.draw_circle_filled(hero.x + eye, hero.y + 20, 2.5, arcade.color.WHITE)
            hint.draw()

    Game(960, 420, "Minimal slopes").push_handlers(keys)
    hint = arcade.Text("Arrows run. Space jumps.", 44, 376, (50, 80, 110), 16)
    arcade.run()


if __name__ == "__main__":
    play()

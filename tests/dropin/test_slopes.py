"""What the drop-in engine does on slopes, and when the sprites change."""

from math import ceil
from random import Random

import arcade
import pytest
from shapely import LineString, Point, Polygon, box, union_all

from slopegame import PhysicsEngineSlopes
from slopegame.dropin.sprite_terrain import SpriteTerrain
from tests.arcade_scenes import block, game_of, listed, player_at, sprite_of
from tests.scenes import mirrored_map

HILLS = r"""
    #......................#
    #......./\.............#
    #....../##\.....//#\\..#
    #.P.../####\.../#####\.#
    ########################
"""


def ground_of(engine):
    lists = (*engine.walls, *engine.platforms)
    outlines = [Polygon(s.hit_box.get_adjusted_points()) for sprites in lists for s in sprites]
    return union_all([outline.buffer(1e-6, join_style="mitre") for outline in outlines])


def feet(engine):
    return engine.player_sprite.center_x, engine.player_sprite.bottom


def run(engine, ticks, change_x=0):
    engine.player_sprite.change_x = change_x
    for _ in range(ticks):
        engine.update()
    return feet(engine)


@pytest.mark.parametrize("scale", [1, 1.6, 2])
@pytest.mark.parametrize("change_x", [1.5, 4, 8, 15])
@pytest.mark.parametrize("side", [1, -1])
def test_the_feet_stay_on_the_ground_and_change_x_is_horizontal(side, change_x, scale):
    game = game_of(HILLS if side > 0 else mirrored_map(HILLS), PhysicsEngineSlopes, scale)
    surface, start, angles = ground_of(game).boundary, feet(game)[0], set()
    game.player_sprite.change_x = side * change_x
    for tick in range(1, int(620 * scale / change_x)):
        assert game.update()
        assert game.can_jump(0.01)
        assert game.player_sprite.velocity == (side * change_x, 0)
        assert feet(game)[0] == pytest.approx(start + side * change_x * tick)
        assert surface.distance(Point(feet(game))) < (1 if scale % 1 else 1e-4)
        angles.add(round(game.ground_angle))
    assert {-45, -27, 0, 27, 45} <= angles


@pytest.mark.parametrize("change_x", [4, 8, 15, -4, -15])
def test_every_jump_is_taken(change_x):
    slope = sprite_of([(-900, -900), (900, 900), (900, -900)])
    game = PhysicsEngineSlopes(player_at(0, 0), walls=listed(slope))
    run(game, 3, change_x)
    assert game.ground_angle == 45
    assert game.can_jump()
    game.jump(10)
    x, y = run(game, 6, change_x)
    assert y - x > 15
    assert game.ground_angle == 0


def test_nothing_creeps_after_a_landing_on_a_slope():
    game = game_of(HILLS, PhysicsEngineSlopes)
    game.player_sprite.position = 210, 200
    assert run(game, 200) == (210, 50)


@pytest.mark.parametrize("side", [1, -1])
def test_max_angle_decides_what_is_climbed(side):
    face = sprite_of([(0, 0), (side * 400, 700), (side * 400, 0)])
    walls = listed(block(-500, -9, 500, 0), face)
    game = PhysicsEngineSlopes(player_at(-side * 50, 0), walls=walls)
    for _ in range(300):
        if game.can_jump():
            game.jump(10)
        assert run(game, 1, side * 4)[1] < 110
    game.player_sprite.position = side * 200, 400
    assert run(game, 150, side * 4)[1] == 0
    assert face in game.update()
    game.max_angle = 65
    assert run(game, 50, side * 4)[1] > 300
    assert game.ground_angle == pytest.approx(side * 60.26, abs=0.01)


@pytest.mark.parametrize("speed", [30, 100, 500, 1e9])
@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)])
def test_nothing_is_passed_through(way, speed):
    walls = [block(x, -300, x + 0.4, 300) for x in (-200.7, 200.3)]
    walls += [block(-300, y, 300, y + 0.4) for y in (-200, 200)]
    game = PhysicsEngineSlopes(player_at(0, 0), walls=listed(*walls))
    for _ in range(12):
        game.player_sprite.velocity = way[0] * speed, way[1] * speed
        hits = game.update()
        assert max(map(abs, game.player_sprite.position)) < 191
    assert hits


@pytest.mark.parametrize("seed", range(12))
def test_random_play_among_turned_sprites_never_enters_them(seed):
    dice, walls = Random(seed), [block(-400, -50, 400, 0), block(-400, 400, 400, 450)]
    walls += [block(x, 0, x + 50, 400) for x in (-400, 350)]
    for _ in range(14):
        x, y = dice.uniform(-350, 300), dice.uniform(-30, 300)
        walls.append(block(x, y, x + dice.uniform(3, 120), y + dice.uniform(3, 60)))
        walls[-1].angle = dice.choice([0, dice.uniform(0, 180)])
    game = PhysicsEngineSlopes(player_at(0, 100), walls=listed(*walls))
    player, inside = game.player_sprite, ground_of(game).buffer(-1)
    run(game, 1)
    for tick in range(400):
        if tick % 10 == 0:
            player.change_x = dice.choice([0, dice.uniform(-8, 8), dice.uniform(-60, 60)])
            if game.can_jump():
                game.jump(dice.uniform(0, 25))
        before = player.position
        game.update()
        x, y = feet(game)
        body = box(x - 9, y + 12, x + 9, y + 27).union(LineString([(x, y + 1), (x, y + 12)]))
        assert not inside.intersects(body), (tick, before)
        assert box(-350, 0, 350, 400).contains(Point(player.position))


@pytest.mark.parametrize("hashed", [True, False])
def test_sprites_that_are_added_moved_swapped_and_removed_are_noticed(hashed):
    walls = listed(hashed=hashed)
    game = PhysicsEngineSlopes(player_at(0, 0), walls=walls)
    assert not game.can_jump()
    floor, door, other = block(-500, -9, 500, 0), block(50, 0, 60, 99), block(150, 0, 160, 99)
    walls.extend([door, floor])
    assert game.can_jump()
    assert run(game, 30, 4) == (40, 0)
    door.center_x += 50
    assert run(game, 30, 4) == (90, 0)
    walls[0] = other
    assert run(game, 30, 4) == (140, 0)
    other.scale_x = 0.2
    assert run(game, 30, 4) == (144, 0)
    other.hit_box = arcade.hitbox.HitBox([(0, -40), (4, -40), (4, 40), (0, 40)], other.position)
    assert run(game, 30, 4) == (145, 0)
    other.remove_from_sprite_lists()
    assert run(game, 10, 4) == (185, 0)
    game.walls.append(listed(block(200, 0, 210, 99)))
    assert run(game, 10, 4) == (190, 0)
    walls.clear()
    assert not game.can_jump()
    assert run(game, 10)[1] < -20


def test_a_player_in_the_ground_is_put_at_the_nearest_free_place():
    game = game_of(HILLS, PhysicsEngineSlopes)
    game.player_sprite.position = 210, 58
    assert run(game, 1) == (210, 50)
    game.player_sprite.position = 39, 46
    assert run(game, 1) == (42, 32)


def test_a_player_that_grows_or_is_replaced_is_measured_again():
    game = game_of(HILLS, PhysicsEngineSlopes)
    assert run(game, 20, -4) == (42, 32)
    game.player_sprite.scale = 2
    assert run(game, 20, -4) == (52, 32)
    game.player_sprite = player_at(90, 50, 10, 10)
    assert run(game, 20, -4) == (37, 32)


def test_a_concave_hit_box_is_hollow_and_a_tangled_one_is_filled():
    bowl = sprite_of([(-60, 0), (60, 0), (60, 70), (0, 10), (-60, 70)])
    tangle = sprite_of([(100, 0), (200, 40), (200, 0), (100, 40)])
    for x, height in ((0, 10), (150, 40)):
        game = PhysicsEngineSlopes(player_at(x, 99), walls=listed(bowl, tangle))
        assert run(game, 40) == (x, height)


@pytest.mark.parametrize("velocity", [(2, 0), (-1.5, 3), (0, -20)])
def test_a_sloped_platform_of_several_sprites_carries_its_rider(velocity):
    parts = [[(n, n), (n + 32, n + 32), (n + 32, n)] for n in (0, 32)]
    parts = [*(sprite_of(part) for part in parts), block(32, 0, 64, 32)]
    for part in parts:
        part.velocity = velocity
    game = PhysicsEngineSlopes(player_at(30, 30), listed(*parts))
    for tick in range(1, 40):
        wanted = 30 + velocity[0] * tick, 30 + velocity[1] * tick
        assert run(game, 1) == pytest.approx(wanted, abs=0.51)
        assert game.ground_angle == 45


@pytest.mark.parametrize("speed", [1, 7, 90])
def test_a_thin_platform_pushes_and_lifts_at_any_speed(speed):
    floor, ram = listed(block(-99, -9, 9999, 0)), block(-42, 0, -40, 60, change_x=speed)
    game = PhysicsEngineSlopes(player_at(0, 0), listed(ram), walls=floor)
    assert run(game, 40) == (ram.right + 10, 0)
    lift = block(-40, -62, 40, -60, change_y=speed)
    game = PhysicsEngineSlopes(player_at(0, 0), listed(lift))
    assert run(game, 40) == (0, lift.top)


def test_a_squeeze_never_puts_the_player_through_a_wall():
    press = block(-200, 40, 200, 140, change_y=-1)
    game = PhysicsEngineSlopes(
        player_at(0, 0), listed(press), walls=listed(block(-999, -2, 999, 0))
    )
    assert min(run(game, 1)[1] for _ in range(60)) == 0


def test_arcades_own_hill_pictures_are_smooth():
    def tile(name, column, row):
        return arcade.Sprite(f":resources:images/tiles/{name}.png", 0.5, column * 64, row * 64 - 32)

    walls = [tile("grassMid", column, 0) for column in range(-1, 8)]
    walls += [tile("grassHill_right", n, n) for n in (1, 2)]
    walls += [tile("grassHill_left", 5 - n, n) for n in (1, 2)]
    walls += [tile("grassCenter", n, 1) for n in (2, 3)]
    game = PhysicsEngineSlopes(player_at(0, 0, 64, 95), walls=listed(*walls))
    surface = ground_of(game).boundary
    for tick in range(1, 70):
        assert run(game, 1, 5)[0] == 5 * tick
        assert surface.distance(Point(feet(game))) < 0.6
        assert game.can_jump(0.01)


@pytest.mark.parametrize("change_x", [2.5, 4, 8, -4, -8])
@pytest.mark.parametrize("by_update", [True, False])
def test_the_feet_follow_the_ground_when_the_game_moves_the_player_too(by_update, change_x):
    game = game_of(HILLS if change_x > 0 else mirrored_map(HILLS), PhysicsEngineSlopes)
    player, surface, start = game.player_sprite, ground_of(game).boundary, run(game, 1)[0]
    stride = change_x * (2 if by_update else 1)
    player.change_x = change_x if by_update else 0
    for tick in range(1, int(620 / abs(stride))):
        if by_update:
            player.update()
        else:
            player.center_x += change_x
        assert game.can_jump(0.01)
        assert game.update()
        assert feet(game)[0] == pytest.approx(start + stride * tick)
        assert surface.distance(Point(feet(game))) < 1e-4


@pytest.mark.parametrize(
    ("ground", "by"),
    [
        pytest.param([(-50, 0), (0, 0), (200, -200), (-50, -200)], (100, 0), id="far"),
        pytest.param([(-50, 0), (0, 0), (200, -200), (-50, -200)], (20, 1), id="lifted"),
        pytest.param([(-50, 0), (0, 0), (0, -15), (99, -15), (-50, -99)], (20, 0), id="a ledge"),
    ],
)
def test_a_player_that_is_put_in_the_air_falls_from_there(ground, by):
    game = PhysicsEngineSlopes(player_at(0, 0), walls=listed(sprite_of(ground)))
    run(game, 1)
    game.player_sprite.position = by[0], game.player_sprite.center_y + by[1]
    assert not game.can_jump()
    assert run(game, 1) == (by[0], by[1] - 0.5)


def animate(player, tick):
    """As `sync_hit_box_to_texture` does, with frames that differ at the sides and the feet."""
    left, right, bottom = [(-10, 10, -14), (-6, 11, -11), (-13, 7, -12.5)][tick % 3]
    corners = [(left, bottom), (right, bottom), (right, 14), (left, 14)]
    player.hit_box = arcade.hitbox.HitBox(corners, player.position)


def crouch(player, tick):
    player.scale_y = 1 if tick % 8 < 4 else 0.6


def crouch_on_the_spot(player, tick):
    bottom = player.bottom
    crouch(player, tick)
    player.bottom = bottom


def lean(player, tick):
    player.angle = (0, 10, 25, -10)[tick % 4]


def round_the_position(player, _):
    player.position = round(player.center_x), ceil(player.center_y)


CHANGES = (animate, crouch, crouch_on_the_spot, lean, round_the_position)
STAIRS = [block(24 * n - 12, -400, 24 * n + 12, -6 * abs(n)) for n in range(-30, 31)]


@pytest.mark.parametrize("change_x", [3, 8, -3, -8])
@pytest.mark.parametrize("stairs", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_the_feet_stay_down_when_the_game_reshapes_or_rounds_the_player(change, stairs, change_x):
    ground = STAIRS if stairs else [sprite_of([(-900, -700), (0, 0), (900, -700)])]
    game = PhysicsEngineSlopes(player_at(0, 0), gravity_constant=0.25, walls=listed(*ground))
    run(game, 1)
    game.player_sprite.change_x = change_x
    for tick in range(60):
        angle = game.ground_angle
        change(game.player_sprite, tick)
        assert game.can_jump(1), tick
        assert game.ground_angle == angle
        assert game.update(), tick
        assert game.can_jump(0.01), tick
    assert game.player_sprite.center_x == pytest.approx(60 * change_x)


@pytest.mark.parametrize("velocity", [(2, 0), (-1.5, 3), (1, -4)])
@pytest.mark.parametrize("change", CHANGES[:-1])
def test_a_platform_carries_a_player_that_changes_shape(change, velocity):
    lift = block(-30, -9, 30, 0, velocity=velocity)
    game = PhysicsEngineSlopes(player_at(0, 0), listed(lift))
    run(game, 1)
    for tick in range(30):
        change(game.player_sprite, tick)
        assert game.update() == [lift]
        assert game.player_sprite.bottom == pytest.approx(lift.top, abs=1e-6)
        assert game.player_sprite.center_x == pytest.approx(lift.center_x)


def test_a_game_may_lift_the_player_up_a_ladder_by_less_than_a_pixel():
    walls, ladders = listed(block(-99, -9, 99, 0)), listed(block(30, 0, 60, 99))
    game = PhysicsEngineSlopes(player_at(0, 0), walls=walls, ladders=ladders)
    run(game, 10, 4)
    game.player_sprite.change_y = 0
    for tick in range(1, 9):
        game.player_sprite.center_y += 0.5
        assert run(game, 1) == (40, tick / 2)


@pytest.mark.parametrize("shift", [4, 4.4])
def test_walls_that_were_moved_once_become_plain_ground_again(monkeypatch, shift):
    grounds = []

    def remembered(*arguments):
        grounds.append(SpriteTerrain(*arguments))
        return grounds[-1]

    monkeypatch.setattr("slopegame.dropin.engine.SpriteTerrain", remembered)
    game = game_of(HILLS, PhysicsEngineSlopes)
    run(game, 1)
    game.walls[0].move(shift, 0)
    surface, game.player_sprite.change_x = ground_of(game).boundary, 1
    for _ in range(620):
        assert game.update()
        assert game.can_jump(0.01)
        assert surface.distance(Point(feet(game))) < 1
    (ground,) = grounds
    assert not ground.moving_near  # or each would cost something on every tick
    assert not ground.moving_far


def test_a_platform_that_has_rested_carries_again():
    lift = block(500, -9, 560, 0, change_y=1)
    game = PhysicsEngineSlopes(player_at(0, 0), listed(lift), walls=listed(block(-99, -9, 99, 0)))
    run(game, 5)
    lift.change_y = 0
    run(game, 300)
    game.player_sprite.position = 530, 30
    assert run(game, 300) == (530, 5)
    lift.velocity = 2, -3
    assert run(game, 10) == (550, -25)

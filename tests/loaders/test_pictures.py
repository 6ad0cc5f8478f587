"""A level that is one freely drawn picture."""

from math import radians, sin, tan
from random import Random

import pytest
from PIL import Image, ImageOps

from slopegame import SlopeGameError, Tuning, World, load_map
from tests.scenes import mirrored_state, played


def drawn(width, height, top_at):
    image = Image.new("RGBA", (width, height))
    for x in range(width):
        image.paste("green", (x, height - max(round(top_at(x + 0.5)), 0), x + 1, height))
    return image


@pytest.fixture
def both_ways(tmp_path):
    def run(image, keys, start, **tuning):
        runs = []
        for picture, x, script in (
            (image, start[0], keys),
            (ImageOps.mirror(image), image.width - start[0], keys.replace("right", "left")),
        ):
            picture.save(tmp_path / "ground.png")
            level = load_map(tmp_path / "ground.png")
            runs.append(played(World(level, tuning=Tuning(**tuning), start=(x, start[1])), script))
        assert [mirrored_state(state, image.width) for state in runs[1]] == runs[0]
        return runs[0]

    return run


@pytest.mark.parametrize("seed", range(3))
def test_a_hill_drawn_with_a_shaky_hand_is_walked(both_ways, speed, seed):
    dice = Random(seed)
    hill = drawn(501, 210, lambda x: 20 + max(0, min(x - 80, 420 - x)) + dice.randint(-1, 1))
    run = both_ways(hill, f"none:5 right:{800 // speed}", (20, 22), run_speed=speed)
    assert run.last.x == 501 - 10  # the picture's own edge is the wall
    assert all(state.grounded for state in run[5:])


@pytest.mark.parametrize("angle", [10, 26.565, 45, 49])
def test_speed_along_a_drawn_line_is_the_running_speed(both_ways, angle):
    gradient = tan(radians(angle))
    run = both_ways(drawn(400, 500, lambda x: 5 + x * gradient), "right:90", (12, 24))
    travelled = (run.last.x - run[19].x) * (1 + gradient**2) ** 0.5
    assert travelled == pytest.approx(70 * 4, rel=0.025)
    assert run.last.angle == pytest.approx(angle, abs=6)


def test_a_drawn_line_of_55_degrees_cannot_be_hopped_up(both_ways):
    slope = drawn(300, 400, lambda x: 10 + max(0, x - 60) * tan(radians(55)))
    run = both_ways(slope, "right+jump:6 right:2 " * 40, (20, 10))
    assert max(state.y for state in run if state.grounded) < 10 + 12


def test_a_picture_that_is_a_pixel_short_makes_no_bump(both_ways, speed):
    whole = drawn(200, 120, lambda x: 10 + min(max(x - 32, 0), 96))
    cracked = whole.copy()
    cracked.paste((0, 0, 0, 0), (95, 0, 96, 120))
    runs = [both_ways(image, "right:130", (16, 10), run_speed=speed) for image in (whole, cracked)]
    assert runs[1].always_grounded
    assert runs[1].last[1:] == runs[0].last[1:]
    assert all(abs(state.y - 10 - min(max(state.x - 32, 0), 96)) <= 1 for state in runs[1])


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_it_starts_on_a_guess_and_is_soft(tmp_path, mode):
    image = drawn(200, 100, lambda x: 50 + 10 * sin(x / 30))
    (image.quantize() if mode == "P" else image.convert(mode)).save(tmp_path / "t.png")
    world = World(load_map(tmp_path / "t.png"))
    assert (world.state.x, world.state.y, world.state.grounded) == (16, 55, True)
    assert world.carve(16, 55, 30)
    assert played(world, "none:30").last.y == 25


def test_a_text_map_can_place_a_picture_and_grows_to_hold_it(tmp_path):
    drawn(100, 70, lambda x: 32).save(tmp_path / "my hill.png")
    (tmp_path / "m.txt").write_text("@picture my hill.png 2,0\nP.\n##")
    level = load_map(tmp_path / "m.txt")
    assert (level.grid.columns, level.grid.rows) == (6, 3)
    assert played(World(level), "right:35").always_grounded


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: Image.new("RGB", (9, 9)).save(path), "nothing transparent"),
        (lambda path: Image.new("RGBA", (9, 9)).save(path), "nothing opaque"),
        (lambda path: path.write_text("P\n#"), "not a PNG"),
        (lambda path: path.write_bytes(path.read_bytes()[:60]), "cut off"),
        (lambda path: Image.new("1", (8193, 8192)).save(path), "too large"),
    ],
)
def test_a_bad_picture_is_refused(tmp_path, make, cause):
    drawn(99, 99, lambda x: x).save(tmp_path / "t.png")
    make(tmp_path / "t.png")
    with pytest.raises(SlopeGameError, match=f"t.png: .*{cause}"):
        load_map(tmp_path / "t.png")

"""Loops, tracks and boosters in Tiled."""

import pytest

from slopegame import SlopeGameError
from tests.scenes import level_of
from tests.tiled_maps import ACROSS, Project, object_layer, points, properties, tile_layer

ROWS = ["." * 20] * 9 + ["#" * 20]
FLOOR = 9 * 32  # as Tiled measures it


def level_with(folder, *objects):
    return Project(folder).level(tile_layer(" ".join(ROWS)), object_layer("Things", *objects))


def tracks_of(directive):
    return level_of("\n".join([*ROWS, directive])).tracks


@pytest.mark.parametrize("miss", [-7, 0, 5])
def test_an_ellipse_is_a_loop_and_is_put_on_the_ground(tmp_path, miss):
    ring = {"x": 128, "y": FLOOR - 192 + miss, "width": 192, "height": 192, "ellipse": True}
    level = level_with(tmp_path, ring | {"type": "loop"})
    assert level.tracks == tracks_of("@loop 7,1 radius=3")


def test_a_polyline_is_a_track(tmp_path):
    line = {"x": 64, "y": FLOOR, "polyline": points((0, 0), (256, 0), (256, -192))}
    level = level_with(tmp_path, line | {"type": "track", "properties": properties(radius=96)})
    assert level.tracks == tracks_of("@track 2,1 10,1 10,7 radius=3")


def test_a_box_of_the_kind_track_is_a_half_pipe(tmp_path):
    box = {"x": 64, "y": FLOOR - 128, "width": 256, "height": 128}
    level = level_with(tmp_path, box | {"properties": properties(kind="track")})
    assert level.tracks == tracks_of("@track 2,5 2,1 10,1 10,5")


def test_an_ellipse_of_the_kind_track_is_a_ball(tmp_path):
    ring = {"x": 64, "y": FLOOR - 256, "width": 192, "height": 192, "ellipse": True}
    level = level_with(tmp_path, ring | {"properties": properties(kind="track")})
    assert level.tracks == tracks_of("@track 5,3 2,3 2,9 8,9 8,3 5,3 radius=3")


@pytest.mark.parametrize(
    "words",
    [{"name": "loop"}, {"type": "track"}, {"properties": properties(loop=True, booster=True)}],
)
def test_another_games_loops_and_tracks_are_not_ours(tmp_path, words):
    level = level_with(tmp_path, {"x": 64, "y": 64, "width": 128, "height": 128} | words)
    assert (level.tracks, level.triggers) == ((), ())


@pytest.mark.parametrize(
    ("fields", "side"),
    [({}, 1), ({"properties": properties(facing="left")}, -1), ({"gid": 3 | ACROSS}, -1)],
)
def test_a_booster_points_right_unless_it_is_flipped_or_faces_left(tmp_path, fields, side):
    box = {"type": "booster", "x": 64, "y": FLOOR - 32, "width": 32, "height": 32}
    (booster,) = level_with(tmp_path, box | fields).triggers
    assert booster.kind.facing == side


@pytest.mark.parametrize(
    ("corners", "radius", "cause"),
    [
        ([(0, 0), (96, 0), (96, 0), (96, -96)], 32, r"twice in a row \(at 160,32 px"),
        ([(0, 0), (96, 0), (32, 0)], 32, r"straight back \(at 160,32 px"),
        ([(0, 0), (96, 0), (96, -96)], 4, r"too tightly to ride \(at 160,32 px.*larger radius"),
        ([(0, 0), (96, 0), (96, -96)], "wide", "its radius must be a number"),
        ([(0, 0)], 32, "two points"),
    ],
)
def test_a_bad_track_is_an_error_with_its_place(tmp_path, corners, radius, cause):
    line = {"name": "pipe", "type": "track", "x": 64, "y": FLOOR, "polyline": points(*corners)}
    with pytest.raises(SlopeGameError, match=f"pipe.*{cause}"):
        level_with(tmp_path, line | {"properties": properties(radius=radius)})

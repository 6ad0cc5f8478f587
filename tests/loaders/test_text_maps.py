import pytest

from slopegame import SlopeGameError, load_map
from slopegame.terrain.tiles import SLOPE_UP
from tests.scenes import level_of

CLEAN = "....G\n.P/#-\n#%###\n"
NUMBERS = "0,0,0,0\n0,4,1,5\n1,1,1,1\n"


def contents(level):
    grid = level.grid
    tiles = [[grid.tile(c, r) for c in range(grid.columns)] for r in range(grid.rows)]
    return tiles, level.start, level.triggers


def loaded(tmp_path, data):
    path = tmp_path / "map.txt"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_map(path)


def spans(level, column, row, x):
    return level.grid.tile(column, row).shape.columns[x]


@pytest.mark.parametrize("clean", [CLEAN, NUMBERS])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.replace("\n", "   \t\n"),
        lambda text: f"\n  \n@version 1\n\n{text}\n\n  \n",
        lambda text: text.rstrip(),
        lambda text: text + "\x1a",
        lambda text: text.replace(".", " "),
        lambda text: f"@# caf\N{LATIN SMALL LETTER E WITH ACUTE}\n{text}".encode("cp1252"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_map(tmp_path, clean, saved):
    assert contents(loaded(tmp_path, saved(clean))) == contents(level_of(clean))


def test_short_rows_and_blank_rows_inside_end_in_air():
    assert contents(level_of("#\n\n.P\n####")) == contents(level_of("#...\n....\n.P..\n####"))


@pytest.mark.parametrize(
    "text",
    [
        NUMBERS,
        "[0, 0, 0, 0],\n[0, 4, 1, 5],\n[1, 1, 1, 1]",
        "myMap = [\n  [0,0,0,0],\n  [0,4,1,5],\n  [1,1,1,1],\n];",
        "[[0,0,0,0],[0,4,1,5],[1,1,1,1]]",
        '"0";"0";"0";"0"\n0;4;1;5\n1;1;1;1',
        "0.0,0.0\n0.0,4.0,1.0,5.0\n1.0,1.0,1.0,1.0",
        "0\t0\n0\t4\t1\t5\n1\t1\t1\t1",
    ],
)
def test_the_tutorials_number_grid(text):
    assert contents(level_of(text)) == contents(level_of("....\n./#\\\n####"))


def test_in_a_number_grid_every_slope_is_one_tile():
    grid = level_of("4,4,0\n4,4,0").grid
    assert {grid.tile(c, r) for c in (0, 1) for r in (0, 1)} == {SLOPE_UP}


def test_slopes_side_by_side_are_one_gentle_ramp():
    level = level_of("P////\\\\")
    assert [spans(level, c, 0, 32)[0][1] for c in range(1, 7)] == [8, 16, 24, 32, 16, 0]


def test_stacked_slopes_are_one_steep_ramp():
    level = level_of("./\nP/\n##")
    assert spans(level, 1, 1, 8) == ((0, 16),)
    assert spans(level, 1, 2, 8) == ()
    assert spans(level, 1, 2, 24) == ((0, 16),)


@pytest.mark.parametrize(
    ("rows", "span"),
    [
        (".##\n.//\nP..", (8, 32)),
        (".#.\n.//\nP..", (0, 8)),
        (".##\n.//\nP.#", (0, 8)),
    ],
)
def test_a_ramp_under_a_whole_roof_and_on_nothing_is_a_ceiling(rows, span):
    assert spans(level_of(rows), 1, 1, 16) == (span,)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "map.txt: the map is empty"),
        ("@version 1\n \n", "map.txt: the map is empty"),
        ("[[]]", "map.txt: the map is empty"),
        (b"\x89\0\1\2\xff" * 9, "map.txt: this is a binary file"),
        (CLEAN.encode("utf-16")[:-1], "cut off"),
        ("\n@version 1\nP.§\n###", "map.txt:3:3: unknown tile '§'. Tiles are . # /"),
        ("P\x1b[2J\n#", r"map.txt:1:2: unknown tile '\x1b'"),
        ("n/a,0\n1,1", "map.txt:1:1: unknown tile 'n/a'. Tile numbers are"),
        ("0, 0\n1, 7", "map.txt:2:4: unknown tile '7'"),
        ("P//\n.//", "map.txt:1:2: these / are both side by side and stacked"),
        ("P/.\n.//", "map.txt:2:2: these / are both side by side and stacked"),
        ("P.P\n###", "map.txt:1:3: a second start"),
        ("@version 2\n§", "map.txt:1:10: unknown map version '2'"),
        ("@gravity 2\nP", "map.txt:1:1: unknown setting '@gravity'"),
        ("@theme moon\nP", "map.txt:1:8: unknown theme 'moon'"),
        pytest.param("." * 4097 + "\n#" * 4095, "The limit is 16,777,216 cells", id="large"),
        pytest.param("0," * 4097 + "\n1" * 4095, "The limit is 16,777,216 cells", id="numbers"),
    ],
)
def test_a_bad_map_is_refused_with_its_place_and_cause(tmp_path, data, message):
    with pytest.raises(SlopeGameError) as error:
        loaded(tmp_path, data)
    assert message in str(error.value)


def test_a_map_at_the_limit_loads(tmp_path):
    level = loaded(tmp_path, ".\n" * 4095 + "#" * 4096)
    assert (level.grid.columns, level.grid.rows, level.start) == (4096, 4096, (16, 32))


def test_a_title_stays_text():
    assert level_of("@title a\x1b[31m\N{RIGHT-TO-LEFT OVERRIDE}\nP").title == r"a\x1b[31m\u202e"

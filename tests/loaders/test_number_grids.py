"""Empty cells in the tutorial's grid of numbers."""

from pathlib import Path

import pytest

from slopegame import SlopeGameError
from slopegame.loaders.text.reader import read_text_map
from tests.scenes import level_of

# Recorded by the first release, which left out the empty cell and the row that has no number.
FIRST_GRID = "1,0,0,0,0,1\n,0,4,1,0,1\n,,,,,\n1,1,1,1,1,1\n"
FIRST_REPLAY = """slopegame replay 1
map "grid.csv"
hash 7f89b65ed518d9e2
physics 1
controller modern
start 48,96
velocity 0,0
keys right:40
states MNeh5-QwqqMwcV7EcGiqp-KReWcChu1gh3Yj4wJ2
end 40 23c9a736
"""


def cells(text):
    grid = read_text_map(text, Path("grid.csv")).grid
    rows = range(grid.rows - 1, -1, -1)
    return ["".join(str(grid.tile(c, r).frame.value) for c in range(grid.columns)) for r in rows]


@pytest.mark.parametrize(
    "text",
    [
        "1,,,1\n,,,\n,4,,\n1,1,1,1",
        "sep=;\n1;;;1\n;;;\n;4.000e+00;;\n1;1;1;1",
        "1;;;1\n;;;\n;4;;\n1;1;1;1",
        "1\t\t\t1\n\t\t\t\n\t4\t\t\n1\t1\t1\t1",
        '"1","","","1"\n"","","",""\n"","4","",""\n"1","1","1","1"',
        "1, , , 1\n , , , \n , 4, , \n1, 1, 1, 1",
        "myMap = [\n\t[1,,,1],\n\t[,,,],\n\t[,4,,],\n\t[1,1,1,1],\n];",
        "[[1,,,1],[,,,],[,4],[1,1,1,1]]",
        "[ [1,,,1]\n, [,,,]\n,\n [,4]\n, [1,1,1,1]\n]",
        "1,,,1,,\n,,,,,\n\n,4,,,,\n1,1,1,1,,\n,,,,,\n,,,,,",
        "\t1,0,0,1\n\t0,0,0,0\n\t0,4\n\t1,1,1,1",
    ],
)
def test_an_empty_cell_is_air(text):
    assert cells(text) == ["1001", "0000", "0400", "1111"]


@pytest.mark.parametrize("indent", ["\t", "\t\t", "  \t", "\t  "])
@pytest.mark.parametrize("between", ["\t", ",", ";"])
def test_indentation_that_every_row_shares_is_no_empty_cell(indent, between):
    rows = (["0", "0", "1"], ["", "4", "1"], ["1", "1", "1"])
    assert cells("".join(f"{indent}{between.join(row)}\n" for row in rows)) == ["001", "041", "111"]


def test_an_unknown_number_after_an_indent_has_its_place():
    with pytest.raises(SlopeGameError, match=r"grid\.csv:2:4: unknown tile '7'"):
        cells("\t0\t0\n\t1\t7\n")


@pytest.mark.parametrize("top", [",,", ";;", '"","",""', '""\t""'])
def test_a_grid_may_start_with_empty_cells(top):
    assert cells(f"{top}\n,,4\n1,1,1") == ["000", "004", "111"]


def test_an_unknown_number_after_empty_cells_has_its_place():
    with pytest.raises(SlopeGameError, match=r"scene\.txt:4:4: unknown tile '7'"):
        level_of("\n1,1,1\n@title A\n,, 7")


def test_a_grid_of_nothing_but_empty_cells_is_refused():
    with pytest.raises(SlopeGameError, match="it has no tile numbers"):
        level_of(",,\n,,")


def test_a_replay_of_the_first_release_keeps_the_grid_that_it_was_played_on(slopegame, tmp_path):
    (tmp_path / "grid.csv").write_text(FIRST_GRID)
    (tmp_path / "a.replay").write_text(FIRST_REPLAY)
    assert cells(FIRST_GRID)[1] == "004101"
    assert "verified" in slopegame("replay", "a.replay").stdout


def test_a_new_replay_on_such_a_grid_verifies(slopegame, tmp_path):
    (tmp_path / "grid.csv").write_text(FIRST_GRID)
    slopegame("run", "grid.csv", "--start=48,128", "--keys=right:30", "--record=a.replay")
    assert "verified" in slopegame("replay", "a.replay").stdout

"""Long arguments, huge numbers, fractions and wildcards."""

import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from slopegame import SlopeGameError, Tuning, World, load_map
from tests.scenes import level_of

LONG, HUGE = "x" * 300, "9" * 400
ON_WINDOWS = "import sys, slopegame.cli.group, slopegame.cli.commands.check; sys.platform = 'win32'"
FIRST_REPLAY = """slopegame replay 1
map "spikes.txt"
hash 596485861cc209f1
physics 1
controller modern
set damage=0.5
start 16,32
velocity 0,0
keys right:20
states uqIQUrY3iKRY7T-k_AZQ
end 20 81c5a290
"""


def test_long_inline_keys_are_not_taken_for_a_file(slopegame, tmp_path):
    (tmp_path / "hill.txt").write_text("P.....\n######")
    (tmp_path / "out").write_text("earlier")
    done = slopegame("run", "hill.txt", "--keys", "right:1 " * 50, "--trace", "out")
    assert done.returncode == 0
    assert len((tmp_path / "out").read_text().splitlines()) == 50


def test_an_output_may_be_named_like_the_keys(slopegame):
    assert slopegame("run", "meadow", "--keys", "up:1", "--trace", "up:1").returncode == 0


@pytest.mark.parametrize(
    ("option", "cause"), [(f"--trace={LONG}", "can't be written"), (f"--keys=@{LONG}", "be read")]
)
def test_a_name_that_is_too_long_is_refused(slopegame, option, cause):
    done = slopegame("run", "meadow", "--keys=up:1", option)
    assert done.returncode == 2 and f"{cause}: File name too long" in done.stderr


def test_a_picture_with_too_long_a_name_is_refused_at_its_place():
    with pytest.raises(SlopeGameError, match=r"scene\.txt:2:10: .* File name too long"):
        level_of(f"P\n@picture {LONG}.png")


@pytest.mark.parametrize(
    "line",
    [
        "@tree N,1",
        "@sign 1,-N Hello",
        "@ground 0,0 1,0 N,1",
        "@curve 0,1 2,N",
        "@stairs 0,0 N,1",
        "@branch 0,1 N,N",
        "@cave 0,0 1,0 N,1",
        "@platform 0,1 1,1 by=N,0",
        f"@platform 0,1 1,1 by=0,{HUGE[:200]}",
    ],
)
def test_a_huge_number_in_a_map_is_refused_at_its_place(line):
    with pytest.raises(SlopeGameError, match=r"scene\.txt:3:\d+: .* too large"):
        level_of(f"P.G\n###\n{line.replace('N', HUGE)}")


def test_a_platform_may_go_much_further_than_the_map():
    level = level_of("P.G\n###\n@platform 1,2 2,2 by=1000000000000,0")
    assert level.platforms[0].velocity(1) == pytest.approx((1.5, 0))


def test_a_huge_number_from_python_is_refused():
    with pytest.raises(SlopeGameError, match="gravity must be a number from"):
        Tuning(gravity=10**5000)
    with pytest.raises(SlopeGameError, match="the start's x must be a number from"):
        World(load_map("meadow"), start=(-(10**5000), 0))


@pytest.mark.parametrize("name", [field.name for field in fields(Tuning) if field.type is int])
def test_a_setting_that_is_whole_refuses_a_fraction(name):
    assert repr(getattr(Tuning(**{name: 1.0}), name)) == "1"
    with pytest.raises(SlopeGameError, match=r"not 0\.5"):
        Tuning(**{name: 0.5})


def test_a_replay_of_the_first_release_may_have_a_fraction_for_damage(slopegame, tmp_path):
    (tmp_path / "spikes.txt").write_text("P^.G\n####\n")
    (tmp_path / "a.replay").write_text(FIRST_REPLAY)
    done = slopegame("replay", "a.replay", "--trace=-")
    assert "verified" in done.stderr and '"die"' in done.stdout


def test_wildcards_are_expanded_on_windows_alone(slopegame, tmp_path):
    for name in ("b[1].txt", "a[1].txt", "a1.txt"):
        (tmp_path / name).write_text("P.G\n###")
    patterns = "check", "--json", "?[1].*", "a[1].txt", "*.tmx"
    for before, maps in [
        (ON_WINDOWS, ["a[1].txt", "b[1].txt", "a[1].txt", "*.tmx"]),
        ("", ["?[1].*", "a[1].txt", "*.tmx"]),
    ]:
        reports = json.loads(slopegame(*patterns, before=before).stdout)
        assert [report["map"] for report in reports] == maps


@pytest.mark.parametrize("solve", [(), ("--solve",)])
def test_checks_json_has_the_documented_fields_for_every_map(slopegame, tmp_path, solve):
    page = (Path(__file__).parents[2] / "docs/tiled.md").read_text(encoding="utf-8")
    table = page.partition("| field of a map |")[2].partition("\n\n")[0]
    (tmp_path / "good.txt").write_text("P.G\n###")
    (tmp_path / "goalless.txt").write_text("P..\n###")
    done = slopegame("check", "--json", *solve, "good.txt", "goalless.txt", "gone.txt")
    reports = json.loads(done.stdout)
    assert [list(report) for report in reports] == [re.findall(r"^\| `(\w+)`", table, re.M)] * 3
    assert [report["solved"] for report in reports] == (
        [True, False, None] if solve else [None] * 3
    )

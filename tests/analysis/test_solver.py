import json

import pytest
from PIL import Image

from slopegame.analysis.solver.solve import solve_world
from slopegame.replay.recording import ALL_KEYS
from tests.scenes import mirrored_map, run_on, world_of

PATIENCE = 600  # seconds; what is found doesn't depend on the clock

STRETCH = r"""
    ....../##......--..........
    ...../###...##\......--....
    ...//####...###\\..........
    #########...######.......##
"""
LONG = "\n".join(row.strip() * 8 for row in STRETCH.strip().split("\n"))
LONG = LONG.replace("\n...//", "\nP..//").replace(".\n####", "G\n####")
SLIDE = (
    "P\n" + "".join("#" * n + "\\\n" for n in range(2, 9)) + "#" * 9 + "\\../" + "." * 14 + "G\n"
)
SLIDE += "#" * 13 + "." * 12 + "###"
NEEDS = {
    "a slide": (SLIDE, "down"),
    "a bomb": ("##########\n....%%%...\nP...%%%..G\n##########", "bomb"),
    "digging down": ("P.......\n%%%%%%%%\n%%%%%%%%\n.......G\n########", "bomb"),
    "a ladder": (".....G\n..H###\n" + "..H...\n" * 8 + "P.H..E\n######", "up"),
    "a platform": ("P...............G\n##.............##\n@platform 2,1 4,1 by=11,0", "jump"),
    "care": ("##########\n..........\nP.^..E.^.G\n##########", "jump"),
}
WALLED_IN = "##########\n#.....#..#\n#.P./\\#.G#\n##########"


def solved(drawing, **options):
    return solve_world(world_of(drawing, **options), PATIENCE, lambda findings: None)


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize("need", NEEDS)
def test_it_finds_a_way_that_needs(need, mirror):
    drawing, key = NEEDS[need]
    drawing = mirrored_map(drawing) if mirror else drawing
    keys = [ALL_KEYS[number] for number in solved(drawing).recording.keys]
    world = world_of(drawing)
    events = {event for held in keys for event in world.step(held).events}
    assert "goal" in events
    assert "die" not in events
    assert any(getattr(held, key) for held in keys)


def test_no_running_jump_does_what_that_slide_does():
    for ticks in range(140):  # from the start to well past the ramp's lip
        run = run_on(SLIDE, f"right:{ticks} right+jump:90 right:60", checked=False)
        assert not run.count_of("goal")
    assert run.count_of("die")


def test_it_crosses_200_tiles_with_little_search():
    outcome = solved(LONG)
    assert outcome.path[-1][0] > 200 * 32
    assert outcome.findings.ticks < 20 * len(outcome.path)


def test_it_gives_up_on_a_small_walled_in_map_without_waiting_for_its_limit():
    outcome = solved(WALLED_IN)
    assert outcome.message.startswith("no way found with the moves it knows. It came within 64 px")
    assert outcome.findings.ticks < 50_000


@pytest.mark.parametrize(
    "drawing",
    [
        "#########\n#.....#.#\n#P.%%.#G#\n#%%%%%###\n#########",
        "#########\n#.....#.#\n#P..E.#G#\n#########",
        "...#.\n" * 7 + "P..#G\n%%%##\n#####",
    ],
    ids=["soft ground", "an enemy", "soft ground and an open top"],
)
def test_it_gives_up_though_craters_and_creatures_never_repeat(drawing):
    def watch(findings):
        assert findings.ticks < 150_000

    outcome = solve_world(world_of(drawing), PATIENCE, watch)
    assert outcome.message.startswith("no way found with the moves it knows")


def test_it_keeps_digging_while_that_leads_somewhere_new(monkeypatch):
    monkeypatch.setattr("slopegame.analysis.solver.frontier.MAX_STALL", 8_000)
    rock, soft = "#" * 18, "%" * 16
    rows = [rock, f"P.{soft}", f"%%{soft}", f"{rock[2:]}%%", f"%%{soft}", f"G.{soft}", rock]
    outcome = solved("\n".join(rows))
    assert outcome.recording
    assert outcome.findings.ticks > 8_000


def test_it_stops_at_its_time_limit():
    outcome = solve_world(world_of(LONG), 0, lambda findings: None)
    assert outcome.message.startswith("no way found within the limit of 0 s")


def test_a_way_that_does_not_replay_is_never_reported(monkeypatch):
    monkeypatch.setattr("slopegame.analysis.solver.frontier.Node.path", lambda node: b"")
    with pytest.raises(AssertionError, match="played again"):
        solved(LONG)


def test_the_command_records_a_replay_that_wins(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text(SLIDE)
    assert slopegame("solve", "m.txt", "--record", "m.replay").returncode == 0
    assert slopegame("replay", "m.replay", "--expect", "goal", "--debug").returncode == 0


def test_a_way_that_pymunk_disputes_is_saved(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text("......#...\n.P.../#.G.\n##########\n")
    done = slopegame("solve", "m.txt", "--debug", "--controller", "classic")
    assert done.returncode == 1
    assert "saved a replay" in done.stderr
    assert "disagreements with pymunk" in done.stderr


def test_the_command_exits_1_and_plots_where_it_got_to(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text(WALLED_IN)
    done = slopegame("solve", "m.txt", "--plot", "m.png", "--record", "m.replay")
    assert (done.returncode, (tmp_path / "m.replay").exists()) == (1, False)
    assert "no way found" in done.stdout
    image = Image.open(tmp_path / "m.png")
    halves = [
        image.crop((x, 0, x + image.width // 3, image.height)) for x in (0, image.width * 2 // 3)
    ]
    assert [(90, 170, 240) in set(half.getdata()) for half in halves] == [True, False]


def test_check_solves_many_maps_and_fails_if_one_has_no_way(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text(WALLED_IN)
    assert slopegame("check", "--solve", "meadow", "ridge").returncode == 0
    done = slopegame("check", "--solve", "--json", "m.txt", "meadow")
    assert done.returncode == 1
    assert [report["solved"] for report in json.loads(done.stdout)] == [False, True]

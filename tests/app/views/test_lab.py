from itertools import pairwise

import pytest
from arcade import key

from slopegame import Keys, Tuning, World, load_map
from slopegame.analysis.compare.courses import COLOURS, COURSES
from slopegame.analysis.crosscheck import checker_for
from slopegame.app.capture import draw_off_screen
from slopegame.app.debug import legend
from slopegame.app.frame import FrameRenderer
from slopegame.app.render.hero import HeroSprite
from slopegame.app.tick_loop import TICK, FixedTimestep
from slopegame.app.views.lab import board
from slopegame.app.views.lab.field import place_tags
from slopegame.app.views.lab.race import Race
from slopegame.app.views.lab.view import LabView
from slopegame.app.window import read_back
from slopegame.movement.controllers import CONTROLLERS
from slopegame.replay.session import Session
from tests.app.desktop import Desktop, wait_until

RIGHT = Keys(right=True)


def race_on(course):
    return Race(COURSES[course].load(), {"run_speed": 4})


def tap(view, *symbols):
    for symbol in symbols:
        view.on_key_press(symbol, 0)
        view.on_key_release(symbol, 0)


def up_the_hill(controller):
    world = World(COURSES["hills"].load(), controller, start=(130, 98), velocity=(3, 0))
    world.step(RIGHT)
    return world


def colours_in(image):
    return {colour[:3] for _, colour in image.getcolors(2**24)}


def test_each_hero_runs_as_it_would_alone():
    race = race_on("hills")
    alone = [World(race.level, name, Tuning(run_speed=4)) for name in CONTROLLERS]
    for tick in range(120):
        race.step(keys := Keys(right=True, jump=tick == 50))
        assert [world.step(keys) for world in alone] == [w.state for w in race.worlds.values()]


def test_a_parameter_changes_in_mid_run_and_outlasts_a_restart_and_the_course(window):
    view = LabView([race_on("steep"), race_on("hills")], "modern")
    sweep = view.race.worlds["sweep"]
    for _ in range(150):
        view.race.step(RIGHT)
    stopped = sweep.state
    tap(view, key.KEY_3, key.BRACKETRIGHT, *[key.EQUAL] * 5)
    assert (sweep.state, sweep.tuning.sweep_max_angle) == (stopped, 65)
    for _ in range(25):
        view.race.step(RIGHT)
    assert (round(stopped.y / 32), round(sweep.state.y / 32)) == (4, 6)
    tap(view, key.R)
    assert (sweep.tick, sweep.state.x, sweep.tuning.sweep_max_angle) == (0, 48, 65)
    tap(view, key.C)
    assert (view.race.level.title, view.race.value("sweep.max_angle")) == ("Hills of 45°", 65)


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_every_parameter_can_be_taken_to_its_lower_end_and_back_up(controller):
    race = race_on("stairs")
    for name in race.parameters(controller):
        race.nudge(name, -(10**6))
        low = race.value(name)
        race.step(RIGHT)
        race.nudge(name, 1)
        assert race.value(name) > low


def test_a_new_max_angle_leaves_the_plain_boxes_where_they_are():
    race = race_on("ceiling")
    for _ in range(150):
        race.step(RIGHT)
    boxes = [race.worlds[name] for name in ("classic", "sweep", "scan", "pixel")]
    before = [world.state for world in boxes]  # classic is deep in the ceiling
    race.nudge("max_angle", 1)
    assert [world.state for world in boxes] == before


@pytest.mark.parametrize("height", [-500, 100, 250, 340, 900])
def test_names_keep_clear_of_the_panels_the_heroes_and_each_other(height):
    feet = dict.fromkeys(CONTROLLERS, (300, height))
    rows = sorted(y for _, y in place_tags(feet, 50, (80, 20), (0, 60, 640, 360)).values())
    assert all(70 <= y <= 350 and not height - 10 < y < height + 60 for y in rows)
    assert all(b - a >= 20 for a, b in pairwise(rows))


def test_it_pauses_and_steps(window):
    view = LabView([race_on("hills")], "scan")
    tap(view, key.P)
    view.on_update(5 * TICK)
    view.on_key_press(key.RIGHT, 0)
    tap(view, key.N, key.N)
    view.on_update(5 * TICK)
    assert {world.tick for world in view.race.worlds.values()} == {2}
    assert view.race.worlds["scan"].state.x == 48 + 8


def test_the_others_can_be_hidden(window):
    view = LabView([race_on("hills")], "pixel")

    def seen():
        colours = colours_in(read_back(window, lambda: view.field.draw(view.alone, view.probes)))
        return {name for name, colour in COLOURS.items() if colour in colours}

    assert seen() == set(CONTROLLERS)
    tap(view, key.H)
    assert seen() == {"pixel"}


def test_the_board_says_what_the_followed_one_cannot_represent():
    race = Race(load_map("playground"), {"drag": 1})
    text = " ".join(line for _, line in board.heroes(race, "scan", FixedTimestep()))
    assert "scan falls through one-way ground" in text
    assert "drag" not in text


@pytest.mark.parametrize("controller", ["sweep", "scan", "pixel", "segment"])
def test_the_overlay_draws_the_probes(window, controller):
    picture = FrameRenderer(Session(up_the_hill(controller), checker_for(debug=True)), window.size)
    x, y = picture.renderer.camera.to_screen(130, 98)
    near = draw_off_screen(window, picture).crop((x - 90, 630 - y, x + 120, 810 - y))
    assert legend.CHOSEN[:3] in colours_in(near)


def test_segments_sprite_lies_flat_on_the_ground_at_once():
    figure = HeroSprite()
    figure.animate(up_the_hill("segment").hero, 28, TICK)
    assert figure.lean == 45


def test_the_real_window(tmp_path, bare_environment):
    with Desktop(tmp_path, bare_environment) as desktop:
        desktop.start()
        desktop.play("lab", "stairs", "--controller", "sweep")
        wait_until(lambda: desktop.pixels_of(COLOURS["segment"]), "the heroes")
        assert desktop.pixels_of(legend.BLOCKED) == 0
        desktop.xdotool("keydown", "Right")
        wait_until(lambda: desktop.pixels_of(legend.BLOCKED) > 100, "the sweep's fan")
        desktop.xdotool("key", "F3")
        wait_until(lambda: desktop.pixels_of(legend.BLOCKED) == 0, "the probes to go")
        desktop.xdotool("keyup", "Right", "key", "Escape")
        assert desktop.game.wait(60) == 0
        assert desktop.game.stderr.read() == ""

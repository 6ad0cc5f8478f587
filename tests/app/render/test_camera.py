"""What the camera shows, and how calmly. Nothing is drawn."""

from itertools import islice
from statistics import median, quantiles

import pytest

from slopegame import Keys, parse_keys
from slopegame.app.render.camera import WIDEST
from slopegame.app.render.camera_rig import Eased
from slopegame.app.render.forecast import Forecast, Waypoint
from slopegame.campaign.levels import Campaign
from slopegame.movement.controllers import CONTROLLERS
from tests.benchmarks.view import accelerations, film, measure, zoom_turns
from tests.scenes import TILE, mirrored_keys, mirrored_map, world_of

SKY = ("." * 40 + "\n") * 20
PLAIN = SKY + "P\n" + ("#" * 200 + "\n") * 20
HILL = SKY + "P\n" + "".join("#" * (3 + n) + "\\\n" for n in range(24)) + ("#" * 200 + "\n") * 12
SPRING = SKY + ".P..S....\n" + "#" * 40


def shots_of(drawing, keys, zooms=True, **options):
    return film(world_of(drawing, **options), parse_keys(keys), zooms)[0]


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_the_forecast_comes_true_and_changes_nothing(controller):
    world, twin = (world_of(SPRING, controller) for _ in range(2))
    forecast = Forecast(world)
    for keys in (Keys(right=True), Keys(left=True, jump=True)):
        assert world.step(keys) == twin.step(keys)
        for foreseen in list(islice(forecast.path(), 1, 40)):
            assert world.step(keys) == twin.step(keys)
            assert Waypoint.of(world.hero) == foreseen == next(forecast.path())
    assert world.current == twin.current


def test_a_forecast_that_comes_true_costs_one_step_a_tick(monkeypatch):
    world, steps = world_of(HILL), []
    forecast, step = Forecast(world), world.controller.step
    monkeypatch.setattr(world.controller, "step", lambda *given: steps.append(step(*given)))
    for _ in range(100):
        world.step(Keys(right=True, down=True))
        list(islice(forecast.path(), 60))
    assert len(steps) <= 100 + 100 + 60


def test_the_fast_routes_show_the_way_ahead_and_their_landings_calmly():
    figures = measure(Campaign().levels[1::10])
    assert median(figures.ahead) >= 0.9 and min(figures.ahead) >= 0.5
    assert sum(late for late, _ in figures.landings) >= 0.95 * len(figures.landings) > 0
    assert quantiles(figures.accelerations, n=100)[98] < 2
    assert min(figures.swings) > 2


def test_a_slide_zooms_out_once_and_a_stop_zooms_back_in_to_whole_pixels():
    shots = shots_of(HILL, "right:30 down:200 left:10 none:420")
    assert WIDEST <= min(shot.magnification for shot in shots) < 0.7
    assert len(list(zoom_turns(shots))) == 2
    assert shots[0].magnification == shots[-1].magnification == 1


def test_with_zoom_off_it_never_zooms():
    assert {shot.magnification for shot in shots_of(HILL, "right:30 down:200", False)} == {1}


def test_running_jumping_and_turning_neither_zoom_nor_move_the_ground():
    shots = shots_of(PLAIN, "right:150 right+jump:45 left:5 right:5 left+jump:9 none:20 jump:50")
    assert {(shot.magnification, shot.view[1]) for shot in shots} == {(1, shots[0].view[1])}
    assert max(accelerations(shots)) < 2


@pytest.mark.parametrize("speed", [4, 500])
def test_it_glides_and_keeps_the_hero_in_view(speed):
    shots = shots_of("P\n" + "#" * 2000, "right:40", run_speed=speed)
    assert all(shot.shows(shot.foot) for shot in shots)
    assert [shot.centre for shot in shots] == sorted(shot.centre for shot in shots)


@pytest.mark.parametrize("mirrored", [False, True])
def test_it_looks_down_over_a_ledge_but_not_into_a_narrow_pit(mirrored):
    def bottom(row):
        drawing, keys = SKY + "." * 19 + "P\n" + (row + "\n") * 8 + ("#" * 40 + "\n") * 9, "right:1"
        if mirrored:
            drawing, keys = mirrored_map(drawing), mirrored_keys(keys)
        return shots_of(drawing, keys + " none:120")[-1].view[1]

    assert bottom("#" * 21 + "." * 19) < 9 * TILE
    assert bottom("#" * 22 + ".." + "#" * 16) == bottom("#" * 40) > 9 * TILE


def test_it_does_not_dive_at_a_pit_that_the_hero_will_jump():
    drawing = SKY + "P\n" + ("#" * 40 + "..." + "#" * 60 + "\n") * 20
    shots = shots_of(drawing, "down:150 down+jump:40 down:30", velocity=(8, 0))
    assert shots[-1].foot[0] > 45 * TILE
    assert min(shot.view[1] for shot in shots) > shots[0].view[1] - TILE


def test_a_high_flight_keeps_its_landing_in_view_from_the_start():
    shots = shots_of(PLAIN, "down:120", velocity=(6, 22))
    landing = next(shot for shot in shots if shot.supported)
    assert all(shot.shows(shot.foot) and shot.view[1] < landing.foot[1] for shot in shots)
    assert max(shot.foot[1] for shot in shots) > landing.foot[1] + 14 * TILE


def test_easing_is_the_same_at_any_frame_rate():
    values = []
    for rate in (30, 144):
        eased = Eased(0, delay=0.4)
        for _ in range(rate // 2):
            eased.follow(100, 1 / rate)
        values.append(eased.value)
    assert 50 < values[0] == pytest.approx(values[1])

import pickle

import pytest

from slopegame import SlopeGameError, Tuning


def test_defaults_scale_with_the_tiles_and_a_given_value_does_not():
    tuning = Tuning(gravity=0.5).scaled(64)
    assert (tuning.width, tuning.height, tuning.run_speed) == (40, 56, 8)
    assert (tuning.gravity, tuning.max_angle, tuning.coyote_ticks) == (0.5, 50, 6)


def test_acceleration_follows_a_given_run_speed_unless_it_is_given_too():
    assert Tuning(run_speed=16).acceleration == 2
    assert Tuning(run_speed=16, acceleration=0.1).acceleration == 0.1


def test_a_techniques_setting_has_a_dot_or_an_underscore():
    assert Tuning(**{"classic.speed": 3}) == Tuning(classic_speed=3)


def test_a_tuning_is_an_immutable_value():
    tuning = Tuning(run_speed=8)
    assert pickle.loads(pickle.dumps(tuning)) in {tuning}
    assert repr(tuning) == "Tuning(run_speed=8)"
    with pytest.raises(AttributeError):
        tuning.run_speed = 1


@pytest.mark.parametrize("value", [float("nan"), float("inf"), -1, 10**400, "4", None, True])
def test_a_bad_value_is_refused_by_name(value):
    with pytest.raises(SlopeGameError, match="run_speed must be a number from 0 to 2000"):
        Tuning(run_speed=value)


def test_a_misspelt_setting_gets_a_suggestion():
    with pytest.raises(SlopeGameError, match="Did you mean gravity"):
        Tuning(gravty=1)

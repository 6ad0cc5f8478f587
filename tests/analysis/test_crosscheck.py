"""The cross-check must be seen to fail, each of its questions by itself."""

import pytest

from slopegame import Keys
from slopegame.analysis.crosscheck.check import CrossCheck
from slopegame.terrain.shapes import Shape
from tests.scenes import run_on, world_of

SCENE = """
    ......#...
    .P./#.#...
    ##########
"""


def questions_after(spoil, ticks):
    world = world_of(SCENE)
    for _ in range(ticks):
        world.step(Keys(right=True))
    check = CrossCheck(world)
    world.step(Keys(right=True))
    spoil(world.hero)
    return {disagreement.question for disagreement in check.look()}


@pytest.mark.parametrize(
    ("changes", "ticks", "questions"),
    [
        ({}, 20, set()),
        ({"y": 35.0}, 1, {"support", "height"}),
        ({"y": 28.0}, 1, {"overlap", "height"}),
        ({"y": 32.25}, 1, {"height"}),
        ({"slope": 0.9}, 20, {"angle"}),
        ({"x": 260}, 1, {"crossing"}),
    ],
)
def test_each_question_catches_its_own_fault(changes, ticks, questions):
    def spoil(hero):
        for name, value in changes.items():
            setattr(hero, name, value)

    assert questions_after(spoil, ticks) == questions


def test_it_changes_no_result():
    keys = "right:40 right+jump:30 left:50"
    assert run_on(SCENE, keys, checked=True) == run_on(SCENE, keys, checked=False)


def test_it_does_not_read_the_spans_that_movement_uses(monkeypatch):
    world = world_of("P.-\n###")
    for name in ("columns", "lazy_columns"):
        monkeypatch.setattr(Shape, name, property())  # which raises when it is read
    monkeypatch.setattr(world.controller, "clearance", None)
    monkeypatch.setitem(vars(world.terrain.tile(0, 0).shape), "columns", None)
    assert CrossCheck(world).opinions["hero"].ground.height == pytest.approx(32)


@pytest.mark.parametrize("start", [250, 254])
def test_a_branch_that_plunges_between_two_pixels_raises_no_false_alarm(start):
    scene = ".\n" * 5 + "P" + "." * 11 + "\n" + "#" * 12
    scene += "\n@branch 8.203125,2 7.828125,3.75 5.703125,5.15625"
    run = run_on(scene, "none:20", checked=True, start=(start, 126))
    assert run.last.grounded

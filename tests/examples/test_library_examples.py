"""The examples of the library, and the page that leads to them. test_install.py runs them too."""

import ast
import runpy
from pathlib import Path

import pytest

import slopegame
from slopegame import World, parse_keys
from tests.scenes import played
from tests.test_docs import blocks

EXAMPLES = Path(__file__).parents[2] / "examples"


def example(name):
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


@pytest.mark.parametrize("name", ["flash_tutorial", "pygame_dash", "gymnasium_env", "test_levels"])
def test_an_example_uses_public_names_alone(name):
    nodes = ast.walk(ast.parse((EXAMPLES / f"{name}.py").read_text()))
    (ours,) = [n for n in nodes if isinstance(n, ast.ImportFrom) and "slopegame" in n.module]
    assert ours.module == "slopegame"
    assert {each.name for each in ours.names} <= set(slopegame.__all__)


def test_the_first_page_makes_a_level_that_can_be_won(monkeypatch, capsys):
    first, second = blocks("docs/your-own-game.md", "python")
    assert len(first.splitlines()) <= 15
    opened, names = [], {}
    monkeypatch.setattr(slopegame, "play", opened.append)
    exec(first + second, names)
    assert opened == [names["level"]]
    mud, keys = capsys.readouterr().out.splitlines()
    world = World(names["level"])
    played(world, keys.partition(": ")[2])
    assert mud.endswith("speed of 2.0") and world.won


@pytest.mark.parametrize("controller", ["modern", "classic"])
def test_the_tutorials_hills_can_be_crossed(controller):
    world = World(example("flash_tutorial")["LEVEL"], controller)
    run = played(world, "right:170", checked=False)
    assert run.highest == 128 and run.last.x > 580


def test_the_pygame_level_needs_its_dash():
    game_type = example("pygame_dash")["Game"]

    def wins(dashes):
        game = game_type()
        for keys in parse_keys("right:93 right+jump:40 right:120"):
            game.update(keys, dash=dashes and game.world.state.tick == 115)
        return game.world.won

    assert wins(dashes=True) and not wins(dashes=False)


@pytest.mark.filterwarnings("error")
def test_the_environment_passes_check_env_and_sees_what_is_ahead():
    import gymnasium
    from gymnasium.utils.env_checker import check_env

    names = example("gymnasium_env")
    env = gymnasium.make("Slopes-v0", render_mode="rgb_array").unwrapped
    check_env(env)
    (seen, _), ended = env.reset(), False
    assert list(seen[3:11] * 160) == pytest.approx([0, 0, 0, 0, 0, 8, 16, 24])
    while not ended:
        seen, _, ended, truncated, _ = env.step(names["policy"](seen))
        assert not truncated
    assert env.world.won

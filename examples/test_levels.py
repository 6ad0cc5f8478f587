"""Proof that each level in a folder can be won. Run it with pytest, beside your own `levels`."""

from pathlib import Path

import pytest

from slopegame import World, load_map, parse_keys, solve

MAPS = sorted((Path(__file__).parent / "levels").glob("*.txt"))


def test_there_are_levels() -> None:
    assert MAPS


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_the_level_can_be_won_with_its_gem(path: Path) -> None:
    level = load_map(path)
    world = World(level)
    has_gem = any(each.kind == "gem" for each in world.entities)

    script = solve(level, "gem" if has_gem else "goal", time_limit=30)
    assert script, f"no way found. `slopegame solve {path} --plot way.png` shows how far it got"

    events = [event for keys in parse_keys(script) for event in world.step(keys).events]
    assert world.won
    assert ("gem" in events) == has_gem

"""Warnings of a map with no goal, or with a start that the hero doesn't survive."""

import pytest

from slopegame.analysis.lint import warnings_of
from tests.scenes import level_of


@pytest.mark.parametrize(
    ("rows", "kinds"),
    [
        ("P.. ###", ["no-goal"]),
        ("0,0 1,1", []),
        ("P.G ..#", ["start-over-pit"]),
        ("P.G" + " ..#" * 500, ["start-over-pit"]),
        ("P.. ...", ["start-over-pit", "no-goal"]),
        (".P.G .... ./.# ./.# ./.#", ["start-over-pit"]),  # a face too steep to stand on
        ("P.G ..# ^.# ###", ["start-over-hazard"]),
        ("P.G ^.# ..#", ["start-over-hazard"]),
        ("P.G ... ... ###", []),
        ("P^G ###", []),
        ("P.G -.# ^.#", []),
        ("P.G S.# #.#", []),
        ("P.. G.. ...", []),
        ("PEG ###", []),
    ],
)
def test_what_makes_a_map_unplayable(rows, kinds):
    assert [warning.kind for warning in warnings_of(level_of(rows.replace(" ", "\n")))] == kinds


@pytest.mark.parametrize(
    ("platform", "kinds"),
    [
        ("0,1 2,1 by=1,0 speed=0.1", []),
        ("0,1 1,1 by=2,0 speed=8", ["start-over-pit"]),  # it has gone when the hero gets there
        ("0,3 2,3 2,4 0,4 by=1,0", ["buried-start"]),
    ],
)
def test_a_platform_counts_where_it_is(platform, kinds):
    level = level_of(f"@platform {platform}\nP...G\n....#\n....#\n....#")
    assert [(warning.kind, warning.place) for warning in warnings_of(level)] == [
        (k, (16, 96)) for k in kinds
    ]

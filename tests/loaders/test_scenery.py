"""The directives of a text map that only change what is seen."""

import re
from pathlib import Path

import pytest

from slopegame.errors import MapError
from slopegame.game.scenery import CAVE_STYLES, LANDMARKS, LIGHTS, WEATHERS
from slopegame.loaders.limits import MAX_LANDMARKS
from tests.scenes import level_of

GROUND = "P.......\n########\n"


def test_scenery_is_read_in_px_with_its_defaults():
    level = level_of(
        GROUND
        + "@light night\n@weather rain\n@landmark oak 2,1\n@landmark  hive 4.5, 1 size=1.5\n"
        + "@cave 0,0 1,0 1,1 style=hive"
    )
    assert (level.light, level.weather, level.caves[0].style) == ("night", "rain", "hive")
    assert level.landmarks == (("oak", 64, 32, 1), ("hive", 144, 32, 1.5))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@light disco", f":3:8: unknown light 'disco'. Lights are {', '.join(LIGHTS)}"),
        ("@weather", f"the weather has no name. Weathers are {', '.join(WEATHERS)}"),
        ("@landmark 2,1", f":3:11: unknown landmark '2,1'. Landmarks are {', '.join(LANDMARKS)}"),
        ("@landmark", "the landmark has no name"),
        ("@landmark oak", "@landmark needs a point"),
        ("@landmark oak 1,1 2,1", "@landmark needs one point"),
        ("@landmark oak 99,1", ":3:15: '99,1' is outside the map"),
        ("@landmark oak 1,1 size=9", ":3:19: size must be a number from 0.4 to 2"),
        ("@landmark oak 1,1\n" * (MAX_LANDMARKS + 1), "@landmark is one too many"),
        ("@cave 0,0 1,0 1,1 style=x", f"unknown style 'x'. Styles are {', '.join(CAVE_STYLES)}"),
    ],
    ids=lambda text: text[:24],
)
def test_bad_scenery_is_refused_with_its_place_and_the_choices(line, message):
    with pytest.raises(MapError, match=re.escape(message)):
        level_of(GROUND + line)


def test_the_manual_names_all_the_scenery():
    page = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
    assert [n for n in (*LANDMARKS, *LIGHTS, *WEATHERS, *CAVE_STYLES) if f"`{n}`" not in page] == []
